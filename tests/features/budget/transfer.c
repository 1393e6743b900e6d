/* Carrying art between tilesets. */
#include "model/graphics/budget/transfer.h"

#include "model/graphics/char-animation.h"
#include "tests/features/budget/art.h"
#include "tests/support/support.h"

/* New art goes there from now on. */
static TwId
add_tileset (TwTestWorld *world)
{
  return world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));
}

static guint
count (TwTestWorld *world, TwKind kind)
{
  return tw_snapshot_children (tw_test_snapshot (world), kind, world->tileset).length;
}

static TwId
carry_shape (TwTestWorld *world, TwId shape)
{
  g_assert_true (tw_transfer_shapes (world->project, tw_test_snapshot (world), &shape, 1, world->tileset, NULL));
  return shape;
}

static void
test_tiles (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId known = tw_art_tile (world, 0), fresh = tw_art_tile (world, 4), twin = tw_art_tile (world, 4);
  TwTile *solid = tw_test_edit (world->project, TW_KIND_TILE, tw_art_tile (world, 0));
  TwId cells[6], there;
  TwGrid grid = { 3, 2, cells };
  g_autoptr (TwSnapshot) source = NULL;

  solid->collision = TW_COLLISION_WALL;
  memcpy (cells, (TwId[]){ known, fresh, twin, tw_test_put (world->project, solid), TW_ID_NONE, 99 }, sizeof cells);
  add_tileset (world);
  there = tw_art_tile (world, 0);
  source = tw_project_snapshot (world->project);
  tw_project_begin (world->project, "Delete");
  tw_project_delete (world->project, TW_KIND_TILE, fresh);
  tw_project_commit (world->project, NULL);

  g_assert_true (tw_transfer_grid (world->project, source, &grid, world->tileset, NULL));
  g_assert_cmpuint (cells[0], ==, there);
  g_assert_cmpuint (cells[1], ==, cells[2]);
  g_assert_cmpuint (cells[3], !=, there);
  g_assert_cmpuint (cells[4], ==, TW_ID_NONE);
  g_assert_cmpuint (cells[5], ==, TW_ID_NONE);
  g_assert_cmpuint (count (world, TW_KIND_TILE), ==, 3);
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_cmpuint (count (world, TW_KIND_TILE), ==, 1);
}

static void
test_shapes (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (2);
  TwId wall = tw_art_shape (world, "Wall", 2, 1, (TwId[]){ tw_art_tile (world, 0), TW_ID_NONE });
  TwId roof = tw_art_shape (world, "Roof", 1, 1, (TwId[]){ tw_art_tile (world, 4) });
  TwId same, copy;
  const TwRecord *record;

  add_tileset (world);
  tw_art_tile (world, 0);
  same = tw_art_shape (world, "Another name", 2, 1, (TwId[]){ tw_art_tile (world, 0), TW_ID_NONE });
  g_assert_cmpuint (carry_shape (world, wall), ==, same);
  g_assert_cmpstr (tw_project_undo_label (world->project), ==, "Test");

  copy = carry_shape (world, roof);
  record = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, copy);
  g_assert_cmpstr (record->name, ==, "Roof");
  g_assert_cmpuint (record->owner, ==, world->tileset);
  g_assert_cmpuint (carry_shape (world, roof), ==, copy);
  g_assert_cmpuint (carry_shape (world, copy), ==, copy);
  g_assert_cmpuint (count (world, TW_KIND_SHAPE), ==, 2);
}

static void
test_animation (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (3);
  TwId still = tw_art_tile (world, 0), moving = tw_art_tile (world, 0), later = tw_art_tile (world, 4);
  TwId water = tw_art_shape (world, "Water", 1, 1, &moving);
  TwId shore = tw_art_shape (world, "Shore", 2, 1, (TwId[]){ moving, still });
  g_autoptr (GHashTable) animated = NULL;
  const TwAnimatedTile *found;
  const TwShape *copy;
  TwChar chars[4], expected = tw_test_char (4, 10);
  TwId there;

  tw_art_animation (world, water, TW_MOTION_FRAMES, tw_art_shape (world, "Water 2", 1, 1, &later));
  add_tileset (world);
  there = tw_art_tile (world, 0);
  shore = carry_shape (world, shore);
  carry_shape (world, water);
  g_assert_cmpuint (count (world, TW_KIND_CHAR_ANIMATION), ==, 1);
  g_assert_cmpuint (count (world, TW_KIND_SHAPE), ==, 3);
  g_assert_cmpuint (count (world, TW_KIND_TILE), ==, 3);

  copy = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, shore);
  animated = tw_tileset_animated_tiles (tw_test_snapshot (world), world->tileset);
  g_assert_cmpuint (copy->grid.cells[1], ==, there);
  g_assert_false (g_hash_table_contains (animated, &there));
  found = g_hash_table_lookup (animated, &copy->grid.cells[0]);
  g_assert_nonnull (found);
  tw_char_animation_show (tw_test_snapshot (world), found->animation, 1, found->cell, chars);
  g_assert_cmpmem (&chars[0], sizeof chars[0], &expected, sizeof expected);
}

static void
test_frames_of_each_other (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (4);
  TwId red = tw_art_shape (world, "Red", 1, 1, (TwId[]){ tw_art_tile (world, 0) });
  TwId green = tw_art_shape (world, "Green", 1, 1, (TwId[]){ tw_art_tile (world, 4) });

  tw_art_animation (world, red, TW_MOTION_FRAMES, green);
  tw_art_animation (world, green, TW_MOTION_FRAMES, red);
  add_tileset (world);
  carry_shape (world, red);
  carry_shape (world, green);
  g_assert_cmpuint (count (world, TW_KIND_CHAR_ANIMATION), ==, 2);
  g_assert_cmpuint (count (world, TW_KIND_SHAPE), ==, 2);
  g_assert_cmpuint (count (world, TW_KIND_TILE), ==, 2);
}

static void
test_no_tileset (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (5);
  g_autoptr (GError) error = NULL;
  TwId tile = tw_art_tile (world, 0), id = tile;

  g_assert_false (tw_transfer_tiles (world->project, tw_test_snapshot (world), &id, 1, 99, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_NOT_FOUND);
  g_assert_cmpuint (id, ==, tile);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/transfer/tiles", test_tiles);
  g_test_add_func ("/transfer/shapes", test_shapes);
  g_test_add_func ("/transfer/animation", test_animation);
  g_test_add_func ("/transfer/frames-of-each-other", test_frames_of_each_other);
  g_test_add_func ("/transfer/no-tileset", test_no_tileset);
  return g_test_run ();
}
