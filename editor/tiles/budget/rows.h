/* The model and factory of a list view whose rows find their content by position, however many there are. */
#pragma once

#include <gtk/gtk.h>

#define TW_TYPE_ROWS (tw_rows_get_type ())
G_DECLARE_FINAL_TYPE (TwRows, tw_rows, TW, ROWS, GObject)

/* Makes a row's widget, or makes it show the item's position. */
typedef void (*TwRowFunc) (gpointer owner, GtkListItem *item);

/* It is a GListModel, at first empty. */
TwRows *tw_rows_new (TwRowFunc setup, TwRowFunc update, gpointer owner);
GtkListItemFactory *tw_rows_factory_new (TwRows *self);

/* Adds or removes rows at the end, and updates the others. */
void tw_rows_set_length (TwRows *self, guint length);
void tw_rows_update (TwRows *self);
