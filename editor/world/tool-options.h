#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

/* Adds to `row` a group of settings that shows with these tools, whose names are between spaces. */
GtkBox *tw_tool_options_add (GtkBox *row, TwDocument *document, const char *tools);
