/* Recording and replaying in the real VICE, and the playtest command. */
#include "editor/lab/capture.h"
#include "editor/lab/expectations.h"
#include "importers/template.h"
#include "model/error.h"
#include "model/playtest/joystick.h"
#include "tests/c64runtime/scripted.h"
#include "tests/editor/cli/cli.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

#define JOYPORT_2 1

/* Its state depends on each read of the joystick, and on the random numbers. */
static const char listener[] = "global a, b, c\n"
                               "if pressed left\n"
                               "  a = a * 3 + 1\n"
                               "end\n"
                               "if pressed fire\n"
                               "  b = b * 5 + random(100)\n"
                               "end\n";
static const char talker[] = "global d\n"
                             "repeat 30\n"
                             "  wait 6\n"
                             "  say player, \"Hi.\"\n"
                             "  d = d + 1\n"
                             "end\n";

/* GLib hides the test's own folders from other programs. */
static void
give_vice_a_home (void)
{
  static const char *const names[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_setenv (names[i], g_get_home_dir (), TRUE);
}

static TwBuild *
build_for (TwProject *project, TwTarget target)
{
  g_autoptr (TwRecord) recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, "Run");

  give_vice_a_home ();
  return tw_replay_build (tw_project_peek (project), (TwRecording *) recording, target, NULL);
}

static void
set_start (Scene *s, TwId area, TwPoint at)
{
  TwGame *game = edit (s, TW_KIND_GAME, TW_ID_GAME);

  game->start_area = area;
  game->start = at;
  keep (s, game);
}

static TwOutcome *
replay (TwBuild *build, const GByteArray *joystick, gboolean ntsc)
{
  g_autoptr (GError) error = NULL;
  TwOutcome *outcome = tw_replay (build, joystick, &(TwReplayOptions){ .ntsc = ntsc }, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (outcome->turns, ==, joystick->len);
  return outcome;
}

static void
assert_same_end (const TwOutcome *a, const TwOutcome *b)
{
  g_autofree char *first = tw_outcome_digest (a), *second = tw_outcome_digest (b);

  g_assert_cmpstr (first, ==, second);
}

/* The 6502 core knows of no tape. */
static char *
digest_on_the_core (const TwBuild *build, const GByteArray *joystick)
{
  g_autoptr (TwMachine) machine = tw_machine_start (build->snapshot, &build->options, NULL);
  const TwGameMemory memory = tw_game_memory_of_cpu (machine->cpu);
  g_autoptr (TwGameState) state = NULL;

  for (guint i = 0; i < joystick->len; i++)
    tw_machine_frame (machine, joystick->data[i]);
  state = tw_game_state_read (build->state_map, &memory, NULL);
  return tw_outcome_digest (&(TwOutcome){ .state = state });
}

static void
assert_as_on_the_core (const TwBuild *build, const GByteArray *joystick, const TwOutcome *outcome)
{
  g_autofree char *wanted = digest_on_the_core (build, joystick), *found = tw_outcome_digest (outcome);

  g_assert_cmpstr (found, ==, wanted);
}

typedef struct {
  GRand *random;
  GCancellable *enough;
  guint last_turn;
} Hand;

static gboolean
take_the_stick (const TwReplayMachine *machine, gpointer data, GError **error)
{
  const guint16 halfway = tw_engine_address ("show_world");

  if (machine->turn == 0) {
    tw_monitor_tell (machine->monitor, TW_MONITOR_SET_RESOURCE, "bss", 0, "JoyPort2Device", "37");
    tw_monitor_add_checkpoint (machine->monitor, halfway, halfway);
  }
  return TRUE;
}

/* After the player has had the joystick, and before the scripts do. */
static gboolean
move_the_stick (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Hand *hand = data;

  if (g_rand_boolean (hand->random))
    tw_monitor_tell (machine->monitor, TW_MONITOR_JOYPORT, "ww", JOYPORT_2, g_rand_int_range (hand->random, 0, 32));
  if (machine->turn == hand->last_turn)
    g_cancellable_cancel (hand->enough);
  return TRUE;
}

static void
test_unsteady_hand (Scene *s, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GCancellable) enough = g_cancellable_new ();
  Hand hand = { random, enough, .last_turn = 123 };
  const TwReplayOptions options = { .at_turn = take_the_stick, .at_stop = move_the_stick, .data = &hand };
  g_autoptr (GByteArray) joystick = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwOutcome) recorded = NULL, replayed = NULL;

  set_game_scripts (s, add_named_script (s, "Talker", talker), add_named_script (s, "Listener", listener));
  set_start (s, s->area, (TwPoint){ 20, FLOOR - 1 });
  build = build_for (s->world->project, TW_TARGET_EASYFLASH);
  recorded = tw_capture (build, &options, joystick, enough, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (joystick->len, >=, hand.last_turn);
  g_assert_cmpuint (joystick->len, <=, hand.last_turn + TW_CAPTURE_STRIDE);
  g_assert_cmpuint (recorded->turns, ==, joystick->len);

  replayed = replay (build, joystick, TRUE);
  assert_same_end (recorded, replayed);
  assert_as_on_the_core (build, joystick, recorded);
}

