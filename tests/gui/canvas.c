/* The canvas's arithmetic and its cache, which need no screen. */

#include "editor/canvas/draw.h"
#include "editor/world/area-cache.h"
#include "model/geometry.h"
#include "model/graphics/render.h"

#define VIEW_SIDE 300
#define N_TILES 6

static void
test_zoom_steps (void)
{
  static const double steps[] = { 0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64 };

  for (gsize i = 1; i < G_N_ELEMENTS (steps); i++) {
    double between = (steps[i - 1] + steps[i]) / 2;

    g_assert_cmpfloat (tw_zoom_step (steps[i - 1], 1), ==, steps[i]);
    g_assert_cmpfloat (tw_zoom_step (steps[i], -1), ==, steps[i - 1]);
    g_assert_cmpfloat (tw_zoom_step (between, 1), ==, steps[i]);
    g_assert_cmpfloat (tw_zoom_step (between, -1), ==, steps[i - 1]);
  }
  g_assert_cmpfloat (tw_zoom_step (64, 1), ==, 64);
}

static void
test_far_places (void)
{
  TwViewport viewport = { .zoom = 64, .width = 640, .height = 640, .scale = 1 };
  TwRect pixel = { TW_MAX_WORLD_COORDINATE * TW_TILE_SIZE, -TW_MAX_WORLD_COORDINATE * TW_TILE_SIZE, 1, 1 };

  tw_viewport_centre (&viewport, pixel);

  TwRect placed = tw_viewport_place (&viewport, pixel);

  g_assert_cmpmem (&placed, sizeof placed, &((TwRect){ 288, 288, 64, 64 }), sizeof placed);
  g_assert_true (tw_point_equal (tw_viewport_locate (&viewport, 288, 351.5), (TwPoint){ pixel.x, pixel.y }));
}

static void
test_lines_have_no_gaps (void)
{
  for (int i = 0; i < 21 * 21; i++) {
    TwPoint last = { 3, -2 }, to = { i % 21 - 10, i / 21 - 10 };

    for (TwLine line = tw_line (last, to); tw_line_next (&line); last = line.at)
      g_assert_cmpint (MAX (ABS (line.at.x - last.x), ABS (line.at.y - last.y)), ==, 1);
    g_assert_true (tw_point_equal (last, to));
  }
}

static void
scribble (TwProject *project, GRand *random, TwTile *tile)
{
  for (int i = 0; i < 4; i++) {
    tile->chars[i].colour = g_rand_int_range (random, 0, 16);
    for (int row = 0; row < TW_CHAR_SIZE; row++)
      tile->chars[i].rows[row] = g_rand_int (random);
  }
  tw_project_put (project, tile);
}

static void
scatter (TwProject *project, GRand *random, TwArea *area, int count)
{
  for (int i = 0; i < count; i++) {
    const TwTile *tile =
        tw_snapshot_list (tw_project_peek (project), TW_KIND_TILE).items[g_rand_int_range (random, 0, N_TILES + 1)];

    area->grid.cells[g_rand_int_range (random, 0, area->grid.width * area->grid.height)] =
        tile != NULL ? tile->base.id : TW_ID_NONE;
  }
  tw_project_put (project, area);
}

static TwProject *
world_new (GRand *random, int side)
{
  TwProject *project = tw_project_new ();
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "Area");

  tw_project_begin (project, "World");
  area->tileset = tw_project_put (project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Tiles"));
  for (int i = 0; i < N_TILES; i++)
    scribble (project, random, tw_record_new (TW_KIND_TILE, area->tileset, ""));
  tw_grid_reset (&area->grid, side, side);
  scatter (project, random, area, side * side);
  g_assert_true (tw_project_commit (project, NULL));
  return project;
}

static const TwArea *
the_area (TwProject *project)
{
  return tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0];
}

