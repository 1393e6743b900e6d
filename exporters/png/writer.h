/* Pictures as indexed PNG files. A pixel's index is its C64 colour number, and index 16 is transparent. */
#pragma once

#include "model/graphics/sprite.h"

GBytes *tw_png_encode (const TwPicture *picture, GError **error);

/* With the text TW_PNG_GRID_KEY, unless `grid` is NULL. */
GBytes *tw_png_encode_with_grid (const TwPicture *picture, const char *grid, GError **error);

/* Replaces the file at `path` atomically. */
gboolean tw_png_write (const TwPicture *picture, const char *path, GError **error);
