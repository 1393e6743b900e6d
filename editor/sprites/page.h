/* The Sprites page: the lists, the canvas with its gauge and timeline, the preview and the panels. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_sprites_page_new (TwDocument *document);

/* Whether this page is where that is to be seen. */
gboolean tw_sprites_page_shows (const TwReveal *reveal);
