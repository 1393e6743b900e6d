/* The drawing algorithms, on a canvas of plain bytes that knows nothing of chars. */
#include "model/graphics/drawing/block.h"
#include "tests/support/support.h"

typedef struct {
  TwCanvas base;
  int wide_from; /* pixels from this x on are wide */
  char pens[];
} Plain;

static int
plain_width (const TwCanvas *canvas, TwPoint at)
{
  g_assert_true (tw_rect_contains (canvas->bounds, at));
  return at.x >= ((const Plain *) canvas)->wide_from ? 2 : 1;
}

static int
index_of (const TwCanvas *canvas, TwPoint at)
{
  return at.y * canvas->bounds.width + (at.x & -plain_width (canvas, at));
}

static TwPen
plain_get (const TwCanvas *canvas, TwPoint at)
{
  return ((const Plain *) canvas)->pens[index_of (canvas, at)];
}

static void
plain_set (TwCanvas *canvas, TwPoint at, TwPen pen)
{
  ((Plain *) canvas)->pens[index_of (canvas, at)] = (char) pen;
}

static void
plain_free (TwCanvas *canvas)
{
  g_free (canvas);
}

static TwCanvas *
plain_new (int width, int height, int wide_from)
{
  static const TwCanvasClass class = { plain_get, plain_set, plain_width, NULL, plain_free };
  Plain *plain = g_malloc0 (sizeof (Plain) + (gsize) width * (gsize) height);

  plain->base = (TwCanvas){ &class, { 0, 0, width, height }, .mask = { 0, 0, width, height } };
  plain->wide_from = wide_from;
  return &plain->base;
}

