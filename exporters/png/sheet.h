/* A PNG with a picture in the top left of each cell of a grid, by rows. A text in the file states the grid. */
#pragma once

#include "exporters/sprites/reel.h"

GBytes *tw_png_encode_sheet (TwReel *reel, GError **error);
