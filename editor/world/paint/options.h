/* The settings of whichever painting tool is chosen, for the row above the canvas. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* Its buttons use the actions of commands.h, which describe them if they are installed afterwards. */
GtkWidget *tw_paint_options_new (TwDocument *document);
