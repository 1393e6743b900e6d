/* Drawing on a shape: what becomes of its chars and tiles. */
#include "model/graphics/drawing/chars.h"

#include "model/graphics/drawing/block.h"
#include "model/graphics/drawing/shape-canvas.h"
#include "model/graphics/render.h"
#include "tests/features/drawing/sketch.h"
#include "tests/support/support.h"

static TwCanvas *
open_shape (TwTestWorld *world, TwId shape, TwShapeCanvasOptions options)
{
  TwSnapshot *snapshot = tw_test_snapshot (world);

  return tw_shape_canvas_new (snapshot, tw_snapshot_get (snapshot, TW_KIND_SHAPE, shape), options);
}

static void
store (TwTestWorld *world, TwCanvas *canvas)
{
  g_assert_true (tw_shape_canvas_store (canvas, world->project, NULL));
  tw_canvas_free (canvas);
}

static void
dot (TwTestWorld *world, TwId shape, TwShapeCanvasOptions options, TwPoint at, TwPen pen)
{
  TwCanvas *canvas = open_shape (world, shape, options);

  tw_canvas_set (canvas, at, pen);
  store (world, canvas);
}

static void
test_holes_and_pens (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "... ");
  const TwShapeCanvasOptions mixed = { 0 };

  dot (world, shape, mixed, (TwPoint){ 3, 1 }, TW_PEN_NONE);
  g_assert_null (tw_sketch_cell (world, shape, 0, 0));
  dot (world, shape, mixed, (TwPoint){ 3, 1 }, tw_char_pen (5));
  dot (world, shape, mixed, (TwPoint){ 4, 1 }, TW_PEN_MULTICOLOUR_1);
  dot (world, shape, mixed, (TwPoint){ 7, 1 }, TW_PEN_MULTICOLOUR_2);
  g_assert_cmphex (tw_sketch_cell (world, shape, 0, 0)->chars[0].rows[1], ==, 0x36);
  g_assert_cmpint (tw_sketch_cell (world, shape, 0, 0)->chars[3].colour, ==, TW_MULTICOLOUR | 5);
  g_assert_null (tw_sketch_cell (world, shape, 1, 0));

  /* A drawn hires char refuses a shared colour, and a blank one turns multicolour for it. */
  dot (world, shape, (TwShapeCanvasOptions){ .hires_holes = TRUE }, (TwPoint){ 16, 0 }, tw_char_pen (2));
  dot (world, shape, mixed, (TwPoint){ 20, 0 }, TW_PEN_MULTICOLOUR_1);
  dot (world, shape, mixed, (TwPoint){ 24, 0 }, TW_PEN_MULTICOLOUR_1);
  g_assert_cmphex (tw_sketch_cell (world, shape, 1, 0)->chars[0].rows[0], ==, 0x80);
  g_assert_cmpint (tw_sketch_cell (world, shape, 1, 0)->chars[0].colour, ==, 2);
  g_assert_cmphex (tw_sketch_cell (world, shape, 1, 0)->chars[1].rows[0], ==, 0x40);
  g_assert_cmpint (tw_sketch_cell (world, shape, 1, 0)->chars[1].colour, ==, TW_MULTICOLOUR | 2);

  dot (world, shape, (TwShapeCanvasOptions){ .hires_area = TRUE }, (TwPoint){ 33, 0 }, tw_char_pen (14));
  g_assert_cmphex (tw_sketch_cell (world, shape, 2, 0)->chars[0].rows[0], ==, 0x40);
  g_assert_cmpint (tw_sketch_cell (world, shape, 2, 0)->chars[0].colour, ==, 14);
}

