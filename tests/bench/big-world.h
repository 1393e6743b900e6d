/* Games of the size of the largest on the C64, made from a seed, for benchmarks and tests. Each is a project in memory,
 * with no history. The seed decides all of it, the ids too. */
#pragma once

#include "model/project.h"

#define TW_BIG_WORLD_SCREENS 750
#define TW_BIG_WORLD_TILESETS 21
#define TW_BIG_WORLD_LEVELS 30
#define TW_BIG_WORLD_SEED 1 /* the one that the benchmarks use */

#define TW_FULL_GAME_ACTORS 600
#define TW_FULL_GAME_SCRIPTS 200 /* of about 300 bytes, as built */
#define TW_FULL_GAME_SONGS 20    /* of about 2 KB, as built */
#define TW_FULL_GAME_MAX_SCALE 100

/* The maps alone, with plain actors and objects on them. */
TwProject *tw_big_world_new (guint32 seed);

/* A whole game, with `scale` times each of the counts above. A build has too few files for ten times. */
TwProject *tw_full_game_new (guint32 seed, int scale);
