/* The fields of progress.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"

static const char *const second_buttons[] = { "none", "jump", "menu", "script", NULL };
static const char *const skills[] = { "none", "scripts", "damage", "defence", "health", "reload", "barter", NULL };

static const TwField difficulty_fields[] = {
  TEXT ("name", TwDifficulty, name),
  INT ("damage_taken", TwDifficulty, damage_taken, 10, 400, 100),
  INT ("damage_dealt", TwDifficulty, damage_dealt, 10, 400, 100),
  END,
};

static const TwField ware_fields[] = {
  REF ("item", TwWare, item, TW_KIND_ACTOR_TYPE),
  INT ("amount", TwWare, amount, 1, G_MAXUINT8, 1),
  INT ("price", TwWare, price, 0, 9999, 10),
  INT ("limit", TwWare, limit, 0, G_MAXUINT8, 0),
  END,
};

// clang-format off
#define PROGRESS_GAME_FIELDS \
  BOOL ("pause_menu", TwGame, progress.pause_menu), \
  BYTE ("menu_hold", TwGame, progress.menu_hold, 30), \
  BOOL ("world_map", TwGame, progress.world_map), \
  ENUM ("second_button", TwGame, progress.second_button, second_buttons), \
  REF ("second_script", TwGame, progress.second_script, TW_KIND_SCRIPT), \
  REF ("money", TwGame, progress.money, TW_KIND_ACTOR_TYPE), \
  BOOL ("experience", TwGame, progress.experience), \
  INT ("level_cost", TwGame, progress.level_cost, 1, 9999, 100), \
  BYTE ("level_growth", TwGame, progress.level_growth, 50), \
  LIST ("difficulties", TwGame, progress.difficulties, TwDifficulty, difficulty_fields), \
  INT ("difficulty", TwGame, progress.difficulty, 1, TW_MAX_DIFFICULTIES, 1), \
  BOOL ("ask_difficulty", TwGame, progress.ask_difficulty), \
  COLOUR ("menu_colour", TwGame, progress.menu_colour, 14), \
  COLOUR ("terminal_colour", TwGame, progress.terminal_colour, 5), \
  REF ("cursor_sound", TwGame, progress.cursor_sound, TW_KIND_SOUND), \
  REF ("confirm_sound", TwGame, progress.confirm_sound, TW_KIND_SOUND), \
  REF ("level_sound", TwGame, progress.level_sound, TW_KIND_SOUND)

#define PROGRESS_TYPE_FIELDS \
  TEXT ("description", TwActorType, progress.description), \
  BOOL ("unlisted", TwActorType, progress.unlisted), \
  BOOL ("usable", TwActorType, progress.usable), \
  BOOL ("reusable", TwActorType, progress.reusable), \
  REF ("on_use", TwActorType, progress.on_use, TW_KIND_SCRIPT), \
  ENUM ("skill", TwActorType, progress.skill, skills), \
  INT ("skill_step", TwActorType, progress.skill_step, 1, 100, 10), \
  INT ("skill_ranks", TwActorType, progress.skill_ranks, 1, 8, 3), \
  BYTE ("experience", TwActorType, progress.experience, 0), \
  LIST ("wares", TwActorType, progress.wares, TwWare, ware_fields)
// clang-format on
