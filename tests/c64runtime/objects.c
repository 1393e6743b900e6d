/* Switches, doors and scenery, frame by frame on the 6502 core. */
#include "tests/c64runtime/cast.h"

#define FLOOR ROWS ("###################")
#define DURATION 5
#define N_FRAMES 3

/* Gives the object three frames of 1x2 tiles. If it is `solid`, all but the last are walls. */
static TwId
add_object (TwTestWorld *world, TwId area, TwObjectKind kind, int x, TwActivation activation, gboolean solid)
{
  TwId id = tw_test_add_object (world, area, kind, (TwRect){ x, 8, 1, 2 });
  TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, id);

  for (int i = 0; i < N_FRAMES; i++) {
    TwChar drawn = tw_test_char (1000 + i, i + 1);
    TwId tile = tw_test_add_tile (world, (TwChar[]){ drawn, drawn, drawn, drawn },
                                  solid && i < N_FRAMES - 1 ? TW_COLLISION_WALL : 0, TW_SLOPE_FLAT);
    TwObjectFrame frame = { tw_test_add_shape (world, 1, 2, (TwId[]){ tile, tile }) };

    g_array_append_val (object->frames, frame);
  }
  object->activation = activation;
  object->frame_duration = DURATION;
  return tw_test_put (world->project, object);
}

static void
set_target (TwTestWorld *world, TwId id, TwId target, gboolean resets)
{
  TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, id);

  object->target = target;
  object->resets = resets;
  tw_test_put (world->project, object);
}

/* Which frame the map shows in the column. */
static int
frame_at (const TwMachine *machine, int x)
{
  guint64 upper[4], lower[4];

  tw_machine_cell (machine, x, 8, upper);
  tw_machine_cell (machine, x, 9, lower);
  g_assert_cmpmem (upper, sizeof upper, lower, sizeof lower);
  for (int i = 0; i < N_FRAMES; i++) {
    if (memcmp (tw_test_char (1000 + i, 0).rows, upper, TW_CHAR_SIZE) == 0)
      return i;
  }
  g_assert_not_reached ();
}

static void
push_up (TwMachine *machine)
{
  play (machine, 0, 1);
  play (machine, UP, 1);
}

static void
test_switch_opens_barrier (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = tw_test_add_drawn_area (world, "Hall", ORIGIN, FLOOR);
  g_autoptr (TwMachine) machine = NULL;

  set_target (world, add_object (world, area, TW_OBJECT_SWITCH, 4, TW_ACTIVATION_TOGGLE, FALSE),
              add_object (world, area, TW_OBJECT_BARRIER, 5, TW_ACTIVATION_NONE, TRUE), FALSE);
  machine = tw_machine_new (tw_test_snapshot (world), area, (TwPoint){ 2, 9 });

  play (machine, RIGHT, 60);
  g_assert_cmpint (player_x (machine) / 16, ==, 4);
  g_assert_cmpint (frame_at (machine, 5), ==, 0);
  push_up (machine);
  for (int i = 0; i < DURATION; i++) {
    g_assert_cmpint (frame_at (machine, 5), ==, 1);
    play (machine, 0, 1);
  }
  g_assert_cmpint (frame_at (machine, 4), ==, 2);
  g_assert_cmpint (frame_at (machine, 5), ==, 2);

  push_up (machine);
  play (machine, RIGHT, 3 * DURATION);
  g_assert_cmpint (frame_at (machine, 5), ==, 0);
}

