/* Each of the kit's ways to move, in the whole game on our core. */
#include "exporters/kit/linked.h"
#include "exporters/reach/arc.h"
#include "tests/features/kit-movement/parts.h"
#include "tests/features/kit-movement/trial.h"
#include "tests/support/cast.h"

#define FLOOR "########################################"
#define TILE TW_TILE_SIZE

static int
stance (const TwMachine *machine)
{
  return tw_machine_byte (machine, "player_stance");
}

static int
speed (const TwMachine *machine, const char *label)
{
  return (gint8) tw_machine_byte (machine, label);
}

/* Returns how many pixels it rises. */
static int
jump (TwMachine *machine, guint joystick)
{
  const int floor = tw_machine_word (machine, "player_y");
  int top = floor;

  do {
    tw_trial_play (machine, joystick, 1);
    top = MIN (top, tw_machine_word (machine, "player_y"));
  } while (state (machine) == C64_STATE_AIR);
  return (floor - top) / C64_PIXEL;
}

/* With the numbers as they come, and no mechanic called on, the modules change nothing. */
static void
test_defaults_move_alike (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("      T==  ~~~", "      H   #~~~#", "@  /L H   #~~~#", "###XX#>>#<#########");
  g_autoptr (TwMachine) plain = tw_trial_start (&trial), tuned = NULL;
  guint joystick = 0;

  trial.movement.tuned = trial.movement.crouch = trial.movement.grapple = TRUE;
  tuned = tw_trial_start (&trial);
  for (int i = 0; i < 3000; i++) {
    if (i % 12 == 0)
      joystick = g_rand_int (trial.world->rand) & C64_JOY_ALL & ~(i % 1200 < 800 ? LEFT : RIGHT);
    hold (plain, joystick, 1);
    hold (tuned, joystick, 1);
    g_assert_cmpint (tw_machine_word (tuned, "player_x"), ==, tw_machine_word (plain, "player_x"));
    g_assert_cmpint (tw_machine_word (tuned, "player_y"), ==, tw_machine_word (plain, "player_y"));
  }
}

static void
test_inertia (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("          @", FLOOR);
  g_autoptr (TwMachine) machine = NULL;

  trial.movement.tuned = TRUE;
  trial.movement.run_speed = 41;
  trial.movement.acceleration = 3;
  trial.movement.braking = 2;
  trial.movement.air_control = 5;
  machine = tw_trial_start (&trial);
  for (int way = -1; way <= 1; way += 2) {
    for (int i = 1; i <= 16; i++) {
      hold (machine, way < 0 ? LEFT : RIGHT, 1);
      g_assert_cmpint (speed (machine, "speed_x"), ==, way * MIN (3 * i, 41));
    }
    for (int i = 1; i <= 24; i++) {
      hold (machine, 0, 1);
      g_assert_cmpint (speed (machine, "speed_x"), ==, way * MAX (41 - 2 * i, 0));
    }
  }
  hold (machine, FIRE, 1);
  hold (machine, LEFT, 3);
  g_assert_cmpint (speed (machine, "speed_x"), ==, -15);
}

/* The arc that the editor draws is as high. */
static void
test_jump_height (void)
{
  static const int cases[][2] = { { 20, 8 }, { 52, 4 }, { 90, 4 }, { 120, 2 } };
  g_auto (TwTrial) trial = TW_TRIAL ("@", FLOOR);

  trial.movement.tuned = TRUE;
  trial.movement.fall_speed = 40;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMachine) machine = NULL;
    g_autoptr (TwJumps) arcs = NULL;
    int height;

    trial.movement.jump_height = cases[i][0];
    trial.movement.gravity = cases[i][1];
    machine = tw_trial_start (&trial);
    height = jump (machine, FIRE);
    g_assert_cmpint (height, >=, cases[i][0]);
    g_assert_cmpint (height, <=, cases[i][0] + 2);
    arcs = tw_jumps_new (machine->snapshot, tw_machine_area (machine)->source, trial.start);
    g_assert_cmpint (arcs->height - height, >=, 0);
    g_assert_cmpint (arcs->height - height, <=, 1);
    hold (machine, 0, 1);
    hold (machine, FIRE, 1);
    while (speed (machine, "speed_y") < 40)
      hold (machine, 0, 1);
    hold (machine, 0, 1);
    g_assert_cmpint (speed (machine, "speed_y"), ==, 40);
  }
  trial.movement.gravity = 8;
  g_assert_cmpstr (tw_trial_problems (&trial), ==, "jump-too-high");
}

