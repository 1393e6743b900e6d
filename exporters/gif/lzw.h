/* GIF's compression. */
#pragma once

#include <glib.h>

/* Appends a picture's data: the code size, the blocks of codes and their end. Each of the pixels, of which there is at
 * least one, is below 1 << depth. */
void tw_gif_append_pixels (GByteArray *file, const guint8 *pixels, gsize count, int depth);
