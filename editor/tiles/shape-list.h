/* The tileset's shapes as pictures. A click shows one, a double click renames it, and a drag moves it. */
#pragma once

#include <adwaita.h>

#include "editor/tiles/context.h"

GtkWidget *tw_shape_list_new (TwTileContext *context);

/* Draws a shape of the context's tileset in the middle of `box`, as large as fits, up to twice its size. */
void tw_draw_shape_thumbnail (cairo_t *cr, TwTileContext *context, const TwShape *shape, TwRect box);
