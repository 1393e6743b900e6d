/* Clicks out a wave's path, and drags its points. */
#include <glib/gi18n.h>

#include "editor/world/navigation/marks.h"
#include "editor/world/navigation/parts.h"
#include "editor/world/tool-options.h"
#include "model/world/navigation/wave.h"

/* The selected wave, if it is in the stroke's area. */
static const TwWave *
open_wave (const TwStroke *stroke)
{
  const TwWave *wave = tw_selected_of_kind (stroke->document, TW_KIND_WAVE);

  return wave != NULL && wave->base.owner == stroke->area ? wave : NULL;
}

/* The wave that has a point under the pointer. While one is open, the others' paths can be crossed. */
static const TwWave *
pointed (const TwStroke *stroke)
{
  const TwWave *open = open_wave (stroke);

  TW_EACH (TwWave, wave, tw_snapshot_children (tw_document_peek (stroke->document), TW_KIND_WAVE, stroke->area)) {
    if ((open == NULL || open == wave) && tw_wave_point_at (wave, stroke->at) >= 0)
      return wave;
  }
  return NULL;
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  TwNavigationState *state = tw_navigation_state (stroke->document);
  TwProject *project = tw_document_get_project (stroke->document);
  const TwWave *open = open_wave (stroke);
  const TwWave *wave = stroke->modifiers & GDK_SHIFT_MASK ? NULL : pointed (stroke);

  if (wave != NULL) {
    state->dragged = wave->base.id;
    state->dragged_point = tw_wave_point_at (wave, stroke->at);
    if (stroke->modifiers & GDK_CONTROL_MASK) {
      state->dragged = TW_ID_NONE;
      return tw_wave_remove_point (project, wave->base.id, (guint) state->dragged_point, error);
    }
  } else if (open != NULL) {
    int leg = stroke->modifiers & GDK_SHIFT_MASK ? -1 : tw_wave_leg_at (open, stroke->at);

    state->dragged = open->base.id;
    state->dragged_point = leg >= 0 ? leg : (int) open->path->len;
    if (!tw_wave_insert_point (project, state->dragged, (guint) state->dragged_point, stroke->at, error))
      return FALSE;
  } else {
    state->dragged = tw_wave_add (project, stroke->area, stroke->at, error);
    state->dragged_point = 0;
    if (state->dragged == TW_ID_NONE)
      return FALSE;
  }
  tw_select_and_inspect (stroke->document, stroke->widget, TW_KIND_WAVE, state->dragged);
  return TRUE;
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  const TwNavigationState *state = tw_navigation_state (stroke->document);
  const TwArea *area = tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_AREA, stroke->area);
  TwPoint to = { CLAMP (stroke->at.x, 0, area->grid.width - 1), CLAMP (stroke->at.y, 0, area->grid.height - 1) };

  return state->dragged == TW_ID_NONE || tw_wave_move_point (tw_document_get_project (stroke->document), state->dragged,
                                                             (guint) state->dragged_point, to, error);
}

/* A point that is dropped on its neighbour goes. */
static gboolean
release (const TwStroke *stroke, GError **error)
{
  const TwNavigationState *state = tw_navigation_state (stroke->document);
  const TwWave *wave = tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_WAVE, state->dragged);
  const TwPoint *path = wave != NULL ? (const TwPoint *) wave->path->data : NULL;
  guint index = (guint) state->dragged_point;

  if (path != NULL && ((index > 0 && tw_point_equal (path[index], path[index - 1])) ||
                       (index + 1 < wave->path->len && tw_point_equal (path[index], path[index + 1]))))
    return tw_wave_remove_point (tw_document_get_project (stroke->document), state->dragged, index, error);
  return TRUE;
}

/* Shows the leg that a click would add. */
static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  const TwWave *open = open_wave (stroke);

  tw_tool_draw_cell (scene, area, stroke);
  if (open != NULL && open->path->len > 0 && stroke->button == 0 && pointed (stroke) == NULL &&
      tw_wave_leg_at (open, stroke->at) < 0) {
    TwPoint from = tw_scene_cell_middle (scene, area, g_array_index (open->path, TwPoint, open->path->len - 1));
    TwPoint to = tw_scene_cell_middle (scene, area, stroke->at);

    cairo_move_to (scene->cr, from.x, from.y);
    cairo_line_to (scene->cr, to.x, to.y);
    tw_mark_stroke (scene->cr, 1.5, &tw_mark_white, TRUE);
  }
}

static const char *
cursor (const TwStroke *stroke)
{
  return pointed (stroke) != NULL ? "move" : "crosshair";
}

const TwTool tw_wave_tool = {
  .name = "wave",
  .title = N_ ("Waves"),
  .icon = "tw-wave-symbolic",
  .shortcut = "w",
  .hint = N_ ("Click out a path; Enter ends it. Drag a point to move it, Ctrl+click to remove it."),
  .undo_label = N_ ("Edit Wave’s Path"),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
  .cursor = cursor,
};

void
tw_wave_tool_install (const TwWorldParts *parts)
{
  gtk_box_append (tw_tool_options_add (parts->options, parts->document, tw_wave_tool.name),
                  tw_command_button_new (_ ("End Path"), "navigation.end-path"));
}