static void
edit_randomly (TwProject *project, GRand *random)
{
  int choice = g_rand_int_range (random, 0, 8);
  TwList tiles = tw_snapshot_list (tw_project_peek (project), TW_KIND_TILE);
  TwArea *area = tw_record_copy (the_area (project));

  if (choice == 0)
    area->colours[g_rand_int_range (random, 0, 3)] = g_rand_int_range (random, 0, 16);
  else if (choice == 1)
    area->hires = !area->hires;
  else if (choice == 2)
    area->at.x = g_rand_int_range (random, -5, 5);
  else if (choice == 3)
    tw_grid_reset (&area->grid, g_rand_int_range (random, 10, 40), g_rand_int_range (random, 10, 40));
  tw_project_begin (project, "Edit");
  if (choice == 4)
    scribble (project, random, tw_record_copy (tiles.items[g_rand_int_range (random, 0, N_TILES)]));
  scatter (project, random, area, 50);
  g_assert_true (tw_project_commit (project, NULL));
  if (g_rand_int_range (random, 0, 4) == 0)
    g_assert_true (tw_project_undo (project, NULL));
}

static cairo_surface_t *
draw (TwAreaCache *cache, double zoom, int left)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_SIDE, VIEW_SIDE);
  cairo_t *cr = cairo_create (image);

  tw_area_cache_draw (cache, cr, &(TwViewport){ zoom, left, 0, VIEW_SIDE, VIEW_SIDE, 1 });
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static void
assert_as_rendered (TwProject *project, TwAreaCache *cache)
{
  const TwArea *area = the_area (project);
  g_autoptr (cairo_surface_t) image = draw (cache, 1, area->at.x * TW_TILE_SIZE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  g_auto (TwPicture) picture = { 0 };

  tw_render_area (tw_project_peek (project), area, &picture);
  for (int y = 0; y < MIN (picture.height, VIEW_SIDE); y++)
    for (int x = 0; x < MIN (picture.width, VIEW_SIDE); x++)
      g_assert_cmphex (pixels[y * VIEW_SIDE + x], ==, tw_colour_to_pixel (picture.pixels[y * picture.width + x]));
}

static void
assert_as_fresh (TwProject *project, TwAreaCache *cache, double zoom)
{
  g_autoptr (TwAreaCache) fresh = tw_area_cache_new (project, TW_AREA_CACHE_BUDGET);
  g_autoptr (cairo_surface_t) expected = draw (fresh, zoom, 0);
  g_autoptr (cairo_surface_t) image = draw (cache, zoom, 0);

  g_assert_cmpmem (cairo_image_surface_get_data (image), VIEW_SIDE * VIEW_SIDE * 4,
                   cairo_image_surface_get_data (expected), VIEW_SIDE * VIEW_SIDE * 4);
}

static void
test_cache_follows_edits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (64);
  g_autoptr (TwProject) project = world_new (random, 40);
  g_autoptr (TwAreaCache) cache = tw_area_cache_new (project, TW_AREA_CACHE_BUDGET);

  for (int step = 0; step < 80; step++) {
    assert_as_rendered (project, cache);
    assert_as_fresh (project, cache, 1.0 / g_rand_int_range (random, 2, 20));
    edit_randomly (project, random);
  }
}

static void
test_cache_is_bounded (void)
{
  const gsize budget = 2 << 20;
  g_autoptr (GRand) random = g_rand_new_with_seed (64);
  g_autoptr (TwProject) project = world_new (random, 256);
  g_autoptr (TwAreaCache) cache = tw_area_cache_new (project, budget);

  for (int left = 0; left < 256 * TW_TILE_SIZE; left += 200) {
    cairo_surface_destroy (draw (cache, 1, left));
    cairo_surface_destroy (draw (cache, 1.0 / 16, 0));
    g_assert_cmpuint (tw_area_cache_size (cache), <=, budget);
  }
  assert_as_rendered (project, cache);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/canvas/zoom-steps", test_zoom_steps);
  g_test_add_func ("/canvas/far-places", test_far_places);
  g_test_add_func ("/canvas/lines-have-no-gaps", test_lines_have_no_gaps);
  g_test_add_func ("/canvas/cache-follows-edits", test_cache_follows_edits);
  g_test_add_func ("/canvas/cache-is-bounded", test_cache_is_bounded);
  return g_test_run ();
}
