/* The kit's movement beside the rest: pictures, the jump arc, checkpoints, the live link, and VICE. */
#include "exporters/live/patch.h"
#include "exporters/reach/arc.h"
#include "exporters/reach/pilot.h"
#include "tests/features/kit-movement/parts.h"
#include "tests/features/kit-movement/trial.h"
#include "tests/support/cast.h"
#include "tests/vice/game.h"

#define FLOOR "###################"
#define KEEP_AND_FALL "checkpoint\nwait 20\nhurt player, 255"
#define TILE TW_TILE_SIZE

static void
test_pictures (void)
{
  static const TwPart part = { 0 };
  g_auto (TwTrial) trial = TW_TRIAL ("   o", "", "", "", "", "", "", "   @", FLOOR);
  const TwId sprite = tw_test_add_scribbled_sprite (trial.world, "Hero", &part, 1, (TwPoint){ 12, 21 }, 1);
  TwObject *lift = tw_trial_new_lift (&trial, (TwPoint){ 10, 8 }, (TwPoint){ 0, -2 });
  g_autoptr (TwMachine) machine = NULL;

  tw_test_animate (trial.world, sprite, "Swing", TW_REPEAT_LOOP, 4);
  tw_test_animate (trial.world, sprite, "crouch", TW_REPEAT_LOOP, 4);
  tw_test_set_player (trial.world, sprite, TW_ID_NONE);
  lift->lift.sprite =
      tw_test_add_scribbled_sprite (trial.world, "Cage", (TwPart[]){ { 0 }, { .x = 24 } }, 2, (TwPoint){ 24, 0 }, 1);
  tw_test_put (trial.world->project, lift);
  tw_trial_turn_all_on (&trial);
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, DOWN, 2);
  g_assert_cmpint (tw_machine_count_parts (machine), ==, 1 + 2);
  g_assert_cmpint (tw_machine_byte (machine, "actor_animation"), ==, C64_ANIMATION_COUNT + 1);
  tw_trial_play (machine, FIRE, 20);
  tw_trial_play (machine, UP, 6);
  tw_trial_play (machine, DOWN, 60);
  g_assert_cmpint (tw_machine_count_parts (machine), ==, 1 + 2 + 4); /* 64 pixels of rope */
  g_assert_cmpint (tw_machine_byte (machine, "actor_animation"), ==, C64_ANIMATION_COUNT);
}

static TwPoint
end_of (const TwArc *arc)
{
  return g_array_index (arc->points, TwPoint, arc->points->len - 1);
}

static void
test_arc (void)
{
  g_auto (TwTrial) trial =
      TW_TRIAL ("         o", "", "", "", "#", "#", "#", "#   @", "##############################");
  g_autoptr (TwJumps) jumps = NULL;
  TwSnapshot *snapshot;

  tw_trial_turn_all_on (&trial);
  snapshot = tw_trial_snapshot (&trial);
  jumps = tw_jumps_new (snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, trial.area), trial.start);
  g_assert_cmpint (end_of (&jumps->arcs[0]).y, ==, 6 * TILE); /* up the ledge */
  g_assert_cmpuint (jumps->arcs[3].points->len, ==, 0);
  g_assert_cmpint (end_of (&jumps->arcs[4]).x, >, end_of (&jumps->arcs[2]).x + 5 * TILE);
}

static void
add_trigger (TwTrial *trial, TwRect bounds, const char *text)
{
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Keep");
  TwObject *trigger = tw_record_new (TW_KIND_OBJECT, trial->area, "");

  g_free (script->text);
  script->text = g_strdup (text);
  trigger->kind = TW_OBJECT_TRIGGER;
  trigger->activation = TW_ACTIVATION_TOUCH;
  trigger->bounds = bounds;
  trigger->once = TRUE;
  trigger->on_use = tw_test_put (trial->world->project, script);
  tw_test_put (trial->world->project, trigger);
}

