/* Where art is used, and what is not. */
#include "model/graphics/budget/uses.h"

#include "model/graphics/budget/unused.h"
#include "model/world/paint.h"
#include "tests/features/budget/art.h"
#include "tests/support/stamp.h"
#include "tests/support/support.h"

static void
assert_sentence (GPtrArray *uses, const char *expected)
{
  g_autofree char *sentence = tw_uses_describe (uses);

  g_assert_cmpstr (sentence, ==, expected);
  g_ptr_array_unref (uses);
}

static void
stamp (TwTestWorld *world, TwId area, TwId shape, int x, int y)
{
  g_assert_true (tw_test_stamp (world->project, area, shape, (TwPoint){ x, y }, NULL));
}

static TwId
add_terrain (TwTestWorld *world, TwId tile)
{
  TwTerrain *terrain = tw_record_new (TW_KIND_TERRAIN, world->tileset, "Rock");

  g_array_append_vals (terrain->pieces, &(TwTerrainPiece){ .tile = tile }, 1);
  return tw_test_put (world->project, terrain);
}

static void
test_shape_places (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId sky = tw_art_tile (world, 0), trunk = tw_art_tile (world, 4), leaf = tw_art_tile (world, 8);
  TwId tree = tw_art_shape (world, "Tree", 2, 2, (TwId[]){ sky, leaf, TW_ID_NONE, trunk });
  TwId plain = tw_art_shape (world, "Sky", 1, 1, &sky);
  TwId area = tw_test_add_random_area (world, 20, 12, &sky, 1);
  const TwRect expected[] = { { 0, 0, 1, 2 }, { 3, 4, 2, 2 }, { 9, 4, 2, 2 } };
  g_autoptr (GPtrArray) uses = NULL;
  const TwUse *use;

  assert_sentence (tw_shape_find_uses (tw_test_snapshot (world), tree), "Nothing uses it.");
  stamp (world, area, tree, 9, 4);
  stamp (world, area, tree, 3, 4);
  stamp (world, area, plain, 4, 4);
  stamp (world, area, tree, -1, 0);
  uses = tw_shape_find_uses (tw_test_snapshot (world), tree);
  g_assert_cmpuint (uses->len, ==, 1);
  use = uses->pdata[0];
  g_assert_cmpuint (use->user->id, ==, area);
  g_assert_cmpmem (use->places->data, use->places->len * sizeof (TwRect), expected, sizeof expected);
}

static void
test_sentences (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (2);
  TwId sky = tw_art_tile (world, 0), lamp = tw_art_tile (world, 4), glow = tw_art_tile (world, 7);
  TwId off = tw_art_shape (world, "Off", 1, 1, &lamp), on = tw_art_shape (world, "On", 1, 1, &glow);
  TwChar shared = tw_test_char (7, 3);
  TwId area = TW_ID_NONE;

  for (int i = 0; i < 5; i++) {
    area = tw_test_add_random_area (world, 20, 12, &sky, 1);
    stamp (world, area, off, 1, 1);
  }
  tw_art_object (world, area, (TwPoint){ 5, 5 }, off, on);
  tw_art_animation (world, off, TW_MOTION_FRAMES, on);
  add_terrain (world, lamp);
  assert_sentence (tw_shape_find_uses (tw_test_snapshot (world), on),
                   "It is used by the char animation “Flow”, and by 1 object.");
  assert_sentence (tw_tile_find_uses (tw_test_snapshot (world), lamp),
                   "It is used in 5 places in the areas “Area”, “Area 2”, “Area 3” and 2 more, by the shape “Off”, by "
                   "the terrain “Rock”, by the char animation “Flow”, and by 1 object.");
  assert_sentence (tw_char_find_uses (tw_test_snapshot (world), world->tileset, &shared),
                   "It is used in 5 places in the areas “Area”, “Area 2”, “Area 3” and 2 more, by the shapes “Off” and "
                   "“On”, by the terrain “Rock”, by the char animation “Flow”, and by 1 object.");
  assert_sentence (tw_tile_find_uses (tw_test_snapshot (world), TW_ID_NONE), "Nothing uses it.");
}

