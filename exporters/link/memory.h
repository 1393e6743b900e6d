/* The heap's worst case. In an area it holds the game's file, the level, and every resource that the area needs; all
 * else can be purged. So a game that passes these checks never runs out of memory. */
#pragma once

#include "exporters/compile/compile.h"

/* What the game's file leaves of the heap for a level and its resources. */
gssize tw_heap_room (const TwCompiledGame *game, gsize game_file_size);

/* The area's TwCompiledResources. */
GPtrArray *tw_area_resources (const TwCompiledArea *area);
gsize tw_area_resources_size (const TwCompiledArea *area);

/* Adds an error for a level that is too large for any of its areas, or else for each area whose sprites do not fit
 * beside it. `areas` holds a TwContributor for each. */
void tw_check_memory (const TwCompiledGame *game, const TwCompiledLevel *level, gsize level_size, GArray *areas,
                      gssize room, GPtrArray *problems);
