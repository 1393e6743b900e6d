/* Places spawn points, and moves them. */
#include <glib/gi18n.h>

#include "editor/world/navigation/marks.h"
#include "editor/world/navigation/parts.h"
#include "model/world/navigation/navigation.h"
#include "model/world/navigation/spawn.h"

static TwPoint
settled (const TwStroke *stroke)
{
  TwPoint at = stroke->at;

  tw_navigation_settle (tw_project_navigation (tw_document_get_project (stroke->document), stroke->area), &at);
  return at;
}

/* The one under the pointer, or else the one that a new one would land on. */
static const TwSpawnPoint *
pointed (const TwStroke *stroke)
{
  TW_EACH (TwSpawnPoint, point,
           tw_snapshot_children (tw_document_peek (stroke->document), TW_KIND_SPAWN_POINT, stroke->area)) {
    if (tw_spawn_point_covers (point, stroke->at) || tw_point_equal (point->at, settled (stroke)))
      return point;
  }
  return NULL;
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  TwNavigationState *state = tw_navigation_state (stroke->document);
  const TwSpawnPoint *point = pointed (stroke);

  state->dragged = point != NULL ? point->base.id
                                 : tw_spawn_point_add (tw_document_get_project (stroke->document), stroke->area,
                                                       stroke->at, state->last_spawn_point, error);
  if (state->dragged == TW_ID_NONE)
    return FALSE;
  state->last_spawn_point = state->dragged;
  tw_select_and_inspect (stroke->document, stroke->widget, TW_KIND_SPAWN_POINT, state->dragged);
  return TRUE;
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  TwSnapshot *snapshot = tw_document_peek (stroke->document);
  TwSpawnPoint *moved;

  if (!tw_rect_contains (tw_area_cells (tw_snapshot_get (snapshot, TW_KIND_AREA, stroke->area)), stroke->at))
    return TRUE;
  moved =
      tw_record_copy (tw_snapshot_get (snapshot, TW_KIND_SPAWN_POINT, tw_navigation_state (stroke->document)->dragged));
  moved->at = settled (stroke);
  tw_document_put (stroke->document, _ ("Move Spawn Point"), moved);
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  const TwSpawnPoint *like =
      tw_snapshot_get (scene->snapshot, TW_KIND_SPAWN_POINT, tw_navigation_state (scene->document)->last_spawn_point);
  TwSpawnPoint ghost = like != NULL ? *like : (TwSpawnPoint){ 0 };

  ghost.at = settled (stroke);
  tw_tool_draw_cell (scene, area, stroke);
  if (stroke->button == 0 && pointed (stroke) == NULL)
    tw_spawn_point_draw (scene, area, &ghost, 0.6);
}

static const char *
cursor (const TwStroke *stroke)
{
  return pointed (stroke) != NULL ? "move" : "crosshair";
}

const TwTool tw_spawn_tool = {
  .name = "spawn-point",
  .title = N_ ("Spawn Points"),
  .icon = "tw-spawn-symbolic",
  .shortcut = "s",
  .hint = N_ ("Click to place a spawn point like the last one. Drag one to move it."),
  .undo_label = N_ ("Place Spawn Point"),
  .press = press,
  .drag = drag,
  .draw = draw,
  .cursor = cursor,
};
