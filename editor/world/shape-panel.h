/* The palette: the shapes of the current area's tileset. Choosing one makes it the brush; several, a random brush. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_SHAPE_PANEL (tw_shape_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwShapePanel, tw_shape_panel, TW, SHAPE_PANEL, GtkBox)

GtkWidget *tw_shape_panel_new (TwDocument *document);
