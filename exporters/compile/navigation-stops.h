/* An area's platforms as the engine walks them: a graph of the tiles where something happens. */
#pragma once

#include "exporters/compile/navigation-parts.h"

typedef struct {
  guint to; /* a stop's index */
  int length;
  int move; /* a C64_MOVE_, counting on for each further exit */
  int way;  /* of an Exit */
} TwStopEdge;

typedef struct {
  TwPoint at;
  int number;           /* of its tile, from 0 */
  gboolean left, right; /* whether it can be walked away from, that way */
  guint exits;
  guint edge_count;
  TwStopEdge edges[C64_MOVE_EXIT - 1 + C64_MAX_EXITS];
} TwStop;

/* navigation-routes.c: appends the words of one stop's routes. `stops` ends with one that only numbers the tile after
 * the last. */
void tw_append_routes (GByteArray *bytes, const TwStop *stops, guint count, guint from);
