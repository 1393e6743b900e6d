/* Painting an area's map. Each edit is one undo step, unless it is made inside a larger one. */
#pragma once

#include "model/project.h"

/* Stamps a shape of the area's tileset with its top left tile at `at`, clipped to the area. */
gboolean tw_area_stamp (TwProject *project, TwId area, TwId shape, TwPoint at, GError **error);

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

/* For edits: the record, or NULL and an error that says it is gone. */
gconstpointer tw_paint_require (TwProject *project, TwKind kind, TwId id, GError **error);

/* Commits the innermost edit, or takes it back and returns FALSE. */
gboolean tw_paint_finish (TwProject *project, gboolean keep, GError **error);