static void
scribble (TwCanvas *canvas, GRand *rand)
{
  const TwPoint from = { g_rand_int_range (rand, -9, 60), g_rand_int_range (rand, -9, 40) };
  const TwPoint to = { g_rand_int_range (rand, -9, 60), g_rand_int_range (rand, -9, 40) };
  const TwPen pen = g_rand_int_range (rand, 0, tw_char_pen (16));

  switch (g_rand_int_range (rand, 0, 6)) {
  case 0:
    tw_canvas_line (canvas, from, to, pen);
    break;
  case 1:
    tw_canvas_ellipse (canvas, from, to, g_rand_boolean (rand), pen);
    break;
  case 2:
    tw_canvas_fill (canvas, from, pen);
    break;
  case 3:
    tw_canvas_flip (canvas, tw_canvas_span (canvas, from, to), g_rand_boolean (rand));
    break;
  case 4:
    tw_canvas_shift (canvas, tw_canvas_span (canvas, from, to), 1, -1);
    break;
  default:
    tw_shape_canvas_set_multicolour (canvas, from, g_rand_boolean (rand));
  }
}

static int
colour_of (const TwArea *area, TwPen pen)
{
  if (pen == TW_PEN_NONE)
    return TW_TRANSPARENT;
  return pen >= TW_PEN_CHAR ? pen - TW_PEN_CHAR : area->colours[pen - TW_PEN_BACKGROUND];
}

/* Whatever is drawn, the C64 shows what the canvas held, and one undo takes it back. */
static void
test_what_is_drawn_is_shown (void)
{
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    const TwId shape = tw_sketch_shape (world, "ab. aca ");
    const TwArea area = { .colours = { 0, 11, 12 }, .hires = seed % 3 == 0 };
    const TwShapeCanvasOptions options = { .hires_area = area.hires, .blocks = seed % 2 == 0 };
    g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
    g_autoptr (TwCanvas) canvas = open_shape (world, shape, options);
    g_auto (TwPicture) picture = { 0 };

    if (options.blocks)
      tw_canvas_shift (canvas, canvas->bounds, 1, 1);
    for (int i = 0; i < 4; i++)
      scribble (canvas, world->rand);
    g_assert_true (tw_shape_canvas_store (canvas, world->project, NULL));
    tw_render_shape (tw_test_snapshot (world), tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, shape), &area,
                     &picture);
    for (int i = 0; i < picture.width * picture.height; i++)
      g_assert_cmpint (picture.pixels[i], ==,
                       colour_of (&area, tw_canvas_get (canvas, (TwPoint){ i % picture.width, i / picture.width })));
    if (!tw_snapshot_equal (before, tw_test_snapshot (world)))
      g_assert_true (tw_project_undo (world->project, NULL));
    g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
  }
}

static void
test_repeated_tiles (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "aab "), area = tw_sketch_area (world, ".aab ");
  TwCanvas *canvas = open_shape (world, shape, (TwShapeCanvasOptions){ 0 });

  tw_canvas_line (canvas, (TwPoint){ 12, 0 }, (TwPoint){ 19, 0 }, TW_PEN_MULTICOLOUR_2);
  store (world, canvas);
  g_assert_true (tw_sketch_cell (world, shape, 0, 0) == tw_sketch_cell (world, shape, 1, 0));
  g_assert_cmphex (tw_sketch_tile (world, 'a')->chars[0].rows[0] & 0xf0, ==, 0xa0);
  g_assert_cmphex (tw_sketch_tile (world, 'a')->chars[1].rows[0] & 0x0f, ==, 0x0a);

  /* A shift makes the two cells differ, and the map follows. */
  canvas = open_shape (world, shape, (TwShapeCanvasOptions){ .blocks = TRUE });
  tw_canvas_shift (canvas, canvas->bounds, 8, 0);
  store (world, canvas);
  g_assert_true (tw_sketch_cell (world, shape, 0, 0) != tw_sketch_cell (world, shape, 1, 0));
  for (int x = 0; x < 3; x++)
    g_assert_true (tw_sketch_cell (world, area, x + 1, 0) == tw_sketch_cell (world, shape, x, 0));
}

static void
test_blocks_carry_their_mode (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "a ");
  TwCanvas *canvas = open_shape (world, shape, (TwShapeCanvasOptions){ .blocks = TRUE });
  TwChar hires = tw_sketch_tile (world, 'a')->chars[0];
  g_autofree TwBlock *block = NULL;

  hires.colour &= ~TW_MULTICOLOUR;
  tw_shape_canvas_set_multicolour (canvas, (TwPoint){ 0, 0 }, FALSE);
  block = tw_canvas_copy (canvas, (TwRect){ 0, 0, 8, 8 });
  tw_canvas_paste (canvas, block, (TwPoint){ 8, 8 });
  store (world, canvas);
  g_assert_cmpmem (&tw_sketch_tile (world, 'a')->chars[3], sizeof hires, &hires, sizeof hires);
}

