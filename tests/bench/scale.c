/* The full generated game, and ten times that, against the targets in docs/performance.md. scripts/bench runs it. */
#include "exporters/compile/compile.h"
#include "tests/bench/big-world.h"
#include "tests/bench/builds.h"
#include "tests/bench/metered.h"
#include "tests/support/support.h"

#define COLD_TARGET 800 /* ms */
#define EDIT_TARGET 80
#define OPEN_TARGET 500
#define MEMORY_TARGET 150 /* MB */
#define FACTOR 10
#define GROWTH_TARGET 12

#define COLD_RUNS 5
#define EDIT_RUNS 21
#define RUNS 3
#define STROKES 7

static const TwTarget targets[] = { TW_TARGET_D64, TW_TARGET_EASYFLASH };

static TwProject *
make_game (int scale)
{
  g_autofree char *name = g_strdup_printf ("game-%d.twp", scale);
  g_autofree char *path = tw_test_path (name);
  TwProject *project = tw_full_game_new (TW_BIG_WORLD_SEED, scale);

  g_assert_true (tw_project_save_as (project, path, NULL));
  return project;
}

static const char *
verdict (double figure, double target)
{
  return figure <= target ? "met" : "OVER";
}

/* Returns the most memory that it took. */
static double
print_build (const char *what, TwTarget target, TwBuildCosts costs, int limit)
{
  g_print ("%-40s %-10s %8.1f %8.1f %8.1f %8d  %s\n", what, tw_target_info (target)->name, costs.median.wall,
           costs.worst_wall, costs.median.cpu, limit, verdict (costs.median.wall, limit));
  return costs.most_memory;
}

static void
bench_builds (void)
{
  static const struct {
    const char *what;
    TwBuildCosts (*time) (TwProject *project, TwTarget target, TwBenchEdit edit, guint runs);
    TwBenchEdit edit;
  } rows[] = {
    { "cold build", tw_bench_build, NULL },
    { "build after repainting a cell", tw_bench_build, tw_bench_repaint_cell },
    { "build after redrawing a tile", tw_bench_build, tw_bench_redraw_tile },
    { "in the window, after repainting a cell", tw_bench_build_in_process, tw_bench_repaint_cell },
    { "in the window, after redrawing a tile", tw_bench_build_in_process, tw_bench_redraw_tile },
  };
  g_autoptr (TwProject) project = make_game (1);
  double memory = 0;

  g_print ("%-51s %8s %8s %8s %8s\n", "The full game, ms", "median", "worst", "CPU", "target");
  for (gsize i = 0; i < G_N_ELEMENTS (rows) * G_N_ELEMENTS (targets); i++) {
    const gsize row = i / G_N_ELEMENTS (targets);
    const TwTarget target = targets[i % G_N_ELEMENTS (targets)];
    const gboolean cold = rows[row].edit == NULL;
    const double taken = print_build (rows[row].what, target,
                                      rows[row].time (project, target, rows[row].edit, cold ? COLD_RUNS : EDIT_RUNS),
                                      cold ? COLD_TARGET : EDIT_TARGET);

    memory = MAX (memory, taken);
  }
  g_print ("%-51s %8s %8.1f %8s %8d  %s\n", "peak memory of a build, MB", "", memory, "", MEMORY_TARGET,
           verdict (memory, MEMORY_TARGET));
}

static TwCost
cost_of_frame (TwMeteredFrame frame, TwMetered *window)
{
  return (TwCost){ (double) frame.wall / 1000, (double) frame.cpu / 1000, tw_metered_peak_megabytes (window) };
}

static TwCost
open_window (TwProject *project)
{
  g_autoptr (TwMetered) window = tw_metered_start (tw_project_get_path (project));

  return cost_of_frame (tw_metered_take_opening (window), window);
}

/* Of the dearest frame that the commands cause. */
static TwCost
cost_of_gesture (TwMetered *window, const char *commands)
{
  g_autoptr (GArray) frames = NULL;
  TwMeteredFrame dearest = { 0 };

  tw_metered_skip_frames (window);
  tw_gui_do (window->gui, "%s", commands);
  tw_gui_wait_for (window->gui, "Undo Paint*");
  frames = tw_metered_take_frames (window);
  for (guint i = 0; i < frames->len; i++) {
    if (g_array_index (frames, TwMeteredFrame, i).cpu > dearest.cpu)
      dearest = g_array_index (frames, TwMeteredFrame, i);
  }
  return cost_of_frame (dearest, window);
}