/* One in a low gap brings the player back rolled up; and none is taken on a lift. */
static void
test_checkpoints (void)
{
  g_auto (TwTrial) gap = TW_TRIAL ("  ##########", "@", FLOOR), ride = TW_TRIAL ("   @", "", "", FLOOR);
  g_autoptr (TwMachine) rolling = NULL, riding = NULL;

  gap.movement.roll = TRUE;
  add_trigger (&gap, (TwRect){ 3, 9, 1, 1 }, KEEP_AND_FALL);
  rolling = tw_trial_start (&gap);
  tw_trial_play (rolling, DOWN | RIGHT, 1);
  tw_trial_play (rolling, 0, 60);
  g_assert_cmpint (tw_machine_byte (rolling, "player_down"), >, 0);
  tw_trial_play (rolling, 0, 100);
  g_assert_cmpint (player_x (rolling) / TILE, ==, 3);
  tw_trial_play (rolling, RIGHT, 100);
  g_assert_cmpint (player_x (rolling) / TILE, >, 12);

  tw_test_put (ride.world->project, tw_trial_new_lift (&ride, (TwPoint){ 2, 8 }, (TwPoint){ 8, 0 }));
  add_trigger (&ride, (TwRect){ 5, 7, 1, 1 }, KEEP_AND_FALL);
  riding = tw_trial_start (&ride);
  tw_trial_play (riding, 0, 190);
  g_assert_cmpint (tw_machine_byte (riding, "player_down"), ==, 0);
  tw_trial_play (riding, RIGHT, 70);
  g_assert_cmpint (tw_machine_byte (riding, "player_down"), >, 0);
}

/* A flash or a shake draws the portrait's slot, if anything has left a step there. */
static void
test_rope_in_a_shake (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("   o", "", "", "", "", "", "", "   @", FLOOR);
  g_autoptr (TwMachine) machine = NULL;
  int flashes = 0;

  add_trigger (&trial, (TwRect){ 3, 9, 1, 1 }, "wait until swinging\nwait 80\nflash 20\nshake 20");
  trial.movement.grapple = TRUE;
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, FIRE, 20);
  tw_trial_play (machine, UP, 6);
  tw_trial_play (machine, DOWN, 60);

  const int parts = tw_machine_count_parts (machine);

  g_assert_cmpint (parts, >, 4);
  for (int i = 0; i < 60; i++) {
    tw_trial_play (machine, 0, 1);
    flashes += tw_machine_at (machine, "area")[offsetof (C64Area, colours)] == 1;
    g_assert_cmpint (tw_machine_at (machine, "actor_step_high")[C64_PORTRAIT], ==, 0);
    g_assert_cmpint (tw_machine_count_parts (machine), ==, parts);
  }
  g_assert_cmpint (flashes, >, 0);
}

static void
test_script_values (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("o", "", "", "", "", "", "", "@", FLOOR);
  static const guint moves[][2] = { { DOWN, 10 }, { DOWN | LEFT, 10 }, { 0, 30 }, { FIRE, 20 }, { UP, 20 } };
  static const int healths[] = { 7, 5, 5, 5, 1 };
  g_autoptr (TwMachine) machine = NULL;

  add_trigger (&trial, (TwRect){ 0, 9, 1, 1 },
               "while not crouching\nwait 1\nend\nhurt player, 1\nwhile not rolling\nwait 1\nend\nhurt player, 2\n"
               "while not swinging\nwait 1\nend\nhurt player, 4");
  g_assert_nonnull (strstr (tw_trial_problems (&trial), "script-needs-kit"));
  tw_trial_turn_all_on (&trial);
  machine = tw_trial_start (&trial);
  tw_trial_play (machine, 0, 10);
  g_assert_cmpint (tw_machine_byte (machine, "actor_health"), ==, 8);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    tw_trial_play (machine, moves[i][0], (int) moves[i][1]);
    g_assert_cmpint (tw_machine_byte (machine, "actor_health"), ==, healths[i]);
  }
}

static TwBuild *
draft (TwTrial *trial)
{
  return tw_build_draft (tw_trial_snapshot (trial), &(TwBuildOptions){ 0 }, NULL);
}

