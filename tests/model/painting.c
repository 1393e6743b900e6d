#include "model/graphics/render.h"
#include "model/world/paint.h"
#include "tests/model/sample.h"
#include "tests/support/stamp.h"

/* A 4x3 area, and a 2x2 shape:  ab
 *                               .a  */
typedef struct {
  TwProject *project;
  TwId tileset, a, b, shape, area;
} Fixture;

static TwId
add_area (Fixture *f, const char *name, TwPoint at, int background)
{
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, name);

  tw_grid_reset (&area->grid, 4, 3);
  area->tileset = f->tileset;
  area->at = at;
  area->colours[0] = background;
  return tw_sample_put (f->project, area);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  TwShape *shape;
  TwTile *tile;

  f->project = tw_project_new ();
  f->tileset = tw_sample_add (f->project, TW_KIND_TILESET, TW_ID_NONE, "Set");
  f->a = tw_sample_add (f->project, TW_KIND_TILE, f->tileset, "a");
  tile = tw_record_new (TW_KIND_TILE, f->tileset, "b");
  tile->chars[0] = (TwChar){ { 0x80 }, 7 };
  f->b = tw_sample_put (f->project, tile);
  shape = tw_record_new (TW_KIND_SHAPE, f->tileset, "Step");
  tw_grid_reset (&shape->grid, 2, 2);
  shape->grid.cells[0] = shape->grid.cells[3] = f->a;
  shape->grid.cells[1] = f->b;
  f->shape = tw_sample_put (f->project, shape);
  f->area = add_area (f, "Cave", (TwPoint){ -2, -1 }, 6);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->project);
}

static void
assert_map (Fixture *f, const char *wanted)
{
  const TwArea *area = tw_sample_get (f->project, TW_KIND_AREA, f->area);
  g_autoptr (GString) map = g_string_new (NULL);

  for (int i = 0; i < area->grid.width * area->grid.height; i++) {
    const TwRecord *tile = tw_sample_get (f->project, TW_KIND_TILE, area->grid.cells[i]);

    g_string_append_printf (map, "%s%s", i > 0 && i % area->grid.width == 0 ? " " : "",
                            tile != NULL ? tile->name : ".");
  }
  g_assert_cmpstr (map->str, ==, wanted);
}

static void
stamp (Fixture *f, int x, int y)
{
  g_assert_true (tw_test_stamp (f->project, f->area, f->shape, (TwPoint){ x, y }, NULL));
}

static void
test_stamp_and_erase (Fixture *f, gconstpointer data)
{
  stamp (f, -1, 0);
  assert_map (f, "b... a... ....");
  stamp (f, 0, 0);
  stamp (f, 3, 2);
  assert_map (f, "ab.. aa.. ...a");
  stamp (f, G_MAXINT, G_MININT);
  stamp (f, 3, 2);
  g_assert_true (tw_area_erase (f->project, f->area, (TwRect){ 1, -5, G_MAXINT, 7 }, NULL));
  assert_map (f, "a... a... ...a");
  g_assert_cmpstr (tw_project_undo_label (f->project), ==, "Erase");
  g_assert_true (tw_project_undo (f->project, NULL) && tw_project_undo (f->project, NULL));
  assert_map (f, "ab.. aa.. ....");
}

static void
test_only_the_stroke_goes (Fixture *f, gconstpointer data)
{
  const TwId door = tw_sample_add (f->project, TW_KIND_OBJECT, f->area, "Door");
  const TwId other = tw_sample_add (f->project, TW_KIND_OBJECT, f->area, "Other door");
  TwObject *linked = tw_sample_copy (f->project, TW_KIND_OBJECT, door);
  g_autoptr (TwSnapshot) before = NULL;

  linked->target = other;
  tw_sample_put (f->project, linked);
  before = tw_project_snapshot (f->project);
  tw_project_begin (f->project, "Stroke");
  stamp (f, 0, 0);
  stamp (f, 2, 1);
  tw_sample_commit (f->project);
  assert_map (f, "ab.. .aab ...a");
  g_assert_true (tw_project_undo (f->project, NULL));
  assert_map (f, ".... .... ....");
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (f->project)));
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  const TwId other = tw_sample_add (f->project, TW_KIND_TILESET, TW_ID_NONE, "Other");
  TwId foreign = tw_sample_add (f->project, TW_KIND_TILE, other, "");
  g_autoptr (GError) error = NULL;

  tw_area_apply (f->project, f->area, &(TwPatch){ .grid = { 1, 1, &foreign } }, "Paint", &error);
  tw_assert_fault (&error, TW_ERROR_INVALID, "“Cave”");
  tw_test_stamp (f->project, f->a, f->shape, (TwPoint){ 0 }, &error);
  tw_assert_fault (&error, TW_ERROR_NOT_FOUND, "area");
  tw_area_erase (f->project, TW_ID_NONE, (TwRect){ 0 }, &error);
  tw_assert_fault (&error, TW_ERROR_NOT_FOUND, "area");
}

static void
test_pick (Fixture *f, gconstpointer data)
{
  TwPoint within = { 9, 9 };
  TwSnapshot *snapshot;
  const TwArea *area;

  stamp (f, 2, 1);
  snapshot = tw_project_peek (f->project);
  area = tw_snapshot_get (snapshot, TW_KIND_AREA, f->area);
  g_assert_cmpuint (tw_area_pick (snapshot, area, (TwPoint){ 3, 1 }, &within)->base.id, ==, f->shape);
  g_assert_true (within.x == 1 && within.y == 0);
  g_assert_null (tw_area_pick (snapshot, area, (TwPoint){ 2, 2 }, &within));
  g_assert_null (tw_area_pick (snapshot, area, (TwPoint){ -1, 2 }, &within));
}

