/* The current tileset's shapes as a scrolling grid of pictures, for a dialog or a popover. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

typedef void (*TwShapeChosenFunc) (gpointer data, TwId shape);

/* It lists the shapes that there are now. Each is described by `title`, with its name for "%s". `marked` may be none.
 */
GtkWidget *tw_shape_chooser_new (TwDocument *document, const char *title, TwId marked, TwShapeChosenFunc chosen,
                                 gpointer data);
