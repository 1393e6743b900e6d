/* Rectangles of pixels: copied, pasted, flipped and shifted. Each `rect` is clipped to the canvas. */
#pragma once

#include "model/graphics/drawing/canvas.h"

typedef struct {
  TwPen pen;
  int width;
} TwBlockPixel;

typedef struct {
  TwRect rect; /* where it came from */
  int step;    /* the width of its widest pixel; moved sideways by a multiple of this, it keeps its pixels whole */
  TwBlockPixel pixels[];
} TwBlock;

/* Free it with g_free. */
TwBlock *tw_canvas_copy (const TwCanvas *canvas, TwRect rect);

/* Pixels of TW_PEN_NONE let the picture show through. */
void tw_canvas_paste (TwCanvas *canvas, const TwBlock *block, TwPoint at);

void tw_canvas_clear (TwCanvas *canvas, TwRect rect);
void tw_canvas_flip (TwCanvas *canvas, TwRect rect, gboolean vertically);

/* By whole pixels, wide if `rect` has any. What leaves at one side comes back at the other. */
void tw_canvas_shift (TwCanvas *canvas, TwRect rect, int dx, int dy);
