/* What sort of thing an actor type is, and so which of its fields matter. */
#pragma once

#include "model/snapshot.h"

gboolean tw_actor_type_is_weapon (const TwActorType *type);
gboolean tw_actor_type_is_projectile (const TwActorType *type);
gboolean tw_actor_type_is_pickup (const TwActorType *type);

/* Whether it is one that can carry a weapon and be fought: no pickup, projectile or talker. */
gboolean tw_actor_type_fights (const TwActorType *type);

/* Whether it has this behaviour at first, or in any of its phases. */
gboolean tw_actor_type_ever_acts_as (const TwActorType *type, TwBehaviour behaviour);

/* The box with which it touches, from its hotspot, given its sprite's. It is as wide on either side, and keeps the
 * sprite's bottom, or for a projectile its middle. */
TwRect tw_actor_type_body (const TwActorType *type, TwRect sprite);

/* By TwBehaviour: "Walker". */
extern const char *const tw_behaviour_titles[];

/* One word for a list: its behaviour, or "Boss", "Weapon" or "Item". */
const char *tw_actor_type_role (const TwActorType *type);

/* A sentence or two on what it does in the game. */
const char *tw_actor_type_purpose (const TwActorType *type);
