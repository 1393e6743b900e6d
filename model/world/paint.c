#include "model/world/paint.h"

static gconstpointer
require (TwProject *project, TwKind kind, TwId id, GError **error)
{
  gconstpointer record = tw_snapshot_get (tw_project_peek (project), kind, id);

  if (record == NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "That %s no longer exists.", tw_kind_name (kind));
  return record;
}

/* Fills `bounds` from the brush, or with empty space if that is NULL. */
static gboolean
paint (TwProject *project, const char *label, const TwArea *area, TwRect bounds, const TwGrid *brush, GError **error)
{
  const gint64 right = MIN ((gint64) bounds.x + bounds.width, area->grid.width);
  const gint64 bottom = MIN ((gint64) bounds.y + bounds.height, area->grid.height);
  TwArea *changed = tw_record_copy (area);

  for (int y = MAX (bounds.y, 0); y < bottom; y++) {
    for (int x = MAX (bounds.x, 0); x < right; x++) {
      TwId tile = brush != NULL ? tw_grid_get (brush, x - bounds.x, y - bounds.y) : TW_ID_NONE;

      if (brush == NULL || tile != TW_ID_NONE)
        changed->grid.cells[y * area->grid.width + x] = tile;
    }
  }
  tw_project_begin (project, label);
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}

gboolean
tw_area_stamp (TwProject *project, TwId area, TwId shape, TwPoint at, GError **error)
{
  const TwArea *target = require (project, TW_KIND_AREA, area, error);
  const TwShape *brush = target != NULL ? require (project, TW_KIND_SHAPE, shape, error) : NULL;

  if (brush == NULL)
    return FALSE;
  if (brush->base.owner != target->tileset)
    return tw_fail (error, TW_ERROR_INVALID, "That shape is not in the tileset of the area “%s”.", target->base.name);
  return paint (project, "Paint", target, (TwRect){ at.x, at.y, brush->grid.width, brush->grid.height }, &brush->grid,
                error);
}

gboolean
tw_area_erase (TwProject *project, TwId area, TwRect bounds, GError **error)
{
  const TwArea *target = require (project, TW_KIND_AREA, area, error);

  return target != NULL && paint (project, "Erase", target, bounds, NULL, error);
}

const TwShape *
tw_area_pick (TwSnapshot *snapshot, const TwArea *area, TwPoint at, TwPoint *within)
{
  const TwId tile = tw_grid_get (&area->grid, at.x, at.y);

  if (tile == TW_ID_NONE)
    return NULL;
  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, area->tileset)) {
    for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
      if (shape->grid.cells[i] != tile)
        continue;
      if (within != NULL)
        *within = (TwPoint){ i % shape->grid.width, i / shape->grid.width };
      return shape;
    }
  }
  return NULL;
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
