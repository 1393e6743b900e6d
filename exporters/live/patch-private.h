/* What the steps of a patch share. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/link/address.h"
#include "exporters/live/patch.h"
#include "exporters/watch/map-private.h"

#define TW_PATCH_PLAYER 0 /* slot */

/* The game as it is, or as it will be. */
typedef struct {
  const TwBuild *build;
  const TwCompiledGame *game;
  const TwCompiledArea *area; /* the player's */
  guint8 *ram;
} TwPatchSide;

typedef struct {
  TwPatchSide old, new;  /* new.ram starts as a copy */
  TwCpu *cpu;            /* whose memory is new.ram */
  gboolean ways_changed; /* the area has other navigation */
  int ways_shift;        /* how far that has moved */
  const char *obstacle;
} TwPatch;

/* The steps, in their order. Each returns FALSE after tw_patch_refuse. */
gboolean tw_patch_resources (TwPatch *patch);
gboolean tw_patch_level (TwPatch *patch);
gboolean tw_patch_actors (TwPatch *patch);
gboolean tw_patch_scripts (TwPatch *patch);
gboolean tw_patch_tileset (TwPatch *patch);
gboolean tw_patch_view (TwPatch *patch);

static inline gboolean
tw_patch_refuse (TwPatch *patch, const char *obstacle)
{
  patch->obstacle = obstacle;
  return FALSE;
}

static inline guint8 *
tw_patch_at (const TwPatchSide *side, const char *label)
{
  return &side->ram[tw_engine_address (label)];
}

static inline GBytes *
tw_build_file (const TwBuild *build, guint number)
{
  return g_array_index (build->files, TwBuildFile, number).content;
}

static inline gboolean
tw_same_bytes (const GByteArray *a, const GByteArray *b)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len) == 0);
}

/* Writes the bytes that the edit changes, and leaves those that the game has changed. */
void tw_patch_merge (guint8 *ram, const guint8 *old, const guint8 *new, gsize size);

/* Has the machine run one of the engine's routines before it goes on. */
void tw_patch_call (TwPatch *patch, const char *label);

/* Where a unit is in memory; 0 if it is not. */
guint tw_patch_unit_address (const TwPatchSide *side, const TwUnit *unit);

/* The place in `units`, on both sides, of the unit that holds this old address; -1 if none does. */
int tw_patch_find_unit (const TwPatch *patch, guint address);

/* Whether the two differ at most in where the units that they refer to are, and in the bytes that `free_bytes` has
 * flags for. That may be NULL. */
gboolean tw_units_are_alike (const TwUnit *old, const TwUnit *new, const gboolean *free_bytes, gsize count);
