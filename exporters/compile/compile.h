/* The build's first step: from a snapshot to the engine's data, not yet packed or placed. */
#pragma once

#include "exporters/compile/map.h"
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
  GArray *links;         /* C64Link */
  GPtrArray *neighbours; /* the TwCompiledArea that each link leads to */
} TwCompiledArea;

typedef struct {
  C64Step step;     /* all but `next` */
  guint next_index; /* among the steps */
} TwCompiledStep;

typedef struct {
  gconstpointer sprite; /* NULL for the default player */
  guint8 shared_colours[2];
  guint first_steps[C64_ANIMATION_COUNT];
  GArray *steps;      /* TwCompiledStep */
  GByteArray *images; /* TW_IMAGE_SIZE bytes each */
} TwCompiledPlayer;

#define TW_IMAGE_SIZE 64

/* It borrows from the snapshot. Tilesets and levels that no area uses are left out. */
typedef struct {
  TwSnapshot *snapshot;
  GPtrArray *tilesets; /* TwCompiledTileset */
  GPtrArray *levels;   /* TwCompiledLevel */
  GPtrArray *areas;    /* TwCompiledArea */
  GHashTable *by_id;   /* TwId * -> any of those three */
  GHashTable *objects; /* TwObject -> its place among its area's Objects, from 1 */
  TwCompiledPlayer player;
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
