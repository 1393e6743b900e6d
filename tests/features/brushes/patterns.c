/* Lines, rectangles and fills; random and flipped brushes; picking. */
#include "model/graphics/render.h"
#include "model/world/brushes/pattern.h"
#include "model/world/paint.h"
#include "tests/features/brushes/maps.h"
#include "tests/support/support.h"

#define EMPTY "....../....../....../......"

static const TwRect everywhere = { 0, 0, 100, 100 };

static const TwGrid *
grid_of (TwTestWorld *world, const char *rows)
{
  return &((const TwShape *) tw_test_get (world, TW_KIND_SHAPE, tw_map_add_shape (world, rows)))->grid;
}

static TwPattern *
pattern_of (TwTestWorld *world, const char *rows, TwFlip flip)
{
  TwPattern *pattern = tw_pattern_new (flip, 1);

  tw_pattern_add (pattern, grid_of (world, rows));
  return pattern;
}

/* Takes the patch. */
static TwId
apply (TwTestWorld *world, TwId area, TwPatch patch)
{
  g_assert_true (tw_area_apply (world->project, area, &patch, "Paint", NULL));
  tw_patch_clear (&patch);
  return area;
}

static TwId
paint (TwTestWorld *world, TwPatch patch)
{
  return apply (world, tw_map_add_area (world, EMPTY), patch);
}

static void
test_line (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwPattern) wide = pattern_of (world, "ab", TW_FLIP_NONE);
  g_autoptr (TwPattern) slope = pattern_of (world, "s/u", TW_FLIP_NONE);
  const TwPoint from = { 3, 3 };

  tw_assert_map (world, paint (world, tw_pattern_line (wide, everywhere, (TwPoint){ 1, 1 }, (TwPoint){ 90, 1 })),
                 "....../.ababa/....../......");
  tw_assert_map (world, paint (world, tw_pattern_line (slope, everywhere, (TwPoint){ 0, 2 }, (TwPoint){ 3, -1 })),
                 "..su../.su.../su..../u.....");
  g_assert_true (tw_point_equal (tw_line_constrain (from, (TwPoint){ 12, 5 }), (TwPoint){ 12, 3 }));
  g_assert_true (tw_point_equal (tw_line_constrain (from, (TwPoint){ 2, -9 }), (TwPoint){ 3, -9 }));
  g_assert_true (tw_point_equal (tw_line_constrain (from, (TwPoint){ -2, 7 }), (TwPoint){ -2, 8 }));
}

static void
test_rectangle (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwPattern) holed = pattern_of (world, "ab/c.", TW_FLIP_NONE);
  g_autoptr (TwPattern) single = pattern_of (world, "a", TW_FLIP_NONE);

  tw_assert_map (world, paint (world, tw_pattern_rectangle (holed, everywhere, (TwRect){ 1, 1, 5, 3 }, FALSE)),
                 "....../.ababa/.c.c.c/.ababa");
  tw_assert_map (world, paint (world, tw_pattern_rectangle (single, everywhere, (TwRect){ 1, 0, 4, 4 }, TRUE)),
                 ".aaaa./.a..a./.a..a./.aaaa.");
  tw_assert_map (world, paint (world, tw_pattern_rectangle (holed, (TwRect){ 2, 1, 2, 2 }, everywhere, FALSE)),
                 "....../..c.../..ab../......");
}

static TwId
fill (TwTestWorld *world, const char *rows, TwPoint at, const TwGrid *alike)
{
  g_autoptr (TwPattern) pattern = pattern_of (world, "xy", TW_FLIP_NONE);
  const TwArea *area = tw_test_get (world, TW_KIND_AREA, tw_map_add_area (world, rows));

  return apply (world, area->base.id, tw_pattern_fill (pattern, everywhere, &area->grid, at, alike));
}

