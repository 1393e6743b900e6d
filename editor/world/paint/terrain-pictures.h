/* The pictures of the Terrains tab. Each finds what it shows when it is drawn. */
#pragma once

#include <gtk/gtk.h>

#include "editor/world/paint/state.h"

/* A patch of the current tileset's terrain with this index, as it paints. */
GtkWidget *tw_terrain_sample_new (TwPaintState *state, guint index);

/* The chosen terrain's piece with this index, with a mark on each side and corner that joins. */
GtkWidget *tw_piece_picture_new (TwPaintState *state, guint index);
void tw_terrain_picture_set_index (GtkWidget *picture, guint index);
