#pragma once

#include <gtk/gtk.h>

/* Scrolls a GtkListView or GtkGridView to an item, even if that has only just been added or the list is hidden. */
void tw_list_scroll_to (GtkWidget *list, guint position);
