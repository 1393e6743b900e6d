/* A key to an overlay's marks, in a corner of the canvas while that overlay is shown. */
#pragma once

#include "editor/world/areas/cell-layer.h"
#include "editor/world/feature.h"

/* Adds an empty one to the canvas. `side` is GTK_ALIGN_START or GTK_ALIGN_END. */
GtkBox *tw_legend_add (const TwWorldParts *parts, const TwOverlay *overlay, GtkAlign side);

/* Returns the line's label. With no `marks` the line has no picture. */
GtkLabel *tw_legend_append (GtkBox *legend, const TwCellMarks *marks, guint16 code, const char *text);
