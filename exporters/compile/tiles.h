/* Derives the engine's chars and tiles from the art that a tileset's areas show. */
#pragma once

#include "c64runtime/include/layout.h"
#include "exporters/compile/art.h"
#include "model/graphics/char-animation.h"
#include "model/id-map.h"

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

/* A char's pixels over time. There is one of these for all chars that always look the same. */
typedef struct {
  const TwCharAnimation *animation; /* NULL if they never change */
  guint length;
  guint64 steps[]; /* eight rows each */
} TwCharImage;

/* Two tiles with the same look are one tile to the engine. It has no padding. */
typedef struct {
  const TwCharImage *images[TW_N_CORNERS];
  TwColourSet accepts[TW_N_CORNERS]; /* the colours with which the char always looks right; none if it must change */
  const TwAnimatedTile *recoloured;  /* if any must */
  guint16 collision;                 /* the engine's collision byte, and above it its surface bits */
  guint16 replaced;                  /* an object swaps it for another, so it cannot count on old colours */
  guint32 unused;
} TwTileLook;

typedef struct {
  TwTileLook look;
  guint uses; /* cells that show it */
  int number;
  TwColourMethod method;
  guint8 codes[TW_N_CORNERS];
  guint8 colours[TW_N_CORNERS];
  TwColourSet later_colours[TW_N_CORNERS]; /* all that an animation gives it */
} TwEngineTile;

typedef struct {
  GPtrArray *tiles;     /* TwEngineTile, the most used first */
  TwIdMap by_id[2];     /* TwEngineTile, as it is and as `replaced`; TW_ID_NONE is empty space */
  GHashTable *images;   /* a set of TwCharImage */
  GHashTable *animated; /* from tw_tileset_animated_tiles */
} TwDerivedTiles;

/* `areas` holds TwAreaArts. A tile that the project lacks counts as empty space. */
TwDerivedTiles *tw_derive_tiles (TwSnapshot *snapshot, TwId tileset, const GPtrArray *areas);
void tw_derived_tiles_free (TwDerivedTiles *derived);

/* As in a TwTileLook. */
guint16 tw_engine_collision (const TwTile *tile);

/* NULL if no area shows that tile. */
const TwEngineTile *tw_derived_tile (const TwDerivedTiles *derived, TwId id);

/* The tile in a cell of one of an object's frames. */
const TwEngineTile *tw_derived_object_tile (const TwDerivedTiles *derived, const TwObjectArt *art, guint frame,
                                            int cell);

/* Numbers at most C64_MAX_TILES tiles. Each takes its place in the tileset's order if it can, so that an edit to one
 * leaves the others' numbers, and with them the packed maps, as they were. */
void tw_number_tiles (TwDerivedTiles *derived, TwSnapshot *snapshot, TwId tileset);

/* The colours that suit all four of the tile's chars; none if it has to write each char's. */
TwColourSet tw_tile_common_colours (const TwEngineTile *tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwDerivedTiles, tw_derived_tiles_free)
