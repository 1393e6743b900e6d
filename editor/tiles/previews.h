/* Small live pictures of the context's shape, one screen pixel to a hires pixel. */
#pragma once

#include "editor/tiles/context.h"

/* The shape once, and beside it repeated, to show how its edges meet. */
GtkWidget *tw_shape_previews_new (TwTileContext *context);

/* A button that shows a place in the world with the shape, and goes there. */
GtkWidget *tw_world_preview_new (TwTileContext *context);
