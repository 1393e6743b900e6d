#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* Deletes the record as tw_thing_delete does. If it is in use, a dialog over `widget` first lists the uses. */
void tw_thing_confirm_delete (GtkWidget *widget, TwDocument *document, gconstpointer record);