/* In sixteenths of a pixel, in one frame, once the joystick has been held for a while. */
static int
measure (TwTrial *trial, TwPoint start, guint joystick, const char *axis)
{
  g_autoptr (TwMachine) machine = NULL;
  int before;

  trial->start = start;
  machine = tw_trial_start (trial);
  hold (machine, joystick, 8);
  before = tw_machine_word (machine, axis);
  hold (machine, joystick, 1);
  return tw_machine_word (machine, axis) - before;
}

static void
test_surfaces (void)
{
  g_auto (TwTrial) trial =
      TW_TRIAL ("          ~~~~~ H", "          ~~~~~ H", "          ~~~~~ H", ">>>#<<<############");

  trial.movement.tuned = TRUE;
  trial.movement.belt_speed = 27;
  trial.movement.climb_speed = 21;
  trial.movement.sink_speed = 6;
  g_assert_cmpint (measure (&trial, (TwPoint){ 0, 9 }, 0, "player_x"), ==, 27);
  g_assert_cmpint (measure (&trial, (TwPoint){ 6, 9 }, 0, "player_x"), ==, -27);
  g_assert_cmpint (measure (&trial, (TwPoint){ 16, 9 }, UP, "player_y"), ==, -21);
  g_assert_cmpint (measure (&trial, (TwPoint){ 12, 7 }, 0, "player_y"), ==, 6 + C64_GRAVITY);
  for (TwWaterSpeed water = TW_WATER_HALF; water <= TW_WATER_FULL; water++) {
    trial.movement.water_speed = water;
    g_assert_cmpint (measure (&trial, (TwPoint){ 12, 9 }, LEFT, "player_x"), ==, ((int[]){ -16, -8, -32 })[water]);
  }
}

/* A turret's shots fly 10 pixels or more above the floor. */
static void
test_crouch_ducks_shots (void)
{
  for (int down = FALSE; down <= TRUE; down++) {
    g_auto (TwTrial) trial = TW_TRIAL ("  @", FLOOR);
    TwActorType *turret = tw_test_new_type (trial.world, "Turret", TW_BEHAVIOUR_TURRET);
    TwActor *actor = tw_record_new (TW_KIND_ACTOR, trial.area, "");
    g_autoptr (TwMachine) machine = NULL;

    tw_test_add_choice (turret->weapons, tw_test_put (trial.world->project, tw_test_new_weapon (trial.world, 1, FALSE)),
                        1);
    actor->type = tw_test_put (trial.world->project, turret);
    actor->at = (TwPoint){ 5, 10 };
    tw_test_put (trial.world->project, actor);
    tw_test_arm_player (trial.world, 8, TW_ID_NONE);
    trial.movement.crouch = TRUE;
    trial.movement.crouch_height = 4;
    machine = tw_trial_start (&trial);
    tw_trial_play (machine, down ? DOWN : 0, 200);
    g_assert_cmpint (stance (machine), ==, down ? C64_STANCE_CROUCH : C64_STANCE_NONE);
    g_assert_cmpint (tw_machine_byte (machine, "actor_health") == 8, ==, down);
    tw_trial_play (machine, 0, 2);
    g_assert_cmpint (stance (machine), ==, C64_STANCE_NONE);
    g_assert_cmpint (tw_machine_byte (machine, "actor_above"), ==, 21);
  }
}

