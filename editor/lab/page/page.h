/* The Lab page: the project's recordings, and what can be learnt by playing the game. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_lab_page_new (TwDocument *document);
gboolean tw_lab_page_shows (const TwReveal *reveal);
