/* What the profiler gives to whom, on our core. */
#include "exporters/compile/report.h"
#include "exporters/reach/machine.h"
#include "importers/template.h"
#include "model/playtest/joystick.h"
#include "model/script/library.h"
#include "tests/features/profile/street.h"
#include "tests/support/support.h"

#define IDLE "update:\n    rts\n"
#define NEARBY ((TwPoint){ 12, 5 })

static guint
find_owner (const TwProfile *profile, const char *name)
{
  guint owner;

  g_assert_true (g_ptr_array_find_with_equal_func (profile->owners, name, g_str_equal, &owner));
  return owner;
}

static const TwTick *
last_tick (const TwProfile *profile)
{
  g_assert_cmpuint (profile->ticks->len, >, 0);
  return &g_array_index (profile->ticks, TwTick, profile->ticks->len - 1);
}

static guint
last_share (const TwProfile *profile, const char *name)
{
  return tw_tick_get_share (profile, last_tick (profile), find_owner (profile, name));
}

/* Interrupts and the VIC come in between, and none of their cycles may count. */
static void
test_types (gconstpointer ntsc)
{
  g_auto (TwStreet) street = tw_street_new ();
  const TwId slow = tw_street_add_type (&street, "Slow", "update:\n    .res 1000, $ea\n    rts\n");
  g_autoptr (TwProfile) profile = NULL;

  tw_test_place (street.world, street.lane, tw_street_add_type (&street, "Idle", IDLE), NEARBY);
  tw_test_place (street.world, street.lane, tw_street_add_type (&street, "Other", IDLE), NEARBY);
  for (int i = 0; i < 2; i++)
    tw_test_place (street.world, street.lane, slow, (TwPoint){ NEARBY.x + i, 2 });
  profile = tw_street_profile (&street, "-60", ntsc != NULL);
  g_assert_cmpuint (profile->budget, ==, ntsc != NULL ? 34190 : 39312);
  g_assert_cmpuint (last_share (profile, "Idle"), >, 12);
  g_assert_cmpfloat_with_epsilon (last_share (profile, "Other"), last_share (profile, "Idle"), 3);
  g_assert_cmpfloat_with_epsilon (last_share (profile, "Slow"), 2 * (2000 + last_share (profile, "Idle")), 6);
  g_assert_cmpuint (last_share (profile, "Display"), >, 2 * 23 * 40); /* the bad lines */
  g_assert_cmpuint (last_share (profile, "Scripts"), ==, 0);
}

/* On the bare core, for one frame. */
static guint64
time_camera (const TwStreet *street)
{
  g_autoptr (TwMachine) machine = tw_machine_start (tw_test_snapshot (street->world), &(TwBuildOptions){ 0 }, NULL);
  guint64 moving, queueing;

  for (int i = 0; i < 40; i++)
    tw_machine_turn (machine, 0, NULL);
  tw_cpu_call (machine->cpu, tw_engine_address ("move_camera"), 5000, &moving);
  tw_cpu_call (machine->cpu, tw_engine_address ("queue_camera"), 5000, &queueing);
  return moving + queueing - 2 * 6; /* a JSR is its caller's */
}

static void
test_scrolling (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (TwProfile) still = tw_street_profile (&street, "-40", FALSE);
  g_autoptr (TwProfile) moving = tw_street_profile (&street, "R220", FALSE);
  g_autoptr (TwProfileSum) sum = tw_profile_sum (moving, street.market);
  g_autoptr (TwTilesetReport) report = tw_tileset_report (moving->snapshot, street.world->tileset);
  const TwRedrawEstimate *estimate = g_hash_table_lookup (report->estimates, &street.market);
  int redraw = 0;

  g_assert_cmpfloat_with_epsilon (last_share (still, "Scrolling"), 2 * time_camera (&street), 30);
  for (int i = 0; i < 2; i++) /* a run redraws once in two ticks, and may do so across both */
    redraw += (int) tw_tick_get_share (moving, last_tick (moving) - i, TW_OWNER_SCROLLING) -
              (int) last_share (still, "Scrolling");
  g_test_message ("A redraw takes %d cycles, and is estimated at %d", redraw, estimate->most);
  g_assert_cmpfloat_with_epsilon (redraw, estimate->most, 0.1 * estimate->most);
  g_assert_cmpuint (sum->lost, ==, 0);
  g_assert_cmpuint (sum->dropping, ==, 0);
  g_assert_cmpuint (moving->ticks->len, >, 220 / 2 - 8);
}