static void
test_roll (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("        ########", "@", FLOOR);
  g_autoptr (TwMachine) machine = NULL;

  trial.movement.roll = TRUE;
  machine = tw_trial_start (&trial);
  hold (machine, DOWN | RIGHT, 1);
  hold (machine, 0, 19);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_ROLL);
  g_assert_cmpint (player_x (machine), ==, 8 + 20 * 44 / C64_PIXEL);
  hold (machine, 0, 10);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_NONE);
  g_assert_cmpint (speed (machine, "speed_x"), ==, 0);

  hold (machine, RIGHT, 60);
  g_assert_cmpint (player_x (machine) / TILE, ==, 7);
  hold (machine, DOWN | RIGHT, 1);
  hold (machine, 0, 40);
  hold (machine, FIRE, 5); /* there is no room to stand, or to jump */
  g_assert_cmpint (stance (machine), ==, C64_STANCE_ROLL);
  g_assert_cmpint (state (machine), ==, C64_STATE_GROUND);
  hold (machine, RIGHT, 60);
  g_assert_cmpint (player_x (machine) / TILE, >, 16);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_NONE);
}

static void
test_ledges (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("              #", "", "#     #       #", "#     #       #", "#     #       #",
                                     "#  @  #       #", FLOOR);
  g_autoptr (TwMachine) machine = NULL;

  trial.movement.ledges = TRUE;
  machine = tw_trial_start (&trial);
  jump (machine, FIRE | LEFT);
  g_assert_cmpint (player_y (machine), ==, 6 * TILE);
  g_assert_cmpint (player_x (machine) / TILE, ==, 0);
  hold (machine, RIGHT, 80);
  jump (machine, FIRE | RIGHT);
  g_assert_cmpint (player_y (machine), ==, 6 * TILE);
  g_assert_cmpint (player_x (machine) / TILE, ==, 6);
  hold (machine, RIGHT, 80);
  jump (machine, FIRE | RIGHT); /* this one has no room above it */
  g_assert_cmpint (player_y (machine), ==, 10 * TILE);
}

/* A jump across an area's side can bring the feet a little into a wall, which seems to go on beyond that side. */
static void
test_no_ledge_outside (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("#", "#", "#  @", FLOOR);
  g_autoptr (TwMachine) machine = NULL;
  const TwBody arrived = { .x = 6 * C64_PIXEL, .y = (7 * TILE + 13) * C64_PIXEL, .state = C64_STATE_AIR };

  trial.movement.ledges = TRUE;
  machine = tw_trial_start (&trial);
  tw_body_write (&arrived, machine->cpu->memory);
  tw_trial_play (machine, LEFT, 60);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_NONE);
  g_assert_cmpint (player_x (machine) / TILE, ==, 0);
}

/* Returns the health that is left after stepping off a ledge this high. */
static int
fall (int rows, const char *bottom)
{
  g_autoptr (GPtrArray) drawn = g_ptr_array_new ();
  g_auto (TwTrial) trial = { 0 };
  g_autoptr (TwMachine) machine = NULL;

  g_ptr_array_add (drawn, (gpointer) "@");
  for (int i = 0; i < rows; i++)
    g_ptr_array_add (drawn, (gpointer) (i < rows - 1 ? "#" : bottom));
  g_ptr_array_add (drawn, (gpointer) FLOOR);
  g_ptr_array_add (drawn, NULL);
  trial = tw_trial_new ((const char *const *) drawn->pdata);
  trial.movement.fall_damage = TRUE;
  trial.movement.safe_fall = 5;
  trial.movement.fall_wound = 2;
  trial.movement.deadly_fall = 8;
  machine = tw_trial_start (&trial);
  hold (machine, RIGHT, 8);
  jump (machine, 0);
  return tw_machine_byte (machine, "actor_health");
}