static void
test_unused (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (3);
  TwId sky = tw_art_tile (world, 0), spare = tw_art_tile (world, 4), loose = tw_art_tile (world, 8);
  TwId door = tw_art_tile (world, 12), open = tw_art_tile (world, 16), rock = tw_art_tile (world, 20);
  TwId shut = tw_art_shape (world, "Door", 1, 1, &door);
  TwId idle = tw_art_shape (world, "Idle", 2, 1, (TwId[]){ sky, spare });
  TwId area = tw_test_add_random_area (world, 20, 12, &sky, 1);
  g_autoptr (TwSnapshot) before = NULL;
  g_autoptr (GPtrArray) unused = NULL;

  tw_art_shape (world, "Sky", 1, 1, &sky);
  tw_art_object (world, area, (TwPoint){ 2, 2 }, shut, tw_art_shape (world, "Open", 1, 1, &open));
  add_terrain (world, rock);
  before = tw_project_snapshot (world->project);
  unused = tw_tileset_find_unused (before, world->tileset);
  g_assert_cmpuint (unused->len, ==, 2);
  g_assert_cmpuint (((TwRecord *) unused->pdata[0])->id, ==, idle);
  g_assert_cmpuint (((TwRecord *) unused->pdata[1])->id, ==, loose);

  g_assert_true (tw_remove_unused (world->project, unused, NULL));
  g_assert_cmpuint (tw_snapshot_list (tw_test_snapshot (world), TW_KIND_SHAPE).length, ==, 3);
  g_assert_cmpuint (tw_snapshot_list (tw_test_snapshot (world), TW_KIND_TILE).length, ==, 4);
  g_assert_null (tw_snapshot_get (tw_test_snapshot (world), TW_KIND_TILE, spare));
  g_assert_null (tw_snapshot_get (tw_test_snapshot (world), TW_KIND_TILE, loose));
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

/* The list takes short cuts, and must still agree with the search. */
static void
test_unused_agrees (void)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();

  if (project == NULL)
    return;
  TW_EACH (TwRecord, tileset, tw_snapshot_list (tw_project_peek (project), TW_KIND_TILESET)) {
    g_autoptr (GPtrArray) unused = tw_tileset_find_unused (tw_project_peek (project), tileset->id);

    TW_EACH (TwRecord, shape, tw_snapshot_children (tw_project_peek (project), TW_KIND_SHAPE, tileset->id)) {
      g_autoptr (GPtrArray) uses = tw_shape_find_uses (tw_project_peek (project), shape->id);

      g_assert_cmpint (uses->len == 0, ==, g_ptr_array_find (unused, shape, NULL));
    }
  }
}

static void
test_place_all (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (4);
  TwId sky = tw_art_tile (world, 0), spare = tw_art_tile (world, 2), wave = tw_art_tile (world, 10);
  TwId later = tw_art_tile (world, 20);
  g_autoptr (TwSnapshot) placed = NULL;
  TwTilesetUsage usage;

  tw_test_add_random_area (world, 20, 12, &sky, 1);
  tw_art_tile (world, 30);
  tw_art_shape (world, "Spare", 2, 1, (TwId[]){ spare, TW_ID_NONE });
  tw_art_animation (world, tw_art_shape (world, "Wave", 1, 1, &wave), TW_MOTION_FRAMES,
                    tw_art_shape (world, "Wave 2", 1, 1, &later));
  placed = tw_tileset_place_all (tw_test_snapshot (world), world->tileset);
  usage = tw_tileset_usage (placed, tw_snapshot_get (placed, TW_KIND_TILESET, world->tileset));
  g_assert_cmpuint (usage.chars, ==, 4 + 2 + 4);
  g_assert_cmpuint (usage.tiles, ==, 3);
  g_assert_cmpuint (tw_snapshot_list (tw_test_snapshot (world), TW_KIND_AREA).length, ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/uses/shape-places", test_shape_places);
  g_test_add_func ("/uses/sentences", test_sentences);
  g_test_add_func ("/unused/list-and-remove", test_unused);
  g_test_add_func ("/unused/agrees-with-uses", test_unused_agrees);
  g_test_add_func ("/unused/place-all", test_place_all);
  return g_test_run ();
}
