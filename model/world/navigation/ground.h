/* An area's collision, as a walker meets it. The rules are the player's, in c64runtime/game/move.s. */
#pragma once

#include "model/world/navigation/navigation.h"

#define TW_SURFACE (TW_COLLISION_GROUND | TW_COLLISION_WALL)
#define TW_DANGER (TW_COLLISION_HAZARD | TW_COLLISION_DROP)

/* The ways along a platform. */
enum {
  TW_LEFT = -1,
  TW_RIGHT = 1,
};

TwGround *tw_ground_new (TwSnapshot *snapshot, const TwArea *area);
void tw_ground_free (TwGround *ground);

const TwArea *tw_ground_area (const TwGround *ground);

/* Whether the snapshot still has the same area and tiles. */
gboolean tw_ground_is_current (const TwGround *ground, TwSnapshot *snapshot);

gboolean tw_ground_contains (const TwGround *ground, TwPoint tile);

/* Whether the tile has any of `collision`. The top row goes on above the area; elsewhere outside there is nothing. */
gboolean tw_ground_has (const TwGround *ground, TwPoint tile, TwCollision collision);

/* Whether an enemy can stand on the tile: it has a surface, with room above and no danger. */
gboolean tw_ground_bears (const TwGround *ground, TwPoint tile);

/* TW_RIGHT or TW_LEFT for stairs that rise that way, and 0 for all else, hills included. */
int tw_ground_stairs (const TwGround *ground, TwPoint tile);

/* The surface's pixel row in the area, at the tile's edge on that side, or for 0 in its middle. */
int tw_ground_level (const TwGround *ground, TwPoint tile, int side);

/* Whether one can walk to and fro between two tiles that bear, in neighbouring columns. */
gboolean tw_ground_joins (const TwGround *ground, TwPoint a, TwPoint b);

typedef enum {
  TW_FALL_BLOCKED, /* by the area's side, a wall, or ground that goes on */
  TW_FALL_LOST,    /* out of the area, or into danger */
  TW_FALL_LANDS,
} TwFall;

/* What comes of walking off the tile's edge on that side. */
TwFall tw_ground_fall (const TwGround *ground, TwPoint from, int side, TwPoint *landing);

/* The same for a fall from within `tile`, which becomes the landing. It is never blocked. */
TwFall tw_ground_descend (const TwGround *ground, TwPoint *tile);
