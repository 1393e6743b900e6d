/* The generated world is as large and as hard as the benchmarks say. */
#include "tests/bench/big-world.h"

#include "exporters/build.h"
#include "exporters/compile/compile.h"
#include "exporters/pack/doynamite.h"
#include "model/geometry.h"
#include "tests/support/support.h"

static TwRect
bounds_of (const TwArea *area)
{
  return (TwRect){ area->at.x, area->at.y, area->grid.width, area->grid.height };
}

static void
test_layout (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (GHashTable) sizes = g_hash_table_new (NULL, NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  int cells = 0;

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    int touching = 0;

    cells += area->grid.width * area->grid.height;
    g_hash_table_add (sizes, GINT_TO_POINTER (area->grid.width << 16 | area->grid.height));
    TW_EACH (TwArea, other, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
      g_assert_true (other == area || !tw_rect_overlaps (bounds_of (area), bounds_of (other)));
      touching += other != area && tw_rect_overlaps (tw_rect_grow (bounds_of (area), 1), bounds_of (other));
    }
    g_assert_cmpint (touching, >, 0);
  }
  g_assert_cmpint (cells, ==, 750 * TW_SCREEN_WIDTH * TW_SCREEN_HEIGHT);
  g_assert_cmpuint (g_hash_table_size (sizes), >=, 15);
  g_assert_cmpuint (tw_snapshot_list (snapshot, TW_KIND_ACTOR).length, >, 1000);
  g_assert_cmpuint (tw_snapshot_list (snapshot, TW_KIND_OBJECT).length, >, 750);
}

/* By the table at Tileset in layout.def. */
static TwColourMethod
method_of (const C64Tileset *data, int tile)
{
  if (data->method[tile] < C64_PER_CHAR)
    return data->method[tile] == 0 ? TW_COLOUR_NONE : TW_COLOUR_PER_TILE;
  return data->by_code[tile] != 0 ? TW_COLOUR_BY_CODE : TW_COLOUR_BY_TABLE;
}

/* Returns the bytes of the tileset's packed maps. */
static gsize
check_tileset (TwSnapshot *snapshot, const TwCompiledTileset *tileset)
{
  TwTilesetUsage usage = tw_tileset_usage (snapshot, tileset->source);
  guint methods = 0;
  gsize packed = 0;

  g_assert_cmpuint (usage.chars, >=, 200);
  g_assert_cmpuint (usage.chars, <=, 256);
  for (guint i = 0; i < tileset->areas->len; i++) {
    const TwEngineMap *map = &((const TwCompiledArea *) tileset->areas->pdata[i])->map;
    g_autoptr (GBytes) plain = tw_engine_map_bytes (map);
    g_autoptr (GBytes) stream = tw_doynamite_pack (plain);

    packed += g_bytes_get_size (stream);
    for (int cell = 0; cell < (map->width + 1) * map->height; cell++)
      methods |= 1U << method_of (&tileset->data, map->numbers[cell]);
  }
  g_assert_cmphex (methods, ==, 0xf);
  return packed;
}

static void
test_figures (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_project_peek (project), TW_ID_NONE, (TwPoint){ 0 }, problems);
  gsize packed = 0;

  g_assert_nonnull (game);
  g_assert_cmpuint (game->tilesets->len, ==, 21);
  g_assert_cmpuint (game->levels->len, ==, 30);
  for (guint i = 0; i < game->tilesets->len; i++)
    packed += check_tileset (game->snapshot, game->tilesets->pdata[i]);
  g_test_message ("%u areas, packed to %zu bytes a screen", game->areas->len, packed / 750);
  g_assert_cmpuint (packed / 750, >=, 60);
}

static void
test_builds (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (TwBuild) build =
      tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .no_cache = TRUE });

  for (guint i = 0; i < build->problems->len; i++) {
    const TwProblem *problem = build->problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR || g_str_equal (problem->code, "unreachable-area"))
      g_test_fail_printf ("%s", problem->message);
  }
  g_assert_nonnull (build->image);
}

static void
test_seed (void)
{
  g_autoptr (TwProject) first = tw_big_world_new (7);
  g_autoptr (TwProject) again = tw_big_world_new (7);
  g_autoptr (TwProject) other = tw_big_world_new (8);

  g_assert_true (tw_snapshot_equal (tw_project_peek (first), tw_project_peek (again)));
  g_assert_false (tw_snapshot_equal (tw_project_peek (first), tw_project_peek (other)));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/big-world/layout", test_layout);
  g_test_add_func ("/big-world/figures", test_figures);
  g_test_add_func ("/big-world/builds", test_builds);
  g_test_add_func ("/big-world/seed", test_seed);
  return g_test_run ();
}