static void
add_expectation (TwRecording *recording, TwExpectation expectation)
{
  g_array_append_val (recording->expectations, expectation);
}

static TwRecording *
new_recording (const char *name, const char *joystick)
{
  TwRecording *recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, name);

  g_free (recording->joystick);
  recording->joystick = g_strdup (joystick);
  return recording;
}

static void
save (Scene *s)
{
  g_autofree char *path = tw_test_path ("p.twp");

  g_assert_true (tw_project_save_copy (s->world->project, path, NULL));
}

/* The door opens only with the set-up's key, and what lies behind it fades in. */
static void
test_command (Scene *s, gconstpointer data)
{
  const TwId cellar = add_cellar (s), key = add_item (s, "Key"), gem = add_item (s, "Gem");
  const TwId seen = add_flag (s, "Seen"), won = add_flag (s, "Won \"<b>");
  TwSetup *setup = tw_record_new (TW_KIND_SETUP, TW_ID_NONE, "With key");
  TwRecording *recording = new_recording ("Way in", "-4 U -40 R20 -10");
  g_autoptr (cJSON) json = NULL;

  add_door (s, cellar);
  set_entry_script (s, cellar,
                    add_script (s, "if has \"Key\"\n set \"Seen\"\nelse\n give \"Gem\"\nend\nfade_out\nfade_in"));
  set_start (s, cellar, (TwPoint){ 30, FLOOR - 1 });
  g_array_append_val (setup->items, ((TwHeldItem){ key, 2 }));
  recording->setup = keep (s, setup);
  recording->start_area = s->area;
  recording->start = (TwPoint){ 5, FLOOR - 1 };
  add_expectation (recording, (TwExpectation){ TW_EXPECT_AREA, .area = cellar });
  add_expectation (recording, (TwExpectation){ TW_EXPECT_FLAG, .flag = seen });
  add_expectation (recording, (TwExpectation){ TW_EXPECT_ITEM, .item = key });
  add_expectation (recording, (TwExpectation){ TW_EXPECT_TILE, cellar, .at = { 8, FLOOR } });
  add_expectation (recording, (TwExpectation){ .kind = TW_EXPECT_FULL_RATE });
  add_expectation (recording,
                   (TwExpectation){ TW_EXPECT_AREA, .area = tw_test_add_painted_area (s->world, 20, 11, 0) });
  add_expectation (recording, (TwExpectation){ TW_EXPECT_FLAG, .flag = won });
  add_expectation (recording, (TwExpectation){ TW_EXPECT_ITEM, .item = gem });
  add_expectation (recording, (TwExpectation){ TW_EXPECT_TILE, s->area, .at = { 8, FLOOR } });
  add_expectation (recording, (TwExpectation){ .kind = TW_EXPECT_FLAG });
  keep (s, recording);
  save (s);

  json = tw_test_cli_json (1, "playtest p.twp 'Way in' --target gmod2 --ntsc --json", "fails 5 expectations");
  for (int i = 0; i < 10; i++) {
    g_autofree char *path = g_strdup_printf ("expectations/%d/met", i);

    tw_test_assert_json (json, path, i < 5 ? "true" : "false");
  }
  tw_test_assert_json (json, "passed", "false");
  tw_test_assert_json (json, "frames", "75");
  tw_test_assert_json (json, "video", "\"ntsc\"");
  tw_test_assert_json (json, "entered/0", "{\"frame\":0,\"area\":\"Hall\",\"x\":5,\"y\":9}");
  tw_test_assert_json (json, "entered/1/area", "\"Cellar\"");
  tw_test_assert_json (json, "end/items", "[{\"name\":\"Key\",\"count\":2}]");
  tw_test_assert_json (json, "expectations/8/finding", "\"The player ends in \\\"Cellar\\\" at 8,10.\"");
}

