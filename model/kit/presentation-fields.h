/* The fields of presentation.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"

static const char *const panel_shows[] = {
  "text", "title", "message", "health", "boss-health", "weapon", "ammunition", "armour", "count", NULL,
};

static const TwField panel_part_fields[] = {
  ENUM ("shows", TwPanelPart, shows, panel_shows),
  INT ("column", TwPanelPart, column, 0, 37, 1),
  INT ("row", TwPanelPart, row, 0, 1, 0),
  INT ("width", TwPanelPart, width, 1, 36, 10),
  COLOUR ("colour", TwPanelPart, colour, 1),
  TEXT ("text", TwPanelPart, text),
  REF ("item", TwPanelPart, item, TW_KIND_ACTOR_TYPE),
  END,
};

static const TwField font_fields[] = {
  BASE,
  PICTURE ("pixels", TwFont, picture, 8 * TW_FONT_COLUMNS, 8 * TW_FONT_COLUMNS, 8 * TW_FONT_ROWS),
  END,
};

static const TwField effect_fields[] = {
  BASE,
  INT ("columns", TwEffect, columns, 1, TW_MAX_EFFECT_SIDE, 1),
  INT ("rows", TwEffect, rows, 1, TW_MAX_EFFECT_SIDE, 1),
  INT ("frames", TwEffect, frames, 1, TW_MAX_EFFECT_FRAMES, 3),
  INT ("duration", TwEffect, duration, 2, 100, 4),
  PICTURE ("pixels", TwEffect, picture, 8 * TW_MAX_EFFECT_SIDE * TW_MAX_EFFECT_FRAMES, 24, 8),
  END,
};

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a member
#define EFFECT_USE_FIELDS(Type, uses) \
  REF ("hurt_effect", Type, uses.hurt, TW_KIND_EFFECT), \
  REF ("defeat_effect", Type, uses.defeat, TW_KIND_EFFECT)
// NOLINTEND(bugprone-macro-parentheses)

#define PRESENTATION_GAME_FIELDS \
  LIST ("panel", TwGame, presentation.panel, TwPanelPart, panel_part_fields), \
  REF ("font", TwGame, presentation.font, TW_KIND_FONT), \
  EFFECT_USE_FIELDS (TwGame, presentation.effects)

#define PRESENTATION_TYPE_FIELDS EFFECT_USE_FIELDS (TwActorType, effects)
// clang-format on
