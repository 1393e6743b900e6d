#include "model/graphics/sprite.h"

#include <string.h>

void
tw_picture_reset (TwPicture *picture, int width, int height)
{
  gsize length = (gsize) MAX (width, 0) * (gsize) MAX (height, 0);

  g_free (picture->pixels);
  *picture = (TwPicture){ width, height, g_malloc (length) };
  if (length > 0)
    memset (picture->pixels, TW_TRANSPARENT, length);
}

void
tw_picture_clear (TwPicture *picture)
{
  g_free (picture->pixels);
  *picture = (TwPicture){ 0 };
}
