/* How many hits a fight takes, by the engine's rules. */
#pragma once

#include "model/snapshot.h"

#define TW_SHOT_DAMAGE 1 /* of the game's `shot`, which is lethal */

/* The health that one hit takes. */
int tw_hit_damage (const TwActorType *target, int damage, gboolean non_lethal, gboolean on_weak_point);

/* In each, TW_ID_GAME is the player. */
typedef struct {
  TwId attacker; /* a weapon, a type that does damage itself, or the player with the game's shot */
  TwId target;
  int hits;      /* on its body; 0 if no number is enough */
  int weak_hits; /* the same on a weak point, or -1 if it has none */
} TwMatch;

/* The TwMatches that a type or the player takes part in: first as the target, and then as the attacker. */
GArray *tw_matches_list (TwSnapshot *snapshot, TwId id);
