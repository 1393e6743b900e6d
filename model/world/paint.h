/* Painting an area's map. Each edit is one undo step, unless it is made inside a larger one. */
#pragma once

#include "model/project.h"

/* Empties the cells in `bounds`, clipped to the area. */
gboolean tw_area_erase (TwProject *project, TwId area, TwRect bounds, GError **error);

/* The smallest shape that holds the tile, or NULL. `within`, which may be NULL, gets the tile's place in it. */
const TwShape *tw_tileset_find_shape (TwSnapshot *snapshot, TwId tileset, TwId tile, TwPoint *within);

/* Of the shapes that hold the tile at `at`, the one that the map shows most of around there; otherwise the same. */
const TwShape *tw_area_pick (TwSnapshot *snapshot, const TwArea *area, TwPoint at, TwPoint *within);

/* The area that covers a tile of the world, or NULL. Where areas overlap, the last one, which is drawn on top. */
const TwArea *tw_world_area_at (TwSnapshot *snapshot, TwPoint at);

/* The smallest rectangle of tiles around all areas; empty if there are none. */
TwRect tw_world_bounds (TwSnapshot *snapshot);
