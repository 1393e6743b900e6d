/* Chooses the colour method of each tile whose chars can share a colour: none where that looks right, else per tile.
 *
 * The view moves by at most a char between redraws. So a tile that writes no colour inherits what its neighbours left
 * in colour RAM, and passes that on to any neighbour that writes none either. Tiles joined in that way must all look
 * right in every colour that can reach one of them.
 */
#pragma once

#include "exporters/compile/map.h"

/* `arts` and `maps` hold the TwAreaArt and TwEngineMap of each area that shows the tiles.
 * Call after tw_assign_codes. */
void tw_choose_colours (TwDerivedTiles *derived, const GPtrArray *arts, const GPtrArray *maps);