static void
test_trigger_resets (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = tw_test_add_drawn_area (world, "Hall", ORIGIN, FLOOR);
  TwId trigger = add_object (world, area, TW_OBJECT_TRIGGER, 3, TW_ACTIVATION_TOUCH, FALSE);
  g_autoptr (TwMachine) machine = NULL;

  set_target (world, trigger, add_object (world, area, TW_OBJECT_BARRIER, 6, TW_ACTIVATION_NONE, TRUE), TRUE);
  machine = tw_machine_new (tw_test_snapshot (world), area, (TwPoint){ 3, 9 });

  play (machine, 0, 3 * C64_OBJECT_RESET_FRAMES); /* not while the player stands on it */
  g_assert_cmpint (frame_at (machine, 6), ==, 2);
  play (machine, RIGHT, C64_OBJECT_RESET_FRAMES);
  g_assert_cmpint (player_x (machine) / 16, >, 6);
  g_assert_cmpint (frame_at (machine, 6), ==, 2);
  play (machine, 0, 30);
  g_assert_cmpint (frame_at (machine, 6), ==, 0);
}

static void
test_scenery_loops (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = tw_test_add_drawn_area (world, "Hall", ORIGIN, FLOOR);
  g_autoptr (TwMachine) machine = NULL;

  add_object (world, area, TW_OBJECT_SCENERY, 9, TW_ACTIVATION_NONE, FALSE);
  machine = tw_machine_new (tw_test_snapshot (world), area, (TwPoint){ 3, 9 });
  while (frame_at (machine, 9) == 0)
    play (machine, 0, 1);
  for (int i = DURATION; i < 600; i++) {
    g_assert_cmpint (frame_at (machine, 9), ==, i / DURATION % N_FRAMES);
    play (machine, 0, 1);
  }
}

/* The switch is in another level, and the door remembers it. */
static void
test_locked_door (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId hall = tw_test_add_drawn_area (world, "Hall", ORIGIN, FLOOR);
  TwId vault = tw_test_add_drawn_area (world, "Vault", (TwPoint){ 50, 0 }, FLOOR);
  TwId door = add_object (world, hall, TW_OBJECT_DOOR, 18, TW_ACTIVATION_NONE, FALSE);
  g_autoptr (TwMachine) machine = NULL;
  TwId yard;

  tw_test_link (world, door, add_object (world, vault, TW_OBJECT_DOOR, 3, TW_ACTIVATION_MANUAL, FALSE));
  world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Outside"));
  yard = tw_test_add_drawn_area (world, "Yard", (TwPoint){ 19, 0 }, FLOOR);
  set_target (world, add_object (world, yard, TW_OBJECT_SWITCH, 0, TW_ACTIVATION_MANUAL, FALSE), door, FALSE);
  machine = tw_machine_new (tw_test_snapshot (world), hall, (TwPoint){ 18, 9 });

  push_up (machine);
  g_assert_cmpstr (area_name (machine), ==, "Hall");
  leave (machine, RIGHT);
  push_up (machine);
  leave (machine, LEFT);
  g_assert_cmpint (frame_at (machine, 18), ==, 2);
  push_up (machine);
  g_assert_cmpstr (area_name (machine), ==, "Vault");
}

static void
test_door_plays_first (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId hall = tw_test_add_drawn_area (world, "Hall", ORIGIN, FLOOR);
  TwId yard = tw_test_add_drawn_area (world, "Yard", (TwPoint){ 50, 0 }, FLOOR);
  g_autoptr (TwMachine) machine = NULL;
  int before;

  tw_test_link (world, add_object (world, hall, TW_OBJECT_DOOR, 3, TW_ACTIVATION_MANUAL, FALSE),
                tw_test_add_object (world, yard, TW_OBJECT_DOOR, (TwRect){ 7, 8, 1, 2 }));
  machine = tw_machine_new (tw_test_snapshot (world), hall, (TwPoint){ 3, 9 });

  play (machine, 0, 20);
  before = tw_machine_byte (machine, "frames_queued");
  hold (machine, UP, 1);
  g_assert_cmpstr (area_name (machine), ==, "Yard");
  g_assert_cmpint (tw_machine_byte (machine, "frames_queued") - before, ==, (N_FRAMES - 1) * DURATION);
  push_up (machine);
  g_assert_cmpstr (area_name (machine), ==, "Hall");
  g_assert_cmpint (frame_at (machine, 3), ==, 0);
}