static void
test_refusals (Scene *s, gconstpointer data)
{
  TwRecording *outside = new_recording ("Outside", "R"), *orphan = new_recording ("Orphan", "R");

  outside->start_area = s->area;
  outside->start = (TwPoint){ 500, 0 };
  keep (s, outside);
  orphan->setup = tw_id_new ();
  keep (s, orphan);
  keep (s, new_recording ("Garbled", "R4\nR4 jump"));
  keep (s, new_recording ("Fine", "R4"));
  set_start (s, s->area, (TwPoint){ 5, FLOOR - 1 });
  save (s);
  tw_test_cli (2, "playtest p.twp", "RECORDING");
  tw_test_cli (2, "playtest p.twp Fine --target tape", "no target \"tape\"");
  tw_test_cli (1, "playtest p.twp Other", "no recording \"Other\"");
  tw_test_cli (1, "playtest p.twp Garbled", "Line 2 of the joystick");
  tw_test_cli (1, "playtest p.twp Outside", "starts at 500,0");
  tw_test_cli (1, "playtest p.twp Orphan", "has been deleted");
  g_setenv ("TILEWRIGHT_VICE", "false", TRUE);
  tw_test_cli (1, "playtest p.twp Fine", "VICE failed");
  g_setenv ("TILEWRIGHT_VICE", "true", TRUE);
  tw_test_cli (1, "playtest p.twp Fine", "VICE ended before");
  tw_vice_choose (TW_VICE_QUICK);
}

typedef struct {
  guint8 code[9];
  guint turn;
} Sabotage;

/* Has the game run the code, in each turn from then on. */
static gboolean
sabotage (const TwReplayMachine *machine, gpointer data, GError **error)
{
  for (const Sabotage *step = data; step->turn != 0; step++) {
    if (step->turn == machine->turn)
      tw_monitor_write (machine->monitor, TW_MEMORY_RAM, tw_engine_address ("play_char_animations"), step->code,
                        sizeof step->code);
  }
  return TRUE;
}

static TwOutcome *
replay_sabotaged (Scene *s, Sabotage *steps, gint64 patience, GError **error)
{
  const TwReplayOptions options = { .at_turn = sabotage, .stride = 10, .data = steps, .patience = patience };
  g_autoptr (GByteArray) joystick = tw_joystick_read ("-30", NULL);
  g_autoptr (TwBuild) build = NULL;

  set_start (s, s->area, (TwPoint){ 5, FLOOR - 1 });
  build = build_for (s->world->project, TW_TARGET_EASYFLASH);
  return tw_replay (build, joystick, &options, NULL, error);
}

static void
test_lost_frames (Scene *s, gconstpointer data)
{
  /* ldy #32 / dex / bne / dey / bne, for 41,000 cycles; then rts */
  Sabotage steps[] = { { { 0xa0, 32, 0xca, 0xd0, 0xfd, 0x88, 0xd0, 0xfa, 0x60 }, 10 }, { { 0x60 }, 20 }, { { 0 }, 0 } };
  g_autoptr (TwOutcome) outcome = replay_sabotaged (s, steps, 0, NULL);
  g_autoptr (TwRecord) record = (TwRecord *) new_recording ("Slow", "");
  TwRecording *recording = (TwRecording *) record;
  g_autoptr (GArray) verdicts = NULL;

  g_assert_cmpuint (outcome->lost->len, >=, 10);
  g_assert_cmpuint (g_array_index (outcome->lost, TwMoment, 0).turn, >, 10);
  g_assert_cmpuint (g_array_index (outcome->lost, TwMoment, outcome->lost->len - 1).turn, <=, 21);
  tw_expectations_suggest (recording, outcome);
  add_expectation (recording, (TwExpectation){ .kind = TW_EXPECT_FULL_RATE });
  verdicts = tw_expectations_judge (recording->expectations, outcome);
  g_assert_cmpuint (tw_verdicts_count_failed (verdicts), ==, 1);
  g_assert_true (g_pattern_match_simple ("It loses *, the first at frame 1?, in \"Hall\" at 5,10.",
                                         g_array_index (verdicts, TwVerdict, verdicts->len - 1).finding));
}

static void
test_crash (Scene *s, gconstpointer data)
{
  Sabotage steps[] = { { { 0x02 }, 10 }, { { 0 }, 0 } };
  g_autoptr (GError) error = NULL;

  g_assert_null (replay_sabotaged (s, steps, 0, &error));
  g_assert_true (g_pattern_match_simple ("The game has crashed at $*, in frame 11 of the recording.", error->message));
}

static void
test_hang (Scene *s, gconstpointer data)
{
  Sabotage steps[] = { { { 0x18, 0x90, 0xfe }, 10 }, { { 0 }, 0 } }; /* clc / bcc * */
  g_autoptr (GError) error = NULL;

  g_assert_null (replay_sabotaged (s, steps, 15 * G_TIME_SPAN_SECOND, &error));
  g_assert_true (g_pattern_match_simple ("The game hangs at $*, in frame 11 of the recording.", error->message));
}

