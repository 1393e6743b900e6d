/* Times whole commands on the peer's sample world. scripts/bench runs it. */
#include "tests/bench/builds.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define RUNS 15

static void
time_build (TwProject *project, const char *what, TwBenchEdit edit)
{
  const TwBuildCosts costs = tw_bench_build (project, TW_TARGET_EASYFLASH, edit, RUNS);

  g_print ("%-32s median %5.1f ms, worst %5.1f ms, CPU %5.1f ms\n", what, costs.median.wall, costs.worst_wall,
           costs.median.cpu);
}

static void
bench_sample_world (void)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();
  g_autofree char *path = tw_test_path ("sample.twp");

  if (project == NULL)
    return;
  g_assert_true (tw_project_save_as (project, path, NULL));
  time_build (project, "cold build", NULL);
  time_build (project, "build after repainting one cell", tw_bench_repaint_cell);
  time_build (project, "build after redrawing one tile", tw_bench_redraw_tile);
}

int
main (int argc, char **argv)
{
  tw_cost_serve (argc, argv);
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/sample-world", bench_sample_world);
  return g_test_run ();
}
