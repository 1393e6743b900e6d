/* Which files each level loads, and how the player gets from level to level. It all follows from the compiled areas. */
#pragma once

#include "exporters/compile/compile.h"

#define TW_PIN_NONE 0
#define TW_PIN_ALL (-1)

typedef struct {
  guint level; /* its place in TwUses */
  guint count; /* of the doors, edges and scripts that lead there or back */
} TwLevelLink;

typedef struct {
  const TwCompiledLevel *level;
  GByteArray *files; /* their numbers, as it loads them */
  GArray *links;     /* TwLevelLink */
  guint returns;     /* links with the first side itself, where the game starts and saves */
  int pin;           /* a side, from 1, or a TW_PIN_ */
} TwLevelUse;

typedef struct {
  GByteArray *opening; /* the files that are read before play, or to save */
  guint count;
  TwLevelUse *levels; /* the start's first, and then always one with the most links to those before */
} TwUses;

TwUses *tw_uses_new (const TwCompiledGame *game, guint file_count, gboolean has_front);
void tw_uses_free (TwUses *uses);

/* Appends those of the files that the list lacks. */
void tw_uses_merge (GByteArray *list, const GByteArray *files);

/* Every file's number, in the order of its first use. */
GByteArray *tw_uses_order (const TwUses *uses);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwUses, tw_uses_free)