/* The door leads to side 2, and back. */
static void
test_disk_sides (Scene *s, gconstpointer data)
{
  TwLevel *first = edit (s, TW_KIND_LEVEL, s->world->level);
  TwLevel *second = tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Second");
  g_autoptr (GByteArray) joystick = tw_joystick_read ("-4 U -10 U -10 R10", NULL);
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwOutcome) outcome = NULL;

  first->side = 1;
  second->side = 2;
  keep (s, first);
  s->world->level = keep (s, second);
  add_door (s, add_cellar (s));
  set_start (s, s->area, (TwPoint){ 5, FLOOR - 1 });
  build = build_for (s->world->project, TW_TARGET_D64);
  g_assert_cmpuint (build->sides->len, ==, 2);
  outcome = replay (build, joystick, FALSE);
  g_assert_cmpuint (outcome->entered->len, ==, 3);
  assert_as_on_the_core (build, joystick, outcome);
}

static GByteArray *
starter_joystick (TwProject *starter)
{
  const TwRecording *recording = tw_snapshot_find (tw_project_peek (starter), TW_KIND_RECORDING, "To the ending");

  return tw_joystick_read (recording->joystick, NULL);
}

static void
test_starter (gconstpointer target)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  g_autoptr (GByteArray) joystick = starter_joystick (starter);
  g_autoptr (TwBuild) build = build_for (starter, TW_TARGET_EASYFLASH);
  g_autofree char *digest = digest_on_the_core (build, joystick);
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", digest);
  g_autofree char *line = g_strconcat ("playtest p.twp 'To the ending' --json --target ", target, NULL);
  g_autoptr (cJSON) json = NULL;

  tw_test_cli (0, "new p.twp", NULL);
  json = tw_test_cli_json (0, line, NULL);
  tw_test_assert_json (json, "passed", "true");
  tw_test_assert_json (json, "end/digest", quoted);
  g_test_message ("%d frames lost", cJSON_GetArraySize (cJSON_GetObjectItem (json, "lost_frames")));
}

/* A fight with the starter's boss, each time in a new VICE with other noise in its memory. */
static void
test_hundred (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  const TwRecord *hall = tw_snapshot_find (tw_project_peek (starter), TW_KIND_AREA, "Furnace Hall");
  TwGame *game = tw_test_edit (starter, TW_KIND_GAME, TW_ID_GAME);
  g_autoptr (GByteArray) joystick = tw_joystick_read ("R10 RF4 R4 RF4 -20 F4 -4 F4 UR R9 F4 L20 R2 F4 -6", NULL);
  g_autoptr (TwBuild) easyflash = NULL, gmod2 = NULL;
  g_autoptr (TwOutcome) first = NULL;

  game->start_area = hall->id;
  game->start = (TwPoint){ 17, 8 };
  tw_test_put (starter, game);
  easyflash = build_for (starter, TW_TARGET_EASYFLASH);
  gmod2 = build_for (starter, TW_TARGET_GMOD2);
  first = replay (easyflash, joystick, FALSE);
  g_assert_cmpuint (first->state->actors->len, >, 1);
  assert_as_on_the_core (easyflash, joystick, first);
  for (int i = 1; i < 100; i++) {
    g_autofree char *options = g_strdup_printf ("-seed %d -raminitrandomchance 5000", i);
    g_autoptr (TwOutcome) outcome = NULL;

    g_setenv ("TILEWRIGHT_VICE_OPTIONS", options, TRUE);
    outcome = replay (i % 4 < 2 ? easyflash : gmod2, joystick, i % 2);
    assert_same_end (first, outcome);
  }
  g_unsetenv ("TILEWRIGHT_VICE_OPTIONS");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  ADD_SCENE ("/replaying/unsteady-hand", test_unsteady_hand);
  ADD_SCENE ("/replaying/command", test_command);
  ADD_SCENE ("/replaying/refusals", test_refusals);
  ADD_SCENE ("/replaying/lost-frames", test_lost_frames);
  ADD_SCENE ("/replaying/crash", test_crash);
  if (g_test_slow ()) {
    ADD_SCENE ("/replaying/hang", test_hang);
    ADD_SCENE ("/replaying/disk-sides", test_disk_sides);
    g_test_add_func ("/replaying/hundred", test_hundred);
    for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
      g_autofree char *path = g_strconcat ("/replaying/starter/", tw_target_info (target)->name, NULL);

      g_test_add_data_func (path, tw_target_info (target)->name, test_starter);
    }
  }
  return g_test_run ();
}
