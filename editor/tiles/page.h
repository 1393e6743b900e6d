/* The tileset editor: the shapes on the left, the chosen one on a canvas, and panels on the right. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

#define TW_TYPE_TILES_PAGE (tw_tiles_page_get_type ())
G_DECLARE_FINAL_TYPE (TwTilesPage, tw_tiles_page, TW, TILES_PAGE, AdwBin)

GtkWidget *tw_tiles_page_new (TwDocument *document);

/* Whether this is the editor to show it: a tileset or something in one, with no cells on the map. */
gboolean tw_tiles_page_shows (const TwReveal *reveal);
