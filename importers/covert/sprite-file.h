/* NAME.spr: a sprite's frames, read from either layout into one form. */
#pragma once

#include "model/graphics/sprite.h"
#include "model/reader.h"

#define TW_COVERT_MAX_FRAMES 256

/* The values of a source pixel, which are those of the hardware's bit pairs. */
enum {
  TW_COVERT_CLEAR,
  TW_COVERT_FIRST_SHARED,
  TW_COVERT_PART_COLOUR,
  TW_COVERT_SECOND_SHARED,
};

/* The frames of the sprite `owner`, in an array that owns them. They are complete but for their pictures, which hold
 * source pixels, each twice to make up the hires width. */
GPtrArray *tw_covert_read_frames (TwReader *reader, TwId owner, GError **error);
