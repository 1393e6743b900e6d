/* The profiler's machine and figures against VICE. */
#include <cJSON.h>

#include "c64runtime/include/layout.h"
#include "editor/lab/tape.h"
#include "editor/lab/waits.h"
#include "exporters/profile/c64.h"
#include "exporters/profile/labels.h"
#include "model/playtest/joystick.h"
#include "tests/features/profile/street.h"
#include "tests/support/support.h"

#define VIC 0xd000
#define TIMER_B 0xdd06

typedef struct {
  TwC64 *c64;
  guint32 copying; /* a checkpoint */
  guint compared;
} Twin;

static void
give_vice_a_home (void)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };
  g_autofree char *home = tw_test_path (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
}

static guint32
add_checkpoint (TwMonitor *monitor, const char *label)
{
  return tw_monitor_add_checkpoint (monitor, tw_profile_address (label), tw_profile_address (label));
}

/* Below the panel no sprite is being fetched, so the registers are all of the VIC's state. */
static void
copy_machine (TwC64 *c64, TwMonitor *monitor)
{
  const TwRegisters registers = tw_monitor_registers (monitor);
  TwCpu *cpu = c64->cpu;
  guint8 timer;

  tw_monitor_read (monitor, TW_MEMORY_RAM, 0, cpu->memory, 0x8000);
  tw_monitor_read (monitor, TW_MEMORY_RAM, 0x8000, cpu->memory + 0x8000, 0x8000);
  tw_monitor_read (monitor, TW_MEMORY_IO, VIC, c64->vic, sizeof c64->vic);
  tw_monitor_read (monitor, TW_MEMORY_IO, TIMER_B, &timer, 1);
  cpu->memory[1] = registers.bank;
  cpu->pc = registers.pc;
  cpu->a = registers.a;
  cpu->x = registers.x;
  cpu->y = registers.y;
  cpu->s = registers.sp;
  cpu->p = registers.flags & ~0x30;
  c64->line = c64->raster = registers.line;
  c64->cycle = registers.cycle + 1;
  c64->vic[0x12] = c64->vic[0x19] = 0;
  c64->matched = TRUE;
  c64->timer_latch = c64->line_cycles - 1;
  c64->clock = c64->timer_latch - timer;
}

static gboolean
start_twin (const TwReplayMachine *machine, gpointer data, GError **error)
{
  if (machine->turn == 0)
    ((Twin *) data)->copying = add_checkpoint (machine->monitor, "ready");
  return TRUE;
}

static gboolean
compare_twin (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Twin *twin = data;
  TwC64 *c64 = twin->c64;
  const TwRegisters vice = tw_monitor_registers (machine->monitor);

  if (twin->copying != 0) {
    copy_machine (c64, machine->monitor);
    tw_monitor_remove_checkpoint (machine->monitor, twin->copying);
    twin->copying = 0;
    add_checkpoint (machine->monitor, "port_in_play");
    add_checkpoint (machine->monitor, "plan_sprites");
    return TRUE;
  }
  do
    g_assert_cmpint (tw_c64_step (c64), ==, TW_CPU_OK);
  while (c64->cpu->pc != vice.pc || c64->interrupt_due);
  g_assert_cmpint (c64->line, ==, vice.line);
  g_assert_cmpint (c64->cycle, ==, vice.cycle + 1);
  twin->compared++;
  tw_monitor_read (machine->monitor, TW_MEMORY_RAM, TW_TAPE_START, c64->cpu->memory + TW_TAPE_START,
                   TW_TAPE_END - TW_TAPE_START);
  return TRUE;
}

/* Twenty walkers on five floors, while the view scrolls on both axes. */
static TwId
add_fair (TwTestWorld *world)
{
  static const char *const floors = "========================================";
  const char *rows[] = {
    floors, "", floors, "", floors, "", floors, "", floors, "", "########################################", NULL
  };
  const TwId area = tw_test_add_drawn_area (world, "Fair", (TwPoint){ 0, 100 }, rows);

  for (int i = 0; i < 20; i++) {
    TwActorType *type = tw_test_new_type (world, "Walker", TW_BEHAVIOUR_WALKER);

    type->damage = 0;
    type->speed = 8 + i;
    tw_test_place (world, area, tw_test_put (world->project, type), (TwPoint){ 8 + i, 1 + i % 5 * 2 });
  }
  return area;
}

