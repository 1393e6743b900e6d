/* The chosen animation: its steps in a row, and a preview that plays them. */
#pragma once

#include "editor/sprites/studio.h"

GtkWidget *tw_timeline_new (TwStudio *studio);

GtkWidget *tw_sprite_preview_new (TwStudio *studio);
