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
  { "pencil", "Pencil", "document-edit-symbolic", "b", "Draw", "Right click picks a pen", .draw = pencil },
  { "eraser", "Eraser", "tw-erase-symbolic", "e", "Erase", "", .draw = eraser },
  { "line", "Line", "tw-pixel-line-symbolic", "l", "Draw Line", "Shift keeps to the slopes’ angles", .draw = line },
  { "rectangle", "Rectangle", "tw-pixel-rectangle-symbolic", "p", "Draw Rectangle", "Shift makes a square",
    .draw = rectangle },
  { "filled-rectangle", "Filled Rectangle", "tw-pixel-filled-rectangle-symbolic", "<Shift>p", "Draw Rectangle",
    "Shift makes a square", .draw = filled_rectangle },
  { "ellipse", "Ellipse", "tw-pixel-ellipse-symbolic", "o", "Draw Ellipse", "Shift makes a circle", .draw = ellipse },
  { "filled-ellipse", "Filled Ellipse", "tw-pixel-filled-ellipse-symbolic", "<Shift>o", "Draw Ellipse",
    "Shift makes a circle", .draw = filled_ellipse },
  { "fill", "Fill", "tw-pixel-fill-symbolic", "f|g", "Fill", "", .draw = fill },
  { "picker", "Pick Pen", "tw-pick-symbolic", "i", .hint = "Click a pixel to take its pen" },
  { "select", "Select Pixels", "tw-pixel-select-symbolic", "r|m", .hint = "Drag inside the selection to move it" },
  { 0 },
};
