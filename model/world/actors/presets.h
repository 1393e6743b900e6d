/* Making actor types and items, with numbers that give a fair fight against a player with 8 health. */
#pragma once

#include "model/project.h"

typedef enum {
  TW_PRESET_WALKER,
  TW_PRESET_PATROLLER,
  TW_PRESET_CHASER,
  TW_PRESET_FLYER,
  TW_PRESET_TURRET,
  TW_PRESET_GUARD,
  TW_PRESET_BOSS,
  TW_PRESET_TALKER,
  TW_PRESET_SHOPKEEPER,
  TW_PRESET_SCRIPT,
  TW_PRESET_ASSEMBLY,
  TW_PRESET_PROJECTILE,
  TW_PRESET_ITEM,
  TW_PRESET_KEY,
  TW_PRESET_WEAPON,
  TW_PRESET_HEALTH,
  TW_PRESET_MEDICINE,
  TW_PRESET_SKILL,
  TW_PRESET_MELEE,
  TW_PRESET_GUN,
  TW_PRESET_GRENADE,
  TW_PRESET_ARMOUR,
  TW_N_PRESETS,
} TwActorPreset;

const char *tw_actor_preset_title (TwActorPreset preset);

/* Each is one undo step, and returns the new type's id, or none with an error. */

/* `name` is NULL for the preset's title, and gains a number if it is taken. A weapon comes with its projectile. A
 * turret or a boss gets the project's first aimed weapon, which is made if there is none. A guard turns
 * stealth on, and the presets from the melee weapon on turn combat on. A gun comes with its ammunition too. A
 * shopkeeper comes with a ware and the script that opens its shop, and gives the game money if it has none. */
TwId tw_actor_type_add (TwProject *project, TwActorPreset preset, const char *name, GError **error);

/* The copy comes next in the list. */
TwId tw_actor_type_duplicate (TwProject *project, TwId id, GError **error);

/* The phase that would follow its last: half the health, and faster. */
TwPhase tw_phase_after (const TwActorType *type, guint phases);
