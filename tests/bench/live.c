/* Times Run and live edits in a VICE that runs at the C64's speed, with a window if there is a display. */
#include <sys/resource.h>

#include "editor/run/follower.h"
#include "exporters/compile/compile.h"
#include "exporters/link/address.h"
#include "importers/template.h"
#include "tests/bench/big-world.h"
#include "tests/features/live/rig.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define RUNS 5
#define EDITS 15
#define BLACK_MODE 0x60

static const TwBuildOptions options = { .target = TW_TARGET_EASYFLASH, .skip_front = TRUE };

/* Looks at the end of each frame until the view shows, or until one of its pixels has changed. */
typedef struct {
  gboolean for_pixel;
  TwPoint pixel; /* of the area */
  guint8 colour;
  guint trap;
  gint64 seen_at;
  gint seen;
} Look;

static guint8
read_pixel (TwMonitor *monitor, TwPoint at)
{
  return tw_live_rig_pixel (monitor, at.x - tw_monitor_peek_word (monitor, tw_engine_address ("shown_x")),
                            at.y - tw_monitor_peek_word (monitor, tw_engine_address ("shown_y")));
}

static void
on_frame (TwLiveMachine *machine, gpointer data)
{
  TwMonitor *monitor = machine->monitor;
  Look *look = data;

  if ((tw_monitor_peek (monitor, tw_engine_address ("shown_control_y")) & BLACK_MODE) != 0 ||
      (look->for_pixel && read_pixel (monitor, look->pixel) == look->colour))
    return;
  look->seen_at = g_get_monotonic_time ();
  tw_live_remove_trap (machine, look->trap);
  g_atomic_int_set (&look->seen, TRUE);
  g_main_context_wakeup (NULL);
}

static gboolean
start_looking (TwLiveMachine *machine, gpointer data, GError **error)
{
  Look *look = data;

  if (look->for_pixel)
    look->colour = read_pixel (machine->monitor, look->pixel);
  look->trap = tw_live_add_trap (machine, tw_engine_address ("show_frame"), NULL, on_frame, look, NULL);
  return TRUE;
}

static double
await_look (Look *look, gint64 since)
{
  while (!g_atomic_int_get (&look->seen))
    g_main_context_iteration (NULL, TRUE);
  return (double) (look->seen_at - since) / G_TIME_SPAN_MILLISECOND;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *what, double *times, gsize count)
{
  qsort (times, count, sizeof times[0], compare_doubles);
  g_test_message ("%-44s median %6.0f ms, worst %6.0f ms", what, times[count / 2], times[count - 1]);
}

static double
processor_time (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

/* The monitor does not tell the clock, but a snapshot's CPU module opens with it. */
static gboolean
report_clock (TwLiveMachine *machine, gpointer path, GError **error)
{
  static const char module_name[16] = "MAINCPU";
  g_autoptr (GByteArray) snapshot = NULL;

  tw_monitor_tell (machine->monitor, TW_MONITOR_SNAPSHOT, "bbs", FALSE, FALSE, path);
  snapshot = g_bytes_unref_to_array (tw_test_read (path));
  for (gsize at = 0; at + sizeof module_name < snapshot->len; at++)
    if (memcmp (snapshot->data + at, module_name, sizeof module_name) == 0)
      g_test_message ("  the C64's cycles up to a turn after that: %" G_GUINT64_FORMAT,
                      tw_monitor_number (snapshot, at + sizeof module_name + 6, 8));
  return TRUE;
}

static TwLiveRig *
run (TwProject *project, double *time)
{
  const gint64 start = g_get_monotonic_time ();
  TwLiveRig *rig = tw_live_rig_launch (tw_project_peek (project), &options,
                                       g_getenv ("DISPLAY") != NULL ? "-sounddev dummy" : "-console -sounddev dummy");
  Look look = { 0 };

  tw_live_rig_run (rig, TW_LIVE_AT_TURN, start_looking, &look);
  *time = await_look (&look, start);
  return rig;
}

/* Each stroke paints a new tile, so the tileset and the map both change. */
static void
time_edits (TwProject *project, TwLiveRig *rig, const char *what)
{
  g_autoptr (TwFollower) follower = tw_follower_new (project, rig->link);
  g_autoptr (TwGameState) state = tw_live_rig_state (rig);
  double times[EDITS], costs[EDITS];

  for (int i = 0; i < EDITS; i++) {
    TwArea *area = tw_test_edit (project, TW_KIND_AREA, state->area);
    const TwPoint cell = { state->camera.x / TW_TILE_SIZE + 2, state->camera.y / TW_TILE_SIZE + 2 };
    TwTile *tile = tw_record_new (TW_KIND_TILE, area->tileset, "");
    Look look = { TRUE, .pixel = { cell.x * TW_TILE_SIZE + 2, cell.y * TW_TILE_SIZE + 2 } };
    gint64 start;

    g_usleep (g_test_rand_int_range (100, 120) * G_TIME_SPAN_MILLISECOND);
    tw_live_rig_run (rig, TW_LIVE_AT_TURN, start_looking, &look);
    for (int corner = 0; corner < 4; corner++) {
      memset (tile->chars[corner].rows, 0xff, TW_CHAR_SIZE);
      tile->chars[corner].colour = (look.colour + 1) % 8;
    }
    start = g_get_monotonic_time ();
    costs[i] = processor_time (RUSAGE_SELF);
    tw_project_begin (project, "Paint");
    area->grid.cells[cell.y * area->grid.width + cell.x] = tw_project_put (project, tile);
    tw_project_put (project, area);
    g_assert_true (tw_project_commit (project, NULL));
    while (tw_follower_get_state (follower) == TW_FOLLOWER_BUSY)
      g_main_context_iteration (NULL, TRUE);
    g_assert_cmpstr (tw_follower_get_note (follower), ==, "Edits are live.");
    times[i] = await_look (&look, start);
    costs[i] = processor_time (RUSAGE_SELF) - costs[i];
  }
  report (what, times, EDITS);
  report ("  the editor's processor time in that", costs, EDITS);
}

static void
bench (TwProject *project)
{
  g_autofree char *path = tw_test_path ("game.twp"), *snapshot_path = tw_test_path ("clock.vsf");
  g_autoptr (TwLiveRig) rig = NULL;
  double times[RUNS], costs[RUNS];

  g_assert_true (tw_project_save_as (project, path, NULL));
  g_unsetenv ("XDG_DATA_DIRS"); /* the test's own lack the schemas that VICE's window needs */
  g_test_message ("VICE has %s window", g_getenv ("DISPLAY") != NULL ? "a" : "no");
  for (int i = 0; i < RUNS; i++) {
    costs[i] = -processor_time (RUSAGE_SELF) - processor_time (RUSAGE_CHILDREN);
    tw_live_rig_free (run (project, &times[i]));
    costs[i] += processor_time (RUSAGE_SELF) + processor_time (RUSAGE_CHILDREN);
  }
  report ("from Run to the first frame of play", times, RUNS);
  report ("  all processor time in that, with VICE's", costs, RUNS);
  rig = run (project, &times[0]);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, report_clock, snapshot_path);
  g_usleep (G_TIME_SPAN_SECOND); /* the player lands */
  time_edits (project, rig, "from a stroke's end to the changed pixel");
}

static void
bench_starter (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);

  bench (project);
}

static void
bench_big_world (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);

  bench (project);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/live/starter", bench_starter);
  g_test_add_func ("/bench/live/750-screens", bench_big_world);
  return g_test_run ();
}
