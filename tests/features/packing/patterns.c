#include "tests/features/packing/patterns.h"

#include "exporters/kit/kit.h"
#include "exporters/kit/maps.h"

enum {
  TILES = 40,
  STRIPS = 12,
  STRIP = 14
};

static int
cell_of (const TwGrid *grid, TwMapOrder order, int at)
{
  const int pair = 2 * grid->width;

  if (order == TW_MAP_COLUMNS)
    return at % grid->height * grid->width + at / grid->height;
  if (order == TW_MAP_PAIRS && at / pair < grid->height / 2)
    return at / pair * pair + at % 2 * grid->width + at % pair / 2;
  return at;
}

void
tw_add_patterned_level (TwTestWorld *world, TwMapOrder order, const TwPoint *sizes, guint count)
{
  TwId tiles[TILES], strips[STRIPS][STRIP];

  world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Patterns"));
  world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Patterns"));
  for (guint i = 0; i < TILES; i++) {
    const TwChar look = tw_test_char (i, 10);

    tiles[i] = tw_test_add_tile (world, (TwChar[]){ look, look, look, look }, 0, TW_SLOPE_FLAT);
  }
  for (int i = 0; i < STRIPS * STRIP; i++)
    strips[i / STRIP][i % STRIP] = tiles[g_rand_int_range (world->rand, 0, TILES)];
  for (guint i = 0; i < count; i++) {
    TwArea *area =
        tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_random_area (world, sizes[i].x, sizes[i].y, tiles, 1));

    for (int at = 0, strip = 0; at < sizes[i].x * sizes[i].y; at++) {
      strip = at % STRIP == 0 ? g_rand_int_range (world->rand, 0, STRIPS) : strip;
      area->grid.cells[cell_of (&area->grid, order, at)] = strips[strip][at % STRIP];
    }
    tw_test_put (world->project, area);
  }
}

TwTestWorld *
tw_patterned_world_new (void)
{
  static const TwPoint sizes[] = { { 19, 11 }, { 38, 13 }, { 21, 33 }, { 57, 22 }, { 19, 12 } };
  TwTestWorld *world = tw_test_world_new (1);

  tw_add_patterned_level (world, TW_MAP_ROWS, sizes, G_N_ELEMENTS (sizes));
  tw_add_patterned_level (world, TW_MAP_COLUMNS, sizes, G_N_ELEMENTS (sizes));
  tw_add_patterned_level (world, TW_MAP_PAIRS, &sizes[3], 1);
  return world;
}

void
tw_set_offset_widths (TwProject *project, const char *widths)
{
  TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);

  g_free (game->offset_widths);
  game->offset_widths = g_strdup (widths);
  tw_test_put (project, game);
}

guint8
tw_map_method (const TwCompiledGame *game, const TwCompiledArea *area)
{
  g_autoptr (GByteArray) map = g_byte_array_new ();

  g_assert_true (tw_kit_is_used (game, "packed-maps"));
  tw_append_packed_map (game, area, map);
  return map->data[0];
}