/* A copy of VICE's machine runs on by itself, and must come to each turn and each tick's end in the same cycle. */
static void
test_same_cycle (gconstpointer ntsc)
{
  g_auto (TwStreet) street = tw_street_new ();
  const TwBuildOptions fair = { TW_TARGET_EASYFLASH, add_fair (street.world), { 12, 9 }, .skip_front = TRUE };
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (street.world), &fair);
  g_autoptr (GByteArray) joystick = g_byte_array_new ();
  g_autoptr (TwC64) c64 = tw_c64_new (ntsc != NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwOutcome) outcome = NULL;
  Twin twin = { .c64 = c64 };

  give_vice_a_home ();
  for (int i = 0; i < (g_test_slow () ? 1500 : 100); i++)
    g_byte_array_append (
        joystick, &(guint8){ (i / 70 % 2 ? C64_JOY_LEFT : C64_JOY_RIGHT) | (i % 45 == 9 ? C64_JOY_FIRE : 0) }, 1);
  outcome = tw_replay (
      build, joystick,
      &(TwReplayOptions){ .ntsc = ntsc != NULL, .at_turn = start_twin, .at_stop = compare_twin, .data = &twin }, NULL,
      &error);
  g_assert_no_error (error);
  g_test_message ("%u stops in %" G_GUINT64_FORMAT " cycles, of which sprites took %" G_GUINT64_FORMAT
                  "; %u frames lost",
                  twin.compared, c64->clock, c64->sprite_cycles, outcome->lost->len);
  g_assert_cmpuint (twin.compared, >, joystick->len);
  g_assert_cmpuint (c64->sprite_cycles, >, 100000);
}

static const cJSON *
member (const cJSON *json, const char *key)
{
  const cJSON *found = cJSON_GetObjectItem (json, key);

  g_assert_nonnull (found);
  return found;
}

static int
number (const cJSON *json, const char *key)
{
  return member (json, key)->valueint;
}

static cJSON *
run_playtest (const TwStreet *street, int status, const char *option)
{
  g_autofree char *path = tw_street_save (street);
  g_auto (TwTestRun) run =
      tw_test_run (TW_BUILD_DIR "/tilewright-cli", "playtest", path, "Walk", "--profile", "--json", option, NULL);

  g_assert_cmpint (run.status, ==, status);
  return cJSON_ParseWithLength (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));
}

/* The report has both VICE's lost frames and the profiler's. */
static void
test_busy_area (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  const cJSON *profile, *problem, *market, *wait;
  int lost;
  cJSON *json;

  give_vice_a_home ();
  tw_street_crowd (&street);
  json = run_playtest (&street, 1, "--ntsc");
  profile = member (json, "profile");
  lost = cJSON_GetArraySize (member (json, "lost_frames"));
  g_test_message ("VICE loses %d frames, and the profiler %d", lost, number (profile, "lost_frames"));
  g_assert_cmpint (lost, >, 10);
  g_assert_cmpint (ABS (number (profile, "lost_frames") - lost), <=, 2);
  g_assert_cmpint (number (profile, "budget"), ==, 34190);

  problem = cJSON_GetArrayItem (member (profile, "problems"), 0);
  g_assert_cmpstr (member (problem, "code")->valuestring, ==, "lost-frames");
  g_assert_nonnull (strstr (member (problem, "where")->valuestring, "Market"));
  market = cJSON_GetArrayItem (member (profile, "areas"), 1);
  g_assert_cmpstr (member (market, "name")->valuestring, ==, "Market");
  g_assert_cmpint (number (market, "lost_frames"), ==, number (profile, "lost_frames"));
  g_assert_cmpstr (member (member (market, "actor_types")->child, "name")->valuestring, ==, "Juggler");
  g_assert_cmpint (number (member (member (market, "split"), "scrolling"), "peak"), >, 10000);
  g_assert_cmpint (cJSON_GetArraySize (member (market, "heat")), >, TW_STREET_CROWD);

  g_assert_cmpint (cJSON_GetArraySize (member (profile, "waits")), ==, 1);
  wait = member (profile, "waits")->child;
  g_assert_cmpstr (member (wait, "area")->valuestring, ==, "Lane");
  g_assert_cmpstr (member (wait, "to")->valuestring, ==, "Market");
  g_assert_cmpint (number (wait, "files"), >=, 2);
  g_assert_cmpint (number (wait, "frames"), >, 0);
  cJSON_Delete (json);
}

