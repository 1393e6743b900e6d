/* Cells, shapes and tilesets, and what their edits leave alone. */
#include "model/graphics/drawing/shapes.h"

#include <string.h>

#include "model/graphics/drawing/cells.h"
#include "model/graphics/drawing/stamps.h"
#include "model/graphics/drawing/tilesets.h"
#include "model/graphics/render.h"
#include "tests/features/drawing/sketch.h"
#include "tests/support/support.h"

static void
assert_unchanged (TwProject *project, const char *digest)
{
  g_autofree char *now = tw_sketch_digest (project);

  g_assert_cmpstr (now, ==, digest);
}

static void
test_sharing (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId small = tw_sketch_shape (world, "aab "), large = tw_sketch_shape (world, "aabc ");
  const TwId area = tw_sketch_area (world, "aabc aab. a... ");
  g_autofree char *digest = tw_sketch_digest (world->project);
  g_autofree TwSharing *before = tw_shape_sharing (tw_test_snapshot (world), tw_test_get (world, TW_KIND_SHAPE, large));
  g_autofree TwSharing *after = NULL;

  g_assert_true (before[1].repeats == 1 && before[1].shapes == 1 && before[1].other->base.id == small);
  g_assert_true (before[2].repeats == 0 && before[2].shapes == 1);
  g_assert_true (before[3].repeats == 0 && before[3].shapes == 0);

  g_assert_true (tw_shape_unshare (world->project, small, (TwPoint[]){ { 2, 0 }, { 9, 9 } }, 2, NULL));
  g_assert_true (tw_sketch_cell (world, small, 0, 0) == tw_sketch_cell (world, large, 0, 0));
  g_assert_true (tw_sketch_cell (world, small, 2, 0) != tw_sketch_cell (world, large, 2, 0));
  g_assert_true (tw_project_undo (world->project, NULL));

  g_assert_true (tw_shape_unshare (world->project, small, NULL, 0, NULL));
  after = tw_shape_sharing (tw_test_snapshot (world), tw_test_get (world, TW_KIND_SHAPE, small));
  for (int x = 0; x < 3; x++) {
    g_assert_cmpint (after[x].repeats + after[x].shapes, ==, 0);
    g_assert_true (tw_sketch_cell (world, area, x, 0) == tw_sketch_cell (world, large, x, 0));
    g_assert_true (tw_sketch_cell (world, area, x, 1) == tw_sketch_cell (world, small, x, 0));
  }
  assert_unchanged (world->project, digest);
}

static void
paint (TwTestWorld *world, TwId shape, int x, TwCollisionPen pen)
{
  g_assert_true (tw_shape_paint_collision (world->project, shape, &(TwPoint){ x, 0 }, 1, pen, NULL));
}

static void
test_collision (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "a. ");

  paint (world, shape, 0, (TwCollisionPen){ TW_COLLISION_PEN_SLOPE, .slope = TW_SLOPE_UP_LOW });
  paint (world, shape, 0, (TwCollisionPen){ TW_COLLISION_PEN_ADD, .kind = TW_COLLISION_LADDER });
  g_assert_cmphex (tw_sketch_tile (world, 'a')->collision, ==, TW_COLLISION_GROUND | TW_COLLISION_LADDER);
  g_assert_cmpint (tw_sketch_tile (world, 'a')->slope, ==, TW_SLOPE_UP_LOW);
  paint (world, shape, 0, (TwCollisionPen){ TW_COLLISION_PEN_REMOVE, .kind = TW_COLLISION_GROUND });
  g_assert_cmphex (tw_sketch_tile (world, 'a')->collision, ==, TW_COLLISION_LADDER);
  g_assert_cmpint (tw_sketch_tile (world, 'a')->slope, ==, TW_SLOPE_FLAT);

  paint (world, shape, 1, (TwCollisionPen){ .action = TW_COLLISION_PEN_NONE });
  g_assert_null (tw_sketch_cell (world, shape, 1, 0));
  paint (world, shape, 1, (TwCollisionPen){ TW_COLLISION_PEN_ADD, .kind = TW_COLLISION_CONVEYOR_LEFT });
  paint (world, shape, 1, (TwCollisionPen){ TW_COLLISION_PEN_ADD, .kind = TW_COLLISION_CONVEYOR_RIGHT });
  g_assert_cmphex (tw_sketch_cell (world, shape, 1, 0)->collision, ==,
                   TW_COLLISION_GROUND | TW_COLLISION_CONVEYOR_RIGHT);
}

