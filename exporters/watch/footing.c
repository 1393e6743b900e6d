#include "exporters/watch/footing.h"

#include "exporters/compile/steps.h"

#define PLAYER_HEIGHT 28 /* pixels, to walls */
#define MOST_RISE 1      /* tiles */

/* The line of the area that the feet are on. */
static int
find_line (TwSnapshot *snapshot, const TwArea *area, int x, int y)
{
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, x, y));
  const gboolean floor = tile != NULL && tile->collision & (TW_COLLISION_GROUND | TW_COLLISION_WALL);

  return y * TW_TILE_SIZE + (floor ? tw_slope_depth (tile->slope, TW_TILE_SIZE / 2) : TW_TILE_SIZE - 1);
}

static gboolean
has_headroom (TwSnapshot *snapshot, const TwArea *area, int x, int y, int line)
{
  for (int row = MAX (line - PLAYER_HEIGHT, 0) / TW_TILE_SIZE; row < y; row++) {
    if (tw_is_solid (snapshot, area, x, row))
      return FALSE;
  }
  return y > 0 || !tw_is_solid (snapshot, area, x, y);
}

gboolean
tw_find_footing (TwSnapshot *snapshot, const TwArea *area, TwPoint cell, TwPoint *position)
{
  if (cell.x < 0 || cell.x >= area->grid.width || cell.y >= area->grid.height)
    return FALSE;
  for (int y = cell.y; y >= MAX (cell.y - MOST_RISE, 0); y--) {
    const int line = find_line (snapshot, area, cell.x, y);

    if (has_headroom (snapshot, area, cell.x, y, line)) {
      *position = (TwPoint){ cell.x * TW_POSITION_TILE + TW_POSITION_TILE / 2, line * TW_POSITION_PIXEL };
      return TRUE;
    }
    if (!tw_is_solid (snapshot, area, cell.x, y))
      break;
  }
  return FALSE;
}
