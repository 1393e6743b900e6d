/* Cuts a picture into hardware sprite images. The studio, Cover and the compiler all ask here, so they agree. */
#pragma once

#include "model/graphics/sprite.h"

#define TW_PART_ROW_BYTES (TW_PART_WIDTH / 8)

typedef struct {
  guint8 bytes[TW_PART_ROW_BYTES * TW_PART_HEIGHT];
} TwSpriteImage;

TwRect tw_part_bounds (const TwPart *part);

/* `parts` holds TwParts, front to back. Each takes the pixels under it that it can show and no part in front does.
 * Returns how many pixels the game would not show as drawn.
 *
 * The multiplexer keeps the order only of parts that have the same y. So where a part has to hide another's colour,
 * as a hires overlay does with half of a multicolour pixel, that pixel is right only if the two have the same y.
 *
 * `images` has room for each part's. `wrong` has a byte for each pixel of the picture, and gets 1 where that is wrong
 * and 0 elsewhere. Either may be NULL. */
guint tw_cut_parts (const TwPicture *picture, const GArray *parts, const int shared_colours[2], TwSpriteImage *images,
                    guint8 *wrong);

TwSpriteImage tw_mirror_image (const TwSpriteImage *image, gboolean multicolour);
