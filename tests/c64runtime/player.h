/* Short words for tests that play the game on the 6502 core. */
#pragma once

#include "tests/c64runtime/machine.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define ROWS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define ORIGIN ((TwPoint){ 0, 0 })

enum {
  UP = C64_JOY_UP,
  DOWN = C64_JOY_DOWN,
  LEFT = C64_JOY_LEFT,
  RIGHT = C64_JOY_RIGHT,
  FIRE = C64_JOY_FIRE,
};

static inline int
player_x (const TwMachine *machine)
{
  return tw_machine_word (machine, "player_x") / C64_PIXEL;
}

static inline int
player_y (const TwMachine *machine)
{
  return tw_machine_word (machine, "player_y") / C64_PIXEL;
}

static inline int
state (const TwMachine *machine)
{
  return tw_machine_byte (machine, "player_state");
}

static inline const char *
area_name (const TwMachine *machine)
{
  return tw_machine_area (machine)->source->base.name;
}

static inline void
hold (TwMachine *machine, guint joystick, int frames)
{
  for (int i = 0; i < frames; i++)
    tw_machine_call (machine, "step_player", joystick, 0, 0);
}

/* Holds the joystick until the player is in another area. */
static inline void
leave (TwMachine *machine, guint joystick)
{
  const TwCompiledArea *area = tw_machine_area (machine);

  for (int i = 0; tw_machine_area (machine) == area; i++) {
    g_assert_cmpint (i, <, 1000);
    hold (machine, joystick, 1);
  }
}

static inline TwMachine *
start_in (const char *const *rows, int x, int y)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = tw_test_add_drawn_area (world, "Room", ORIGIN, rows);

  return tw_machine_new (tw_test_snapshot (world), area, (TwPoint){ x, y });
}

/* Whole frames: the objects and the char animations move too. */
static inline void
play (TwMachine *machine, guint joystick, int frames)
{
  for (int i = 0; i < frames; i++) {
    hold (machine, joystick, 1);
    tw_machine_call (machine, "play_objects", 0, 0, 0);
    tw_machine_call (machine, "show_world", 0, 0, 0);
  }
}
