/* The Scripts page: scripts and assembly modules, their editor, and the palette of commands. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_scripts_page_new (TwDocument *document);
gboolean tw_scripts_page_shows (const TwReveal *reveal);
