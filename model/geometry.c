#include "model/geometry.h"

#include <math.h>

int
tw_floor_divide (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

gboolean
tw_point_equal (TwPoint a, TwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

TwRect
tw_rect_intersect (TwRect a, TwRect b)
{
  int left = MAX (a.x, b.x);
  int top = MAX (a.y, b.y);
  gint64 width = MIN ((gint64) a.x + a.width, (gint64) b.x + b.width) - left;
  gint64 height = MIN ((gint64) a.y + a.height, (gint64) b.y + b.height) - top;

  return width > 0 && height > 0 ? (TwRect){ left, top, (int) width, (int) height } : (TwRect){ 0 };
}

gboolean
tw_rect_overlaps (TwRect a, TwRect b)
{
  return tw_rect_intersect (a, b).width > 0;
}

gboolean
tw_rect_contains (TwRect rect, TwPoint point)
{
  return tw_rect_overlaps (rect, (TwRect){ point.x, point.y, 1, 1 });
}

TwRect
tw_rect_grow (TwRect rect, int margin)
{
  return (TwRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin };
}

TwRect
tw_rect_union (TwRect a, TwRect b)
{
  int left = MIN (a.x, b.x);
  int top = MIN (a.y, b.y);

  if (a.width <= 0 || b.width <= 0)
    return a.width <= 0 ? b : a;
  return (TwRect){ left, top, MAX (a.x + a.width, b.x + b.width) - left, MAX (a.y + a.height, b.y + b.height) - top };
}

TwRect
tw_rect_coarsen (TwRect rect, int size)
{
  int left = tw_floor_divide (rect.x, size);
  int top = tw_floor_divide (rect.y, size);

  if (rect.width <= 0 || rect.height <= 0)
    return (TwRect){ 0 };
  return (TwRect){ left, top, tw_floor_divide (rect.x + rect.width - 1, size) - left + 1,
                   tw_floor_divide (rect.y + rect.height - 1, size) - top + 1 };
}

TwLine
tw_line (TwPoint from, TwPoint to)
{
  return (TwLine){ .at = from, .from = from, .to = to, .steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y)) };
}

gboolean
tw_line_next (TwLine *line)
{
  if (line->step == line->steps)
    return FALSE;
  double part = (double) ++line->step / line->steps;

  line->at.x = line->from.x + (int) lround ((line->to.x - line->from.x) * part);
  line->at.y = line->from.y + (int) lround ((line->to.y - line->from.y) * part);
  return TRUE;
}
