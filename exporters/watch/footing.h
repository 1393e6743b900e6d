/* Where a player who is dropped on the map comes to be. */
#pragma once

#include "exporters/watch/state.h"

/* The position for feet that are dropped in this cell: in its middle, and on its surface if it has one. From just
 * inside a floor they rise to its top. FALSE if the player would be in a wall, or the cell is outside the area. */
gboolean tw_find_footing (TwSnapshot *snapshot, const TwArea *area, TwPoint cell, TwPoint *position);
