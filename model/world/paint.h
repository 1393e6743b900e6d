/* Painting an area's map. Each edit is one undo step, unless it is made inside a larger one. */
#pragma once

#include "model/project.h"

/* Stamps a shape of the area's tileset with its top left tile at `at`, clipped to the area. */
gboolean tw_area_stamp (TwProject *project, TwId area, TwId shape, TwPoint at, GError **error);

/* Empties the cells in `bounds`, clipped to the area. */
gboolean tw_area_erase (TwProject *project, TwId area, TwRect bounds, GError **error);

/* The first shape that holds the tile at `at`, or NULL. `within` gets the tile's place in that shape. */
const TwShape *tw_area_pick (TwSnapshot *snapshot, const TwArea *area, TwPoint at, TwPoint *within);

/* The area that covers a tile of the world, or NULL. Where areas overlap, the last one, which is drawn on top. */
const TwArea *tw_world_area_at (TwSnapshot *snapshot, TwPoint at);

/* The smallest rectangle of tiles around all areas; empty if there are none. */
TwRect tw_world_bounds (TwSnapshot *snapshot);