typedef struct {
  guint8 bottom; /* of the stack, above the test's own call */
  guint frames;
} Stack;

static void
assert_only_returns (TwMachine *machine, gpointer data)
{
  enum {
    STACK = 0x100,
    JSR = 0x20
  };
  const TwCpu *cpu = machine->cpu;
  Stack *stack = data;

  if (cpu->pc != tw_engine_address ("show_world"))
    return;
  stack->frames++;
  for (int at = cpu->s + 1; at < stack->bottom; at += 2) {
    guint16 word = cpu->memory[STACK + at] | cpu->memory[STACK + at + 1] << 8;

    if (word != tw_machine_word (machine, "link")) /* which is in the level, and so in no resource */
      g_assert_cmphex (cpu->memory[(guint16) (word - 2)], ==, JSR);
  }
}

/* The actors go on meanwhile. If one's module loads a resource, the engine corrects each word of the stack. */
static void
test_door_stacks_only_returns (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId hall = tw_test_add_drawn_area (world, "Hall", ORIGIN, FLOOR);
  g_autoptr (TwMachine) machine = NULL;
  Stack stack = { 0 };

  tw_test_link (world, add_object (world, hall, TW_OBJECT_DOOR, 3, TW_ACTIVATION_MANUAL, FALSE),
                tw_test_add_object (world, hall, TW_OBJECT_DOOR, (TwRect){ 7, 8, 1, 2 }));
  machine = tw_machine_new (tw_test_snapshot (world), hall, (TwPoint){ 3, 9 });
  play (machine, 0, 20);

  stack.bottom = machine->cpu->s - 1;
  machine->observe = assert_only_returns;
  machine->observer_data = &stack;
  hold (machine, UP, 1);
  g_assert_cmpuint (stack.frames, ==, (N_FRAMES - 1) * DURATION);
}

/* What reaches the area's bottom asks whether another area lies below, and so looks through the links. */
static void
test_door_outlasts_a_fall (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId hall = tw_test_add_drawn_area (world, "Hall", ORIGIN, ROWS ("########   ########"));
  TwId yard = tw_test_add_drawn_area (world, "Yard", (TwPoint){ 50, 0 }, FLOOR);
  TwId coin = tw_test_put (world->project, tw_test_new_type (world, "Coin", TW_BEHAVIOUR_PICKUP));
  g_autoptr (TwMachine) machine = NULL;

  tw_test_place (world, hall, coin, (TwPoint){ 9, 10 });
  tw_test_link (world, add_object (world, hall, TW_OBJECT_DOOR, 3, TW_ACTIVATION_MANUAL, FALSE),
                tw_test_add_object (world, yard, TW_OBJECT_DOOR, (TwRect){ 7, 8, 1, 2 }));
  machine = tw_machine_new (tw_test_snapshot (world), hall, (TwPoint){ 3, 9 });
  play (machine, 0, 20);

  g_assert_cmpint (slot_of (machine, "Coin"), !=, 0);
  tw_machine_at (machine, "actor_speed_y")[slot_of (machine, "Coin")] = 1; /* as when it has just been dropped */
  hold (machine, UP, 1);
  g_assert_cmpstr (area_name (machine), ==, "Yard");
  g_assert_cmpint (player_x (machine) / TW_TILE_SIZE, ==, 7);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/objects/switch-opens-barrier", test_switch_opens_barrier);
  g_test_add_func ("/objects/trigger-resets", test_trigger_resets);
  g_test_add_func ("/objects/scenery-loops", test_scenery_loops);
  g_test_add_func ("/objects/locked-door", test_locked_door);
  g_test_add_func ("/objects/door-plays-first", test_door_plays_first);
  g_test_add_func ("/objects/door-stacks-only-returns", test_door_stacks_only_returns);
  g_test_add_func ("/objects/door-outlasts-a-fall", test_door_outlasts_a_fall);
  return g_test_run ();
}
