/* The keys that a window's widgets have been given through command.h, each with the title that the user sees for it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  char *group; /* "General", or the editor's title and "Tools", "Overlays" or "Commands" */
  char *title;
  char *keys; /* as in a TwCommand */
} TwShortcut;

/* TwShortcuts, in the order of the widgets. */
GArray *tw_shortcuts_list (GtkWidget *window);
