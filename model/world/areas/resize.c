#include "model/world/areas/resize.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/world/areas/space.h"
#include "model/world/areas/unlink.h"
#include "model/world/placed.h"

/* What must be added to a cell of the old area to keep its place in the world. */
static TwPoint
shift (const TwArea *area, TwRect bounds)
{
  return (TwPoint){ area->at.x - bounds.x, area->at.y - bounds.y };
}

static TwPoint
shift_of_thing (const TwArea *area, TwRect bounds, const TwRecord *thing)
{
  TwPoint by = shift (area, bounds);
  TwRect place = tw_placed_bounds (thing);

  if (thing->kind != TW_KIND_OBJECT || ((const TwObject *) thing)->kind != TW_OBJECT_SIDE_DOOR)
    return by;
  if (place.x <= 0)
    by.x = 0;
  else if (place.x + place.width >= area->grid.width)
    by.x = bounds.width - area->grid.width;
  return by;
}

/* What was outside before, such as the path of a wave that only passes by, is not lost. */
static gboolean
is_lost (const TwArea *area, TwRect bounds, const TwRecord *thing)
{
  TwPoint by = shift_of_thing (area, bounds, thing);
  TwRect place = tw_placed_bounds (thing);

  if (thing->kind == TW_KIND_WAVE && ((const TwWave *) thing)->path->len == 0)
    return FALSE;
  place = (TwRect){ place.x, place.y, MAX (place.width, 1), MAX (place.height, 1) };
  return tw_rect_overlaps (place, (TwRect){ 0, 0, area->grid.width, area->grid.height }) &&
         !tw_rect_overlaps (place, (TwRect){ -by.x, -by.y, bounds.width, bounds.height });
}

TwLosses
tw_area_losses (TwSnapshot *snapshot, const TwArea *area, TwRect bounds)
{
  const TwGame *game = tw_snapshot_game (snapshot);
  TwPoint by = shift (area, bounds);
  TwRect kept = { -by.x, -by.y, bounds.width, bounds.height };
  TwLosses losses = {
    .things = g_ptr_array_new (),
    .moves_start = game->start_area == area->base.id && !tw_rect_contains (kept, game->start),
  };

  for (int y = 0; y < area->grid.height; y++)
    for (int x = 0; x < area->grid.width; x++)
      losses.tiles += tw_grid_get (&area->grid, x, y) != TW_ID_NONE && !tw_rect_contains (kept, (TwPoint){ x, y });
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, thing, tw_snapshot_children (snapshot, kind, area->base.id)) {
      if (is_lost (area, bounds, thing))
        g_ptr_array_add (losses.things, (gpointer) thing);
    }
  }
  return losses;
}

void
tw_losses_clear (TwLosses *losses)
{
  g_clear_pointer (&losses->things, g_ptr_array_unref);
}

static void
resize_map (TwProject *project, const TwArea *area, TwRect bounds)
{
  TwArea *resized = tw_record_copy (area);
  TwPoint by = shift (area, bounds);

  resized->at = (TwPoint){ bounds.x, bounds.y };
  tw_grid_reset (&resized->grid, bounds.width, bounds.height);
  for (int y = 0; y < bounds.height; y++)
    for (int x = 0; x < bounds.width; x++)
      resized->grid.cells[y * bounds.width + x] = tw_grid_get (&area->grid, x - by.x, y - by.y);
  tw_project_put (project, resized);
}

static void
keep_things (TwProject *project, TwList things, const TwArea *area, TwRect bounds)
{
  TW_EACH (TwRecord, thing, things) {
    if (is_lost (area, bounds, thing)) {
      tw_project_delete (project, thing->kind, thing->id);
    } else {
      gpointer moved = tw_record_copy (thing);

      tw_placed_move (moved, shift_of_thing (area, bounds, thing));
      tw_project_put (project, moved);
    }
  }
}

static void
keep_start (TwProject *project, const TwArea *area, TwRect bounds)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  TwPoint by = shift (area, bounds);

  game->start.x = CLAMP (game->start.x + by.x, 0, bounds.width - 1);
  game->start.y = CLAMP (game->start.y + by.y, 0, bounds.height - 1);
  tw_project_put (project, game);
}

gboolean
tw_area_resize (TwProject *project, TwId area, TwRect bounds, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwArea *old = tw_editing_require (project, TW_KIND_AREA, area, error);

  if (old == NULL || !tw_area_check_bounds (before, old, bounds, error))
    return FALSE;
  tw_project_begin (project, _ ("Resize Area"));
  resize_map (project, old, bounds);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    if (tw_kind_is_placed (kind))
      keep_things (project, tw_snapshot_children (before, kind, area), old, bounds);
  tw_objects_unlink_deleted (project, before);
  if (tw_snapshot_game (before)->start_area == area)
    keep_start (project, old, bounds);
  return tw_project_commit (project, error);
}
