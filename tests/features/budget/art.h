/* Art for the tests of a tileset's budget. */
#pragma once

#include "tests/support/worlds.h"

/* A multicolour tile of the four chars from `first` on, which has no collision. */
TwId tw_art_tile (TwTestWorld *world, guint first);

TwId tw_art_shape (TwTestWorld *world, const char *name, int width, int height, const TwId *tiles);

/* `frame` may be none. */
TwId tw_art_animation (TwTestWorld *world, TwId shape, TwMotion motion, TwId frame);

/* Scenery with two frames. */
TwId tw_art_object (TwTestWorld *world, TwId area, TwPoint at, TwId first, TwId second);

/* An area without empty space that shows exactly so many different chars and tiles. */
TwId tw_art_area (TwTestWorld *world, guint chars, guint tiles);
