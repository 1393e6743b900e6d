#pragma once

#include <gtk/gtk.h>

/* For a child of a GtkPaned that can be hidden. GTK 4.8 leaves the handle where it was, unseen, to swallow clicks. */
void tw_paned_hide_handle_with (GtkWidget *child);

/* For the content of a pane that keeps its width. Otherwise a label that wraps there can make the GtkPaned need more
 * height, however wide it gets, than it says it does, which to GTK is a critical fault. */
GtkWidget *tw_pane_scroller_new (GtkWidget *content);
