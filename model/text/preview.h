/* Dialogue as the game shows it: the panel, and above it as much of the view as the portrait takes.
 *
 * The picture is C64_VIEW_WIDTH wide. The view is transparent around the portrait, and a number shows as 0.
 */
#pragma once

#include "model/snapshot.h"

/* These replace `picture`, which starts zeroed. `portrait` is a sprite, or none. Texts are as in dialogue.h. */
void tw_dialogue_render_page (TwSnapshot *snapshot, TwId portrait, const char *text, guint page, TwPicture *picture);
void tw_dialogue_render_choice (TwSnapshot *snapshot, TwId portrait, const char *const *options, guint chosen,
                                TwPicture *picture);

/* The frame that a portrait starts with, or NULL. */
const TwFrame *tw_portrait_frame (TwSnapshot *snapshot, TwId portrait);

/* Where in the view the hotspot of a portrait's first frame goes. */
TwPoint tw_portrait_place (const TwFrame *frame);