/* Rows end with a space, and a dot is nothing. */
static void
assert_picture (const TwCanvas *canvas, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int y = 0; y < canvas->bounds.height; y++) {
    for (int x = 0; x < canvas->bounds.width; x++) {
      const TwPen pen = tw_canvas_get (canvas, (TwPoint){ x, y });

      g_string_append_c (text, (char) (pen != TW_PEN_NONE ? pen : '.'));
    }
    g_string_append_c (text, ' ');
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_lines (void)
{
  g_autoptr (TwCanvas) fine = plain_new (8, 4, 8);
  g_autoptr (TwCanvas) wide = plain_new (8, 4, 0);
  g_autoptr (TwCanvas) mixed = plain_new (8, 1, 4);

  tw_canvas_line (fine, (TwPoint){ -2, -2 }, (TwPoint){ 9, 9 }, 'a');
  assert_picture (fine, "a....... .a...... ..a..... ...a.... ");
  tw_canvas_line (wide, (TwPoint){ 1, 0 }, (TwPoint){ 6, 3 }, 'a');
  assert_picture (wide, "aa...... ..aa.... ....aa.. ......aa ");
  tw_canvas_line (mixed, (TwPoint){ 4, 0 }, (TwPoint){ 1, 0 }, 'a');
  assert_picture (mixed, ".aaaaa.. ");
}

static void
test_figures (void)
{
  g_autoptr (TwCanvas) wide = plain_new (10, 4, 0);
  g_autoptr (TwCanvas) fine = plain_new (7, 7, 8);

  tw_canvas_rectangle (wide, (TwPoint){ 6, 3 }, (TwPoint){ 1, 0 }, FALSE, 'a');
  assert_picture (wide, "aaaaaaaa.. aa....aa.. aa....aa.. aaaaaaaa.. ");
  tw_canvas_rectangle (wide, (TwPoint){ 5, 2 }, (TwPoint){ 50, 50 }, TRUE, 'b');
  assert_picture (wide, "aaaaaaaa.. aa....aa.. aa..bbbbbb aaaabbbbbb ");
  tw_canvas_ellipse (fine, (TwPoint){ 0, 0 }, (TwPoint){ 6, 6 }, FALSE, 'a');
  assert_picture (fine, "..aaa.. .a...a. a.....a a.....a a.....a .a...a. ..aaa.. ");
}

/* At any size, an ellipse touches all sides of its box, and a fill from outside does not get through its outline. */
static void
test_ellipses_are_closed (void)
{
  for (int size = 0; size < 20 * 20; size++) {
    const TwPoint from = { 1, 1 }, to = { 1 + size % 20, 1 + size / 20 };
    g_autoptr (TwCanvas) outline = plain_new (22, 22, 22);
    g_autoptr (TwCanvas) solid = plain_new (22, 22, 22);

    tw_canvas_ellipse (outline, from, to, FALSE, 'a');
    tw_canvas_ellipse (solid, to, from, TRUE, 'a');
    tw_canvas_fill (outline, (TwPoint){ 0, 0 }, 'b');
    for (int i = 0; i < 22 * 22; i++) {
      const TwPoint at = { i % 22, i / 22 };

      g_assert_cmpint (tw_canvas_get (outline, at) != 'b', ==, tw_canvas_get (solid, at) == 'a');
    }
    g_assert_cmpint (tw_canvas_get (outline, (TwPoint){ to.x, (1 + to.y) / 2 }), ==, 'a');
    g_assert_cmpint (tw_canvas_get (outline, (TwPoint){ (1 + to.x) / 2, to.y }), ==, 'a');
  }
}

static void
test_fill_and_mask (void)
{
  g_autoptr (TwCanvas) canvas = plain_new (4, 4, 4);

  tw_canvas_line (canvas, (TwPoint){ 0, 0 }, (TwPoint){ 3, 3 }, 'a');
  tw_canvas_fill (canvas, (TwPoint){ 3, 0 }, 'b');
  tw_canvas_fill (canvas, (TwPoint){ 4, 0 }, 'c');
  assert_picture (canvas, "abbb .abb ..ab ...a ");
  canvas->mask = (TwRect){ 0, 0, 4, 3 };
  tw_canvas_fill (canvas, (TwPoint){ 0, 1 }, 'c');
  tw_canvas_line (canvas, (TwPoint){ 3, 0 }, (TwPoint){ 3, 3 }, 'd');
  assert_picture (canvas, "abbd cabd ccad ...a ");
}

static void
test_blocks (void)
{
  g_autoptr (TwCanvas) canvas = plain_new (6, 2, 0);
  g_autofree TwBlock *block = NULL;

  tw_canvas_set (canvas, (TwPoint){ 0, 0 }, 'a');
  tw_canvas_set (canvas, (TwPoint){ 2, 1 }, 'b');
  tw_canvas_shift (canvas, canvas->bounds, -1, 0);
  assert_picture (canvas, "....aa bb.... ");
  tw_canvas_shift (canvas, canvas->bounds, 0, 1);
  assert_picture (canvas, "bb.... ....aa ");
  tw_canvas_flip (canvas, (TwRect){ 0, 0, 4, 2 }, FALSE);
  assert_picture (canvas, "..bb.. ....aa ");
  tw_canvas_flip (canvas, (TwRect){ 4, -5, 20, 20 }, TRUE);
  assert_picture (canvas, "..bbaa ...... ");
  block = tw_canvas_copy (canvas, (TwRect){ 0, 0, 4, 1 });
  tw_canvas_paste (canvas, block, (TwPoint){ 4, 0 });
  tw_canvas_paste (canvas, block, (TwPoint){ -2, 1 });
  tw_canvas_clear (canvas, block->rect);
  assert_picture (canvas, "....aa bb.... ");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/pixels/lines", test_lines);
  g_test_add_func ("/pixels/figures", test_figures);
  g_test_add_func ("/pixels/ellipses-are-closed", test_ellipses_are_closed);
  g_test_add_func ("/pixels/fill-and-mask", test_fill_and_mask);
  g_test_add_func ("/pixels/blocks", test_blocks);
  return g_test_run ();
}
