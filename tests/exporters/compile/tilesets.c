/* Chars, tiles and colour methods, as the compiler derives them. tests/c64runtime/redraw.c shows that they look right.
 */
#include "exporters/compile/compile.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static TwCompiledGame *
compile (TwTestWorld *world)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwCompiledGame *game = tw_compile (tw_test_snapshot (world), TW_ID_NONE, (TwPoint){ 0 }, problems);

  g_assert_nonnull (game);
  return game;
}

static TwColourMethod
method_at (const TwCompiledGame *game, int cell)
{
  const TwCompiledArea *area = game->areas->pdata[0];
  const C64Tileset *data = &area->tileset->data;
  int number = tw_engine_map_get (&area->map, cell % area->map.width, cell / area->map.width);

  if (data->method[number] < C64_PER_CHAR)
    return data->method[number] == 0 ? TW_COLOUR_NONE : TW_COLOUR_PER_TILE;
  return data->by_code[number] != 0 ? TW_COLOUR_BY_CODE : TW_COLOUR_BY_TABLE;
}

static int
count_cells (const TwCompiledGame *game, TwColourMethod method)
{
  const TwEngineMap *map = &((const TwCompiledArea *) game->areas->pdata[0])->map;
  int count = 0;

  for (int cell = 0; cell < map->width * map->height; cell++)
    count += method_at (game, cell) == method;
  return count;
}

static TwId
add_tile (TwTestWorld *world, guint first_char, int top_colour, int bottom_colour)
{
  TwChar chars[4];

  for (int corner = 0; corner < 4; corner++)
    chars[corner] = tw_test_char (first_char + corner, corner < 2 ? top_colour : bottom_colour);
  return tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT);
}

static TwTilesetUsage
usage (TwTestWorld *world)
{
  return tw_tileset_usage (tw_test_snapshot (world),
                           tw_snapshot_get (tw_test_snapshot (world), TW_KIND_TILESET, world->tileset));
}

static void
test_deduplicates (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwChar blank[4] = { { { 0 }, 1 }, { { 0 }, 2 }, { { 0 }, 11 }, { { 0 }, 12 } };
  TwId tiles[] = {
    add_tile (world, 0, 9, 9),
    add_tile (world, 0, 9, 9),   /* the same tile */
    add_tile (world, 0, 10, 10), /* the same chars */
    add_tile (world, 2, 9, 9),   /* two of the same chars */
    tw_test_add_tile (world, blank, 0, TW_SLOPE_FLAT),
    TW_ID_NONE,
    tw_test_add_tile (world, blank, TW_COLLISION_WALL, TW_SLOPE_FLAT),
  };

  add_tile (world, 100, 9, 9); /* in no area */
  tw_test_add_random_area (world, 19, 11, tiles, G_N_ELEMENTS (tiles));
  g_assert_cmpuint (usage (world).chars, ==, 7);
  g_assert_cmpuint (usage (world).tiles, ==, 5);
}

static void
test_cheapest_method (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId rock = add_tile (world, 0, 9, 9);
  TwId edge = add_tile (world, 4, 9, 9);
  TwId id = tw_test_add_random_area (world, 19, 11, &rock, 1);
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);
  g_autoptr (TwCompiledGame) game = NULL;

  /* Rock, then a column of edge in the rock's colour, then sky that holds two other tiles. */
  for (int cell = 0; cell < 19 * 11; cell++)
    area->grid.cells[cell] = cell % 19 < 5 ? rock : cell % 19 == 5 ? edge : TW_ID_NONE;
  area->grid.cells[19 + 10] = add_tile (world, 8, 13, 13);
  area->grid.cells[19 + 15] = add_tile (world, 12, 13, 2);
  tw_test_put (world->project, area);
  game = compile (world);
  g_assert_cmpint (method_at (game, 0), ==, TW_COLOUR_NONE);
  g_assert_cmpint (method_at (game, 5), ==, TW_COLOUR_PER_TILE);
  g_assert_cmpint (method_at (game, 6), ==, TW_COLOUR_NONE);
  g_assert_cmpint (method_at (game, 19 + 10), ==, TW_COLOUR_PER_TILE);
  g_assert_cmpint (method_at (game, 19 + 15), ==, TW_COLOUR_BY_CODE);
}

