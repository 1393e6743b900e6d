#include "model/graphics/drawing/canvas.h"

#include <math.h>

void
tw_canvas_free (TwCanvas *canvas)
{
  canvas->class->free (canvas);
}

TwPen
tw_canvas_get (const TwCanvas *canvas, TwPoint at)
{
  return tw_rect_contains (canvas->bounds, at) ? canvas->class->get (canvas, at) : TW_PEN_NONE;
}

void
tw_canvas_set (TwCanvas *canvas, TwPoint at, TwPen pen)
{
  const TwRect mask = canvas->mask;

  if (!tw_rect_contains (mask, at))
    return;
  for (int across = 0; across <= canvas->symmetric_x; across++) {
    for (int down = 0; down <= canvas->symmetric_y; down++) {
      const TwPoint to = { across ? 2 * mask.x + mask.width - 1 - at.x : at.x,
                           down ? 2 * mask.y + mask.height - 1 - at.y : at.y };

      canvas->class->set (canvas, to, pen);
    }
  }
}

/* Outside the picture, that of the nearest pixel in it. */
static int
pixel_width (const TwCanvas *canvas, int x, int y)
{
  return canvas->class->pixel_width (
      canvas, (TwPoint){ CLAMP (x, 0, canvas->bounds.width - 1), CLAMP (y, 0, canvas->bounds.height - 1) });
}

TwRect
tw_canvas_span (const TwCanvas *canvas, TwPoint from, TwPoint to)
{
  const TwPoint first = from.x <= to.x ? from : to, last = from.x <= to.x ? to : from;
  const int left = first.x & -pixel_width (canvas, first.x, first.y);
  const int right = last.x | (pixel_width (canvas, last.x, last.y) - 1);

  return (TwRect){ left, MIN (from.y, to.y), right - left + 1, ABS (to.y - from.y) + 1 };
}

static int
narrowest_pixel (const TwCanvas *canvas, TwRect box)
{
  const TwRect part = tw_rect_intersect (box, canvas->bounds);

  for (int y = part.y; y < part.y + part.height; y++) {
    for (int x = part.x; x < part.x + part.width; x += 2) {
      if (pixel_width (canvas, x, y) == 1)
        return 1;
    }
  }
  return 2;
}

void
tw_canvas_line (TwCanvas *canvas, TwPoint from, TwPoint to, TwPen pen)
{
  const int unit = narrowest_pixel (canvas, tw_canvas_span (canvas, from, to));
  TwLine line =
      tw_line ((TwPoint){ tw_floor_divide (from.x, unit), from.y }, (TwPoint){ tw_floor_divide (to.x, unit), to.y });

  tw_canvas_set (canvas, from, pen);
  while (tw_line_next (&line))
    tw_canvas_set (canvas, (TwPoint){ line.at.x * unit, line.at.y }, pen);
}

/* How many units a row of a figure stays short of each side of its box. */
typedef int (*Inset) (int row, int width, int height);

static int
rectangle_inset (int row, int width, int height)
{
  return 0;
}

static int
ellipse_inset (int row, int width, int height)
{
  const int from_middle = ABS (2 * row + 1 - height);
  const double rise = (double) from_middle / height;
  const int inset = (int) round (width / 2.0 * (1 - sqrt (1 - rise * rise)));

  return from_middle <= 1 ? 0 : MIN (inset, (width - 1) / 2);
}

static void
draw_run (TwCanvas *canvas, int x, int y, int length, TwPen pen)
{
  for (int at = MAX (x, 0); at < MIN (x + length, canvas->bounds.width); at++)
    tw_canvas_set (canvas, (TwPoint){ at, y }, pen);
}

static void
draw_figure (TwCanvas *canvas, TwRect box, Inset inset, gboolean filled, TwPen pen)
{
  const int unit = narrowest_pixel (canvas, box);
  const int width = box.width / unit;

  for (int row = 0; row < box.height; row++) {
    const int outer = inset (row, width, box.height);
    int length = width - 2 * outer;

    if (!filled && row > 0 && row < box.height - 1) {
      const int above = inset (row - 1, width, box.height), below = inset (row + 1, width, box.height);

      length = MAX (MAX (above, below) - outer, 1);
    }
    draw_run (canvas, box.x + outer * unit, box.y + row, length * unit, pen);
    draw_run (canvas, box.x + (width - outer - length) * unit, box.y + row, length * unit, pen);
  }
}

void
tw_canvas_rectangle (TwCanvas *canvas, TwPoint from, TwPoint to, gboolean filled, TwPen pen)
{
  draw_figure (canvas, tw_canvas_span (canvas, from, to), rectangle_inset, filled, pen);
}

void
tw_canvas_ellipse (TwCanvas *canvas, TwPoint from, TwPoint to, gboolean filled, TwPen pen)
{
  draw_figure (canvas, tw_canvas_span (canvas, from, to), ellipse_inset, filled, pen);
}

/* The region is found before any of it is set, as setting one pixel may change others. */
void
tw_canvas_fill (TwCanvas *canvas, TwPoint at, TwPen pen)
{
  static const TwPoint sides[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  const TwPen old = tw_canvas_get (canvas, at);
  const int stride = canvas->bounds.width;
  g_autofree guint8 *seen = g_malloc0 ((gsize) stride * (gsize) canvas->bounds.height);
  g_autoptr (GArray) region = g_array_new (FALSE, FALSE, sizeof (TwPoint));

  if (!tw_rect_contains (canvas->mask, at))
    return;
  seen[at.y * stride + at.x] = TRUE;
  g_array_append_val (region, at);
  for (guint i = 0; i < region->len; i++) {
    const TwPoint here = g_array_index (region, TwPoint, i);

    for (gsize side = 0; side < G_N_ELEMENTS (sides); side++) {
      TwPoint next = { here.x + sides[side].x, here.y + sides[side].y };

      if (tw_rect_contains (canvas->mask, next) && !seen[next.y * stride + next.x] &&
          tw_canvas_get (canvas, next) == old) {
        seen[next.y * stride + next.x] = TRUE;
        g_array_append_val (region, next);
      }
    }
  }
  canvas->filling = TRUE;
  for (guint i = 0; i < region->len; i++)
    tw_canvas_set (canvas, g_array_index (region, TwPoint, i), pen);
  canvas->filling = FALSE;
}
