/* Chains the tiles that bear into platforms. */
#include "model/geometry.h"
#include "model/world/navigation/derive.h"

/* The tile beside `from` that carries on its floor or its flight most evenly. */
static gboolean
find_sequel (const TwGround *ground, TwPoint from, int side, TwPoint *sequel)
{
  int least = G_MAXINT;

  for (int y = from.y - 1; y <= from.y + 1; y++) {
    TwPoint next = { from.x + side, y };
    int step = ABS (tw_ground_level (ground, from, side) - tw_ground_level (ground, next, -side));

    if (step < least && tw_ground_joins (ground, from, next) &&
        tw_ground_stairs (ground, next) == tw_ground_stairs (ground, from)) {
      least = step;
      *sequel = next;
    }
  }
  return least < G_MAXINT;
}

/* Moves right, if each of the two tiles is the other's sequel. */
static gboolean
advance (const TwGround *ground, TwPoint *tile)
{
  TwPoint next, back;

  if (!find_sequel (ground, *tile, TW_RIGHT, &next) || !find_sequel (ground, next, TW_LEFT, &back) ||
      !tw_point_equal (back, *tile))
    return FALSE;
  *tile = next;
  return TRUE;
}

static void
add_platform (TwNavigation *navigation, TwPoint tile)
{
  TwPlatform platform = {
    .left = tile.x,
    .stairs = tw_ground_stairs (navigation->ground, tile) != 0,
    .first_row = navigation->rows->len,
  };
  int width = tw_ground_area (navigation->ground)->grid.width;

  do {
    navigation->owners[tile.y * width + tile.x] = (int) navigation->platforms->len;
    g_array_append_val (navigation->rows, tile.y);
  } while (advance (navigation->ground, &tile));
  platform.right = tile.x;
  g_array_append_val (navigation->platforms, platform);
}

void
tw_derive_platforms (TwNavigation *navigation)
{
  const TwGrid *grid = &tw_ground_area (navigation->ground)->grid;
  const int count = grid->width * grid->height;

  navigation->owners = g_new0 (int, count);
  for (int i = 0; i < count; i++)
    navigation->owners[i] = -1;
  for (int x = 0; x < grid->width; x++) {
    for (int y = 0; y < grid->height; y++) {
      if (navigation->owners[y * grid->width + x] < 0 && tw_ground_bears (navigation->ground, (TwPoint){ x, y }))
        add_platform (navigation, (TwPoint){ x, y });
    }
  }
}
