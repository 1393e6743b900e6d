/* The steps of a sprite's animation: editing them, and playing them as the game does. */
#pragma once

#include "model/project.h"

#define TW_USUAL_DURATION 6 /* video frames */

/* The new step lasts as long as the one before it. A position past the end is the end. */
gboolean tw_animation_insert_step (TwProject *project, TwId animation, guint position, TwId frame, GError **error);
gboolean tw_animation_remove_step (TwProject *project, TwId animation, guint step, GError **error);
gboolean tw_animation_move_step (TwProject *project, TwId animation, guint step, guint position, GError **error);
gboolean tw_animation_reverse (TwProject *project, TwId animation, GError **error);
gboolean tw_animation_set_durations (TwProject *project, TwId animation, int duration, GError **error);

/* In video frames, there and back for a ping-pong. */
int tw_animation_length (const TwAnimation *animation);

/* The step that shows at this video frame from the start, or -1 if there are no steps. */
int tw_animation_step_at (const TwAnimation *animation, gint64 time);
