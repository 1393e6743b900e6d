/* Undo and redo: the commands "history.undo" and "history.redo", buttons that say which step they would take, and
 * one that opens the list of steps. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* The commands are given to `owner`, which must come to hold the buttons. */
GtkWidget *tw_history_controls_new (TwDocument *document, GtkWidget *owner);

/* Undo and Redo go to the project while the focus is in `owner`. Text widgets would keep those keys for themselves. */
void tw_history_claim_keys (GtkWidget *owner);
