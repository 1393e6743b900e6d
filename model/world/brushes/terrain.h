/* Terrains: brushes that choose edges and corners by themselves.
 *
 * A cell belongs to a terrain if it holds one of its tiles. It gets the piece whose joins come nearest to where the
 * terrain goes on around it, so a terrain needs only the pieces that it has art for. Equally good pieces take turns.
 */
#pragma once

#include "model/world/brushes/patch.h"

#define TW_MAX_TERRAIN_PIECES 256
#define TW_N_NEIGHBOURS 8

/* The way to the neighbour whose flag is 1 << `index`. */
TwPoint tw_neighbour_step (int index);

/* Paints or erases the terrain in `cells`, and mends the terrain around them. Erasing leaves all other tiles alone.
 * Beyond the map's border, the terrain goes on as it is at the border. */
TwPatch tw_terrain_paint (TwSnapshot *snapshot, const TwTerrain *terrain, const TwGrid *map, TwRect cells,
                          gboolean erase);

/* The same as an edit. One undo step. */
gboolean tw_area_paint_terrain (TwProject *project, TwId area, TwId terrain, TwRect cells, gboolean erase,
                                GError **error);

/* Adds a shape's tiles as pieces that join wherever the shape has another tile beside them: a 3x3 shape gives four
 * corners, four edges and the middle, and a hole gives inner corners. */
gboolean tw_terrain_add_shape (TwProject *project, TwId terrain, TwId shape, GError **error);

/* A new terrain with those pieces and the shape's name, or TW_ID_NONE. */
TwId tw_terrain_from_shape (TwProject *project, TwId shape, GError **error);

gboolean tw_terrain_set_joins (TwProject *project, TwId terrain, guint piece, TwNeighbours joins, GError **error);
gboolean tw_terrain_remove_piece (TwProject *project, TwId terrain, guint piece, GError **error);

/* What was painted with it stays. */
gboolean tw_terrain_delete (TwProject *project, TwId terrain, GError **error);
