#include "model/graphics/tile.h"

int
tw_slope_depth (TwSlope slope, int x)
{
  const int half = TW_TILE_SIZE / 2;
  const int mirrored = TW_TILE_SIZE - 1 - x;

  switch (slope) {
  case TW_SLOPE_UP:
    return mirrored;
  case TW_SLOPE_UP_HIGH:
    return mirrored / 2;
  case TW_SLOPE_UP_LOW:
    return half + mirrored / 2;
  case TW_SLOPE_HALF:
    return half;
  case TW_SLOPE_DOWN:
    return x;
  case TW_SLOPE_DOWN_HIGH:
    return x / 2;
  case TW_SLOPE_DOWN_LOW:
    return half + x / 2;
  default:
    return 0;
  }
}

void
tw_grid_reset (TwGrid *grid, int width, int height)
{
  g_free (grid->cells);
  *grid = (TwGrid){ width, height, g_new0 (TwId, (gsize) MAX (width, 0) * (gsize) MAX (height, 0)) };
}

TwId
tw_grid_get (const TwGrid *grid, int x, int y)
{
  if (x < 0 || y < 0 || x >= grid->width || y >= grid->height)
    return TW_ID_NONE;
  return grid->cells[y * grid->width + x];
}
