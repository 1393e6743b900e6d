#include "model/world/paint.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/world/brushes/patch.h"

/* As tw_rect_intersect, but `bounds` may reach past what an int holds. */
static TwRect
clip (TwRect bounds, const TwGrid *map)
{
  const gint64 right = MIN ((gint64) bounds.x + bounds.width, map->width);
  const gint64 bottom = MIN ((gint64) bounds.y + bounds.height, map->height);
  const int left = MAX (bounds.x, 0), top = MAX (bounds.y, 0);

  return left < right && top < bottom ? (TwRect){ left, top, (int) right - left, (int) bottom - top } : (TwRect){ 0 };
}

gboolean
tw_area_erase (TwProject *project, TwId area, TwRect bounds, GError **error)
{
  const TwArea *target = tw_editing_require (project, TW_KIND_AREA, area, error);

  if (target == NULL)
    return FALSE;

  const TwRect cells = clip (bounds, &target->grid);
  g_auto (TwPatch) patch = tw_patch_new (cells, TW_FLIP_NONE);

  TW_EACH_CELL (cell, cells)
    tw_patch_set (&patch, cell, TW_PATCH_EMPTY);
  return tw_area_apply (project, area, &patch, _ ("Erase"), error);
}

const TwShape *
tw_tileset_find_shape (TwSnapshot *snapshot, TwId tileset, TwId tile, TwPoint *within)
{
  const TwShape *smallest = NULL;
  int least = G_MAXINT;

  if (tile == TW_ID_NONE)
    return NULL;
  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset)) {
    const int size = shape->grid.width * shape->grid.height;

    for (int i = 0; i < size && size < least; i++) {
      if (shape->grid.cells[i] != tile)
        continue;
      if (within != NULL)
        *within = (TwPoint){ i % shape->grid.width, i / shape->grid.width };
      smallest = shape;
      least = size;
    }
  }
  return smallest;
}

/* How many of the shape's tiles the map shows, if the shape lies at `corner`, less how many it does not. */
static int
agreement (const TwGrid *shape, const TwGrid *map, TwPoint corner)
{
  const TwRect cells = tw_grid_bounds (shape);
  int sum = 0;

  TW_EACH_CELL (cell, cells) {
    const TwId tile = tw_grid_get (shape, cell.x, cell.y);

    if (tile != TW_ID_NONE)
      sum += tile == tw_grid_get (map, corner.x + cell.x, corner.y + cell.y) ? 1 : -1;
  }
  return sum;
}

const TwShape *
tw_area_pick (TwSnapshot *snapshot, const TwArea *area, TwPoint at, TwPoint *within)
{
  const TwId tile = tw_grid_get (&area->grid, at.x, at.y);
  const TwShape *best = NULL;
  int most = G_MININT;

  if (tile == TW_ID_NONE)
    return NULL;
  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, area->tileset)) {
    const TwRect cells = tw_grid_bounds (&shape->grid);

    TW_EACH_CELL (cell, cells) {
      if (tw_grid_get (&shape->grid, cell.x, cell.y) != tile)
        continue;

      const int fit = agreement (&shape->grid, &area->grid, (TwPoint){ at.x - cell.x, at.y - cell.y });

      if (fit > most && within != NULL)
        *within = cell;
      best = fit > most ? shape : best;
      most = MAX (most, fit);
    }
  }
  return best;
}

const TwArea *
tw_world_area_at (TwSnapshot *snapshot, TwPoint at)
{
  const TwArea *top = NULL;

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (at.x >= area->at.x && at.x < area->at.x + area->grid.width && at.y >= area->at.y &&
        at.y < area->at.y + area->grid.height)
      top = area;
  }
  return top;
}

TwRect
tw_world_bounds (TwSnapshot *snapshot)
{
  const TwList areas = tw_snapshot_list (snapshot, TW_KIND_AREA);
  TwPoint low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };

  if (areas.length == 0)
    return (TwRect){ 0 };
  TW_EACH (TwArea, area, areas) {
    low = (TwPoint){ MIN (low.x, area->at.x), MIN (low.y, area->at.y) };
    high = (TwPoint){ MAX (high.x, area->at.x + area->grid.width), MAX (high.y, area->at.y + area->grid.height) };
  }
  return (TwRect){ low.x, low.y, high.x - low.x, high.y - low.y };
}
