/* The fields of recording.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"
#include "model/playtest/recording.h"

static const char *const expectations[] = { "area", "flag", "item", "tile", "full-rate", NULL };

static const TwField held_item_fields[] = {
  REF ("item", TwHeldItem, item, TW_KIND_ACTOR_TYPE),
  INT ("count", TwHeldItem, count, 1, G_MAXINT16, 1),
  END,
};

static const TwField set_flag_fields[] = { REF ("flag", TwSetFlag, flag, TW_KIND_FLAG), END };

static const TwField setup_fields[] = {
  BASE,
  LIST ("items", TwSetup, items, TwHeldItem, held_item_fields),
  LIST ("flags", TwSetup, flags, TwSetFlag, set_flag_fields),
  REF ("weapon", TwSetup, weapon, TW_KIND_ACTOR_TYPE),
  END,
};

static const TwField expectation_fields[] = {
  ENUM ("kind", TwExpectation, kind, expectations),
  REF ("area", TwExpectation, area, TW_KIND_AREA),
  REF ("flag", TwExpectation, flag, TW_KIND_FLAG),
  REF ("item", TwExpectation, item, TW_KIND_ACTOR_TYPE),
  TILES ("x", TwExpectation, at.x),
  TILES ("y", TwExpectation, at.y),
  END,
};

static const TwField recording_fields[] = {
  BASE,
  REF ("start_area", TwRecording, start_area, TW_KIND_AREA),
  TILES ("start_x", TwRecording, start.x),
  TILES ("start_y", TwRecording, start.y),
  REF ("setup", TwRecording, setup, TW_KIND_SETUP),
  { FIELD ("joystick", TW_FIELD_TEXT, TwRecording, joystick), .max = TW_MAX_RECORDING_BYTES },
  LIST ("expectations", TwRecording, expectations, TwExpectation, expectation_fields),
  END,
};
