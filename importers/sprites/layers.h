/* Frames from the hardware sprites that SpritePad and Spritemate hold. */
#pragma once

#include "importers/sprites/draft.h"
#include "model/sprites/parts.h"

typedef struct {
  TwSpriteImage image;
  TwPart part;
  gboolean tall; /* twice as high, which the engine's parts cannot be */
} TwLayer;

/* Adds a frame that is as large as the layers, which come back to front, and has them as its parts. */
gboolean tw_draft_add_layers (TwSpriteDraft *draft, const char *name, const TwLayer *layers, guint count,
                              GError **error);

/* Adds an animation of the frames made from the file's items `first` to `last`, in either direction. `frame_of` gives
 * each of the `count` items' frame, or -1. Items past the end are left out, with a note. */
void tw_draft_add_range (TwSpriteDraft *draft, const int *frame_of, int count, int first, int last, int duration,
                         gboolean ping_pong);
