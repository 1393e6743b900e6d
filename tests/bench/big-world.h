/* A world of the size of the largest C64 games, made from a seed, for benchmarks and tests. */
#pragma once

#include "model/project.h"

#define TW_BIG_WORLD_SCREENS 750
#define TW_BIG_WORLD_TILESETS 21
#define TW_BIG_WORLD_LEVELS 30
#define TW_BIG_WORLD_SEED 1 /* the one that the benchmarks use */

/* A project in memory, with no history. The seed decides all of it, the ids too. */
TwProject *tw_big_world_new (guint32 seed);