static void
test_falls (void)
{
  g_assert_cmpint (fall (5, "#"), ==, 8);
  g_assert_cmpint (fall (6, "#"), ==, 6);
  g_assert_cmpint (fall (7, "#"), ==, 4);
  g_assert_cmpint (fall (8, "#"), ==, 0);
  g_assert_cmpint (fall (20, "#~~~~"), ==, 8);
}

/* An edge between two areas does not break a fall, and with no wounds a deadly one is like a hazard. */
static void
test_fall_through_two_areas (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("@", "#", "#", "#", "#", "#");
  g_autoptr (TwMachine) machine = NULL;
  int lowest = 0;

  tw_test_add_drawn_area (trial.world, "Below", (TwPoint){ 0, 11 }, ROWS ("###################"));
  trial.movement.fall_damage = TRUE;
  trial.movement.fall_wound = 0;
  machine = tw_trial_start (&trial);
  hold (machine, RIGHT, 8);
  leave (machine, 0);
  while (player_y (machine) >= lowest) {
    g_assert_cmpint (state (machine), ==, C64_STATE_AIR);
    lowest = player_y (machine);
    hold (machine, 0, 1);
  }
  g_assert_cmpint (lowest, >, 9 * TILE);
  g_assert_cmpint (player_y (machine), <, TILE);
  jump (machine, 0);
  g_assert_cmpint (player_y (machine), ==, 10 * TILE);
}

static double
square_rope (const TwMachine *machine, TwPoint anchor)
{
  const double x = tw_machine_word (machine, "player_x") / 16.0 - (anchor.x * TILE + 8);
  const double y = tw_machine_word (machine, "player_y") / 16.0 - C64_HANDS_HEIGHT - (anchor.y * TILE + 8);

  return x * x + y * y;
}

static void
test_swing (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("       o", "", "", "", "", "", "", "", "   @", FLOOR);
  const TwPoint anchor = { 7, 1 };
  g_autoptr (TwMachine) machine = NULL;
  int left = G_MAXINT, right = 0;
  double length;

  trial.movement.grapple = TRUE;
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, RIGHT | FIRE, 14);
  tw_trial_play (machine, RIGHT | UP, 6);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_ROPE);
  length = square_rope (machine, anchor);
  for (int i = 0; i < 600; i++) {
    tw_trial_play (machine, speed (machine, "speed_x") < 0 ? LEFT : RIGHT, 1);
    left = MIN (left, player_x (machine));
    right = MAX (right, player_x (machine));
    g_assert_cmpfloat_with_epsilon (square_rope (machine, anchor) / length, 1, 0.2);
  }
  g_assert_cmpint (7 * TILE + 8 - left, >, 35);
  g_assert_cmpint (right - 7 * TILE - 8, >, 35);

  tw_trial_play (machine, 0, 600);
  g_assert_cmpint (ABS (player_x (machine) - 7 * TILE - 8), <=, 2);
  tw_trial_play (machine, UP, 100);
  g_assert_cmpint (player_y (machine), ==, TILE + 8 + C64_SHORTEST_ROPE + C64_HANDS_HEIGHT);
  tw_trial_play (machine, DOWN, 100);
  g_assert_cmpint (player_y (machine), ==, TILE + 8 + 4 * TILE + C64_HANDS_HEIGHT);
  tw_trial_play (machine, FIRE, 1);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_NONE);
  g_assert_cmpint (speed (machine, "speed_y"), <, -4 * C64_PIXEL);
}

static void
test_hook_misses (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("o", "#", "", "", "", "", "", "@", FLOOR);
  g_autoptr (TwMachine) machine = NULL;

  trial.movement.grapple = TRUE;
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, FIRE, 10);
  tw_trial_play (machine, UP, 2);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_THROW);
  tw_trial_play (machine, UP, 60);
  g_assert_cmpint (state (machine), ==, C64_STATE_GROUND);
  g_assert_cmpint (stance (machine), ==, C64_STANCE_NONE);
}

