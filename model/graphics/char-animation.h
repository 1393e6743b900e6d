/* What a char animation shows at each step. The canvas and the compiler both ask here, so they agree. */
#pragma once

#include "model/snapshot.h"

/* The steps of one round; at least 1. */
int tw_char_animation_length (TwSnapshot *snapshot, const TwCharAnimation *animation);

/* The chars that a cell of the animation's shape shows at a step. The cell must hold a tile. */
void tw_char_animation_show (TwSnapshot *snapshot, const TwCharAnimation *animation, int step, TwPoint cell,
                             TwChar chars[4]);

typedef struct {
  const TwCharAnimation *animation;
  TwPoint cell;
} TwAnimatedTile;

/* TwId * of each animated tile -> TwAnimatedTile. A tile follows the first animation and cell that hold it. */
GHashTable *tw_tileset_animated_tiles (TwSnapshot *snapshot, TwId tileset);
