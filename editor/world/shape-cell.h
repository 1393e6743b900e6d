/* One shape in a list: its picture, in the current area's colours, above its name. It follows edits by itself. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_SHAPE_CELL (tw_shape_cell_get_type ())
G_DECLARE_FINAL_TYPE (TwShapeCell, tw_shape_cell, TW, SHAPE_CELL, GtkBox)

GtkWidget *tw_shape_cell_new (TwDocument *document);

/* Which of tw_document_get_shapes it shows. */
void tw_shape_cell_set_position (TwShapeCell *self, guint position);
