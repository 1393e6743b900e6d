/* What the engine's multiplexer can show at once. `tops` are the y of parts, in any order. */
#pragma once

#include "c64runtime/include/layout.h"
#include "model/graphics/sprite.h"

/* The most parts that show on one line, and the first such line. */
guint tw_multiplex_peak (const int *tops, guint count, int *line);

/* How many hardware sprites are taken on a line: those that show a part, and those that are on their way to the next.
 * A part takes one from 4 lines above it, and from 2 more for each other part that starts close below it. */
guint tw_multiplex_load (const int *tops, guint count, int line);

/* The most that tw_multiplex_load gives, and the first such line. Above C64_HARDWARE_SPRITES, parts may be dropped. */
guint tw_multiplex_peak_load (const int *tops, guint count, int *line);
