#pragma once

#include <gtk/gtk.h>

/* The column for a placed thing's properties. It has a heading, with buttons that duplicate and delete the thing. */
GtkBox *tw_inspector_box_new (const char *title);
