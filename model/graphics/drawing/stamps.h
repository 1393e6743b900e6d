/* The places on the maps that belong to a shape. A map keeps tiles, so these are found by looking: the shape stands
 * there whole, and not merely as a part of another that is at least as large. */
#pragma once

#include "model/project.h"

/* Puts `grid`, which has the shape's size, in each such place. Where the shape has a hole, the map stays as it is
 * unless `into_holes`. An edit must be open. */
void tw_stamps_replace (TwProject *project, const TwShape *shape, const TwGrid *grid, gboolean into_holes);

/* A place to see the shape in: the first where it stands whole, or else one that shows a tile of it. `preferred` is
 * searched first. Gives the area, or NULL; `at` gets the cell under the shape's top left. */
const TwArea *tw_stamps_find_one (TwSnapshot *snapshot, const TwShape *shape, const TwArea *preferred, TwPoint *at);
