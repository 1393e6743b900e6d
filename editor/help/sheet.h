/* A page of the manual as widgets. Each link activates the action "manual.follow" with its target. */
#pragma once

#include <gtk/gtk.h>

#include "editor/help/manual.h"

GtkWidget *tw_manual_sheet_new (const TwManual *manual, const TwManualPage *page);

/* The widget that shows one of the page's blocks; for a row of a table, its first cell. */
GtkWidget *tw_manual_sheet_get_block (GtkWidget *sheet, guint block);
