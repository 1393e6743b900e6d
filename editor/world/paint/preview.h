/* Pictures of tiles that are not on the map. */
#pragma once

#include "editor/world/scene.h"
#include "model/world/brushes/patch.h"

/* What the patch would paint in the area. `snapshot` holds its tiles. */
void tw_preview_patch (const TwScene *scene, TwSnapshot *snapshot, const TwArea *area, const TwPatch *patch);

/* A white outline around cells of the area. */
void tw_preview_outline (const TwScene *scene, const TwArea *area, TwRect cells);

/* "8 × 3" beside the cells. */
void tw_preview_size (const TwScene *scene, const TwArea *area, TwRect cells);

/* The grid in the current area's colours, in the middle of a widget of this size. */
void tw_preview_grid (cairo_t *cr, TwDocument *document, const TwGrid *grid, int width, int height);
