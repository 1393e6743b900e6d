#pragma once

#include <gtk/gtk.h>

/* Scrolls a GtkListView or GtkGridView to an item, even if that has only just been added or the list is hidden. */
void tw_list_scroll_to (GtkWidget *list, guint position);

/* Gives a widget the focus once it has been shown and laid out, so that a viewport can scroll to it. */
void tw_widget_focus_when_shown (GtkWidget *widget);
