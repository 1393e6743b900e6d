/* What the stamp, line, rectangle and fill paint with: one grid of tiles, or several to choose from at random.
 *
 * Each call gives a patch that stays within `limit`, a rectangle of the area. The same seed gives the same choices, so
 * a preview shows what will be painted.
 */
#pragma once

#include "model/world/brushes/patch.h"

typedef struct {
  GArray *choices; /* TwGrid, flipped already */
  TwPoint size;    /* of the widest and the tallest choice */
  TwPoint grip;    /* the cell of that size which lies under the pointer */
  TwFlip flip;
  guint32 seed;
} TwPattern;

/* With no choices yet, it paints nothing. */
TwPattern *tw_pattern_new (TwFlip flip, guint32 seed);
void tw_pattern_free (TwPattern *pattern);

/* Adds a copy of the grid as one choice. The pattern is then held by its middle. */
void tw_pattern_add (TwPattern *pattern, const TwGrid *grid);

/* Adds each of the grid's tiles as a choice of its own. */
void tw_pattern_add_tiles (TwPattern *pattern, const TwGrid *grid);

/* Of the places that lie side by side with the one that is held at `start`, the one that covers `at`. */
TwRect tw_pattern_place (const TwPattern *pattern, TwPoint start, TwPoint at);

/* One choice, standing in the middle of such a place. */
TwPatch tw_pattern_stamp (const TwPattern *pattern, TwRect limit, TwRect place);

/* A choice at each cell of the line where it would not overlap the one before. */
TwPatch tw_pattern_line (const TwPattern *pattern, TwRect limit, TwPoint from, TwPoint to);

/* The pattern repeats from the top left corner. An outline is as thick as the pattern. */
TwPatch tw_pattern_rectangle (const TwPattern *pattern, TwRect limit, TwRect bounds, gboolean outline);

/* Floods the cells that connect to `at` by their sides and hold the same tile, or any tile of `alike` if that is not
 * NULL. The pattern repeats from the area's top left corner, so neighbouring fills line up. */
TwPatch tw_pattern_fill (const TwPattern *pattern, TwRect limit, const TwGrid *map, TwPoint at, const TwGrid *alike);

/* The end of the level, upright or diagonal line from `from` that comes nearest to `to`. */
TwPoint tw_line_constrain (TwPoint from, TwPoint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPattern, tw_pattern_free)
