/* The build's first step: from a snapshot to the engine's data, not yet packed or placed. */
#pragma once

#include "exporters/compile/map.h"
#include "exporters/compile/module.h"
#include "model/problem.h"

typedef struct {
  const TwTileset *source;
  GPtrArray *areas; /* TwCompiledArea */
  guint8 file_number;
  C64Tileset data;
  TwDerivedTiles *derived;
  GByteArray *animations; /* see ANIMATE_ in layout.def */
} TwCompiledTileset;

typedef struct {
  const TwLevel *source;
  GPtrArray *areas; /* TwCompiledArea */
  guint8 file_number;
} TwCompiledLevel;

typedef struct {
  const TwArea *source;
  TwCompiledLevel *level;
  TwCompiledTileset *tileset;
  guint8 index; /* in its level */
  TwAreaArt art;
  TwEngineMap map;
  int redraw_cycles;   /* of its dearest view */
  GByteArray *objects; /* a count and that many Objects */
  GByteArray *actors;  /* a word, and that many Actors */
  GByteArray *navigation;
  GPtrArray *units;        /* the TwUnits that it needs */
  guint8 sprite_limits[2]; /* as in its Area record */
  GArray *links;           /* C64Link */
  GPtrArray *neighbours;   /* the TwCompiledArea that each link leads to */
} TwCompiledArea;

typedef struct {
  GPtrArray *units; /* TwUnit */
  GBytes *file;
  guint8 file_number;
} TwCompiledResource;

/* A sprite or a behaviour. */
typedef struct {
  const char *name;
  const TwSprite *sprite; /* NULL for a behaviour, and for the default player */
  gboolean shot;
  GPtrArray *areas; /* the TwCompiledAreas that need it */
  TwModule *module;
  int reach;
  guint most_parts;
  GPtrArray *problems; /* while it is compiled */
  TwCompiledResource *resource;
  guint offset; /* there */
} TwUnit;

typedef struct {
  TwUnit *sprite, *code; /* either may be NULL, and both are if no area has the type */
  gboolean minor;
} TwCompiledType;

/* It borrows from the snapshot. Tilesets and levels that no area uses are left out. */
typedef struct {
  TwSnapshot *snapshot;
  GPtrArray *tilesets;  /* TwCompiledTileset */
  GPtrArray *levels;    /* TwCompiledLevel */
  GPtrArray *areas;     /* TwCompiledArea */
  GHashTable *by_id;    /* TwId * -> any of those three */
  GHashTable *objects;  /* TwObject -> its place among its area's Objects, from 1 */
  GPtrArray *units;     /* TwUnit */
  GPtrArray *resources; /* TwCompiledResource */
  GArray *types;        /* TwCompiledType, by number */
  guint shot_type;
  int sprite_colours[2];
  C64Place start;
} TwCompiledGame;

/* With no `start_area`, the game starts where its settings say. Adds all problems that it finds, and returns NULL if
 * one is an error. */
TwCompiledGame *tw_compile (TwSnapshot *snapshot, TwId start_area, TwPoint start, GPtrArray *problems);
void tw_compiled_game_free (TwCompiledGame *game);

static inline void
tw_put_word (guint8 word[2], int value)
{
  word[0] = (guint8) value;
  word[1] = (guint8) ((guint) value >> 8);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCompiledGame, tw_compiled_game_free)
