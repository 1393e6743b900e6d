/* Compacting the heap takes all that is on the stack for return addresses, and corrects them. So no mechanic may keep
 * data there while the player goes into another area. */
#include "tests/features/kit-movement/parts.h"
#include "tests/features/kit-movement/trial.h"

#define FLOOR "###################"
#define STACK 0x100
#define OPCODE_JSR 0x20

typedef struct {
  guint16 address; /* of the routine that loads an area's resources */
  guint calls;
} Watch;

static void
check_stack (TwMachine *machine, gpointer data)
{
  const TwCpu *cpu = machine->cpu;
  Watch *watch = data;

  if (cpu->pc != watch->address)
    return;
  watch->calls++;
  for (guint at = STACK + cpu->s + 1U; at < STACK + 0xff; at += 2)
    g_assert_cmphex (cpu->memory[(guint16) ((cpu->memory[at] | cpu->memory[at + 1] << 8) - 2)], ==, OPCODE_JSR);
}

/* With the mechanic that the test has turned on, and then with all of them. */
static void
assert_leaves_cleanly (TwTrial *trial, guint joystick)
{
  for (int round = 0; round < 2; round++) {
    g_autoptr (TwMachine) machine = tw_trial_start (trial);
    Watch watch = { tw_engine_address ("need_resources"), 0 };

    tw_trial_play (machine, 0, 2);
    machine->observe = check_stack;
    machine->observer_data = &watch;
    for (int i = 0; watch.calls == 0; i++) {
      g_assert_cmpint (i, <, 200);
      tw_trial_play (machine, joystick, 1);
    }
    g_assert_cmpstr (area_name (machine), ==, "Beyond");
    tw_trial_turn_all_on (trial);
  }
}

static void
test_falling_across_an_edge (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("@", "#");

  tw_test_add_drawn_area (trial.world, "Beyond", (TwPoint){ 0, TW_SCREEN_HEIGHT }, ROWS (FLOOR));
  trial.movement.fall_damage = TRUE;
  assert_leaves_cleanly (&trial, RIGHT);
}

static void
test_door_with_a_grapple (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("o", "", "", "   @", FLOOR);
  const TwId beyond = tw_test_add_drawn_area (trial.world, "Beyond", (TwPoint){ 100, 0 }, ROWS (FLOOR));
  const TwRect bounds = { 3, 8, 1, 2 };

  tw_test_link (trial.world, tw_test_add_object (trial.world, trial.area, TW_OBJECT_DOOR, bounds),
                tw_test_add_object (trial.world, beyond, TW_OBJECT_DOOR, bounds));
  trial.movement.grapple = TRUE;
  assert_leaves_cleanly (&trial, UP);
}

void
tw_add_loading_tests (void)
{
  g_test_add_func ("/loading/falling-across-an-edge", test_falling_across_an_edge);
  g_test_add_func ("/loading/door-with-a-grapple", test_door_with_a_grapple);
}
