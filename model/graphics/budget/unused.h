/* A tileset's art that the game does not show. A build leaves it out, so it costs nothing until it is placed. */
#pragma once

#include "model/project.h"

/* The shapes for which tw_shape_find_uses finds nothing, then the tiles that no area, shape or terrain holds.
 * The array holds a reference to each record. */
GPtrArray *tw_tileset_find_unused (TwSnapshot *snapshot, TwId tileset);

/* Deletes these shapes and tiles, with the shapes' tiles, but no tile that something else holds. One undo step. */
gboolean tw_remove_unused (TwProject *project, const GPtrArray *records, GError **error);

/* The project as it would be with one more area, which shows each of the tileset's shapes and terrains. The shapes that
 * are only frames of char animations or of objects are left to those. */
TwSnapshot *tw_tileset_place_all (TwSnapshot *snapshot, TwId tileset);
