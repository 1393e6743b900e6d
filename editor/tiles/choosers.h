/* Drop-downs that show and set the context. */
#pragma once

#include "editor/tiles/context.h"

GtkWidget *tw_tileset_chooser_new (TwTileContext *context);

/* Among the areas that use the tileset: whose colours to draw in. */
GtkWidget *tw_colours_chooser_new (TwTileContext *context);
