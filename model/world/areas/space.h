/* Where areas lie in the world, and where there is room for one. All rectangles count tiles of the world. */
#pragma once

#include "model/geometry.h"
#include "model/snapshot.h"

typedef enum {
  TW_SIDE_LEFT = 1 << 0,
  TW_SIDE_RIGHT = 1 << 1,
  TW_SIDE_TOP = 1 << 2,
  TW_SIDE_BOTTOM = 1 << 3,
  TW_ALL_SIDES = TW_SIDE_LEFT | TW_SIDE_RIGHT | TW_SIDE_TOP | TW_SIDE_BOTTOM,
} TwSides;

TwRect tw_area_bounds (const TwArea *area);
TwRect tw_tiles_to_pixels (TwRect tiles);

/* The smallest rectangle around a level's areas; empty if it has none. */
TwRect tw_level_bounds (TwSnapshot *snapshot, TwId level);

/* An area that keeps `area` from taking these bounds, or NULL. One that it overlaps already, as after an import or a
 * merge, does not. `area` is NULL for a new one. */
const TwArea *tw_world_obstacle (TwSnapshot *snapshot, const TwArea *area, TwRect bounds);

/* Whether it may take them: they must also be within the limits of an area and of the world. */
gboolean tw_area_check_bounds (TwSnapshot *snapshot, const TwArea *area, TwRect bounds, GError **error);

/* Free bounds of this size that touch `beside`: right, left, below or above. If all four are taken, the first room
 * further right. With no `beside`, right of the whole world. */
TwRect tw_world_find_room (TwSnapshot *snapshot, const TwArea *beside, int width, int height);

/* Moves some sides of `bounds`, which keeps at least one tile. Moving all of them moves the whole. */
TwRect tw_rect_drag (TwRect bounds, TwSides sides, TwPoint by);

/* Moves those sides by at most `reach`, into line with the edges of nearby areas other than `except`. */
TwRect tw_world_snap (TwSnapshot *snapshot, TwId except, TwRect bounds, TwSides sides, int reach);