static int
pixel (const TwPicture *picture, int tile_x, int tile_y)
{
  return picture->pixels[(tile_y * picture->width + tile_x) * TW_TILE_SIZE];
}

static void
test_world (Fixture *f, gconstpointer data)
{
  const TwId top = add_area (f, "Top", (TwPoint){ 1, 1 }, 2);
  g_autoptr (TwProject) empty = tw_project_new ();
  g_auto (TwPicture) picture = { 0 };
  g_autoptr (GError) error = NULL;
  TwSnapshot *snapshot;
  TwRect bounds;

  stamp (f, 0, 0);
  snapshot = tw_project_peek (f->project);
  bounds = tw_world_bounds (snapshot);
  g_assert_true (bounds.x == -2 && bounds.y == -1 && bounds.width == 7 && bounds.height == 5);
  g_assert_cmpuint (tw_world_area_at (snapshot, (TwPoint){ -2, -1 })->base.id, ==, f->area);
  g_assert_cmpuint (tw_world_area_at (snapshot, (TwPoint){ 1, 1 })->base.id, ==, top);
  g_assert_null (tw_world_area_at (snapshot, (TwPoint){ 2, 0 }));

  g_assert_true (tw_render_world (snapshot, &picture, NULL));
  g_assert_true (picture.width == 7 * TW_TILE_SIZE && picture.height == 5 * TW_TILE_SIZE);
  g_assert_cmpint (pixel (&picture, 1, 0), ==, 7);
  g_assert_cmpint (pixel (&picture, 2, 2), ==, 6);
  g_assert_cmpint (pixel (&picture, 3, 2), ==, 2);
  g_assert_cmpint (pixel (&picture, 4, 1), ==, TW_TRANSPARENT);

  add_area (f, "Far", (TwPoint){ TW_MAX_WORLD_COORDINATE, -TW_MAX_WORLD_COORDINATE }, 0);
  tw_render_world (tw_project_peek (f->project), &picture, &error);
  tw_assert_fault (&error, TW_ERROR_TOO_LARGE, "limit");
  tw_render_world (tw_project_peek (empty), &picture, &error);
  tw_assert_fault (&error, TW_ERROR_NOT_FOUND, "no areas");
}

static void
test_shape_and_area (Fixture *f, gconstpointer data)
{
  g_auto (TwPicture) picture = { 0 };
  const TwArea *area;

  stamp (f, 2, 1);
  area = tw_sample_get (f->project, TW_KIND_AREA, f->area);
  tw_render_shape (tw_project_peek (f->project), tw_sample_get (f->project, TW_KIND_SHAPE, f->shape), area, &picture);
  g_assert_cmpint (pixel (&picture, 1, 0), ==, 7);
  g_assert_cmpint (pixel (&picture, 0, 1), ==, TW_TRANSPARENT);
  tw_render_area (tw_project_peek (f->project), area, &picture);
  g_assert_true (picture.width == 4 * TW_TILE_SIZE && picture.height == 3 * TW_TILE_SIZE);
  g_assert_cmpint (pixel (&picture, 3, 1), ==, 7);
  g_assert_cmpint (pixel (&picture, 2, 2), ==, 6);
}

static void
assert_row (const TwTile *tile, const TwArea *area, int y, const char *wanted)
{
  guint8 pixels[TW_TILE_SIZE][TW_TILE_SIZE + 3];

  tw_render_tile (tile, area, (guint8 *) pixels, sizeof pixels[0]);
  for (int x = 0; x < TW_TILE_SIZE; x++)
    g_assert_cmpint (pixels[y][x], ==, g_ascii_xdigit_value (wanted[x]));
}

static void
test_modes (void)
{
  const TwTile tile = { .chars = { { { 0x1b }, 13 }, { { 0x1b }, 5 }, { { [7] = 0xff }, 1 }, { { [7] = 0x01 }, 10 } } };
  TwArea area = { .colours = { 6, 11, 12 } };

  assert_row (&tile, &area, 0, "66bbcc5566655655");
  assert_row (&tile, &area, 15, "11111111666666bb");
  assert_row (NULL, &area, 9, "6666666666666666");
  area.hires = TRUE;
  assert_row (&tile, &area, 0, "666dd6dd66655655");
  assert_row (&tile, &area, 15, "111111116666666a");
}

static void
test_slopes (void)
{
  static const char *const depths[TW_N_SLOPES] = {
    "0000000000000000", "fedcba9876543210", "7766554433221100", "ffeeddccbbaa9988",
    "8888888888888888", "0123456789abcdef", "0011223344556677", "8899aabbccddeeff",
  };

  for (TwSlope slope = 0; slope < TW_N_SLOPES; slope++) {
    for (int x = 0; x < TW_TILE_SIZE; x++)
      g_assert_cmpint (tw_slope_depth (slope, x), ==, g_ascii_xdigit_value (depths[slope][x]));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/painting/stamp-and-erase", Fixture, NULL, set_up, test_stamp_and_erase, tear_down);
  g_test_add ("/painting/only-the-stroke-goes", Fixture, NULL, set_up, test_only_the_stroke_goes, tear_down);
  g_test_add ("/painting/refusals", Fixture, NULL, set_up, test_refusals, tear_down);
  g_test_add ("/painting/pick", Fixture, NULL, set_up, test_pick, tear_down);
  g_test_add ("/painting/world", Fixture, NULL, set_up, test_world, tear_down);
  g_test_add ("/painting/shape-and-area", Fixture, NULL, set_up, test_shape_and_area, tear_down);
  g_test_add_func ("/painting/modes", test_modes);
  g_test_add_func ("/painting/slopes", test_slopes);
  return g_test_run ();
}
