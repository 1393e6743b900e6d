/* The lists of sprites, frames and animations, and the commands and dialogs that make, name and delete them. */
#pragma once

#include "editor/sprites/studio.h"

GtkWidget *tw_studio_list_new (TwStudio *studio, TwKind kind);

/* A frame with its limbs, on grey so that black and white both show. It may be NULL. */
void tw_studio_draw_thumbnail (TwStudio *studio, const TwFrame *frame, cairo_t *cr, TwRect to);

/* Gives `owner` the actions "library.*". */
void tw_studio_commands_install (GtkWidget *owner, TwStudio *studio);

/* These ask about what is chosen in the studio that `parent` follows. */
void tw_studio_ask_new_sprite (GtkWidget *parent, TwKind kind);
void tw_studio_ask_new_animation (GtkWidget *parent, TwKind kind);
void tw_studio_ask_rename (GtkWidget *parent, TwKind kind);
void tw_studio_ask_canvas_size (GtkWidget *parent, TwKind kind);
void tw_studio_ask_rotation (GtkWidget *parent, TwKind kind);

/* Only a sprite, or a frame that something uses, is worth a question. */
void tw_studio_ask_delete (GtkWidget *parent, TwKind kind);
