#include <glib/gi18n.h>

#include "editor/drawing/pixel-tool.h"

static TwPoint
end_of_line (const TwStroke *stroke)
{
  const TwPoint from = stroke->points[0], to = stroke->points[stroke->length - 1];
  const int dx = ABS (to.x - from.x), dy = ABS (to.y - from.y);

  if (!stroke->constrained)
    return to;

  /* The nearest of level, a gentle slope, a steep slope and upright. */
  if (dx > 4 * dy)
    return (TwPoint){ to.x, from.y };
  if (dy > 2 * dx)
    return (TwPoint){ from.x, to.y };

  const int run = 2 * dx > 3 * dy ? 2 * dy + 1 : dy;

  return (TwPoint){ from.x + (to.x < from.x ? -run : run), to.y };
}

static TwPoint
far_corner (const TwStroke *stroke)
{
  const TwPoint from = stroke->points[0], to = stroke->points[stroke->length - 1];
  const int side = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  if (!stroke->constrained)
    return to;
  return (TwPoint){ from.x + (to.x < from.x ? -side : side), from.y + (to.y < from.y ? -side : side) };
}

static void
trace (TwCanvas *canvas, const TwStroke *stroke, TwPen pen)
{
  for (guint i = 0; i < stroke->length; i++)
    tw_canvas_line (canvas, stroke->points[i > 0 ? i - 1 : 0], stroke->points[i], pen);
}

static void
pencil (TwCanvas *canvas, const TwStroke *stroke)
{
  trace (canvas, stroke, stroke->pen);
}

static void
eraser (TwCanvas *canvas, const TwStroke *stroke)
{
  trace (canvas, stroke, TW_PEN_NONE);
}

static void
line (TwCanvas *canvas, const TwStroke *stroke)
{
  tw_canvas_line (canvas, stroke->points[0], end_of_line (stroke), stroke->pen);
}

static void
rectangle (TwCanvas *canvas, const TwStroke *stroke)
{
  tw_canvas_rectangle (canvas, stroke->points[0], far_corner (stroke), FALSE, stroke->pen);
}

static void
filled_rectangle (TwCanvas *canvas, const TwStroke *stroke)
{
  tw_canvas_rectangle (canvas, stroke->points[0], far_corner (stroke), TRUE, stroke->pen);
}

static void
ellipse (TwCanvas *canvas, const TwStroke *stroke)
{
  tw_canvas_ellipse (canvas, stroke->points[0], far_corner (stroke), FALSE, stroke->pen);
}

static void
filled_ellipse (TwCanvas *canvas, const TwStroke *stroke)
{
  tw_canvas_ellipse (canvas, stroke->points[0], far_corner (stroke), TRUE, stroke->pen);
}

static void
fill (TwCanvas *canvas, const TwStroke *stroke)
{
  tw_canvas_fill (canvas, stroke->points[0], stroke->pen);
}

const TwPixelTool tw_pixel_tools[] = {
  { "pencil", N_ ("Pencil"), "document-edit-symbolic", "b", N_ ("Draw"), N_ ("Right click picks a pen"),
    .draw = pencil },
  { "eraser", N_ ("Eraser"), "tw-erase-symbolic", "e", N_ ("Erase"), "", .draw = eraser },
  { "line", N_ ("Line"), "tw-pixel-line-symbolic", "l", N_ ("Draw Line"), N_ ("Shift keeps to the slopes’ angles"),
    .draw = line },
  { "rectangle", N_ ("Rectangle"), "tw-pixel-rectangle-symbolic", "p", N_ ("Draw Rectangle"),
    N_ ("Shift makes a square"), .draw = rectangle },
  { "filled-rectangle", N_ ("Filled Rectangle"), "tw-pixel-filled-rectangle-symbolic", "<Shift>p",
    N_ ("Draw Rectangle"), N_ ("Shift makes a square"), .draw = filled_rectangle },
  { "ellipse", N_ ("Ellipse"), "tw-pixel-ellipse-symbolic", "o", N_ ("Draw Ellipse"), N_ ("Shift makes a circle"),
    .draw = ellipse },
  { "filled-ellipse", N_ ("Filled Ellipse"), "tw-pixel-filled-ellipse-symbolic", "<Shift>o", N_ ("Draw Ellipse"),
    N_ ("Shift makes a circle"), .draw = filled_ellipse },
  { "fill", N_ ("Fill"), "tw-pixel-fill-symbolic", "f|g", N_ ("Fill"), "", .draw = fill },
  { "picker", N_ ("Pick Pen"), "tw-pick-symbolic", "i", .hint = N_ ("Click a pixel to take its pen") },
  { "select", N_ ("Select Pixels"), "tw-pixel-select-symbolic", "r|m",
    .hint = N_ ("Drag inside the selection to move it") },
  { 0 },
};
