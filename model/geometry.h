/* Points and rectangles on a grid of pixels or tiles. */
#pragma once

#include "model/record.h"

/* Division that rounds down, for negative numbers too. `divisor` is positive. */
int tw_floor_divide (int value, int divisor);

gboolean tw_point_equal (TwPoint a, TwPoint b);

/* Empty (no width) if they do not overlap. */
TwRect tw_rect_intersect (TwRect a, TwRect b);
gboolean tw_rect_overlaps (TwRect a, TwRect b);
gboolean tw_rect_contains (TwRect rect, TwPoint point);
TwRect tw_rect_grow (TwRect rect, int margin);

/* The smallest rectangle around both. An empty one adds nothing. */
TwRect tw_rect_union (TwRect a, TwRect b);

/* The squares of a coarser grid, each `size` wide, that `rect` touches. */
TwRect tw_rect_coarsen (TwRect rect, int size);

/* Walks a straight line without gaps. The first point is the one after `from`; the last is `to`.
 *
 *     for (TwLine line = tw_line (from, to); tw_line_next (&line);)
 *       paint (line.at);
 */
typedef struct {
  TwPoint at;
  TwPoint from, to;
  int step, steps;
} TwLine;

TwLine tw_line (TwPoint from, TwPoint to);
gboolean tw_line_next (TwLine *line);
