/* The probe's list of all that a user could click or press now. */
#pragma once

#include <gtk/gtk.h>

typedef char *(*TwPlaceFunc) (GtkWidget *widget);

/* Entries between tabs, each a TwAimKind's letter, its place as "x y width height", and its name; a key has no
 * place. An open menu hides the rest, and a file chooser is one entry, named by its title. Nothing in the list ends the
 * program. */
char *tw_aims_list (GtkWidget *window, TwPlaceFunc place);
