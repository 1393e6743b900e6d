/* The fields of model/kit/vehicle.h, for model/kinds.c. */
#pragma once

#include "model/field-macros.h"

static const char *const player_kinds[] = { "side-on", "top-down", "ship", NULL };

// clang-format off
#define VEHICLE_FIELDS \
  ENUM ("player_kind", TwGame, vehicle.kind, player_kinds), \
  INT ("walk_speed", TwGame, vehicle.walk_speed, 8, 48, 24), \
  BOOL ("strafe", TwGame, vehicle.strafe), \
  INT ("turn_speed", TwGame, vehicle.turn_speed, 2, 16, 4), \
  INT ("thrust", TwGame, vehicle.thrust, 4, 64, 20), \
  INT ("ship_gravity", TwGame, vehicle.gravity, 0, 32, 0), \
  INT ("drag", TwGame, vehicle.drag, 0, 32, 2), \
  INT ("top_speed", TwGame, vehicle.top_speed, 16, 64, 40), \
  INT ("rebound", TwGame, vehicle.rebound, 0, 3, 2), \
  INT ("safe_speed", TwGame, vehicle.safe_speed, 8, 64, 24), \
  BYTE ("crash_wound", TwGame, vehicle.crash_wound, 1), \
  REF ("thrust_sound", TwGame, vehicle.thrust_sound, TW_KIND_SOUND)
// clang-format on
