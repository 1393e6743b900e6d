/* The list of undo steps. A click goes back or forward to just after that step. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_HISTORY_LIST (tw_history_list_get_type ())
G_DECLARE_FINAL_TYPE (TwHistoryList, tw_history_list, TW, HISTORY_LIST, GtkBox)

GtkWidget *tw_history_list_new (TwDocument *document);
