/* The colours of both heat maps: five steps, from cool to hot. */
#pragma once

#include "editor/world/areas/cell-layer.h"

#define TW_HEAT_STEPS 5

/* For legends. A step's code counts from 1. */
extern const TwCellMarks tw_heat_marks;

/* The code for a value, given where each step but the last ends. */
guint8 tw_heat_code (double value, const int limits[TW_HEAT_STEPS - 1]);

/* Tints the area's cells. `codes` is `width` by `height` from its top left, with 0 for no tint. */
void tw_heat_draw (const TwScene *scene, const TwArea *area, const guint8 *codes, int width, int height);
