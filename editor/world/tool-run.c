/* Starts the game at the place that is clicked. */
#include <glib/gi18n.h>

#include "editor/world/figure.h"
#include "editor/world/tool.h"

static gboolean
release (const TwStroke *stroke, GError **error)
{
  if (tw_document_get_pointer (stroke->document)->area != TW_ID_NONE)
    gtk_widget_activate_action (stroke->widget, "run.from-here", NULL);
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  tw_tool_draw_cell (scene, area, stroke);
  tw_figure_draw_start (scene, area, stroke->at, _ ("Run from here"), 0.8);
}

const TwTool tw_run_tool = {
  .name = "run",
  .title = N_ ("Run from Here"),
  .icon = "tw-run-here-symbolic",
  .shortcut = "<Shift>F5",
  .hint = N_ ("Click where the player should start."),
  .momentary = TRUE,
  .release = release,
  .draw = draw,
};
