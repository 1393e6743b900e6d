/* Maps that are drawn as text, for the tests of painting.
 *
 * A letter is the tile of that name, which is made when it is first used, and "." is empty. "/" ends a row.
 */
#pragma once

#include "tests/support/worlds.h"

/* The tile of the world's present tileset. Each letter has its own lopsided picture. */
TwId tw_map_tile (TwTestWorld *world, char letter);

TwId tw_map_add_shape (TwTestWorld *world, const char *rows);
TwId tw_map_add_area (TwTestWorld *world, const char *rows);

guint tw_map_count (TwTestWorld *world, TwKind kind);

/* The first letter of each tile's name; "?" for one that is not in the area's tileset. */
char *tw_map_text (TwTestWorld *world, TwId area);

#define tw_assert_map(world, area, rows)                                                                               \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_autofree char *tw_text = tw_map_text (world, area);                                                              \
    g_assert_cmpstr (tw_text, ==, rows);                                                                               \
  }                                                                                                                    \
  G_STMT_END

/* Undoes one step, and expects the project to be as it was. */
void tw_map_undo_to (TwTestWorld *world, TwSnapshot *before);
