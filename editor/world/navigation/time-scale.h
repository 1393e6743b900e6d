/* What the timeline's ruler and tracks share. All are equally wide, and show the state's `span`. */
#pragma once

#include "editor/world/navigation/state.h"

#define TW_TIMELINE_HEAD_WIDTH 190 /* of what stands left of them */

/* Between times and the pixels of a track. */
double tw_timeline_place (const TwNavigationState *state, GtkWidget *track, gint64 time);
gint64 tw_timeline_locate (const TwNavigationState *state, GtkWidget *track, double x);

/* The video frames between two of the ruler's numbers. */
gint64 tw_timeline_step (const TwNavigationState *state, GtkWidget *track);

/* The upright lines of the ruler's numbers from `top` down, and the playhead. */
void tw_timeline_draw_grid (const TwNavigationState *state, GtkWidget *track, cairo_t *cr, int top);
void tw_timeline_draw_playhead (const TwNavigationState *state, GtkWidget *track, cairo_t *cr);
