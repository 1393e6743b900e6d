/* The panels of the tileset editor. panels.c lists them. */
#pragma once

#include "editor/tiles/context.h"

/* The tabs on the right. The action "tiles.panel", which is added to `actions`, shows one by its name. */
GtkWidget *tw_tile_sidebar_new (TwTileContext *context, GActionMap *actions);
