/* The Tilesets page's "Animation" tab: the shown shape's animation, and the tileset's others. */
#pragma once

#include "editor/tiles/context.h"

GtkWidget *tw_animation_panel_new (TwTileContext *context);
