/* Whether a game has checkpoints, and what a saved one takes. */
#pragma once

#include "exporters/compile/compile.h"

/* Gives the game the engine's checkpoints. `writes`: this one goes to a slot too. */
void tw_use_checkpoints (TwCompiledGame *game, gboolean writes);

/* The first comes before the scripts are compiled, and the second once all of the state is numbered. */
void tw_begin_saves (TwCompiledGame *game);
void tw_check_saves (const TwCompiledGame *game, GPtrArray *problems);

int tw_save_slots (const TwCompiledGame *game);

/* The bytes of a saved game without its SaveHeader, and those of its record, which are even. */
guint tw_saved_size (const TwCompiledGame *game);
guint tw_save_record_size (const TwCompiledGame *game);

/* How many slots of that size fit a GMod2. */
guint tw_eeprom_slots (const TwCompiledGame *game);

/* Names what takes the most of them, for a problem's message. */
char *tw_describe_saved (const TwCompiledGame *game);

/* A hash of all that gives a saved game's bytes their meaning. */
void tw_save_layout (const TwCompiledGame *game, guint8 *hash, gsize size);
