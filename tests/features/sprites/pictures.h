/* Pictures for tests of sprites. */
#pragma once

#include "model/graphics/sprite.h"

/* From rows of hex digits, with '.' for a transparent pixel. `rows` ends with NULL. */
TwPicture tw_test_picture (const char *const *rows);

/* Clipped to the picture. */
void tw_test_fill_picture (TwPicture *picture, TwRect rect, int colour);

/* Each run of `span` pixels is transparent or one of the first `colours` colours, at random. */
TwPicture tw_test_noise_picture (GRand *rand, int width, int height, int span, int colours);

/* Like a creature: shaded ovals in wide pixels, of colours 0 to 4, with some hires flecks of black. */
TwPicture tw_test_creature_picture (GRand *rand, int width, int height, int ovals);
