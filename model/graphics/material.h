/* CharPad's materials, which are a number on each char, and the collision that they stand for. */
#pragma once

#include "model/graphics/tile.h"

#define TW_N_MATERIALS 16

typedef struct {
  const char *name; /* as typed on the command line */
  TwCollision collision;
  TwSlope slope;
} TwMaterial;

/* What each number means unless the user says otherwise. */
extern const TwMaterial tw_materials[TW_N_MATERIALS];

/* The number that comes closest to the tile's collision. `exact` tells whether they are the same. */
int tw_tile_material (const TwTile *tile, gboolean *exact);

/* In raw files a tile's collision is a word: its TwCollision flags, and from this bit up its TwSlope. */
#define TW_RAW_SLOPE_SHIFT 13
#define TW_RAW_COLLISION_MASK (2 * TW_COLLISION_ANCHOR - 1)
