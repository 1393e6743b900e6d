/* A picture to draw on, whatever keeps it: a shape's chars or a sprite's frame. Coordinates count hires pixels.
 *
 * An implementation starts its own struct with a TwCanvas. The calls below clip to `mask`, so its functions see only
 * points of the picture.
 */
#pragma once

#include "model/geometry.h"

/* What a pixel is drawn with. Only the canvas knows what a pen means; pixels that look alike have equal pens. */
typedef int TwPen;

/* The eraser's pen, and that of a pixel where nothing is. */
#define TW_PEN_NONE 0

typedef struct TwCanvas TwCanvas;

typedef struct {
  TwPen (*get) (const TwCanvas *canvas, TwPoint at);

  /* Sets the whole of a wide pixel. */
  void (*set) (TwCanvas *canvas, TwPoint at, TwPen pen);

  /* 1 or 2. A wide pixel starts at an even x. */
  int (*pixel_width) (const TwCanvas *canvas, TwPoint at);

  /* May be NULL. All of `block` is about to be overwritten, and this pixel of it by one of `width`. */
  void (*expect_width) (TwCanvas *canvas, TwRect block, TwPoint at, int width);

  void (*free) (TwCanvas *canvas);
} TwCanvasClass;

struct TwCanvas {
  const TwCanvasClass *class;
  TwRect bounds; /* from 0,0 */
  TwRect mask;   /* within the bounds; nothing is drawn outside it */

  /* tw_canvas_set also sets the pixel opposite, about the middle of the mask. */
  gboolean symmetric_x, symmetric_y;

  gboolean filling; /* `set` gets each hires pixel of a region, so it need not widen them */
};

void tw_canvas_free (TwCanvas *canvas);

/* TW_PEN_NONE outside the picture. */
TwPen tw_canvas_get (const TwCanvas *canvas, TwPoint at);
void tw_canvas_set (TwCanvas *canvas, TwPoint at, TwPen pen);

/* The whole pixels, wide or not, from one corner to the other. A corner may lie outside the picture. */
TwRect tw_canvas_span (const TwCanvas *canvas, TwPoint from, TwPoint to);

/* Where all pixels are wide, these draw with wide pixels as the unit, so outlines stay one pixel thin. */
void tw_canvas_line (TwCanvas *canvas, TwPoint from, TwPoint to, TwPen pen);
void tw_canvas_rectangle (TwCanvas *canvas, TwPoint from, TwPoint to, gboolean filled, TwPen pen);
void tw_canvas_ellipse (TwCanvas *canvas, TwPoint from, TwPoint to, gboolean filled, TwPen pen);

/* Fills the pixels that have the pen of `at`, and are joined to it by their sides. */
void tw_canvas_fill (TwCanvas *canvas, TwPoint at, TwPen pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCanvas, tw_canvas_free)
