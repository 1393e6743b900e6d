/* Worlds whose maps suit one order, and have much in common. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/pack/orders.h"
#include "tests/support/worlds.h"

/* Adds a level with areas of these sizes, whose tiles are the same few strips, laid at random in that order. */
void tw_add_patterned_level (TwTestWorld *world, TwMapOrder order, const TwPoint *sizes, guint count);

/* Five areas in rows, five in columns and one in pairs, in a level for each order. */
TwTestWorld *tw_patterned_world_new (void);

/* Widths that suit those maps badly. */
#define TW_POOR_WIDTHS "1/2/3/4:9/10/11/12"

void tw_set_offset_widths (TwProject *project, const char *widths);

/* The byte before the area's stream, in a game that has the module. */
guint8 tw_map_method (const TwCompiledGame *game, const TwCompiledArea *area);
