/* Times the real window on the big world, by real mouse and keys. scripts/bench runs it, and meter.c says what a
 * frame's time holds. */
#include "tests/bench/big-world.h"
#include "tests/bench/metered.h"
#include "tests/support/support.h"

#define FRAME_TARGET 16   /* ms */
#define MEMORY_TARGET 300 /* MB */
#define ROUNDS 6
#define PAUSE "sleep 0.04" /* between a hand's moves, so that each has a frame of its own */

typedef struct {
  TwProject *project;
  TwMetered *window;
} Bench;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
print_times (GArray *times)
{
  const guint middle = times->len / 2;

  g_array_sort (times, compare_times);
  g_print (" %8.1f %8.1f", (double) g_array_index (times, gint64, middle) / 1000,
           (double) g_array_index (times, gint64, times->len - 1) / 1000);
}

/* Prints a row for the frames that have all these causes. The worst of our own work must meet the target. */
static void
report (const char *what, const char *where, const GArray *frames, TwFrameCause causes, int target)
{
  g_autoptr (GArray) wall = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) cpu = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < frames->len; i++) {
    const TwMeteredFrame *frame = &g_array_index (frames, TwMeteredFrame, i);
    gint64 ours = frame->cpu - frame->rasterising;

    if ((frame->causes & causes) == causes) {
      g_array_append_val (wall, frame->wall);
      g_array_append_val (cpu, frame->cpu);
      g_array_append_val (own, ours);
    }
  }
  g_assert_cmpuint (wall->len, >, 0);
  g_print ("%-24s %-12s %6u", what, where, wall->len);
  print_times (own);
  print_times (cpu);
  print_times (wall);
  g_print (" %7d  %s\n", target, g_array_index (own, gint64, own->len - 1) <= (gint64) target * 1000 ? "met" : "OVER");
}

/* Runs xdotool's commands, and reports the frames that they cause. */
static void
measure (Bench *bench, const char *what, const char *where, TwFrameCause cause, const char *commands)
{
  tw_metered_skip_frames (bench->window);
  tw_gui_do (bench->window->gui, "%s", commands);

  g_autoptr (GArray) frames = tw_metered_take_frames (bench->window);

  report (what, where, frames, cause, FRAME_TARGET);
}

