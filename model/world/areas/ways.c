#include "model/world/areas/ways.h"

#include "model/world/areas/space.h"

static TwCollision
collision_at (TwSnapshot *snapshot, const TwArea *area, int x, int y, TwSlope *slope)
{
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, x, y));

  *slope = tile != NULL ? tile->slope : TW_SLOPE_FLAT;
  return tile != NULL ? tile->collision : 0;
}

/* Whether `height` tiles, from this one up, are free of solid walls. */
static gboolean
is_clear (TwSnapshot *snapshot, const TwArea *area, int x, int y, int height)
{
  TwSlope slope;

  for (int row = y; row > y - height; row--)
    if (collision_at (snapshot, area, x, row, &slope) & TW_COLLISION_WALL && slope == TW_SLOPE_FLAT)
      return FALSE;
  return TRUE;
}

/* `beyond` is the neighbour's tiles along the edge, in the world; `step` leads across the edge. */
static void
add_openings (GArray *openings, TwSnapshot *snapshot, const TwArea *area, const TwArea *neighbour, TwRect beyond,
              TwPoint step)
{
  int height = step.x > 0 ? 2 : 1;
  gboolean was_open = FALSE;

  for (int i = 0; i < beyond.width * beyond.height; i++) {
    TwPoint tile = { beyond.x + i * step.y, beyond.y + i * step.x };
    TwOpening opening = { neighbour, { tile.x - area->at.x, tile.y - area->at.y, 0, 0 } };
    gboolean open = is_clear (snapshot, area, opening.line.x - step.x, opening.line.y - step.y, height) &&
                    is_clear (snapshot, neighbour, tile.x - neighbour->at.x, tile.y - neighbour->at.y, height);

    if (open && !was_open)
      g_array_append_val (openings, opening);
    if (open) {
      TwRect *line = &g_array_index (openings, TwOpening, openings->len - 1).line;

      line->width += step.y;
      line->height += step.x;
    }
    was_open = open;
  }
}

GArray *
tw_area_openings (TwSnapshot *snapshot, const TwArea *area)
{
  GArray *openings = g_array_new (FALSE, FALSE, sizeof (TwOpening));
  TwRect right = { area->at.x + area->grid.width, area->at.y, 1, area->grid.height };
  TwRect below = { area->at.x, area->at.y + area->grid.height, area->grid.width, 1 };

  TW_EACH (TwArea, other, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (other->at.x == right.x)
      add_openings (openings, snapshot, area, other, tw_rect_intersect (right, tw_area_bounds (other)),
                    (TwPoint){ 1, 0 });
    if (other->at.y == below.y)
      add_openings (openings, snapshot, area, other, tw_rect_intersect (below, tw_area_bounds (other)),
                    (TwPoint){ 0, 1 });
  }
  return openings;
}

/* The leftmost, lowest tile with headroom, and with a floor if that is asked for. */
static gboolean
find_place (TwSnapshot *snapshot, const TwArea *area, gboolean floor, TwPoint *at)
{
  TwSlope slope;

  for (at->x = 0; at->x < area->grid.width; at->x++)
    for (at->y = area->grid.height - 1; at->y > 0; at->y--)
      if (is_clear (snapshot, area, at->x, at->y, 2) &&
          (!floor ||
           collision_at (snapshot, area, at->x, at->y + 1, &slope) & (TW_COLLISION_GROUND | TW_COLLISION_WALL)))
        return TRUE;
  return FALSE;
}

const TwArea *
tw_world_start (TwSnapshot *snapshot, TwPoint *at)
{
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwArea *first = tw_snapshot_list (snapshot, TW_KIND_AREA).items[0];

  *at = game->start;
  if (game->start_area != TW_ID_NONE)
    return tw_snapshot_get (snapshot, TW_KIND_AREA, game->start_area);
  if (first != NULL && !find_place (snapshot, first, TRUE, at) && !find_place (snapshot, first, FALSE, at))
    *at = (TwPoint){ 0, first->grid.height - 1 };
  return first;
}
