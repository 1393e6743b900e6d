/* The fields of actor-type.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"
#include "model/kit/combat-fields.h"
#include "model/kit/presentation-fields.h"
#include "model/kit/progress-fields.h"
#include "model/kit/stealth-fields.h"
#include "model/world/actor-type.h"

static const char *const behaviours[] = {
  "turret", "walker", "patroller", "chaser", "flyer", "projectile", "pickup", "talker", "script", "assembly", NULL,
};

static const TwField choice_fields[] = {
  REF ("type", TwChoice, type, TW_KIND_ACTOR_TYPE),
  INT ("weight", TwChoice, weight, 1, 100, 1),
  END,
};

static const TwField phase_fields[] = {
  INT ("health", TwPhase, health, 1, G_MAXUINT8, 1),
  ENUM ("behaviour", TwPhase, behaviour, behaviours),
  SPEED ("speed", TwPhase, speed),
  REF ("weapon", TwPhase, weapon, TW_KIND_ACTOR_TYPE),
  REF ("sprite", TwPhase, sprite, TW_KIND_SPRITE),
  REF ("script", TwPhase, script, TW_KIND_SCRIPT),
  END,
};

static const TwField actor_type_fields[] = {
  BASE,
  BOOL ("item", TwActorType, item),
  REF ("sprite", TwActorType, sprite, TW_KIND_SPRITE),
  ENUM ("behaviour", TwActorType, behaviour, behaviours),
  BYTE ("width", TwActorType, width, 0),
  INT ("height", TwActorType, height, 0, 127, 0),
  SPEED ("speed", TwActorType, speed),
  INT ("range", TwActorType, range, 1, 127, 4),
  BYTE ("health", TwActorType, health, 0),
  PERCENT ("lethal_resistance", TwActorType, lethal_resistance, 0),
  PERCENT ("non_lethal_resistance", TwActorType, non_lethal_resistance, 0),
  BYTE ("damage", TwActorType, damage, 0),
  BOOL ("non_lethal", TwActorType, non_lethal),
  BYTE ("heals", TwActorType, heals, 0),
  LIST ("weapons", TwActorType, weapons, TwChoice, choice_fields),
  LIST ("drops", TwActorType, drops, TwChoice, choice_fields),
  PERCENT ("drop_chance", TwActorType, drop_chance, 100),
  REF ("projectile", TwActorType, projectile, TW_KIND_ACTOR_TYPE),
  INT ("reload", TwActorType, reload, 2, 500, 50),
  BOOL ("aimed", TwActorType, aimed),
  BOOL ("boss", TwActorType, boss),
  INT ("weak_point_factor", TwActorType, weak_point_factor, 1, 8, 2),
  BOOL ("armoured", TwActorType, armoured),
  LIST ("phases", TwActorType, phases, TwPhase, phase_fields),
  REF ("script", TwActorType, script, TW_KIND_SCRIPT),
  REF ("on_defeat", TwActorType, on_defeat, TW_KIND_SCRIPT),
  REF ("module", TwActorType, module, TW_KIND_MODULE),
  REF ("portrait", TwActorType, portrait, TW_KIND_SPRITE),
  REF ("sound", TwActorType, sound, TW_KIND_SOUND),
  REF ("fire_sound", TwActorType, fire_sound, TW_KIND_SOUND),
  REF ("hurt_sound", TwActorType, hurt_sound, TW_KIND_SOUND),
  REF ("defeat_sound", TwActorType, defeat_sound, TW_KIND_SOUND),
  COMBAT_TYPE_FIELDS,
  STEALTH_TYPE_FIELDS,
  PROGRESS_TYPE_FIELDS,
  PRESENTATION_TYPE_FIELDS,
  END,
};