static void
test_live_link (void)
{
  g_auto (TwTrial) trial = TW_TRIAL ("   @", "", "", FLOOR);
  const TwId id = tw_test_put (trial.world->project, tw_trial_new_lift (&trial, (TwPoint){ 2, 8 }, (TwPoint){ 3, 0 }));
  g_autoptr (TwMachine) machine = NULL;
  g_autoptr (TwBuild) before = NULL, after = NULL;
  TwObject *lift;
  int farthest = 0;

  tw_trial_turn_all_on (&trial);
  machine = tw_trial_start (&trial);
  before = draft (&trial);
  tw_trial_play (machine, 0, 20);
  lift = tw_test_edit (trial.world->project, TW_KIND_OBJECT, id);
  lift->lift.travel.x = 6;
  tw_test_put (trial.world->project, lift);
  trial.movement.run_speed = 20;
  trial.movement.roll_speed = 30;
  after = draft (&trial);
  g_assert_cmpstr (tw_patch_game (before, after, machine->cpu), ==, NULL);
  for (int i = 0; i < 250; i++) {
    tw_trial_play (machine, 0, 1);
    farthest = MAX (farthest, player_x (machine));
  }
  g_assert_cmpint (farthest, ==, 9 * TILE + 8);
  tw_trial_play (machine, RIGHT, 5);
  g_assert_cmpint (tw_machine_byte (machine, "speed_x"), ==, 20);
  tw_trial_play (machine, RIGHT | DOWN, 1);
  g_assert_cmpint (tw_machine_byte (machine, "speed_x"), ==, 30);
}

/* The pilot's way through all of it ends alike in VICE on NTSC, with no frame lost. It leaves pictures on the way. */
static void
test_in_vice (void)
{
  g_auto (TwTrial) trial = TW_TRIAL (
      "   #                               ", "   #         o", "   #", "   #                                  *",
      "   #                                  #", "   #                                  #",
      "   ###                                #", "@                                     #",
      "########          ###             #####", "########^^^^^^^^^^###^^^^^^^^^^^^^#####");
  g_autoptr (TwMoves) moves = tw_moves_new ();
  g_autoptr (TwMachine) machine = NULL;
  g_autoptr (TwPilot) pilot = NULL;
  g_autoptr (TwVice) vice = NULL;
  g_autofree guint8 *memory = g_malloc (TW_CPU_MEMORY_SIZE);
  const GByteArray *joystick;
  TwBody body, expected;

  tw_trial_turn_all_on (&trial);
  tw_test_put (trial.world->project, tw_trial_new_lift (&trial, (TwPoint){ 21, 9 }, (TwPoint){ 10, 0 }));
  machine = tw_trial_start (&trial);
  pilot = tw_pilot_new (machine, moves);
  g_assert_true (
      tw_pilot_go (pilot, tw_machine_area (machine), (TwRect){ trial.goal.x, trial.goal.y, 1, 1 }, TRUE, NULL));
  joystick = tw_pilot_joystick (pilot);
  vice = tw_game_start (machine->snapshot, &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .skip_front = TRUE },
                        TW_VICE_NTSC);
  tw_vice_run_to (vice, tw_engine_address ("play"));
  for (guint i = 0; i < joystick->len; i++) {
    g_autofree char *picture = g_strdup_printf (TW_BUILD_DIR "/kit-movement-%03u.png", i);

    tw_vice_set_joystick (vice, joystick->data[i]);
    tw_vice_run_to (vice, tw_engine_address ("play"));
    if (i % 16 == 0)
      tw_vice_save_png (vice, picture);
  }
  tw_vice_read (vice, TW_VICE_RAM, 0, memory, C64_HEAP_START);
  body = tw_body_read (memory);
  expected = tw_body_read (machine->cpu->memory);
  g_assert_cmpmem (&body, sizeof body, &expected, sizeof expected);
  g_assert_cmpuint (memory[tw_engine_address ("frames_missed")], ==, 0);
}

void
tw_add_tool_tests (void)
{
  g_test_add_func ("/tools/pictures", test_pictures);
  g_test_add_func ("/tools/arc", test_arc);
  g_test_add_func ("/tools/checkpoints", test_checkpoints);
  g_test_add_func ("/tools/rope-in-a-shake", test_rope_in_a_shake);
  g_test_add_func ("/tools/script-values", test_script_values);
  g_test_add_func ("/tools/live-link", test_live_link);
  if (g_test_slow ())
    g_test_add_func ("/tools/in-vice", test_in_vice);
}
