/* Seeded random edits of the starter game, each near where the player starts. */
#pragma once

#include "exporters/build.h"
#include "model/project.h"

typedef enum {
  TW_EDIT_TILE,
  TW_EDIT_COLOURS,
  TW_EDIT_SPRITE,
  TW_EDIT_FAR_MAP, /* of another area */
  TW_EDIT_PADDING, /* makes a script longer, and no different */
  TW_N_COSMETIC_EDITS,
  TW_EDIT_MAP = TW_N_COSMETIC_EDITS,
  TW_EDIT_NUMBERS,
  TW_EDIT_TEXT,
  TW_N_PATCHABLE_EDITS,
  TW_EDIT_ACTOR = TW_N_PATCHABLE_EDITS,
  TW_EDIT_SIZE,
  TW_N_EDITS,
} TwTestEdit;

/* Options that start in the nth area, beside one of its actors. */
TwBuildOptions tw_test_start_in (TwSnapshot *snapshot, guint n, TwTarget target);

/* Makes one edit that leaves the game without errors, and returns its draft. */
TwBuild *tw_test_edit_at_random (TwProject *project, const TwBuild *running, TwTestEdit kind, GRand *rand);

/* Replaces the first `old` in the script of that name. */
void tw_test_edit_script (TwProject *project, const char *name, const char *old, const char *new);

/* C64_JOY_ bits for each of `turns`, each held for a while. */
guint8 *tw_test_random_joystick (GRand *rand, guint turns);
