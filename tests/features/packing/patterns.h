/* Worlds whose maps suit one order, and have much in common. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/pack/orders.h"
#include "tests/support/worlds.h"

/* Adds a level with areas of these sizes, whose tiles are the same few strips, laid at random in that order. */
void tw_add_patterned_level (TwTestWorld *world, TwMapOrder order, const TwPoint *sizes, guint count);

/* A level for each order. In those for rows and columns the first area is small, and the second shares their
 * dictionary. */
TwTestWorld *tw_patterned_world_new (void);

void tw_set_offset_widths (TwProject *project, const char *widths);

/* The byte before the area's stream, in a game that has the module. */
guint8 tw_map_method (const TwCompiledGame *game, const TwCompiledArea *area);