/* A late tick leaves less than a frame spare. */
static void
test_late_tick (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  const char *hog = "update:\n    ldx #40\n:   dey\n    bne :-\n    dex\n    bne :-\n    rts\n";
  g_autoptr (TwProfile) profile = NULL;
  const TwTick *tick;

  tw_test_place (street.world, street.lane, tw_street_add_type (&street, "Hog", hog), NEARBY);
  profile = tw_street_profile (&street, "-40", FALSE);
  tick = last_tick (profile);
  g_assert_cmpuint (tick->lost, >, 0);
  g_assert_cmpuint (tick->cycles, >, (1 + tick->lost) * profile->budget / 2);
  g_assert_cmpuint (tick->cycles, <, (2 + tick->lost) * profile->budget / 2);
}

static void
set_on_tick (const TwStreet *street, const char *text)
{
  const TwId script = tw_source_add (street->world->project, TW_KIND_SCRIPT, "Ticker", text, NULL);
  TwGame *game = tw_test_edit (street->world->project, TW_KIND_GAME, TW_ID_GAME);

  game->on_tick = script;
  tw_test_put (street->world->project, game);
}

static void
test_scripts (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (TwProfile) profile = NULL;

  set_on_tick (&street, "fade_out\nfade_in\nwait 200\n");
  profile = tw_street_profile (&street, "-100", FALSE);
  g_assert_cmpuint (last_share (profile, "Scripts"), >, 100);
  for (guint i = 0; i < profile->ticks->len; i++)
    g_assert_cmpuint (g_array_index (profile->ticks, TwTick, i).lost, ==, 0); /* though a fade shows no new frame */
}

static void
test_music (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (starter), &(TwBuildOptions){ .skip_front = TRUE });
  g_autoptr (GByteArray) joystick = tw_joystick_read ("-60", NULL);
  g_autoptr (TwProfile) played = tw_profile (build, joystick, FALSE, NULL, NULL);
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (TwProfile) silent = tw_street_profile (&street, "-20", FALSE);

  g_assert_cmpuint (last_share (silent, "Music"), ==, 2 * 6); /* an RTS in each frame */
  g_assert_cmpuint (last_share (played, "Music"), >, 400);
}

static guint
count_dropped (int actors, int rows)
{
  static const TwPart parts[] = { { 0, 0, 5, TRUE, FALSE, FALSE }, { 24, 0, 7, TRUE, FALSE, FALSE } };
  g_auto (TwStreet) street = tw_street_new ();
  const TwId type = tw_test_add_type (
      street.world, tw_test_add_scribbled_sprite (street.world, "Pair", parts, 2, (TwPoint){ 12, 20 }, 1));
  g_autoptr (TwProfile) profile = NULL;
  g_autoptr (GPtrArray) problems = NULL;

  tw_test_arm_player (street.world, 1, TW_ID_NONE);
  for (int i = 0; i < actors; i++)
    tw_test_place (street.world, street.lane, type, (TwPoint){ 8 + i / rows * 3, 1 + i % rows * 2 });
  profile = tw_street_profile (&street, "-80", FALSE);
  problems = tw_profile_find_problems (profile);
  g_assert_cmpint (tw_test_find_problem (problems, "dropped-sprites") != NULL, ==, last_tick (profile)->dropped > 0);
  return last_tick (profile)->dropped;
}

/* Each actor has two parts, and the player one. */
static void
test_dropped (void)
{
  g_assert_cmpuint (count_dropped (4, 1), ==, 0);
  g_assert_cmpuint (count_dropped (5, 1), ==, 10 - 8);
  g_assert_cmpuint (count_dropped (11, 4), ==, 0);
  g_assert_cmpuint (count_dropped (14, 4), ==, 29 - 24);
}

/* Wherever the module lies, one or two of five loops of 100 bytes cross a page. */
static void
test_crossing (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  const char *loops = ".macro spin\n    ldy #11\n:   .res 97, $ea\n    dey\n    bne :-\n.endmacro\n"
                      "update:\n    spin\n    spin\n    spin\n    spin\n    spin\n    rts\n";
  g_autoptr (TwProfile) profile = NULL;
  guint found = 0;

  tw_test_place (street.world, street.lane, tw_street_add_type (&street, "Top", loops), NEARBY);
  profile = tw_street_profile (&street, "-60", FALSE);
  for (guint i = 0; i < profile->crossings->len; i++) {
    const TwCrossing *crossing = &g_array_index (profile->crossings, TwCrossing, i);

    if (g_str_equal (crossing->code, "Top code")) {
      found++;
      g_assert_cmpuint ((crossing->address + 2) >> 8, !=, (crossing->address - 98) >> 8);
      g_assert_cmpuint (crossing->most, ==, 10);
    }
  }
  g_assert_cmpuint (found, >, 0);
  g_assert_cmpuint (found, <=, 2);
}

static guint
count_problems (const TwStreet *street, gboolean ntsc)
{
  g_autoptr (TwProfile) profile = tw_street_profile (street, TW_STREET_WALK, ntsc);
  g_autoptr (GPtrArray) problems = tw_profile_find_problems (profile);

  return problems->len;
}

