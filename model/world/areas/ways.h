/* Where the player enters an area with no set-up: through the edges that it shares, and at a start that nobody chose.
 */
#pragma once

#include "model/snapshot.h"

/* A stretch of an area's right or bottom edge that the player can cross, both ways. */
typedef struct {
  const TwArea *neighbour;
  TwRect line; /* in the area's tiles; it has no width on the right edge, and no height on the bottom */
} TwOpening;

/* TwOpenings. Those of the left and top edges are the neighbours'. */
GArray *tw_area_openings (TwSnapshot *snapshot, const TwArea *area);

/* The area in which a build starts, or NULL if there is none. `at` gets the tile that holds the player's feet. */
const TwArea *tw_world_start (TwSnapshot *snapshot, TwPoint *at);
