#pragma once

#include <gtk/gtk.h>

/* A GtkSpinButton for whole numbers. It keeps its value when what is typed is no number. */
GtkWidget *tw_number_new (double least, double most);
