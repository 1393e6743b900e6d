/* A full-screen multicolour picture, as a loading screen. */
#pragma once

#include "model/graphics/sprite.h"

#define TW_BITMAP_WIDTH 160 /* wide pixels */
#define TW_BITMAP_HEIGHT 200

typedef struct {
  TwRecord base;
  int background;
  TwPicture picture;
} TwBitmap;

/* A cell is 4 wide pixels by 8, and has the background and up to three colours of its own. */
#define TW_BITMAP_COLUMNS 40
#define TW_BITMAP_CELLS 1000
#define TW_CELL_WIDTH 4
#define TW_CELL_HEIGHT 8
#define TW_CELL_COLOURS 3

/* The index of one of a cell's pixels, in a picture of the full size. */
static inline int
tw_bitmap_index (int cell, int x, int y)
{
  return (cell / TW_BITMAP_COLUMNS * TW_CELL_HEIGHT + y) * TW_BITMAP_WIDTH + cell % TW_BITMAP_COLUMNS * TW_CELL_WIDTH +
         x;
}

/* A stored picture may be smaller. The next three need this. */
gboolean tw_bitmap_is_full_size (const TwBitmap *bitmap);

/* A bit for each of a cell's own colours. A transparent pixel shows the background. */
guint tw_bitmap_cell_colours (const TwBitmap *bitmap, int cell);

/* Whether the cell has too many. */
gboolean tw_bitmap_is_crowded (const TwBitmap *bitmap, int cell);

/* Sets the background that leaves the fewest cells with too many colours, and of those the commonest colour. */
void tw_bitmap_choose_background (TwBitmap *bitmap);

/* NULL if the C64 can show the picture. Otherwise sentences that say why not and where, in the pixels of an
 * image that has it at `source`. */
char *tw_bitmap_describe_fault (const TwBitmap *bitmap, TwRect source);
