/* Fills the list beside the manual's page, with the contents or with what a search finds. */
#pragma once

#include <gtk/gtk.h>

#include "editor/help/manual.h"

/* `words` is empty for the contents. */
void tw_manual_index_fill (GtkListBox *list, const TwManual *manual, const char *words);

TwManualPlace tw_manual_index_get_place (GtkListBoxRow *row);

/* Selects the row that leads to the page, unless the selected one does. Returns it, or NULL. */
GtkListBoxRow *tw_manual_index_select (GtkListBox *list, const TwManualPage *page);
