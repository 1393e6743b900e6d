/* Where frames lie on the canvas: the chosen one at 0,0, with its mirror image and the others around it if they are
 * shown. */
#pragma once

#include "editor/sprites/studio.h"

typedef struct {
  TwPoint size; /* of the largest frame */
  gboolean mirrored;
  guint first, count, chosen; /* positions in the studio's sequence */
  guint columns;
} TwSheet;

TwSheet tw_sheet_lay_out (TwStudio *studio);

/* The room for a frame, or for its mirror image. */
TwRect tw_sheet_cell (const TwSheet *sheet, guint position, gboolean mirror);
TwRect tw_sheet_extent (const TwSheet *sheet);
