#include "editor/world/things/arrows.h"

#include <math.h>

#define HEAD 10.0 /* widget pixels */

typedef struct {
  double x, y;
} Vector;

static Vector
middle (TwRect rect)
{
  return (Vector){ rect.x + rect.width / 2.0, rect.y + rect.height / 2.0 };
}

static Vector
along (Vector from, Vector way, double distance)
{
  return (Vector){ from.x + way.x * distance, from.y + way.y * distance };
}

/* How far it is from the middle of a rectangle to its edge. */
static double
reach (TwRect rect, Vector way)
{
  return fmin (rect.width / 2.0 / fmax (fabs (way.x), DBL_EPSILON),
               rect.height / 2.0 / fmax (fabs (way.y), DBL_EPSILON));
}

/* Narrows a stretch of a line to where one of its coordinates is in view. Cairo cannot hold the far ends. */
static void
clip (double start, double way, int size, double *first, double *last)
{
  double step = fabs (way) > DBL_EPSILON ? way : DBL_EPSILON;
  double a = (-HEAD - start) / step;
  double b = (size + HEAD - start) / step;

  *first = fmax (*first, fmin (a, b));
  *last = fmin (*last, fmax (a, b));
}

/* `length` is negative for one that points backwards. */
static void
add_head (cairo_t *cr, Vector tip, Vector way, double length)
{
  Vector base = along (tip, way, -length);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x - way.y * length / 2, base.y + way.x * length / 2);
  cairo_line_to (cr, base.x + way.y * length / 2, base.y - way.x * length / 2);
  cairo_close_path (cr);
}

void
tw_arrow_draw (const TwScene *scene, TwRect from, TwRect to, gboolean two_way, const GdkRGBA *colour)
{
  cairo_t *cr = scene->cr;
  gboolean detailed = scene->viewport->zoom >= TW_DETAILED_ZOOM;
  double head = detailed ? HEAD : HEAD / 2;
  Vector start = middle (from);
  Vector end = middle (to);
  double length = hypot (end.x - start.x, end.y - start.y);

  if (length < 1)
    return;

  Vector way = { (end.x - start.x) / length, (end.y - start.y) / length };
  gboolean apart = reach (from, way) + reach (to, way) + 2 * head < length;
  double tail = apart ? reach (from, way) : 0;
  double tip = apart ? length - reach (to, way) : length;
  double first = tail, last = tip;

  clip (start.x, way.x, scene->viewport->width, &first, &last);
  clip (start.y, way.y, scene->viewport->height, &first, &last);
  if (first >= last)
    return;

  gboolean front = last >= tip, back = two_way && first <= tail;
  Vector a = along (start, way, back ? first + head / 2 : first);
  Vector b = along (start, way, front ? last - head / 2 : last);

  cairo_set_antialias (cr, detailed ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_NONE);
  cairo_move_to (cr, a.x, a.y);
  cairo_line_to (cr, b.x, b.y);
  if (detailed) {
    cairo_set_source_rgba (cr, 0, 0, 0, 0.5);
    cairo_set_line_width (cr, 4);
    cairo_stroke_preserve (cr);
  }
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, detailed ? 2 : 1);
  cairo_stroke (cr);
  if (front)
    add_head (cr, along (start, way, tip), way, head);
  if (back)
    add_head (cr, along (start, way, tail), way, -head);
  cairo_fill (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}
