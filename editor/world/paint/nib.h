/* The cells that the eraser and the terrain brush work on: a square that follows the pointer, or, with Shift or the
 * Rectangle setting, one rectangle that is dragged out. */
#pragma once

#include "editor/world/tool.h"

typedef gboolean (*TwNibFunc) (const TwStroke *stroke, TwRect cells, GError **error);

/* A tool's `press`, `drag` and `release` pass on to these, which call `paint` when it is time. */
gboolean tw_nib_press (const TwStroke *stroke, TwNibFunc paint, GError **error);
gboolean tw_nib_drag (const TwStroke *stroke, TwNibFunc paint, GError **error);
gboolean tw_nib_release (const TwStroke *stroke, TwNibFunc paint, GError **error);

/* The cells that would be painted now. */
TwRect tw_nib_cells (const TwStroke *stroke);

/* Outlines them. */
void tw_nib_draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke);
