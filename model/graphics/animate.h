/* Making and changing char animations. Each call is one undo step. A step is one that the designer lists, as in
 * char-animation.h, and counts from 0. */
#pragma once

#include "model/graphics/char-animation.h"
#include "model/project.h"

#define TW_MAX_LISTED_STEPS 64

/* Gives a shape that has no animation one, named after it. TW_ID_NONE on failure. */
TwId tw_shape_animate (TwProject *project, TwId shape, TwMotion motion, GError **error);

/* Frames and colours are kept while another motion is chosen. A first cycle starts with the shape's colour. */
gboolean tw_char_animation_set_motion (TwProject *project, TwId animation_id, TwMotion motion, GError **error);

/* Puts a new shape after the frame `step`, as a copy of `source_id` that shares no tiles with it. Returns that shape,
 * or TW_ID_NONE on failure. */
TwId tw_char_animation_add_frame (TwProject *project, TwId animation_id, int step, TwId source_id, GError **error);

/* Puts a colour after `step`, which is -1 for the front. */
gboolean tw_char_animation_add_colour (TwProject *project, TwId animation_id, int step, int colour, GError **error);
gboolean tw_char_animation_set_colour (TwProject *project, TwId animation_id, int step, int colour, GError **error);

/* The shape itself is always the first frame, so these refuse that one. A removed frame's shape is deleted, unless
 * something else uses it. */
gboolean tw_char_animation_move_step (TwProject *project, TwId animation_id, int from, int to, GError **error);
gboolean tw_char_animation_remove_step (TwProject *project, TwId animation_id, int step, GError **error);

/* The shape stands still again. Its frames stay in the tileset, as shapes. */
gboolean tw_char_animation_delete (TwProject *project, TwId animation_id, GError **error);
