/* Replacing one shape by another on the maps. The shapes and their tiles stay as they are. */
#pragma once

#include "model/project.h"

typedef struct {
  TwId from, to; /* shapes of one tileset */
  TwId area;     /* none: every area of that tileset */
  TwRect cells;  /* of that area; empty for all of it */

  /* FALSE: each whole copy of `from` goes, and `to` stands on its bottom left corner.
   * TRUE: each tile of `from` gives way to the tile at the same place in `to`. If the shapes differ in size, `to`
   * repeats across those cells instead. */
  gboolean by_tile;
} TwReplacement;

typedef struct {
  guint places; /* copies or tiles that would change */
  guint areas;
} TwReplaceCount;

/* Counts nothing for a replacement that would be refused. */
TwReplaceCount tw_replace_count (TwSnapshot *snapshot, const TwReplacement *replacement);

/* One undo step. */
gboolean tw_replace (TwProject *project, const TwReplacement *replacement, GError **error);
