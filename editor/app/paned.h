#pragma once

#include <gtk/gtk.h>

/* For a child of a GtkPaned that can be hidden. GTK 4.8 leaves the handle where it was, unseen, to swallow clicks. */
void tw_paned_hide_handle_with (GtkWidget *child);
