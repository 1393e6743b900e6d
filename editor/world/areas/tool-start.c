/* Sets where the game starts. */
#include <glib/gi18n.h>

#include "editor/world/figure.h"
#include "editor/world/tool.h"
#include "model/world/areas/area.h"

static gboolean
release (const TwStroke *stroke, GError **error)
{
  return tw_game_set_start (tw_document_get_project (stroke->document), stroke->area, stroke->at, error);
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  tw_tool_draw_cell (scene, area, stroke);
  tw_figure_draw_start (scene, area, stroke->at, _ ("Start here"), 0.8);
}

const TwTool tw_start_tool = {
  .name = "start",
  .title = N_ ("Set Start Here"),
  .icon = "go-home-symbolic",
  .shortcut = "<Shift>s",
  .hint = N_ ("Click where the player’s feet should be when the game starts."),
  .momentary = TRUE,
  .release = release,
  .draw = draw,
};
