/* The selection's outline and handles, and the drag that links. Strokes here count tiles of the world. */
#pragma once

#include "editor/world/things/things.h"

/* The outline of the selected thing; with its handles, if the chosen tool can use them. */
void tw_handles_draw (const TwScene *scene);

/* Whether the stroke begins on the selected object's link handle. */
gboolean tw_handles_on_link (const TwStroke *stroke);

/* The sides that the handle at the stroke's beginning moves, as in TwThings; 0, 0 if there is none. */
TwPoint tw_handles_sides (const TwStroke *stroke);

/* The area under a tile of the world, or else `fallback`. `cell` gets the tile's place in it. */
const TwArea *tw_area_under (TwSnapshot *snapshot, TwPoint tile, TwId fallback, TwPoint *cell);

void tw_link_drag_draw (const TwScene *scene, const TwStroke *stroke);
gboolean tw_link_drag_finish (const TwStroke *stroke, GError **error);
