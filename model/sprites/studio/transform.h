/* Edits of a whole frame, in which its marks go along with its pixels. Each is one undo step. */
#pragma once

#include "model/project.h"

/* Resizes the canvas of a frame, or of all the frames of a sprite. `anchor` is the side that stays: on each axis 0 for
 * the start, 1 for the middle and 2 for the end. The picture moves sideways by whole wide pixels. */
gboolean tw_frames_resize (TwProject *project, TwKind kind, TwId id, TwPoint size, TwPoint anchor, GError **error);

/* Top to bottom, the hotspot stays and limbs only change places, as they cannot be drawn upside down. */
gboolean tw_frame_flip (TwProject *project, TwId id, gboolean vertically, GError **error);
