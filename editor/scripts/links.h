/* A short list whose lines each reveal something when they are clicked. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* It grows to `height` pixels and then scrolls. `title` is its accessible name. */
GtkWidget *tw_links_new (TwDocument *document, const char *title, int height);

/* The lines that are added between these replace the list's. One that is as before stays, and so does a click on it. */
void tw_links_begin (GtkWidget *links);
void tw_links_end (GtkWidget *links);

/* `icon` and `style`, a CSS class for it or NULL, are static. */
void tw_links_add (GtkWidget *links, const char *icon, const char *style, const char *text, TwReveal reveal);
