/* What the files of playing.c's program share. */
#pragma once

#include "exporters/kit/linked.h"
#include "exporters/live/patch.h"
#include "exporters/reach/reach.h"
#include "exporters/watch/state.h"
#include "tests/features/progress/scene.h"

#define OPCODE_RTS 0x60
#define GETTING_UP 100 /* frames */
#define SET(s, statements) CHANGE_GAME ((s)->world->project, statements)

void tw_test_add_progress_screens (void);
void tw_test_add_progress_growth (void);

static inline void
run (TwMachine *machine, guint joystick, int turns)
{
  for (int i = 0; i < turns; i++)
    tw_machine_frame (machine, joystick);
}

static inline void
tap (TwMachine *machine, guint joystick)
{
  run (machine, joystick, 1);
  run (machine, 0, 3);
}

static inline TwMachine *
start (Scene *s, const char *script)
{
  set_entry_script (s, s->area, add_script (s, script));
  run (begin (s), 0, 12);
  return s->machine;
}

static inline gboolean
has_screen (const TwMachine *machine)
{
  return of (machine, "port_in_play", 3) == OPCODE_RTS;
}

static inline void
reads (const TwMachine *machine, const char *pattern)
{
  g_assert_true (has_screen (machine));
  assert_words (&machine->cpu->memory[C64_SCREEN], pattern);
}

static inline int
health (const TwMachine *machine)
{
  return tw_machine_byte (machine, "actor_health");
}

static inline void
wound (TwMachine *machine, int points)
{
  tw_machine_call (machine, "wound_actor", points, 0, 0);
}

static inline TwId
add_weapon (Scene *s, const char *name, int damage)
{
  TwActorType *item = tw_test_new_weapon (s->world, damage, FALSE);

  item->reload = 20;
  return give_name (s, TW_KIND_ACTOR_TYPE, keep (s, item), name);
}

static inline TwId
add_usable (Scene *s, const char *name, int heals, const char *script)
{
  TwActorType *item = edit (s, TW_KIND_ACTOR_TYPE, add_item (s, name));

  item->heals = heals;
  item->progress.usable = TRUE;
  item->progress.on_use = script != NULL ? add_script (s, script) : TW_ID_NONE;
  return keep (s, item);
}

static inline void
assert_problem (Scene *s, const char *code, const char *pattern)
{
  g_autoptr (GPtrArray) problems = find_problems (s);
  const TwProblem *problem = tw_test_find_problem (problems, code);

  g_assert_nonnull (problem);
  if (!g_pattern_match_simple (pattern, problem->message))
    g_error ("\"%s\" is not \"%s\".", problem->message, pattern);
}
