/* Masters a game as several 1541 disk sides. */
#pragma once

#include "exporters/build.h"
#include "exporters/link/uses.h"

/* Whether the game outgrows a side, or has a level pinned to a later one. If so, it must be linked with `side_files`.
 */
gboolean tw_sides_are_needed (const TwMastering *whole, const TwUses *uses);

/* Whether that is plain before it is linked, as no directory holds so many files. */
gboolean tw_sides_are_certain (guint file_count);

/* Fills in the record's entry, and appends the code that asks for a side if the game has `side_files`. */
void tw_link_sides (const TwCompiledGame *game, GByteArray *file, C64Game *record);

/* Adds all sides to the build, or none and a problem. */
void tw_sides_master (const TwMastering *whole, const TwUses *uses, TwBuild *build);
