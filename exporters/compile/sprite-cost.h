#pragma once

#include "model/snapshot.h"

/* The bytes of memory that a sprite takes in the game. Frames that no animation shows cost nothing. */
gsize tw_sprite_cost (TwSnapshot *snapshot, TwId sprite_id);
