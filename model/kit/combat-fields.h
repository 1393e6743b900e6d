/* The fields of combat.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"

static const char *const aimings[] = { "running", "standing", "ahead", NULL };
static const char *const down_fires[] = { "changes-weapon", "attacks", NULL };
static const char *const drop_rules[] = { "need", "chance", NULL };

static const TwField set_weapon_fields[] = {
  REF ("type", TwSetWeapon, type, TW_KIND_ACTOR_TYPE),
  INT ("set", TwSetWeapon, set, 1, G_MAXUINT8, 1),
  INT ("weight", TwSetWeapon, weight, 1, 100, 1),
  END,
};

// clang-format off
#define COMBAT_GAME_FIELDS \
  BOOL ("combat", TwGame, combat.on), \
  ENUM ("aiming", TwGame, combat.aiming, aimings), \
  ENUM ("down_fire", TwGame, combat.down_fire, down_fires), \
  REF ("armour", TwGame, combat.armour, TW_KIND_ACTOR_TYPE), \
  INT ("armour_share", TwGame, combat.armour_share, 1, 100, 50), \
  ENUM ("drop_rule", TwGame, combat.drop_rule, drop_rules), \
  INT ("low_share", TwGame, combat.low_share, 0, 99, 25), \
  REF ("reload_sound", TwGame, combat.reload_sound, TW_KIND_SOUND), \
  REF ("empty_sound", TwGame, combat.empty_sound, TW_KIND_SOUND)

#define COMBAT_TYPE_FIELDS \
  INT ("pack", TwActorType, combat.pack, 1, TW_MAX_SUPPLY, 1), \
  INT ("most", TwActorType, combat.most, 0, TW_MAX_SUPPLY, 0), \
  BOOL ("melee", TwActorType, combat.melee), \
  INT ("reach", TwActorType, combat.reach, 8, 48, 16), \
  REF ("ammo", TwActorType, combat.ammo, TW_KIND_ACTOR_TYPE), \
  INT ("magazine", TwActorType, combat.magazine, 0, 99, 0), \
  INT ("magazine_time", TwActorType, combat.magazine_time, 2, 500, 60), \
  BOOL ("automatic", TwActorType, combat.automatic), \
  TEXT ("pose", TwActorType, combat.pose), \
  BOOL ("thrown", TwActorType, combat.thrown), \
  INT ("fuse", TwActorType, combat.fuse, 10, 500, 80), \
  INT ("bounce", TwActorType, combat.bounce, 0, TW_BOUNCE_WHOLE - 1, 2), \
  INT ("blast", TwActorType, combat.blast, 4, 48, 32), \
  LIST ("set_weapons", TwActorType, combat.set_weapons, TwSetWeapon, set_weapon_fields)
// clang-format on
