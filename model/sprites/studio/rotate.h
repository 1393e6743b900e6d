/* Rotation frames from one picture. No colours are blended, stair steps are taken as slanted edges so that outlines
 * stay clean, and a picture of wide pixels gives frames of wide pixels. */
#pragma once

#include "model/project.h"

#define TW_MAX_ROTATION_FRAMES 64

typedef struct {
  int count;             /* frames, the unturned one included */
  int arc;               /* degrees clockwise, from the first frame to the last; a full turn stops one step short */
  gboolean about_middle; /* of what is drawn, rather than about the hotspot, which never moves */
} TwRotation;

/* New TwFrames without parts, on canvases of one size. Limbs are drawn in, and points and boxes are turned too. NULL
 * if the picture is empty, or needs more room to turn than a canvas has. */
GPtrArray *tw_frame_rotate (TwSnapshot *snapshot, const TwFrame *frame, TwRotation rotation, GError **error);

/* Adds those to the frame's sprite, with an animation that plays them, as one undo step. Returns the animation. */
TwId tw_frame_add_rotations (TwProject *project, TwId id, TwRotation rotation, GError **error);