static void
test_lift_carries (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("   @", "", "", FLOOR);
  TwObject *lift = tw_trial_new_lift (&trial, (TwPoint){ 2, 8 }, (TwPoint){ 6, -4 });
  g_autoptr (TwMachine) machine = NULL;

  lift->lift.speed = 23;
  tw_test_put (trial.world->project, lift);
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, 0, 10);
  for (int trip = 0; trip < 4; trip++) {
    for (int i = 0; i < 60 + 67; i++) {
      tw_trial_play (machine, 0, 1);
      g_assert_cmpint (state (machine), ==, C64_STATE_GROUND);
    }
    g_assert_cmpint (player_x (machine), ==, (trip % 2 ? 3 : 9) * TILE + 8);
    g_assert_cmpint (player_y (machine), ==, (trip % 2 ? 8 : 4) * TILE);
  }
}

static void
test_driven_lift (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("    |", "    |", "    |", "    |", "@   |", "### |", "    |", "    |", FLOOR);
  TwObject *lift = tw_trial_new_lift (&trial, (TwPoint){ 3, 9 }, ORIGIN);
  g_autoptr (TwMachine) machine = NULL;

  lift->lift.driven = TRUE;
  tw_test_put (trial.world->project, lift);
  tw_trial_arm (&trial, 8);
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, 0, 40);
  tw_trial_play (machine, RIGHT, 30);
  tw_trial_play (machine, 0, 300);
  g_assert_cmpint (player_y (machine), ==, 7 * TILE); /* it has come to their floor */
  tw_trial_play (machine, UP, 3);
  g_assert_cmpint (state (machine), ==, C64_STATE_GROUND);
  tw_trial_play (machine, 0, 30);
  g_assert_cmpint (player_y (machine), ==, 6 * TILE);
  tw_trial_play (machine, DOWN, 100);
  g_assert_cmpint (player_y (machine), ==, 9 * TILE);
  tw_trial_play (machine, UP, 150);
  g_assert_cmpint (player_y (machine), ==, 2 * TILE);
  tw_trial_play (machine, 0, 1);
  tw_trial_play (machine, UP, 1);
  g_assert_cmpint (state (machine), ==, C64_STATE_AIR);
}