static void
test_flip (void)
{
  for (int i = 0; i < 4; i++) {
    const gboolean vertically = i % 2 == 1;
    g_autoptr (TwTestWorld) world = tw_test_world_new (1);
    const TwId shape = tw_sketch_shape (world, "a.. bbc "), other = tw_sketch_shape (world, "c ");
    TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, tw_sketch_area (world, "a.. bbc "));
    const TwTile *shared = tw_sketch_cell (world, other, 0, 0);
    g_auto (TwPicture) before = { 0 }, after = { 0 };

    area->hires = i >= 2;

    const TwId map = tw_test_put (world->project, area);

    paint (world, shape, 0, (TwCollisionPen){ TW_COLLISION_PEN_SLOPE, .slope = TW_SLOPE_DOWN_HIGH });
    tw_render_area (tw_test_snapshot (world), tw_test_get (world, TW_KIND_AREA, map), &before);
    g_assert_true (tw_shape_flip (world->project, shape, vertically, i >= 2, NULL));
    tw_render_area (tw_test_snapshot (world), tw_test_get (world, TW_KIND_AREA, map), &after);
    for (int at = 0; at < 48 * 32; at++)
      g_assert_cmpint (after.pixels[at], ==,
                       before.pixels[vertically ? (31 - at / 48) * 48 + at % 48 : at / 48 * 48 + 47 - at % 48]);
    g_assert_cmpint (tw_sketch_tile (world, 'a')->slope, ==, vertically ? TW_SLOPE_DOWN_HIGH : TW_SLOPE_UP_HIGH);
    g_assert_true (tw_sketch_cell (world, other, 0, 0) == shared);
  }
}

