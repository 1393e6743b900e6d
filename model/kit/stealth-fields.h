/* The fields of stealth.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"

static const char *const takedowns[] = { "knocks-out", "kills", "none", NULL };

// clang-format off
#define STEALTH_GAME_FIELDS \
  BOOL ("stealth", TwGame, stealth.on), \
  INT ("notice_time", TwGame, stealth.notice_time, 0, 240, 32), \
  INT ("suspicion_time", TwGame, stealth.suspicion_time, 1, 60, 5), \
  INT ("alert_time", TwGame, stealth.alert_time, 1, 60, 6), \
  INT ("step_noise", TwGame, stealth.step_noise, 0, 30, 0), \
  INT ("landing_noise", TwGame, stealth.landing_noise, 0, 30, 3), \
  INT ("shout_noise", TwGame, stealth.shout_noise, 0, 30, 8), \
  ENUM ("takedown", TwGame, stealth.takedown, takedowns), \
  COLOUR ("cover_colour", TwGame, stealth.cover_colour, 11), \
  REF ("signs", TwGame, stealth.signs, TW_KIND_SPRITE), \
  REF ("alert_sound", TwGame, stealth.alert_sound, TW_KIND_SOUND), \
  REF ("takedown_sound", TwGame, stealth.takedown_sound, TW_KIND_SOUND)

#define STEALTH_TYPE_FIELDS \
  BOOL ("guard", TwActorType, stealth.guard), \
  INT ("sight", TwActorType, stealth.sight, 1, 12, 7), \
  BOOL ("deaf", TwActorType, stealth.deaf), \
  BOOL ("wary", TwActorType, stealth.wary), \
  INT ("noise", TwActorType, stealth.noise, 0, 30, 0)
// clang-format on