static void
test_lift_problems (void)
{
  static const struct {
    TwPoint travel;
    int width, count;
    gboolean driven;
    const char *codes;
  } cases[] = {
    { { 4, 0 }, 3, 4, FALSE, "" },
    { { 4, 0 }, 3, 5, FALSE, "too-many-lifts" },
    { { 0, -9 }, 3, 1, FALSE, "lift-outside" },
    { { 12, 0 }, 3, 1, FALSE, "lift-blocked" },
    { { 4, 0 }, 3, 1, TRUE, "lift-driven-sideways" },
    { { 4, 0 }, 2, 1, FALSE, "lift-without-sprite" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (TwTrial) trial = TW_TRIAL ("              #", "", "", "@", "###################");

    for (int j = 0; j < cases[i].count; j++) {
      TwObject *lift = tw_trial_new_lift (&trial, (TwPoint){ 2, 8 }, cases[i].travel);

      lift->bounds.width = cases[i].width;
      lift->lift.driven = cases[i].driven;
      tw_test_put (trial.world->project, lift);
    }
    g_assert_cmpstr (tw_trial_problems (&trial), ==, cases[i].codes);
  }
}

/* The player stays in the area and out of its walls, and each stance comes about. */
static void
test_random_play (void)
{
  for (int armed = FALSE; armed <= TRUE; armed++) {
    g_auto (TwTrial) trial = TW_TRIAL ("OOOOOO    o   OOOOO", "", "", "               ==", "#        o", "#",
                                       "#     #      T", "#     #  ##  H", "#  @  #      H  /L", "######>>##~~####XX#");
    g_autoptr (TwMachine) machine = NULL;
    guint joystick = 0, stances = 0;

    tw_trial_turn_all_on (&trial);
    tw_test_put (trial.world->project, tw_trial_new_lift (&trial, (TwPoint){ 2, 9 }, (TwPoint){ 0, -5 }));
    if (armed)
      tw_trial_arm (&trial, 8);
    machine = tw_trial_start (&trial);
    for (int i = 0; i < (g_test_slow () ? 300000 : 4000); i++) {
      const int x = player_x (machine) / TILE, y = (player_y (machine) - 14) / TILE;

      g_assert_cmpint (x, <, 19);
      g_assert_cmpint (y, <, 11);
      if (stance (machine) != C64_STANCE_LEDGE && y > 0 && x < 16) {
        const TwCompiledArea *area = tw_machine_area (machine);

        g_assert_false (area->tileset->data.collision[tw_engine_map_get (&area->map, x, y)] & C64_COLLISION_WALL);
      }
      if (g_rand_int_range (trial.world->rand, 0, 10) == 0)
        joystick = ((guint[]){ 0, UP, UP, DOWN })[g_rand_int (trial.world->rand) % 4] |
                   (g_rand_int (trial.world->rand) % 3) * LEFT | (g_rand_int (trial.world->rand) % 3 == 0) * FIRE;
      tw_trial_play (machine, joystick, 1);
      stances |= 1 << stance (machine);
    }
    g_assert_cmphex (stances, ==, (2 << C64_STANCE_ROPE) - 1);
  }
}

static void
test_bytes (void)
{
  static const char *const modules[] = { "tuning", "inertia", "stances", "crouch", "roll", "ledges",
                                         "falls",  "grapple", "rope",    "lifts",  "props" };
  g_auto (TwTrial) trial = TW_TRIAL ("@", FLOOR);
  g_autoptr (TwMachine) plain = tw_trial_start (&trial), full = NULL;
  TwObject *lift = tw_trial_new_lift (&trial, (TwPoint){ 2, 8 }, (TwPoint){ 0, -4 });
  guint total = 0;

  g_assert_cmpuint (tw_kit_end (plain->game), ==, tw_kit_start (plain->game));
  lift->lift.driven = TRUE;
  tw_test_put (trial.world->project, lift);
  tw_trial_turn_all_on (&trial);
  full = tw_trial_start (&trial);
  for (gsize i = 0; i < G_N_ELEMENTS (modules); i++) {
    g_test_message ("%s: %u bytes", modules[i], tw_kit_module_size (full->game, modules[i]));
    total += tw_kit_module_size (full->game, modules[i]);
  }
  g_assert_cmpuint (total, <=, 2425);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/mechanics/defaults-move-alike", test_defaults_move_alike);
  g_test_add_func ("/mechanics/inertia", test_inertia);
  g_test_add_func ("/mechanics/jump-height", test_jump_height);
  g_test_add_func ("/mechanics/surfaces", test_surfaces);
  g_test_add_func ("/mechanics/crouch-ducks-shots", test_crouch_ducks_shots);
  g_test_add_func ("/mechanics/roll", test_roll);
  g_test_add_func ("/mechanics/ledges", test_ledges);
  g_test_add_func ("/mechanics/no-ledge-outside", test_no_ledge_outside);
  g_test_add_func ("/mechanics/falls", test_falls);
  g_test_add_func ("/mechanics/fall-through-two-areas", test_fall_through_two_areas);
  g_test_add_func ("/mechanics/swing", test_swing);
  g_test_add_func ("/mechanics/hook-misses", test_hook_misses);
  g_test_add_func ("/mechanics/lift-carries", test_lift_carries);
  g_test_add_func ("/mechanics/driven-lift", test_driven_lift);
  g_test_add_func ("/mechanics/lift-problems", test_lift_problems);
  g_test_add_func ("/mechanics/random-play", test_random_play);
  g_test_add_func ("/mechanics/bytes", test_bytes);
  tw_add_way_tests ();
  tw_add_tool_tests ();
  tw_add_loading_tests ();
  return g_test_run ();
}
