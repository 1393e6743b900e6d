/* The big world's maps, painted screen by screen. */
#include "tests/bench/generator.h"

#define LADDER_COLUMN 2
#define FEATURE_COLUMN 4 /* hills, ponds and the like lie from here to TW_CLEAR_COLUMN */

typedef struct {
  TwGenerator *generator;
  TwKit *kit;
  TwGrid *grid;
  TwPoint origin; /* of the screen, within the area */
  int rock;
} Screen;

static void
put (Screen *screen, int x, int y, TwId tile)
{
  screen->grid->cells[(screen->origin.y + y) * screen->grid->width + screen->origin.x + x] = tile;
}

static TwId
any_of (Screen *screen, const TwId *variants)
{
  return variants[tw_roll (screen->generator, 0, TW_KIT_VARIANTS - 1)];
}

void
tw_generate_stamp (TwGrid *grid, const TwShape *shape, int left, int top)
{
  for (int y = 0; y < shape->grid.height; y++) {
    for (int x = 0; x < shape->grid.width; x++)
      grid->cells[(top + y) * grid->width + left + x] = tw_grid_get (&shape->grid, x, y);
  }
}

static void
paint_backdrop (Screen *screen)
{
  TwGenerator *generator = screen->generator;

  for (int patches = tw_roll (generator, 1, 3); patches > 0; patches--) {
    int left = tw_roll (generator, 0, TW_SCREEN_WIDTH - 4), top = tw_roll (generator, 0, TW_FLOOR_ROW - 3);
    int right = tw_roll (generator, left + 3, TW_SCREEN_WIDTH - 1);
    TwId usual = any_of (screen, screen->kit->backdrop);

    for (int y = top; y < TW_FLOOR_ROW; y++) {
      for (int x = left; x <= right; x++)
        put (screen, x, y, tw_one_in (generator, 25) ? any_of (screen, screen->kit->backdrop) : usual);
    }
  }
}

/* The tileset's props take turns, so that all are used. */
static void
paint_props (Screen *screen)
{
  TwKit *kit = screen->kit;

  for (int x = FEATURE_COLUMN; x + 3 < TW_SCREEN_WIDTH; x += 4) {
    if (x > FEATURE_COLUMN && tw_one_in (screen->generator, 2))
      continue;

    const TwShape *prop = kit->props[kit->props_placed++ % TW_KIT_PROPS];

    tw_generate_stamp (screen->grid, prop, screen->origin.x + x, screen->origin.y + 6 - prop->grid.height);
    for (int along = tw_roll (screen->generator, -1, 0); along < prop->grid.width; along++)
      put (screen, x + along, 6, kit->platform);
  }
  if (tw_one_in (screen->generator, 2))
    put (screen, tw_roll (screen->generator, FEATURE_COLUMN, TW_CLEAR_COLUMN - 1), 7, kit->torch);
}

static void
paint_floor_and_ceiling (Screen *screen)
{
  int hanging = tw_roll (screen->generator, 0, 2);

  for (int x = 0; x < TW_SCREEN_WIDTH; x++) {
    if (tw_one_in (screen->generator, 4))
      hanging = tw_roll (screen->generator, 0, 2);
    for (int y = 0; y < hanging; y++)
      put (screen, x, y, any_of (screen, screen->kit->rock[screen->rock]));
    put (screen, x, TW_FLOOR_ROW, any_of (screen, screen->kit->surface[screen->rock]));
  }
}

static void
paint_hill (Screen *screen, int left, int right)
{
  const TwId *slopes = screen->kit->slopes;
  const int y = TW_FLOOR_ROW - 1;

  for (int x = left; x <= right; x++) {
    put (screen, x, y, any_of (screen, screen->kit->surface[screen->rock]));
    put (screen, x, TW_FLOOR_ROW, any_of (screen, screen->kit->rock[screen->rock]));
  }
  if (tw_one_in (screen->generator, 2)) {
    put (screen, left, y, slopes[TW_SLOPE_UP]);
    put (screen, right, y, slopes[tw_one_in (screen->generator, 3) ? TW_SLOPE_HALF : TW_SLOPE_DOWN]);
  } else {
    put (screen, left, y, slopes[TW_SLOPE_UP_LOW]);
    put (screen, left + 1, y, slopes[TW_SLOPE_UP_HIGH]);
    put (screen, right - 1, y, slopes[TW_SLOPE_DOWN_HIGH]);
    put (screen, right, y, slopes[TW_SLOPE_DOWN_LOW]);
  }
}

static void
paint_feature (Screen *screen)
{
  const TwKit *kit = screen->kit;
  int left = tw_roll (screen->generator, FEATURE_COLUMN, FEATURE_COLUMN + 3);
  int right = tw_roll (screen->generator, left + 4, TW_CLEAR_COLUMN - 1);
  int feature = tw_roll (screen->generator, 0, 6);

  if (feature < 3)
    paint_hill (screen, left, right);
  for (int x = left; x <= right; x++) {
    if (feature == 3)
      put (screen, x, TW_FLOOR_ROW - 1, kit->water);
    else if (feature == 4)
      put (screen, x, TW_FLOOR_ROW, kit->conveyor);
    else if (feature == 5 && x < left + 2)
      put (screen, x, TW_FLOOR_ROW - 1, kit->spikes);
  }
}

/* It depends only on the screen's place in the world. */
static gboolean
has_ladder (int column, int row)
{
  return (column + 2 * row) % 3 == 0;
}

static void
paint_ladder (Screen *screen, const TwArea *area)
{
  int column = (area->at.x + screen->origin.x) / TW_SCREEN_WIDTH;
  int row = (area->at.y + screen->origin.y) / TW_SCREEN_HEIGHT;

  for (int y = 0; y < TW_FLOOR_ROW && has_ladder (column, row); y++)
    put (screen, LADDER_COLUMN, y, screen->kit->ladder);
  if (has_ladder (column, row + 1))
    put (screen, LADDER_COLUMN, TW_FLOOR_ROW, screen->kit->ladder_top);
}

void
tw_generate_map (TwGenerator *generator, TwKit *kit, TwArea *area)
{
  for (int y = 0; y < area->grid.height; y += TW_SCREEN_HEIGHT) {
    for (int x = 0; x < area->grid.width; x += TW_SCREEN_WIDTH) {
      Screen screen = { generator, kit, &area->grid, { x, y }, tw_roll (generator, 0, TW_KIT_ROCKS - 1) };

      paint_backdrop (&screen);
      paint_floor_and_ceiling (&screen);
      paint_props (&screen);
      paint_feature (&screen);
      paint_ladder (&screen, area);
    }
  }
}
