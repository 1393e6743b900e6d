/* The sidebar's first tab: the colours to draw in, previews, the collision pens, and a word on shared tiles. */
#pragma once

#include "editor/tiles/context.h"

GtkWidget *tw_draw_panel_new (TwTileContext *context);