/* A short stroke where the window opens, with its write. The memory holds the checks that run meanwhile. */
static TwCost
edit_in_window (TwProject *project)
{
  g_autoptr (TwMetered) window = tw_metered_start (tw_project_get_path (project));
  TwCost costs[STROKES];

  tw_gui_click (window->gui, "* Turf 1");
  tw_gui_move (window->gui, tw_gui_middle (window->gui, "world"));
  for (guint i = 0; i < STROKES; i++) {
    costs[i] = cost_of_gesture (window, "mousedown 1 mousemove_relative 40 0 mouseup 1 mousemove_relative -- -40 0");
    tw_gui_press (window->gui, "ctrl+z");
    tw_gui_wait_for (window->gui, "Redo Paint*");
  }
  return tw_cost_median (costs, STROKES);
}

static TwCost
open_by_command (TwProject *project)
{
  return tw_cost_of_command ((const char *const[]){ "info", tw_project_get_path (project), "--json", NULL }, 0);
}

/* Ten times the game is more than a C64 holds, which the check tells. */
static TwCost
check_by_command (TwProject *project)
{
  const guint levels = tw_snapshot_list (tw_project_peek (project), TW_KIND_LEVEL).length;

  tw_bench_empty_cache ();
  return tw_cost_of_command ((const char *const[]){ "check", tw_project_get_path (project), NULL },
                             levels > TW_BIG_WORLD_LEVELS);
}

/* The part of a check that both sizes go through to its end. */
static TwCost
compile (TwProject *project)
{
  const TwCost start = tw_cost_now ();
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwCompiledGame *game = tw_compile_without_cache (tw_project_peek (project), TW_ID_NONE, (TwPoint){ 0 }, problems);

  g_clear_pointer (&game, tw_compiled_game_free);
  return tw_cost_since (start);
}

static TwCost
median_of (TwCost (*work) (TwProject *project), TwProject *project, guint runs)
{
  g_autofree TwCost *costs = g_new (TwCost, runs);

  for (guint i = 0; i < runs; i++)
    costs[i] = work (project);
  return tw_cost_median (costs, runs);
}

static void
bench_opening (void)
{
  g_autoptr (TwProject) project = make_game (1);
  TwCost cost;

  open_window (project); /* fills the font cache, as a user's desktop has long done */
  cost = median_of (open_window, project, COLD_RUNS);
  g_print ("%-51s %8.1f %8s %8.1f %8d  %s\n", "open to first picture, ms", cost.wall, "", cost.cpu, OPEN_TARGET,
           verdict (cost.wall, OPEN_TARGET));
}

static void
print_growth (const char *what, const char *unit, double small, double large)
{
  if (small > 0)
    g_print ("%-40s %-10s %8.1f %8.1f %8.1f %8d  %s\n", what, unit, small, large, large / small, GROWTH_TARGET,
             verdict (large / small, GROWTH_TARGET));
}

static void
bench_growth (void)
{
  static const struct {
    const char *what;
    TwCost (*work) (TwProject *project);
    guint runs;
  } rows[] = {
    { "open to first picture", open_window, RUNS },        { "open: tilewright-cli info", open_by_command, COLD_RUNS },
    { "edit: a stroke in the window", edit_in_window, 1 }, { "check: tilewright-cli check, cold", check_by_command, 1 },
    { "check: compiling alone, cold", compile, RUNS },
  };
  g_autoptr (TwProject) small = make_game (1), large = make_game (FACTOR);

  open_window (small);
  g_print ("%-51s %8s %8s %8s %8s\n", "Ten times the game", "once", "tenfold", "ratio", "target");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    const TwCost once = median_of (rows[i].work, small, rows[i].runs);
    const TwCost tenfold = median_of (rows[i].work, large, rows[i].runs);

    print_growth (rows[i].what, "wall, ms", once.wall, tenfold.wall);
    print_growth ("", "CPU, ms", once.cpu, tenfold.cpu);
    print_growth ("", "MB", once.memory, tenfold.memory);
  }
}

int
main (int argc, char **argv)
{
  tw_cost_serve (argc, argv);
  tw_test_init (&argc, &argv);
  g_test_add_func ("/scale/builds", bench_builds);
  g_test_add_func ("/scale/opening", bench_opening);
  g_test_add_func ("/scale/growth", bench_growth);
  return g_test_run ();
}