/* Eight such tiles use up the sixteen codes of each colour. */
static void
test_table_only_when_codes_run_out (void)
{
  for (guint count = 8; count <= 9; count++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (0);
    g_autoptr (TwCompiledGame) game = NULL;
    TwId tiles[9];
    guint by_table = 0;

    for (guint i = 0; i < count; i++)
      tiles[i] = add_tile (world, i * 4, 10, 3);
    tw_test_add_random_area (world, 19, 11, tiles, count);
    game = compile (world);
    for (guint i = 0; i < count; i++)
      by_table += method_at (game, (int) i) == TW_COLOUR_BY_TABLE;
    g_assert_cmpuint (by_table, ==, count - 8);
  }
}

/* The other tests' worlds are as hard as their names say. */
static void
test_painted_worlds (void)
{
  static const struct {
    TwTestArt art;
    TwColourMethod method;
    int least_percent;
  } cases[] = {
    { TW_ART_ONE_COLOUR, TW_COLOUR_NONE, 100 },      { TW_ART_TILE_COLOURS, TW_COLOUR_PER_TILE, 100 },
    { TW_ART_CHAR_COLOURS, TW_COLOUR_BY_CODE, 100 }, { TW_ART_THIRD_TABLE, TW_COLOUR_BY_TABLE, 33 },
    { TW_ART_THIRD_TABLE, TW_COLOUR_BY_CODE, 55 },   { TW_ART_ALL_TABLE, TW_COLOUR_BY_TABLE, 90 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (cases[i].art);
    g_autoptr (TwCompiledGame) game = NULL;

    tw_test_add_painted_area (world, 63, 60, cases[i].art);
    game = compile (world);
    g_assert_cmpint (count_cells (game, cases[i].method) * 100 / (63 * 60), >=, cases[i].least_percent);
  }
}

/* All 256 chars and 256 tiles, each char in several colours, so that codes in the right colours would run over. */
static void
test_wastes_nothing (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autoptr (GHashTable) images = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (TwCompiledGame) game = NULL;
  guint64 chars[C64_MAX_CHARS];
  TwId tiles[C64_MAX_TILES];

  for (guint i = 0; i < C64_MAX_TILES; i++)
    tiles[i] = add_tile (world, i % 64 * 4, (int) i / 64, 8 + (int) i % 7);
  tw_test_add_random_area (world, 30, 20, tiles, C64_MAX_TILES);
  game = compile (world);
  memcpy (chars, ((TwCompiledTileset *) game->tilesets->pdata[0])->data.chars, sizeof chars);
  for (int code = 0; code < C64_MAX_CHARS; code++)
    g_assert_true (g_hash_table_add (images, &chars[code]));
}

static GBytes *
first_map (TwTestWorld *world)
{
  g_autoptr (TwCompiledGame) game = compile (world);

  return tw_engine_map_bytes (&((TwCompiledArea *) game->areas->pdata[0])->map);
}

static void
test_numbers_are_steady (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId unplaced = add_tile (world, 200, 9, 9);
  TwId tiles[20];
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  TwTile *edited;

  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    tiles[i] = add_tile (world, i * 3, 9, 8 + (int) i % 3);
  tw_test_add_random_area (world, 19, 11, tiles, G_N_ELEMENTS (tiles));
  before = first_map (world);

  edited = tw_test_edit (world->project, TW_KIND_TILE, tiles[3]);
  edited->chars[1].rows[0] ^= 1;
  tw_test_put (world->project, edited);
  tw_test_add_random_area (world, 60, 30, (TwId[]){ unplaced, tiles[7], TW_ID_NONE, add_tile (world, 150, 1, 2) }, 4);
  after = first_map (world);
  g_assert_true (g_bytes_equal (before, after));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tilesets/deduplicates", test_deduplicates);
  g_test_add_func ("/tilesets/cheapest-method", test_cheapest_method);
  g_test_add_func ("/tilesets/table-only-when-codes-run-out", test_table_only_when_codes_run_out);
  g_test_add_func ("/tilesets/painted-worlds", test_painted_worlds);
  g_test_add_func ("/tilesets/wastes-nothing", test_wastes_nothing);
  g_test_add_func ("/tilesets/numbers-are-steady", test_numbers_are_steady);
  return g_test_run ();
}
