/* The pictures that a sprite export writes, in order, each with its limbs drawn in. */
#pragma once

#include "model/snapshot.h"

#define TW_MAX_REEL_PIXELS (64 * 1024 * 1024) /* of all pictures, each counted as large as the largest */

typedef struct {
  const TwFrame *frame;
  TwPicture picture;
  int duration; /* video frames */
} TwStill;

typedef struct {
  TwSnapshot *snapshot;         /* borrowed */
  GArray *stills;               /* TwStill; at least one */
  TwPoint size;                 /* that holds any of them */
  const TwAnimation *animation; /* whose steps they are; NULL if they are a sprite's frames */
  GPtrArray *notes;             /* gets a sentence for each thing that a format cannot keep */
} TwReel;

/* The steps of `animation`; or, if that is NULL, the frames of `sprite`; or, if that is NULL too, of all sprites. */
gboolean tw_reel_init (TwReel *reel, TwSnapshot *snapshot, const TwSprite *sprite, const TwAnimation *animation,
                       GError **error);
void tw_reel_clear (TwReel *reel);

/* Fails if as many pictures as the reel has, of this size, are past the limit. */
gboolean tw_reel_check_size (const TwReel *reel, TwPoint size, GError **error);

static inline const TwStill *
tw_reel_still (const TwReel *reel, guint index)
{
  return &g_array_index (reel->stills, TwStill, index);
}

/* Copies `picture` with its top left at `at`, as far as it falls on `canvas`. */
void tw_picture_paste (TwPicture *canvas, const TwPicture *picture, TwPoint at);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwReel, tw_reel_clear)