static void
test_planted (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  const TwId juggler = tw_street_crowd (&street);
  g_autoptr (TwProfile) profile = tw_street_profile (&street, TW_STREET_WALK, TRUE);
  g_autoptr (GPtrArray) problems = tw_profile_find_problems (profile);
  const TwProblem *problem = tw_test_find_problem (problems, "lost-frames");
  TwActorType *repaired;

  g_assert_cmpuint (problems->len, ==, 1);
  g_test_message ("%s", problem->message);
  g_assert_cmpuint (problem->area, ==, street.market);
  g_assert_cmpint (ABS (problem->at.x - TW_STREET_CROWD), <, 16);
  g_assert_cmpint (problem->at.y, ==, TW_STREET_FLOOR);
  g_assert_nonnull (strstr (problem->message, "too busy for NTSC"));
  g_assert_nonnull (strstr (problem->message, "The largest: Juggler"));
  g_assert_cmpuint (count_problems (&street, FALSE), ==, 0);

  repaired = tw_test_edit (street.world->project, TW_KIND_ACTOR_TYPE, juggler);
  repaired->module = tw_source_add (street.world->project, TW_KIND_MODULE, "Rest", IDLE, NULL);
  tw_test_put (street.world->project, repaired);
  g_assert_cmpuint (count_problems (&street, TRUE), ==, 0);
}

/* Dear tiles fill the right half of an area. */
static void
test_estimate (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  const TwId id = tw_test_add_painted_area (world, 80, 12, TW_ART_ALL_TABLE);
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);
  g_autoptr (TwTilesetReport) report = NULL;
  const TwRedrawEstimate *estimate;

  for (int i = 0; i < 80 * 12; i++)
    area->grid.cells[i] = i % 80 < 40 ? TW_ID_NONE : area->grid.cells[i];
  tw_test_put (world->project, area);
  report = tw_tileset_report (tw_test_snapshot (world), world->tileset);
  estimate = g_hash_table_lookup (report->estimates, &id);
  g_assert_cmpint (estimate->most, ==, report->redraw_cycles);
  g_assert_cmpint (estimate->dearest.x, >=, 40);
  g_assert_cmpint (estimate->cycles[5], ==, 1900 + 220 * 47);
  g_assert_cmpint (estimate->cycles[40], >, estimate->cycles[30]);
  g_assert_cmpint (estimate->cycles[60], >, TW_NTSC_REDRAW_CYCLES);
}

static void
assert_fails (const char *module, const char *words)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (GByteArray) joystick = tw_joystick_read ("-40", NULL);
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (GError) error = NULL;

  tw_test_place (street.world, street.lane, tw_street_add_type (&street, "Faulty", module), NEARBY);
  build = tw_street_build (&street, TW_TARGET_EASYFLASH);
  g_assert_null (tw_profile (build, joystick, FALSE, NULL, &error));
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_failures (void)
{
  assert_fails ("update:\n    jmp update\n", "hangs");
  assert_fails ("update:\n    .byte $02\n", "runs opcode $02");
  assert_fails ("update:\n    nonsense\n", "cannot be built");
}

/* Such a game has code of its own in front of the loader. */
static void
test_disk_sides (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (GByteArray) joystick = tw_joystick_read ("R100", NULL);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (street.world->project);
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwProfile) profile = NULL;
  g_autoptr (GError) error = NULL;
  int side = 0;

  TW_EACH (TwRecord, record, tw_snapshot_list (before, TW_KIND_LEVEL)) {
    TwLevel *level = tw_test_edit (street.world->project, TW_KIND_LEVEL, record->id);

    level->side = ++side;
    tw_test_put (street.world->project, level);
  }
  build = tw_street_build (&street, TW_TARGET_D64);
  g_assert_cmpuint (build->sides->len, ==, 2);
  profile = tw_profile (build, joystick, FALSE, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (last_tick (profile)->area, ==, street.market);
}

static void
test_empty (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (TwProfile) profile = tw_street_profile (&street, "", FALSE);
  g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, TW_ID_NONE);

  g_assert_cmpuint (sum->ticks, ==, 0);
  g_assert_null (sum->worst);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/profile/types/pal", NULL, test_types);
  g_test_add_data_func ("/profile/types/ntsc", "ntsc", test_types);
  g_test_add_func ("/profile/scrolling", test_scrolling);
  g_test_add_func ("/profile/late-tick", test_late_tick);
  g_test_add_func ("/profile/scripts", test_scripts);
  g_test_add_func ("/profile/music", test_music);
  g_test_add_func ("/profile/dropped", test_dropped);
  g_test_add_func ("/profile/crossing", test_crossing);
  g_test_add_func ("/profile/planted", test_planted);
  g_test_add_func ("/profile/estimate", test_estimate);
  g_test_add_func ("/profile/failures", test_failures);
  g_test_add_func ("/profile/disk-sides", test_disk_sides);
  g_test_add_func ("/profile/empty", test_empty);
  return g_test_run ();
}
