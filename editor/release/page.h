/* The Release page: the game's budget, the settings of what is released, and exporting it. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_release_page_new (TwDocument *document);
gboolean tw_release_page_shows (const TwReveal *reveal);
