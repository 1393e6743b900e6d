/* Numbers the game's lasting state, in the order in which it is asked for. */
#pragma once

#include "model/record.h"

typedef struct TwState TwState;

TwState *tw_state_new (void);
void tw_state_free (TwState *state);

/* The bit of a story flag or an object; or the first bit of a placed actor or a spawn point, which is also its actor's
 * id. The others are in actors.def. */
int tw_state_bit (TwState *state, gconstpointer record);
gboolean tw_state_has_bit (const TwState *state, gconstpointer record);

/* A variable, from 1. `key` is an item's type, or an interned name. */
int tw_state_variable (TwState *state, gconstpointer key);

guint tw_state_count_bits (const TwState *state);

/* Appends the state as a new game has it, and returns the offset of its bits from its variables. */
guint tw_state_append (const TwState *state, GByteArray *file);
