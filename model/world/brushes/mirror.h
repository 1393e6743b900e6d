/* Mirrored tiles. The C64 cannot flip a char, so a flipped tile is another tile of the tileset. */
#pragma once

#include "model/project.h"

typedef enum {
  TW_FLIP_NONE = 0,
  TW_FLIP_X = 1 << 0, /* left for right */
  TW_FLIP_Y = 1 << 1, /* top for bottom */
} TwFlip;

/* Where a cell of a rectangle of this size, at 0,0, lies after the flip. */
TwPoint tw_flip_point (TwFlip flip, TwPoint cell, TwPoint size);

/* The tile of the area's tileset that looks and collides like the flipped `tile`, or NULL. That may be `tile` itself.
 * A slope that is turned upside down is flat on top. */
const TwTile *tw_tile_find_mirror (TwSnapshot *snapshot, const TwArea *area, const TwTile *tile, TwFlip flip);

/* The same, but adds the tile if there is none. Call it inside an edit. */
TwId tw_tile_ensure_mirror (TwProject *project, const TwArea *area, const TwTile *tile, TwFlip flip);
