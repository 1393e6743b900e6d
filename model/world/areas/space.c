#include "model/world/areas/space.h"

#include <glib/gi18n.h>

#include "model/error.h"
#include "model/field.h"
#include "model/world/paint.h"

TwRect
tw_area_bounds (const TwArea *area)
{
  return (TwRect){ area->at.x, area->at.y, area->grid.width, area->grid.height };
}

TwRect
tw_tiles_to_pixels (TwRect tiles)
{
  return (TwRect){ tiles.x * TW_TILE_SIZE, tiles.y * TW_TILE_SIZE, tiles.width * TW_TILE_SIZE,
                   tiles.height * TW_TILE_SIZE };
}

TwRect
tw_level_bounds (TwSnapshot *snapshot, TwId level)
{
  TwRect all = { 0 };

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->level == level)
      all = tw_rect_union (all, tw_area_bounds (area));
  }
  return all;
}

const TwArea *
tw_world_obstacle (TwSnapshot *snapshot, const TwArea *area, TwRect bounds)
{
  TwRect present = area != NULL ? tw_area_bounds (area) : (TwRect){ 0 };

  TW_EACH (TwArea, other, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (tw_rect_overlaps (tw_area_bounds (other), bounds) && !tw_rect_overlaps (tw_area_bounds (other), present))
      return other;
  }
  return NULL;
}

static gboolean
is_in_world (int coordinate)
{
  return coordinate >= -TW_MAX_WORLD_COORDINATE && coordinate <= TW_MAX_WORLD_COORDINATE;
}

gboolean
tw_area_check_bounds (TwSnapshot *snapshot, const TwArea *area, TwRect bounds, GError **error)
{
  const TwField *cells = tw_fields_find (tw_kind_info (TW_KIND_AREA)->fields, "cells");
  const TwArea *obstacle;

  if (!tw_field_check_size (cells, bounds.width, bounds.height, error)) {
    g_prefix_error (error, _ ("No area can be like that: "));
    return FALSE;
  }
  if (!is_in_world (bounds.x) || !is_in_world (bounds.y))
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The world ends %d tiles from its middle.", TW_MAX_WORLD_COORDINATE);
  obstacle = tw_world_obstacle (snapshot, area, bounds);
  return obstacle == NULL || tw_fail (error, TW_ERROR_INVALID, "That would overlap “%s”.", obstacle->base.name);
}

TwRect
tw_world_find_room (TwSnapshot *snapshot, const TwArea *beside, int width, int height)
{
  TwRect near = beside != NULL ? tw_area_bounds (beside) : tw_world_bounds (snapshot);
  int level_with_floor = near.height > 0 ? near.y + near.height - height : 0;
  TwRect places[] = {
    { near.x + near.width, level_with_floor, width, height },
    { near.x - width, level_with_floor, width, height },
    { near.x, near.y + near.height, width, height },
    { near.x, near.y - height, width, height },
  };
  const TwArea *obstacle;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (tw_world_obstacle (snapshot, NULL, places[i]) == NULL)
      return places[i];
  while ((obstacle = tw_world_obstacle (snapshot, NULL, places[0])) != NULL)
    places[0].x = obstacle->at.x + obstacle->grid.width;
  return places[0];
}

static void
drag_axis (int *start, int *length, gboolean first, gboolean last, int by)
{
  if (first && last) {
    *start += by;
  } else if (first) {
    by = MIN (by, *length - 1);
    *start += by;
    *length -= by;
  } else if (last) {
    *length = MAX (*length + by, 1);
  }
}

TwRect
tw_rect_drag (TwRect bounds, TwSides sides, TwPoint by)
{
  drag_axis (&bounds.x, &bounds.width, (sides & TW_SIDE_LEFT) != 0, (sides & TW_SIDE_RIGHT) != 0, by.x);
  drag_axis (&bounds.y, &bounds.height, (sides & TW_SIDE_TOP) != 0, (sides & TW_SIDE_BOTTOM) != 0, by.y);
  return bounds;
}

/* Keeps in `best` the shortest way from `edge` to an end of a stretch. */
static void
attract (int *best, int edge, int start, int length)
{
  for (int end = start; end <= start + length; end += length)
    if (ABS (end - edge) < ABS (*best))
      *best = end - edge;
}

TwRect
tw_world_snap (TwSnapshot *snapshot, TwId except, TwRect bounds, TwSides sides, int reach)
{
  TwRect surroundings = tw_rect_grow (bounds, reach + 1);
  TwPoint by = { reach + 1, reach + 1 };

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    TwRect other = tw_area_bounds (area);

    if (area->base.id == except || !tw_rect_overlaps (surroundings, other))
      continue;
    if (sides & TW_SIDE_LEFT)
      attract (&by.x, bounds.x, other.x, other.width);
    if (sides & TW_SIDE_RIGHT)
      attract (&by.x, bounds.x + bounds.width, other.x, other.width);
    if (sides & TW_SIDE_BOTTOM)
      attract (&by.y, bounds.y + bounds.height, other.y, other.height);
    if (sides & TW_SIDE_TOP)
      attract (&by.y, bounds.y, other.y, other.height);
  }
  return tw_rect_drag (bounds, sides, (TwPoint){ by.x <= reach ? by.x : 0, by.y <= reach ? by.y : 0 });
}
