#include "editor/canvas/viewport.h"

#include <math.h>

#define FIT_MARGIN 24    /* widget pixels on each side */
#define KEPT_IN_VIEW 48  /* widget pixels */
#define FAR_OUTSIDE 1e9  /* sums of two such coordinates still fit an int */
#define SAME_ZOOM 1.0001 /* zooms closer than this ratio count as one */

static const double whole_zooms[] = { 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64 };

static int
to_int (double coordinate)
{
  return (int) CLAMP (coordinate, -FAR_OUTSIDE, FAR_OUTSIDE);
}

TwRect
tw_viewport_place (const TwViewport *viewport, TwRect content)
{
  int left = to_int (round (content.x * viewport->zoom) - viewport->left);
  int top = to_int (round (content.y * viewport->zoom) - viewport->top);
  int right = to_int (round ((content.x + content.width) * viewport->zoom) - viewport->left);
  int bottom = to_int (round ((content.y + content.height) * viewport->zoom) - viewport->top);

  return (TwRect){ left, top, right - left, bottom - top };
}

TwPoint
tw_viewport_locate (const TwViewport *viewport, double x, double y)
{
  return (TwPoint){ to_int (floor ((x + viewport->left) / viewport->zoom)),
                    to_int (floor ((y + viewport->top) / viewport->zoom)) };
}

TwRect
tw_viewport_visible (const TwViewport *viewport)
{
  TwPoint first = tw_viewport_locate (viewport, 0, 0);
  TwPoint last = tw_viewport_locate (viewport, viewport->width, viewport->height);

  return (TwRect){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

void
tw_viewport_zoom_at (TwViewport *viewport, double zoom, double x, double y)
{
  viewport->left = round ((x + viewport->left) * zoom / viewport->zoom - x);
  viewport->top = round ((y + viewport->top) * zoom / viewport->zoom - y);
  viewport->zoom = zoom;
}

void
tw_viewport_centre (TwViewport *viewport, TwRect content)
{
  viewport->left = round ((content.x + content.width / 2.0) * viewport->zoom - viewport->width / 2.0);
  viewport->top = round ((content.y + content.height / 2.0) * viewport->zoom - viewport->height / 2.0);
}

static double
keep_axis_in_view (double scroll, int view, double start, double length)
{
  double kept = MIN (length, KEPT_IN_VIEW);

  return round (fmin (fmax (scroll, start + kept - view), start + length - kept));
}

void
tw_viewport_keep_in_view (TwViewport *viewport, TwRect content)
{
  double zoom = viewport->zoom;

  viewport->left = keep_axis_in_view (viewport->left, viewport->width, content.x * zoom, content.width * zoom);
  viewport->top = keep_axis_in_view (viewport->top, viewport->height, content.y * zoom, content.height * zoom);
}

static double
filling_zoom (const TwViewport *viewport, TwRect content, int margin)
{
  return fmin (fmax (viewport->width - 2 * margin, 1) / MAX (content.width, 1),
               fmax (viewport->height - 2 * margin, 1) / MAX (content.height, 1));
}

double
tw_viewport_fitting_zoom (const TwViewport *viewport, TwRect content)
{
  double whole = fmin (floor (filling_zoom (viewport, content, 0)), whole_zooms[G_N_ELEMENTS (whole_zooms) - 1]);

  return whole >= 1 ? whole : filling_zoom (viewport, content, FIT_MARGIN);
}

double
tw_zoom_step (double zoom, int direction)
{
  double past = direction > 0 ? zoom * SAME_ZOOM : zoom / SAME_ZOOM;
  guint above = 1;

  if (past < 1)
    return exp2 (direction > 0 ? ceil (log2 (past)) : floor (log2 (past)));
  while (above < G_N_ELEMENTS (whole_zooms) - 1 && whole_zooms[above] < past)
    above++;
  return whole_zooms[direction > 0 ? above : above - 1];
}
