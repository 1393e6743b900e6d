/* Background art: chars, tiles, shapes and tilesets. */
#pragma once

#include "model/record.h"

#define TW_CHAR_SIZE 8  /* pixels */
#define TW_TILE_SIZE 16 /* pixels */
#define TW_MULTICOLOUR 8
#define TW_MAX_SHAPE_SIDE 64 /* tiles */

typedef struct {
  guint8 rows[TW_CHAR_SIZE];
  guint8 colour; /* 0-15, as in colour RAM: in a mixed area TW_MULTICOLOUR makes the char multicolour */
} TwChar;

typedef enum {
  TW_COLLISION_GROUND = 1 << 0, /* can be stood on; alone, a one-way platform */
  TW_COLLISION_WALL = 1 << 1,   /* solid */
  TW_COLLISION_LADDER = 1 << 2,
  TW_COLLISION_DROP = 1 << 3, /* enemies stop here, and placed items do not fall */
  TW_COLLISION_WATER = 1 << 4,
  TW_COLLISION_HAZARD = 1 << 5,
  TW_COLLISION_CONVEYOR_LEFT = 1 << 6,
  TW_COLLISION_CONVEYOR_RIGHT = 1 << 7,
  TW_COLLISION_LIFT_SHAFT = 1 << 8,
  TW_COLLISION_LIFT_STOP = 1 << 9,
} TwCollision;

/* The ground's surface within a tile. "Up" rises to the right. A gentle slope is two tiles, a low and a high one. */
typedef enum {
  TW_SLOPE_FLAT,
  TW_SLOPE_UP,
  TW_SLOPE_UP_HIGH,
  TW_SLOPE_UP_LOW,
  TW_SLOPE_HALF,
  TW_SLOPE_DOWN,
  TW_SLOPE_DOWN_HIGH,
  TW_SLOPE_DOWN_LOW,
  TW_N_SLOPES,
} TwSlope;

typedef struct {
  TwRecord base;
} TwTileset;

typedef struct {
  TwRecord base;
  TwChar chars[4];       /* top left, top right, bottom left, bottom right */
  TwCollision collision; /* flags */
  TwSlope slope;
} TwTile;

/* Tiles by rows: a shape's picture, or an area's map. TW_ID_NONE is a hole in a shape and empty space in an area. */
typedef struct {
  int width, height;
  TwId *cells;
} TwGrid;

typedef struct {
  TwRecord base;
  TwGrid grid;
} TwShape;

/* How many pixels below the tile's top the surface lies, at x from 0 to 15. */
int tw_slope_depth (TwSlope slope, int x);

/* Replaces the grid with an empty one of this size. */
void tw_grid_reset (TwGrid *grid, int width, int height);

/* TW_ID_NONE outside the grid. */
TwId tw_grid_get (const TwGrid *grid, int x, int y);
