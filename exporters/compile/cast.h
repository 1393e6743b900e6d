/* The actor types and weapons that a game has. Asking for one puts it in the game: whoever asks then needs its unit,
 * and writes its number. All of these give NULL for what the game cannot show.
 *
 *     tw_put_word (record.type, tw_area_cast (area, tw_cast_type (game, type)));
 */
#pragma once

#include "exporters/compile/units.h"

/* Each accepts NULL. */
TwCompiledType *tw_cast_type (TwCompiledGame *game, const TwActorType *type);
TwCompiledType *tw_cast_enemy_weapon (TwCompiledGame *game, const TwActorType *item);

/* Every area needs this one. */
TwCompiledType *tw_cast_player_weapon (TwCompiledGame *game, const TwActorType *item);

/* Its type, or one of its own if it has scripts of its own. */
TwCompiledType *tw_cast_actor (TwCompiledGame *game, const TwActor *actor);

/* A sprite that has a frame, and the Portrait of the sprite with an id. */
TwUnit *tw_cast_sprite (TwCompiledGame *game, const TwSprite *sprite);
TwUnit *tw_cast_portrait (TwCompiledGame *game, TwId id);

/* Each needs the type or weapon, and returns its number, or 0 for NULL. */
int tw_unit_cast (TwUnit *unit, const TwCompiledType *type);
int tw_area_cast (TwCompiledArea *area, const TwCompiledType *type);

/* One of the engine's own, from c64runtime/behaviours. */
TwUnit *tw_cast_behaviour (TwCompiledGame *game, const char *name);

/* The sprite with this id, if it has a frame to show; otherwise NULL. */
const TwSprite *tw_shown_sprite (TwSnapshot *snapshot, TwId id);

typedef TwCompiledType *(*TwCastFunc) (TwCompiledGame *game, const TwActorType *type);

/* Appends the Choices for a list of TwChoice, of which one is picked `percent` of the time, and adds their units to
 * `needs`. */
void tw_cast_choices (TwCompiledGame *game, const GArray *choices, int percent, TwCastFunc cast, GByteArray *bytes,
                      GPtrArray *needs);

/* For types.c: what a type becomes in a phase. */
TwCompiledType *tw_cast_phase (TwCompiledGame *game, const TwCompiledType *before, const TwPhase *phase);
