/* The fields of model/kit/movement.h, for model/kinds.c. */
#pragma once

#include "model/field-macros.h"

static const char *const water_speeds[] = { "half", "quarter", "full", NULL };

// clang-format off
#define MOVEMENT_FIELDS \
  BOOL ("tuned", TwGame, movement.tuned), \
  INT ("run_speed", TwGame, movement.run_speed, 8, 48, 32), \
  INT ("acceleration", TwGame, movement.acceleration, 1, 48, 8), \
  INT ("braking", TwGame, movement.braking, 1, 48, 8), \
  INT ("air_control", TwGame, movement.air_control, 1, 48, 8), \
  INT ("jump_height", TwGame, movement.jump_height, 8, 120, 52), \
  INT ("gravity", TwGame, movement.gravity, 2, 8, 4), \
  INT ("fall_speed", TwGame, movement.fall_speed, 24, 64, 64), \
  INT ("climb_speed", TwGame, movement.climb_speed, 8, 32, 16), \
  ENUM ("water_speed", TwGame, movement.water_speed, water_speeds), \
  INT ("sink_speed", TwGame, movement.sink_speed, 4, 24, 16), \
  INT ("belt_speed", TwGame, movement.belt_speed, 4, 32, 16), \
  BOOL ("crouch", TwGame, movement.crouch), \
  INT ("crouch_height", TwGame, movement.crouch_height, 4, 64, 14), \
  BOOL ("roll", TwGame, movement.roll), \
  INT ("roll_speed", TwGame, movement.roll_speed, 16, 48, 44), \
  INT ("roll_time", TwGame, movement.roll_time, 8, 60, 20), \
  REF ("roll_sound", TwGame, movement.roll_sound, TW_KIND_SOUND), \
  BOOL ("ledges", TwGame, movement.ledges), \
  INT ("ledge_reach", TwGame, movement.ledge_reach, 16, 32, 24), \
  BOOL ("fall_damage", TwGame, movement.fall_damage), \
  INT ("safe_fall", TwGame, movement.safe_fall, 1, 60, 7), \
  BYTE ("fall_wound", TwGame, movement.fall_wound, 1), \
  INT ("deadly_fall", TwGame, movement.deadly_fall, 0, 60, 14), \
  BOOL ("grapple", TwGame, movement.grapple), \
  REF ("grapple_item", TwGame, movement.grapple_item, TW_KIND_ACTOR_TYPE), \
  INT ("rope_length", TwGame, movement.rope_length, 2, 6, 4), \
  COLOUR ("rope_colour", TwGame, movement.rope_colour, 15), \
  REF ("grapple_sound", TwGame, movement.grapple_sound, TW_KIND_SOUND), \
  BOOL ("lifts", TwGame, movement.lifts)

#define LIFT_FIELDS \
  INT ("travel_x", TwObject, lift.travel.x, -127, 127, 0), \
  INT ("travel_y", TwObject, lift.travel.y, -127, 127, 0), \
  INT ("lift_speed", TwObject, lift.speed, 4, 32, 16), \
  INT ("lift_pause", TwObject, lift.pause, 30, G_MAXUINT8, 60), \
  BOOL ("driven", TwObject, lift.driven), \
  REF ("sprite", TwObject, lift.sprite, TW_KIND_SPRITE)
// clang-format on
