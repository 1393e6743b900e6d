/* Slow and plain ways to count parts, which share no code with Cover. */
#pragma once

#include "model/graphics/sprite.h"

/* The fewest parts of any kinds, places and order that show a picture of at most 32 opaque pixels, or `most` + 1 if
 * it takes more than that. */
guint tw_test_fewest_parts (const TwPicture *picture, const int shared_colours[2], guint most);

/* The fewest that any grid of 24x21 cells needs, when each cell has hires parts and at most one multicolour part. */
guint tw_test_fewest_grid_parts (const TwPicture *picture, const int shared_colours[2]);
