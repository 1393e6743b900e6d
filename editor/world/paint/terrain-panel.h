/* The Terrains tab: the current tileset's terrains to choose from, and the chosen one's pieces. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_terrain_panel_new (TwDocument *document);
