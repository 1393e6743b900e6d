/* The plain way to cover a picture, which Cover has to beat. */
#pragma once

#include "model/graphics/sprite.h"

/* Appends the parts of the grid of 24x21 cells, at any offset, that needs fewest. Each cell has a hires part for each
 * of its colours, but for those that one multicolour part behind them can show. */
void tw_cover_with_grid (const TwPicture *picture, const int shared_colours[2], GArray *parts);