static void
test_fill (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);

  tw_assert_map (world, fill (world, "..a./.a../..aa", (TwPoint){ 0, 0 }, NULL), "xya./xa../xyaa");
  tw_assert_map (world, fill (world, "abab/abc.", (TwPoint){ 0, 0 }, NULL), "xbab/xbc.");
  tw_assert_map (world, fill (world, "abab/abc.", (TwPoint){ 0, 0 }, grid_of (world, "ab.")), "xyxy/xyc.");
  tw_assert_map (world, fill (world, "xxx", (TwPoint){ 1, 0 }, NULL), "xyx");
  tw_assert_map (world, fill (world, "...", (TwPoint){ -1, 0 }, NULL), "...");
}

static void
test_random (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwPattern) pattern = pattern_of (world, "ab", TW_FLIP_NONE);
  g_auto (TwPatch) first = { 0 }, again = { 0 }, other = { 0 };
  int singles = 0, differences = 0;

  tw_pattern_add_tiles (pattern, grid_of (world, "c."));
  first = tw_pattern_rectangle (pattern, everywhere, everywhere, FALSE);
  again = tw_pattern_rectangle (pattern, everywhere, everywhere, FALSE);
  pattern->seed++;
  other = tw_pattern_rectangle (pattern, everywhere, everywhere, FALSE);
  for (int i = 0; i < everywhere.width * everywhere.height; i += 2) {
    const gboolean single = first.grid.cells[i] == tw_map_tile (world, 'c');

    g_assert_cmpuint (first.grid.cells[i + 1], ==, tw_map_tile (world, single ? 'c' : 'b'));
    g_assert_cmpuint (first.grid.cells[i], ==, again.grid.cells[i]);
    singles += single;
    differences += first.grid.cells[i] != other.grid.cells[i];
  }
  g_assert_cmpint (ABS (singles - 2500), <, 200);
  g_assert_cmpint (ABS (differences - 2500), <, 200);
}

static void
assert_mirrored (TwTestWorld *world, TwId plain, TwId flipped, TwFlip flip)
{
  g_auto (TwPicture) a = { 0 }, b = { 0 };

  tw_render_area (tw_test_snapshot (world), tw_test_get (world, TW_KIND_AREA, plain), &a);
  tw_render_area (tw_test_snapshot (world), tw_test_get (world, TW_KIND_AREA, flipped), &b);
  for (int i = 0; i < a.width * a.height; i++) {
    const TwPoint at = tw_flip_point (flip, (TwPoint){ i % a.width, i / a.width }, (TwPoint){ a.width, a.height });

    g_assert_cmpint (a.pixels[i], ==, b.pixels[at.y * b.width + at.x]);
  }
}

static TwId
add_area (TwTestWorld *world, const char *rows, gboolean hires)
{
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, tw_map_add_area (world, rows));

  area->hires = hires;
  area->colours[1] = 11;
  area->colours[2] = 12;
  return tw_test_put (world->project, area);
}

static void
test_flip (gconstpointer hires)
{
  for (TwFlip flip = TW_FLIP_X; flip <= (TW_FLIP_X | TW_FLIP_Y); flip++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (1);
    g_autoptr (TwPattern) pattern = pattern_of (world, "aba/c..", flip);
    const TwId plain = add_area (world, "aba/c..", hires != NULL);
    const TwId first = add_area (world, ".../...", hires != NULL), second = add_area (world, ".../...", hires != NULL);
    g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
    const TwRect place = { 0, 0, 3, 2 };

    apply (world, first, tw_pattern_stamp (pattern, everywhere, (TwRect){ 50, 0, 3, 2 }));
    g_assert_cmpuint (tw_map_count (world, TW_KIND_TILE), ==, 3);
    apply (world, first, tw_pattern_stamp (pattern, everywhere, place));
    apply (world, second, tw_pattern_stamp (pattern, everywhere, place));
    assert_mirrored (world, plain, first, flip);
    assert_mirrored (world, plain, second, flip);
    g_assert_cmpuint (tw_map_count (world, TW_KIND_TILE), ==, 6);
    g_assert_true (tw_project_undo (world->project, NULL));
    tw_map_undo_to (world, before);
  }
}

