/* A frame as the game shows it: with its limbs, and theirs. */
#pragma once

#include "model/snapshot.h"

#define TW_MAX_LIMBS 64 /* in all, counting the limbs' own */

/* All in the coordinates of the frame's canvas, which cuts the picture off. */
typedef struct {
  TwPicture picture;
  GArray *connect_points; /* TwConnectPoint: its own, then its limbs'. The names belong to the snapshot. */
  GArray *boxes;          /* TwBox, likewise */
  gboolean whole;         /* FALSE if a limb was left out: it is missing, holds this frame, or is one too many */
} TwComposedFrame;

/* `frame` need not be in the snapshot. */
TwComposedFrame tw_frame_compose (TwSnapshot *snapshot, const TwFrame *frame);
void tw_composed_frame_clear (TwComposedFrame *composed);

/* Whether a limb is in front of this pixel of the frame's own picture. */
gboolean tw_frame_limb_hides (TwSnapshot *snapshot, const TwFrame *frame, TwPoint at);

/* The last connect point with this name, in any letter case, or NULL. So a gun's muzzle wins over its carrier's. */
const TwConnectPoint *tw_composed_frame_find_point (const TwComposedFrame *composed, const char *name);

/* The smallest box round the pixels, or an empty one at the hotspot. */
TwBox tw_picture_outline (const TwPicture *picture, TwPoint hotspot);

/* What holds its body boxes and weak points, or if it has none, its pixels. It is from the hotspot. */
TwRect tw_composed_frame_body (const TwComposedFrame *composed, TwPoint hotspot);

/* Where something that starts at `x` and is `width` wide starts when the frame faces left. Frames turn about the
 * multicolour pixel at their hotspot, which is two pixels wide. */
static inline int
tw_mirror_span (int hotspot_x, int x, int width)
{
  return 2 * hotspot_x + 2 - x - width;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwComposedFrame, tw_composed_frame_clear)