static TwId
add_tile (TwTestWorld *world, TwChar first, TwChar rest)
{
  return tw_test_add_tile (world, (TwChar[]){ first, rest, rest, rest }, 0, TW_SLOPE_FLAT);
}

static void
assert_char (TwTestWorld *world, TwId tile, int index, TwChar expected)
{
  const TwTile *record = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_TILE, tile);

  g_assert_cmpmem (&record->chars[index], sizeof expected, &expected, sizeof expected);
}

static void
test_edit_everywhere (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwChar a = tw_test_char (1, 2), b = tw_test_char (2, 2), c = tw_test_char (3, 5), blank = { 0 };
  const TwId edited = add_tile (world, a, blank), twin = add_tile (world, b, a);
  const TwId recoloured = add_tile (world, tw_test_char (1, 7), blank);
  g_autoptr (GError) error = NULL;

  world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));

  const TwId foreign = add_tile (world, a, a);

  g_assert_true (tw_tiles_set_chars (world->project, &(TwTileChars){ edited, { c, b, blank, blank } }, 1, FALSE, NULL));
  assert_char (world, twin, 1, a);
  g_assert_true (tw_project_undo (world->project, NULL));

  g_assert_true (tw_tiles_set_chars (world->project, &(TwTileChars){ edited, { c, b, blank, blank } }, 1, TRUE, NULL));
  assert_char (world, twin, 0, b);
  assert_char (world, twin, 3, c);
  assert_char (world, recoloured, 0, tw_test_char (3, 7));
  assert_char (world, recoloured, 1, blank);
  assert_char (world, foreign, 0, a);
  g_assert_true (tw_project_undo (world->project, NULL));
  assert_char (world, twin, 3, a);

  /* One change does not feed the next. */
  g_assert_true (tw_tiles_set_chars (world->project, (TwTileChars[]){ { edited, { b } }, { twin, { c, a, a, a } } }, 2,
                                     TRUE, NULL));
  assert_char (world, edited, 0, b);
  assert_char (world, twin, 1, b);

  g_assert_false (tw_tiles_set_chars (world->project, &(TwTileChars){ tw_id_new (), { a } }, 1, TRUE, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_NOT_FOUND);
}

/* A stroke across identical chars leaves them identical, with all of the stroke in each. */
static void
test_stroke_everywhere (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId shape = tw_sketch_shape (world, "a ");
  const TwChar bar = { { [7] = 0xff }, 1 }, marked = { { 0x81, [7] = 0xff }, 1 };
  const TwId tile = tw_sketch_tile (world, 'a')->base.id, other = add_tile (world, bar, bar);

  g_assert_true (tw_tiles_set_chars (world->project, &(TwTileChars){ tile, { bar, bar } }, 1, FALSE, NULL));

  TwCanvas *canvas = open_shape (world, shape, (TwShapeCanvasOptions){ .everywhere = TRUE });

  tw_canvas_line (canvas, (TwPoint){ 7, 0 }, (TwPoint){ 8, 0 }, tw_char_pen (1));
  store (world, canvas);
  assert_char (world, tile, 0, marked);
  assert_char (world, tile, 1, marked);
  assert_char (world, other, 2, marked);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/chars/holes-and-pens", test_holes_and_pens);
  g_test_add_func ("/chars/what-is-drawn-is-shown", test_what_is_drawn_is_shown);
  g_test_add_func ("/chars/repeated-tiles", test_repeated_tiles);
  g_test_add_func ("/chars/blocks-carry-their-mode", test_blocks_carry_their_mode);
  g_test_add_func ("/chars/edit-everywhere", test_edit_everywhere);
  g_test_add_func ("/chars/stroke-everywhere", test_stroke_everywhere);
  return g_test_run ();
}
