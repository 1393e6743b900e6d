/* Cuts a frame's parts into hardware sprite images. */
#pragma once

#include "exporters/compile/compile.h"

typedef struct {
  guint8 bytes[TW_IMAGE_SIZE];
} TwSpriteImage;

/* Fills an image for each of the frame's parts. Returns how many of the picture's pixels they do not show as drawn. */
guint tw_cut_parts (const TwFrame *frame, const guint8 shared_colours[2], TwSpriteImage *images);

TwSpriteImage tw_mirror_image (const TwSpriteImage *image, gboolean multicolour);
