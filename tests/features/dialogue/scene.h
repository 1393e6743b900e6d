/* Scripts and speakers for the tests of dialogue. */
#pragma once

#include "tests/c64runtime/scripted.h"

static inline void
run_at_start (Scene *s, const char *text)
{
  set_game_scripts (s, add_named_script (s, "Start", text), TW_ID_NONE);
}

/* Places a talker named Keeper, and returns their portrait: 48x42 pixels, in four parts. */
static inline TwId
add_keeper (Scene *s, TwId area, TwPoint at)
{
  static const TwPart parts[] = { { .colour = 2 },
                                  { .x = 24, .colour = 3 },
                                  { .y = 21, .colour = 4 },
                                  { .x = 24, .y = 21, .colour = 5, .multicolour = TRUE } };
  const TwId portrait =
      tw_test_add_scribbled_sprite (s->world, "Face", parts, G_N_ELEMENTS (parts), (TwPoint){ 10, 30 }, 1);
  TwActorType *type = tw_test_new_type (s->world, "Badger", TW_BEHAVIOUR_TALKER);

  type->portrait = portrait;
  give_name (s, TW_KIND_ACTOR, tw_test_place (s->world, area, keep (s, type), at), "Keeper");
  return portrait;
}
