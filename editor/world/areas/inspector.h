/* The properties of the current area. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_area_inspector_new (TwDocument *document);
