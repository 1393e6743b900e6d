/* Guesses how a sheet is laid out. */
#pragma once

#include "importers/sprites/options.h"
#include "model/graphics/sprite.h"

/* Fills in the cell's size, if it is 0, and whether the pixels are wide, if that is still to be guessed. */
void tw_guess_grid (const TwPicture *sheet, TwSpriteOptions *options);

/* Whether it has several colours in single pixels, as multicolour art at half width has. */
gboolean tw_looks_half_width (const TwPicture *sheet);
