/* Sprites for the studio's tests, made through its own edits. */
#pragma once

#include "model/project.h"

/* A new sprite, 48x42 with its hotspot at 24,42 and a rectangle of one colour. Returns its frame. */
TwId tw_puppet_add (TwProject *project, const char *name, TwRect rect, int colour);

/* Draws a filled rectangle as the window does. */
void tw_puppet_paint (TwProject *project, TwId frame, TwRect rect, int colour);
void tw_puppet_add_limb (TwProject *project, TwId frame, TwId limb);
void tw_puppet_add_point (TwProject *project, TwId frame, TwPoint at);

const TwFrame *tw_puppet_frame (TwProject *project, TwId frame);

/* With its limbs. */
int tw_puppet_pixel (TwSnapshot *snapshot, TwId frame, int x, int y);

/* How many pixels, in all the project's frames, the parts do not show as drawn. */
guint tw_puppets_count_unshown (TwSnapshot *snapshot);
