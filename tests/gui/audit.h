/* The probe's judgement of a window, hidden parts included. It needs GTK_A11Y=test. */
#pragma once

#include <gtk/gtk.h>

/* "sound", or a sentence for each control that has no accessible name, for each key that has two meanings on the
 * visible page, for a label that could make a pane too high, and for a window that cannot shrink to a 1366x768 desktop.
 */
char *tw_audit (GtkWidget *window);

/* The tabs and tool buttons that are on screen, apart from those in the header bar. */
GPtrArray *tw_audit_list_switches (GtkWidget *window);