static void
assert_order (TwTestWorld *world, const TwId *ids, guint count)
{
  const TwList shapes = tw_snapshot_children (tw_test_snapshot (world), TW_KIND_SHAPE, world->tileset);

  g_assert_cmpuint (shapes.length, ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpuint (((const TwRecord *) shapes.items[i])->id, ==, ids[i]);
}

static void
test_arranging (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId first = tw_sketch_shape (world, "aab "), map = tw_sketch_area (world, ".. .a ");
  const TwId last = tw_shape_add (world->project, world->tileset, " Yard <b>& ", 64, 1, NULL);
  const TwId copy = tw_shape_duplicate (world->project, first, NULL);
  TwPoint at;

  g_assert_cmpstr (((const TwRecord *) tw_test_get (world, TW_KIND_SHAPE, last))->name, ==, "Yard <b>&");
  assert_order (world, (TwId[]){ first, copy, last }, 3);
  g_assert_true (tw_sketch_cell (world, copy, 0, 0) != tw_sketch_cell (world, first, 0, 0));
  g_assert_true (tw_sketch_cell (world, copy, 0, 0) == tw_sketch_cell (world, copy, 1, 0));
  g_assert_true (tw_shape_reorder (world->project, first, 99, NULL));
  assert_order (world, (TwId[]){ copy, last, first }, 3);
  g_assert_null (tw_stamps_find_one (tw_test_snapshot (world), tw_test_get (world, TW_KIND_SHAPE, copy), NULL, &at));
  g_assert_nonnull (
      tw_stamps_find_one (tw_test_snapshot (world), tw_test_get (world, TW_KIND_SHAPE, first), NULL, &at));
  g_assert_cmpint (at.y, ==, 1);

  /* The tile that the map shows outlasts its shape, and can be gathered. The other goes. */
  g_assert_true (tw_shape_delete (world->project, copy, NULL));
  g_assert_true (tw_shape_delete (world->project, first, NULL));
  g_assert_cmpuint (tw_snapshot_list (tw_test_snapshot (world), TW_KIND_TILE).length, ==, 1);
  g_assert_true (tw_sketch_cell (world, tw_shape_gather_loose_tiles (world->project, world->tileset, NULL), 0, 0) ==
                 tw_sketch_cell (world, map, 1, 1));
}

static void
test_bad_input (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "a "), map = tw_sketch_area (world, "a ");
  g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
  g_autoptr (GError) size = NULL, used = NULL;

  g_assert_false (tw_shape_add (world->project, world->tileset, "Large", 65, 1, &size));
  g_assert_nonnull (strstr (size->message, "from 1 to 64"));
  g_assert_false (tw_shape_add (world->project, map, "Homeless", 1, 1, NULL));
  g_assert_false (tw_shape_resize (world->project, shape, 1, 0, NULL));
  g_assert_false (tw_shape_rename (world->project, shape, "  ", NULL));
  g_assert_false (tw_shape_rename (world->project, shape, "\xff", NULL));
  g_assert_false (tw_shape_delete (world->project, map, NULL));
  g_assert_false (tw_shape_gather_loose_tiles (world->project, world->tileset, NULL));
  g_assert_false (tw_tileset_add (world->project, "", NULL));
  g_assert_false (tw_tileset_delete (world->project, world->tileset, &used));
  g_assert_nonnull (strstr (used->message, "“Map”"));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

static void
test_animations_and_copies (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "a "), frame = tw_sketch_shape (world, "b ");
  TwCharAnimation *animation = tw_record_new (TW_KIND_CHAR_ANIMATION, world->tileset, "Flicker");

  animation->shape = shape;
  g_array_append_val (animation->frames, ((TwShapeFrame){ frame }));

  const TwId id = tw_test_put (world->project, animation);
  const TwId tileset = tw_tileset_duplicate (world->project, world->tileset, NULL);
  const TwCharAnimation *copy =
      tw_snapshot_children (tw_test_snapshot (world), TW_KIND_CHAR_ANIMATION, tileset).items[0];
  const TwTile *tile = tw_sketch_cell (world, g_array_index (copy->frames, TwShapeFrame, 0).shape, 0, 0);

  g_assert_cmpuint (tw_sketch_cell (world, copy->shape, 0, 0)->base.owner, ==, tileset);
  g_assert_cmpuint (tile->base.owner, ==, tileset);
  g_assert_cmpmem (tile->chars, sizeof tile->chars, tw_sketch_cell (world, frame, 0, 0)->chars, sizeof tile->chars);
  g_assert_true (tw_tileset_delete (world->project, tileset, NULL));

  g_assert_true (tw_shape_delete (world->project, frame, NULL));
  g_assert_cmpuint (((const TwCharAnimation *) tw_test_get (world, TW_KIND_CHAR_ANIMATION, id))->frames->len, ==, 0);
  g_assert_true (tw_shape_delete (world->project, shape, NULL));
  g_assert_null (tw_test_get (world, TW_KIND_CHAR_ANIMATION, id));
}

/* Reorder, replace or delete tiles: every area of a real world looks and collides as before. */
static void
test_maps_stay (void)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  if (project == NULL)
    return;

  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autofree char *digest = tw_sketch_digest (project);

  TW_EACH (TwShape, shape, tw_snapshot_list (before, TW_KIND_SHAPE)) {
    g_assert_true (tw_shape_reorder (project, shape->base.id, g_rand_int_range (rand, 0, 40), NULL));
    g_assert_true (tw_shape_unshare (project, shape->base.id, NULL, 0, NULL));
    g_assert_true (tw_shape_resize (project, shape->base.id, g_rand_int_range (rand, 1, 4), 2, NULL));
    g_assert_true (tw_shape_make_holes (project, shape->base.id, &(TwPoint){ 0, 0 }, 1, NULL));
  }
  assert_unchanged (project, digest);
  TW_EACH (TwShape, shape, tw_snapshot_list (before, TW_KIND_SHAPE))
    g_assert_true (tw_shape_delete (project, shape->base.id, NULL));
  assert_unchanged (project, digest);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/shapes/sharing", test_sharing);
  g_test_add_func ("/shapes/collision", test_collision);
  g_test_add_func ("/shapes/flip", test_flip);
  g_test_add_func ("/shapes/arranging", test_arranging);
  g_test_add_func ("/shapes/bad-input", test_bad_input);
  g_test_add_func ("/shapes/animations-and-copies", test_animations_and_copies);
  g_test_add_func ("/shapes/maps-stay", test_maps_stay);
  return g_test_run ();
}
