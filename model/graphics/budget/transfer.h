/* Carries art into another tileset. Whatever that already has an equal of is reused, so nothing is duplicated.
 *
 * Tiles are equal if their chars, collision and slope are, and they are animated alike. An animated tile brings its
 * animation, with that animation's shapes. What is in the tileset already stays as it is.
 *
 * `source` holds the art: tw_project_peek of the project, or an older snapshot such as a clipboard's. Each call is one
 * undo step, unless it is made inside a larger one, and makes none if it adds nothing.
 */
#pragma once

#include "model/project.h"

/* Replaces each id with that of its equal in `tileset`. One that `source` lacks becomes TW_ID_NONE. */
gboolean tw_transfer_tiles (TwProject *project, TwSnapshot *source, TwId *tiles, gsize count, TwId tileset,
                            GError **error);
gboolean tw_transfer_grid (TwProject *project, TwSnapshot *source, TwGrid *grid, TwId tileset, GError **error);

/* The same for shapes, which are equal if all their cells are, whatever their names. */
gboolean tw_transfer_shapes (TwProject *project, TwSnapshot *source, TwId *shapes, gsize count, TwId tileset,
                             GError **error);
