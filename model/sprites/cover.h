/* Cover: finds few parts that show a picture exactly. The same input gives the same parts. See docs/cover.md. */
#pragma once

#include "model/snapshot.h"
#include "model/sprites/parts.h"

/* An image that is stored already, so that showing it again, mirrored or not, costs no bytes. */
typedef struct {
  TwSpriteImage image;
  TwPart part; /* that it was cut for */
} TwKnownImage;

typedef struct {
  const GArray *known_images; /* TwKnownImage, each frame's from front to back; may be NULL */
  guint shares;               /* above 1, it spends that share of its effort, and tries mending `current_parts` too */
} TwCoverOptions;

/* Returns TwParts, front to back, in which tw_cut_parts finds no wrong pixel. They include the pinned ones of
 * `current_parts`, which may be NULL, as may `options`. */
GArray *tw_cover (const TwPicture *picture, const int shared_colours[2], const GArray *current_parts,
                  const TwCoverOptions *options);

/* Replaces the unpinned parts of a new frame or a copy with ones that show it and its limbs, and that reuse the images
 * of its sprite's other frames where they can. It is one of `shares` frames that an edit has changed at once, and that
 * share the effort of one. */
void tw_frame_cover (TwSnapshot *snapshot, TwFrame *frame, guint shares);
