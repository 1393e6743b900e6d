/* The build's first step: from a snapshot to the engine's data, not yet packed or placed. */
#pragma once

#include "exporters/compile/map.h"
#include "exporters/compile/module.h"
#include "exporters/compile/state.h"
#include "model/problem.h"

typedef struct TwUnit TwUnit;
typedef struct TwScripts TwScripts;
typedef struct TwKit TwKit;

typedef struct {
  const TwTileset *source;
  GPtrArray *areas; /* TwCompiledArea */
  guint8 file_number;
  C64Tileset data;
  TwDerivedTiles *derived;
  guint effect_count;     /* the effects that it has room for, from the first */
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
  GByteArray *actors;  /* see actors.def */
  GByteArray *navigation;
  TwUnit *spawner;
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

/* What a sprite is like to the actors that wear it. */
typedef struct {
  int reach; /* as in a Type */
  guint most_parts;
  TwRect body;                    /* of its first frame, from the hotspot */
  gboolean boxed, strikes;        /* as in a Type's flags */
  int times[C64_ANIMATION_COUNT]; /* the video frames of each of the engine's animations; 0 if it lacks it */
} TwFigure;

/* A sprite, a behaviour, a type, a script or an assembly module. See units.h. */
struct TwUnit {
  const char *name;
  const TwRecord *source; /* the project's; NULL for what is built in */
  TwModule *module;
  GPtrArray *needs;    /* TwUnit */
  GArray *references;  /* TwUnitReference */
  GPtrArray *areas;    /* the TwCompiledAreas that need it */
  gboolean finds_ways; /* so its areas need routes */
  gboolean draws;      /* a module that has a draw routine */

  const TwSprite *sprite; /* NULL for all but the project's sprites */
  gboolean shot;
  TwFigure figure;

  TwCompiledResource *resource; /* NULL if no area needs it */
  guint offset;                 /* there */
};

typedef struct {
  guint at;
  TwUnit *target;
} TwUnitReference;

/* A Type or a Weapon. See cast.h. */
typedef struct TwCompiledType TwCompiledType;

struct TwCompiledType {
  const TwActorType *source; /* its own; with what a placed actor or a phase changes, if it is for one */
  const TwPhase *phase;
  int number;
  TwUnit *unit;
  TwUnit *sprite;             /* NULL for a weapon */
  TwCompiledType *projectile; /* NULL for all else */
};

/* It borrows from the snapshot. Tilesets and levels that no area uses are left out. */
typedef struct TwCompiledGame {
  TwSnapshot *snapshot;
  GPtrArray *tilesets;  /* TwCompiledTileset */
  GPtrArray *levels;    /* TwCompiledLevel */
  GPtrArray *areas;     /* TwCompiledArea */
  GHashTable *by_id;    /* TwId * -> any of those three */
  GHashTable *objects;  /* TwObject -> its place among its area's Objects, from 1 */
  GPtrArray *units;     /* TwUnit */
  GPtrArray *resources; /* TwCompiledResource */
  GPtrArray *types;     /* TwCompiledType, by number */
  GHashTable *unit_keys, *type_keys;
  GPtrArray *everywhere; /* the TwUnits that every area needs */
  GPtrArray *unseen;     /* the TwActorTypes that are asked for, but have no sprite */
  GPtrArray *songs;      /* TwGameSong */
  GPtrArray *sounds;     /* the TwSounds that it plays, by number from 1 */
  GArray *effect_uses;   /* see exporters/kit/effects.c */
  TwCompiledType *player;
  int weapon;      /* the number of the player's first */
  int weapon_set;  /* of the area whose actors are being cast, and otherwise 0 */
  int features;    /* C64_FEATURE_ bits */
  guint song_room; /* the bytes of the largest song's file */
  gboolean writes_saves;
  guint side_files; /* for the link: how many files it has, if they are on several disk sides */
  TwState *state;
  TwScripts *scripts;
  TwKit *kit;
  int sprite_colours[2];
  C64Place start;
  gboolean no_cache;
  GBytes *text_pairs; /* borrowed while it compiles; NULL: it learns its own */
} TwCompiledGame;

/* With no `start_area`, the game starts where its settings say. Adds all problems that it finds, and returns NULL if
 * one is an error. */
TwCompiledGame *tw_compile (TwSnapshot *snapshot, TwId start_area, TwPoint start, GPtrArray *problems);
TwCompiledGame *tw_compile_without_cache (TwSnapshot *snapshot, TwId start_area, TwPoint start, GPtrArray *problems);

/* The same game, but it packs its texts as `running` does, so that editing one text changes no other. */
TwCompiledGame *tw_compile_like (const TwCompiledGame *running, TwSnapshot *snapshot, TwId start_area, TwPoint start,
                                 GPtrArray *problems);
void tw_compiled_game_free (TwCompiledGame *game);

static inline void
tw_put_word (guint8 word[2], int value)
{
  word[0] = (guint8) value;
  word[1] = (guint8) ((guint) value >> 8);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCompiledGame, tw_compiled_game_free)
