/* Tilesets and maps written as letters, for the tests of drawing. Each letter is a tile of multicolour chars like no
 * other's, and a dot is a hole. Rows end with a space: "ab. ccc ". */
#pragma once

#include "tests/support/worlds.h"

/* These add the tiles that they name first. */
TwId tw_sketch_shape (TwTestWorld *world, const char *rows);
TwId tw_sketch_area (TwTestWorld *world, const char *rows);

const TwTile *tw_sketch_tile (TwTestWorld *world, char letter);

/* The tile in a cell of a shape or an area, or NULL. */
const TwTile *tw_sketch_cell (TwTestWorld *world, TwId shape_or_area, int x, int y);

/* A digest of how all the areas look and collide. */
char *tw_sketch_digest (TwProject *project);
