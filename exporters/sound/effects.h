/* Sound effects in a build. A game holds only those that something in it plays. */
#pragma once

#include "exporters/compile/compile.h"
#include "model/sound/sound.h"

/* Adds the sound to the game, and returns its number for start_sound: 0 if there is no such sound. */
guint8 tw_cast_sound (TwCompiledGame *game, TwId id);

/* Once all else is compiled: casts the player's own, and checks the limits. */
void tw_finish_sounds (TwCompiledGame *game, GPtrArray *problems);

/* The effect's bytes, as sound.def describes them. */
GByteArray *tw_sound_compile (const TwSound *sound);

/* Appends the effects and their player to the game's file, if it has any. It follows tw_link_sound. */
void tw_link_effects (const TwCompiledGame *game, GByteArray *file, C64Game *record);
