/* A loading picture for the front end's tests. */
#pragma once

#include "model/graphics/bitmap.h"

#define ART_BACKGROUND 6
#define KOALA_SIZE 10003

/* Every cell has the background and three more colours, and all 16 are used. */
static inline int
art_pixel (int x, int y)
{
  const int cell = y / TW_CELL_HEIGHT * TW_BITMAP_COLUMNS + x / TW_CELL_WIDTH, place = (x + y * (1 + cell % 2)) % 4;

  return place == 0 ? ART_BACKGROUND : (ART_BACKGROUND + 1 + (cell / 3 + 4 * place) % 15) % 16;
}

/* With each pixel a block of this size. */
static inline TwPicture
art_picture (int across, int down)
{
  TwPicture picture = { 0 };

  tw_picture_reset (&picture, TW_BITMAP_WIDTH * across, TW_BITMAP_HEIGHT * down);
  for (int i = 0; i < picture.width * picture.height; i++)
    picture.pixels[i] = (guint8) art_pixel (i % picture.width / across, i / picture.width / down);
  return picture;
}

/* A record that is in no project. */
static inline TwBitmap *
art_bitmap (void)
{
  TwBitmap *bitmap = tw_record_new (TW_KIND_BITMAP, TW_ID_NONE, "Art");

  tw_picture_clear (&bitmap->picture);
  bitmap->picture = art_picture (1, 1);
  bitmap->background = ART_BACKGROUND;
  return bitmap;
}

/* Gives a cell of art_picture (2, 1) a colour too many. */
static inline void
art_crowd (TwPicture *picture, int column, int row)
{
  guint8 *corner = &picture->pixels[(gsize) (row * picture->width + column) * TW_CELL_HEIGHT];

  corner[0] = corner[1] = (guint8) ((ART_BACKGROUND + 1 + (row * TW_BITMAP_COLUMNS + column) / 3 % 15) % 16);
}
