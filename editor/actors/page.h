/* The Actors page: the player, actor types and items. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_actors_page_new (TwDocument *document);
gboolean tw_actors_page_shows (const TwReveal *reveal);
