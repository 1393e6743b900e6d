/* Actor types for tests of the engine. All have the same body: 24x21 pixels above the hotspot. */
#pragma once

#include "tests/support/sprites.h"

/* A type with a sprite of its own, for tw_test_put. */
TwActorType *tw_test_new_type (TwTestWorld *world, const char *name, TwBehaviour behaviour);

/* An item that fires a small projectile, whose hotspot is in its middle. It is for tw_test_put. */
TwActorType *tw_test_new_weapon (TwTestWorld *world, int damage, gboolean non_lethal);

void tw_test_add_choice (GArray *choices, TwId type, int weight);

/* Gives the player a sprite like the types', this much health, and a weapon unless it is none. */
void tw_test_arm_player (TwTestWorld *world, int health, TwId weapon);
