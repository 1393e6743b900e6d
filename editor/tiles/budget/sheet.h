/* The header of a dialog that does one thing to whatever is ticked. */
#pragma once

#include <adwaita.h>

/* Makes `window` a modal dialog over `parent`'s window, with Cancel, Escape and a button that calls `accept` with the
 * dialog. Returns that button. */
GtkWidget *tw_sheet_init (AdwWindow *window, GtkWidget *parent, const char *title, const char *subtitle,
                          GtkWidget *content, const char *verb, GCallback accept);

/* Makes that button say "Remove 3", and work only if the count is not 0. */
void tw_sheet_count (GtkWidget *button, const char *verb, guint count);