static TwPoint
middle_of (TwRect rect)
{
  return (TwPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static TwPoint
point_at_area (const TwGuiView *view, const TwArea *area)
{
  return tw_gui_view_point (view, (area->at.x + area->grid.width / 2) * TW_TILE_SIZE,
                            (area->at.y + area->grid.height / 2) * TW_TILE_SIZE);
}

/* A drag around a square from the pointer, in 16 moves of `step` pixels, that ends where it began. */
static void
append_drag (GString *commands, int button, int step)
{
  static const TwPoint directions[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  g_string_append_printf (commands, "mousedown %d " PAUSE " ", button);
  for (int i = 0; i < 16; i++)
    g_string_append_printf (commands, "mousemove_relative -- %d %d " PAUSE " ", directions[i / 4].x * step,
                            directions[i / 4].y * step);
  g_string_append_printf (commands, "mouseup %d " PAUSE " ", button);
}

/* Each stroke is undone, so that the next has the same cells to change. */
static void
time_strokes (Bench *bench, const char *what, const char *where, int step)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  g_autofree char *undo = g_strconcat ("undo of ", what, NULL);

  for (int i = 0; i < ROUNDS; i++) {
    append_drag (commands, 1, step);
    g_string_append (commands, "key ctrl+z sleep 0.1 ");
  }
  tw_metered_skip_frames (bench->window);
  tw_gui_do (bench->window->gui, "%s", commands->str);

  g_autoptr (GArray) frames = tw_metered_take_frames (bench->window);

  report (what, where, frames, TW_FRAME_POINTER | TW_FRAME_CANVAS, FRAME_TARGET);
  report (undo, where, frames, TW_FRAME_KEY | TW_FRAME_CANVAS, FRAME_TARGET);
}

static void
time_pan (Bench *bench, const char *what, const char *where)
{
  g_autoptr (GString) commands = g_string_new (NULL);

  append_drag (commands, 2, 60);
  append_drag (commands, 2, -60);
  measure (bench, what, where, TW_FRAME_POINTER | TW_FRAME_CANVAS, commands->str);
}

static void
time_tileset_switches (Bench *bench)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  TwGuiView view = tw_gui_view (bench->window->gui, "world");
  TwId last = TW_ID_NONE;

  TW_EACH (TwArea, area, tw_snapshot_list (tw_project_peek (bench->project), TW_KIND_AREA)) {
    TwPoint at = point_at_area (&view, area);

    if (last != TW_ID_NONE && area->tileset != last)
      g_string_append_printf (commands, "mousemove %d %d click 1 sleep 0.1 ", at.x, at.y);
    last = area->tileset;
  }
  measure (bench, "switch of tileset", "whole world", TW_FRAME_POINTER, commands->str);
}

/* Puts the largest area in the middle of the view and under the pointer, and takes a brush for it. */
static void
go_to_largest_area (Bench *bench)
{
  TwGuiView view = tw_gui_view (bench->window->gui, "world");
  TwList areas = tw_snapshot_list (tw_project_peek (bench->project), TW_KIND_AREA);
  const TwArea *largest = areas.items[0];

  TW_EACH (TwArea, area, areas) {
    if (area->grid.width * area->grid.height > largest->grid.width * largest->grid.height)
      largest = area;
  }
  tw_gui_click_at (bench->window->gui, 3, point_at_area (&view, largest));
  tw_gui_click (bench->window->gui, "* Turf 1");
  tw_gui_drag (bench->window->gui, 2, point_at_area (&view, largest), middle_of (view.bounds));
}

static void
time_each_zoom (Bench *bench)
{
  static const double zooms[] = { 0, 0.25, 0.5, 1, 2, 8, 64 };
  g_autoptr (GArray) zooming = g_array_new (FALSE, FALSE, sizeof (TwMeteredFrame));

  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++) {
    g_autofree char *where = i == 0 ? g_strdup ("whole world") : g_strdup_printf ("%g%%", zooms[i] * 100);
    double zoom;

    while ((zoom = tw_gui_number (bench->window->gui, "world", "zoom")) < zooms[i]) {
      tw_metered_skip_frames (bench->window);
      tw_gui_press (bench->window->gui, "plus");

      g_autoptr (GArray) frames = tw_metered_take_frames (bench->window);

      g_array_append_vals (zooming, frames->data, frames->len);
    }
    time_strokes (bench, "stroke", where, CLAMP ((int) (zoom * TW_TILE_SIZE), 2, 60));
    time_pan (bench, "pan", where);
    if (zoom == 1) {
      tw_metered_skip_frames (bench->window);
      tw_gui_do (bench->window->gui, "sleep 2");

      g_autoptr (GArray) frames = tw_metered_take_frames (bench->window);

      report ("animation step", where, frames, 0, FRAME_TARGET);
    }
  }
  report ("first frame at a zoom", "each", zooming, TW_FRAME_KEY, FRAME_TARGET);
}

static void
bench_window (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autofree char *path = tw_test_path ("big.twp");
  Bench bench = { .project = project };
  double megabytes;

  g_assert_true (tw_project_save_copy (project, path, NULL));
  g_print ("%-24s %-12s %6s %17s %17s %17s\n", "ms", "", "", "our own, CPU", "whole, CPU", "whole, wall");
  g_print ("%-24s %-12s %6s %8s %8s %8s %8s %8s %8s %7s\n", "", "zoom", "frames", "median", "worst", "median", "worst",
           "median", "worst", "target");
  bench.window = tw_metered_start (path);
  measure (&bench, "first frame at a zoom", "whole world", TW_FRAME_KEY, "key 0");
  time_tileset_switches (&bench);
  go_to_largest_area (&bench);
  time_each_zoom (&bench);
  megabytes = tw_metered_peak_megabytes (bench.window);
  tw_metered_quit (bench.window);
  g_print ("peak memory: %.0f MB of %d  %s\n", megabytes, MEMORY_TARGET, megabytes < MEMORY_TARGET ? "met" : "OVER");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/window", bench_window);
  return g_test_run ();
}
