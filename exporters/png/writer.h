/* Pictures as indexed PNG files. A pixel's index is its C64 colour number, and index 16 is transparent. */
#pragma once

#include "model/graphics/sprite.h"

GBytes *tw_png_encode (const TwPicture *picture, GError **error);

/* Replaces the file at `path` atomically. */
gboolean tw_png_write (const TwPicture *picture, const char *path, GError **error);
