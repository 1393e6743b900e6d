/* The selection of cells on the canvas. */
#pragma once

#include "editor/world/scene.h"

/* Draws it, whichever tool is chosen. */
void tw_paint_selection_draw (const TwScene *scene);