static const TwTile *
mirror (TwTestWorld *world, const TwTile *tile, TwFlip flip)
{
  const TwArea *area = tw_test_get (world, TW_KIND_AREA, tw_map_add_area (world, "."));
  TwId id;

  tw_project_begin (world->project, "Flip");
  id = tw_tile_ensure_mirror (world->project, area, tile, flip);
  g_assert_true (tw_project_commit (world->project, NULL));
  return tw_test_get (world, TW_KIND_TILE, id);
}

static void
test_flip_collision (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);

  for (TwSlope slope = 0; slope < TW_N_SLOPES; slope++) {
    const TwChar chars[4] = { { { 1, 2 + slope }, 1 } };
    const TwTile *tile = tw_test_get (
        world, TW_KIND_TILE, tw_test_add_tile (world, chars, TW_COLLISION_GROUND | TW_COLLISION_CONVEYOR_LEFT, slope));
    const TwTile *sideways = mirror (world, tile, TW_FLIP_X), *upturned = mirror (world, tile, TW_FLIP_Y);

    g_assert_cmpint (sideways->collision, ==, TW_COLLISION_GROUND | TW_COLLISION_CONVEYOR_RIGHT);
    for (int x = 0; x < TW_TILE_SIZE; x++)
      g_assert_cmpint (tw_slope_depth (sideways->slope, x), ==, tw_slope_depth (slope, TW_TILE_SIZE - 1 - x));
    g_assert_cmpint (upturned->collision, ==, tile->collision);
    g_assert_cmpint (upturned->slope, ==, TW_SLOPE_FLAT);
    g_assert_true (mirror (world, tile, TW_FLIP_NONE) == tile);
    g_assert_true (mirror (world, sideways, TW_FLIP_X) == tile);
    g_assert_true (mirror (world, upturned, TW_FLIP_Y) == tile);
  }
}

static void
test_flip_ignores_unseen_colours (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwChar chars[4] = { { { 0x60 }, 9 }, { { 0x09 }, 10 }, { { 0 }, 3 }, { { 0 }, 12 } };
  const TwTile *tile = tw_test_get (world, TW_KIND_TILE, tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT));

  g_assert_true (mirror (world, tile, TW_FLIP_X) == tile);
}

static void
test_another_tileset_is_refused (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwPattern) pattern = pattern_of (world, "a", TW_FLIP_X);
  g_auto (TwPatch) patch = tw_pattern_rectangle (pattern, everywhere, everywhere, FALSE);
  g_autoptr (GError) error = NULL;
  TwId area;

  world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));
  area = tw_map_add_area (world, "b.");
  g_assert_false (tw_area_apply (world->project, area, &patch, "Paint", &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
  tw_assert_map (world, area, "b.");
}

static void
test_pick_takes_the_shape_that_is_there (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId large = tw_map_add_shape (world, "abc"), small = tw_map_add_shape (world, "b");
  const TwArea *area = tw_test_get (world, TW_KIND_AREA, tw_map_add_area (world, "abc.b."));

  g_assert_cmpuint (tw_area_pick (tw_test_snapshot (world), area, (TwPoint){ 1, 0 }, NULL)->base.id, ==, large);
  g_assert_cmpuint (tw_area_pick (tw_test_snapshot (world), area, (TwPoint){ 4, 0 }, NULL)->base.id, ==, small);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/patterns/line", test_line);
  g_test_add_func ("/patterns/rectangle", test_rectangle);
  g_test_add_func ("/patterns/fill", test_fill);
  g_test_add_func ("/patterns/random", test_random);
  g_test_add_data_func ("/patterns/flip/mixed", NULL, test_flip);
  g_test_add_data_func ("/patterns/flip/hires", "hires", test_flip);
  g_test_add_func ("/patterns/flip/collision", test_flip_collision);
  g_test_add_func ("/patterns/flip/unseen-colours", test_flip_ignores_unseen_colours);
  g_test_add_func ("/patterns/another-tileset", test_another_tileset_is_refused);
  g_test_add_func ("/patterns/pick", test_pick_takes_the_shape_that_is_there);
  return g_test_run ();
}
