/* The parts of the Animation tab. Each follows the context by itself, while it is on screen. */
#pragma once

#include <adwaita.h>

#include "editor/tiles/context.h"
#include "model/graphics/animate.h"

/* The shown shape's animation, or the one that has it as the frame `step`; or NULL. `step` may be NULL. */
const TwCharAnimation *tw_shown_animation (TwTileContext *context, int *step);

/* Calls `update` with the widget when it comes on screen, and there whenever the context changes. */
void tw_follow_context (GtkWidget *widget, TwTileContext *context, GCallback update);

/* The project, once any drag has been cancelled. */
TwProject *tw_project_to_edit (TwTileContext *context);

/* Shows the error, if there is one. */
void tw_report_edit (TwTileContext *context, const GError *error);

/* "Frames", "Scroll Left", ... */
const char *tw_motion_title (TwMotion motion);

/* Plays the shown animation. */
GtkWidget *tw_animation_preview_new (TwTileContext *context);

/* The shown animation's frames or colours, and the buttons that change them. */
GtkWidget *tw_animation_steps_new (TwTileContext *context);

/* All the tileset's animations. */
GtkWidget *tw_animation_list_new (TwTileContext *context);
