/* Derives the engine's chars and tiles from the art that a tileset's areas show. */
#pragma once

#include "c64runtime/include/layout.h"
#include "model/snapshot.h"

enum {
  TW_TOP_LEFT,
  TW_TOP_RIGHT,
  TW_BOTTOM_LEFT,
  TW_BOTTOM_RIGHT,
  TW_N_CORNERS,
};

/* From the cheapest to the dearest. */
typedef enum {
  TW_COLOUR_NONE,
  TW_COLOUR_PER_TILE,
  TW_COLOUR_BY_CODE,
  TW_COLOUR_BY_TABLE,
} TwColourMethod;

/* A bit for each value of colour RAM. */
typedef guint16 TwColourSet;

/* Two tiles with the same look are one tile to the engine. */
typedef struct {
  guint64 images[TW_N_CORNERS];
  TwColourSet accepts[TW_N_CORNERS]; /* the colours with which the char looks right */
  guint64 collision;                 /* the engine's byte, widened so that the struct has no padding */
} TwTileLook;

typedef struct {
  TwTileLook look;
  guint uses; /* cells that show it */
  int number;
  TwColourMethod method;
  guint8 codes[TW_N_CORNERS];
  guint8 colours[TW_N_CORNERS];
} TwEngineTile;

typedef struct {
  GPtrArray *tiles;   /* TwEngineTile, the most used first */
  GHashTable *by_id;  /* TwId * -> TwEngineTile, for every id in the areas; TW_ID_NONE too, if they have empty space */
  GHashTable *images; /* guint64 * -> the number of corners that show it */
} TwDerivedTiles;

/* `areas` holds TwAreas. A tile that the project lacks counts as empty space. */
TwDerivedTiles *tw_derive_tiles (TwSnapshot *snapshot, const GPtrArray *areas);
void tw_derived_tiles_free (TwDerivedTiles *derived);

/* Numbers at most C64_MAX_TILES tiles. Each takes its place in the tileset's order if it can, so that an edit to one
 * leaves the others' numbers, and with them the packed maps, as they were. */
void tw_number_tiles (TwDerivedTiles *derived, TwSnapshot *snapshot, TwId tileset);

/* The colours that suit all four of the tile's chars. */
TwColourSet tw_tile_common_colours (const TwEngineTile *tile);

/* The engine's collision byte. A NULL tile is empty space. */
guint8 tw_tile_collision (const TwTile *tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwDerivedTiles, tw_derived_tiles_free)