typedef struct {
  guint begun, longest; /* frames since one was last shown */
} Stillness;

static gboolean
watch_frames (const TwReplayMachine *machine, gpointer data, GError **error)
{
  if (machine->turn == 0) {
    add_checkpoint (machine->monitor, "ready");
    add_checkpoint (machine->monitor, "show_frame");
  }
  return TRUE;
}

static gboolean
count_frame (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Stillness *stillness = data;

  if (tw_monitor_stopped_at (machine->monitor) == tw_profile_address ("ready"))
    stillness->begun = 0;
  else if (++stillness->begun > stillness->longest + 1)
    stillness->longest++;
  return TRUE;
}

static TwWait
time_wait (TwBuild *build, const GByteArray *joystick)
{
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (TwWait));
  g_autoptr (GError) error = NULL;
  g_autoptr (TwOutcome) outcome =
      tw_replay_timing_waits (build, joystick, &(TwReplayOptions){ 0 }, waits, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (waits->len, ==, 1);
  return g_array_index (waits, TwWait, 0);
}

/* A hazard's wait loads nothing, so the frame's interrupt goes on and can be counted. */
static void
test_wait (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  const char *const rows[] = { "     ^", "###################", NULL };
  const TwBuildOptions pit = { TW_TARGET_EASYFLASH,
                               tw_test_add_drawn_area (street.world, "Pit", (TwPoint){ 0, 50 }, rows),
                               { 3, 9 },
                               .skip_front = TRUE };
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (street.world), &pit);
  g_autoptr (GByteArray) joystick = tw_joystick_read ("R16 -8", NULL);
  g_autoptr (TwOutcome) outcome = NULL;
  Stillness stillness = { 0 };
  TwWait wait;

  give_vice_a_home ();
  wait = time_wait (build, joystick);
  outcome =
      tw_replay (build, joystick,
                 &(TwReplayOptions){ .at_turn = watch_frames, .at_stop = count_frame, .data = &stillness }, NULL, NULL);
  g_assert_cmpuint (stillness.longest, >, 1);
  g_assert_cmpuint (wait.frames, ==, stillness.longest);
  g_assert_cmpuint (wait.files, ==, 0);
  g_assert_cmpint (wait.from.tile.x, >=, 4);
}

static void
test_disk_wait (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autoptr (GByteArray) joystick = tw_joystick_read ("R70", NULL);
  g_autoptr (TwBuild) disk = NULL, cartridge = NULL;
  TwWait slow, fast;

  give_vice_a_home ();
  tw_street_crowd (&street);
  disk = tw_street_build (&street, TW_TARGET_D64);
  cartridge = tw_street_build (&street, TW_TARGET_EASYFLASH);
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", "-drive8type 0 -iecdevice8", TRUE);
  slow = time_wait (disk, joystick);
  g_unsetenv ("TILEWRIGHT_VICE_OPTIONS");
  fast = time_wait (cartridge, joystick);
  g_test_message ("%u frames from a disk, and %u from a cartridge", slow.frames, fast.frames);
  g_assert_cmpuint (slow.files, ==, fast.files);
  g_assert_false (fast.kernal);
  g_assert_true (slow.kernal);
  g_assert_cmpuint (slow.frames, >, 2 * fast.frames);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/profile/same-cycle/pal", NULL, test_same_cycle);
  g_test_add_data_func ("/profile/same-cycle/ntsc", "ntsc", test_same_cycle);
  g_test_add_func ("/profile/busy-area", test_busy_area);
  g_test_add_func ("/profile/wait", test_wait);
  if (g_test_slow ())
    g_test_add_func ("/profile/disk-wait", test_disk_wait);
  return g_test_run ();
}
