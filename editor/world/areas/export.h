/* The whole world as a PNG file. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* Asks where to put it, and writes it while the user goes on editing. */
void tw_export_world (GtkWindow *window, TwDocument *document);
