#pragma once

#include "model/graphics/drawing/shape-canvas.h"
#include "model/graphics/palette.h"

typedef struct TwCanvasChar TwCanvasChar;

struct TwCanvasChar {
  TwChar value;
  TwCanvasChar *twin;          /* whose rows it shows: itself, or the first identical char when editing everywhere */
  guint16 votes[TW_N_COLOURS]; /* the pixels set with each colour */
};

typedef struct TwCanvasCell TwCanvasCell;

struct TwCanvasCell {
  TwId tile;           /* TW_ID_NONE if it was a hole */
  TwCanvasCell *first; /* the cell that is drawn in instead: itself, or the first with the same tile */
  gboolean drawn;
  TwCanvasChar chars[4];
};

typedef struct {
  TwCanvas base;
  TwShapeCanvasOptions options;
  TwId shape;
  int columns, count;
  TwCanvasCell *cells;
} TwShapeCanvas;
