/* Times whole commands, as a user meets them. scripts/bench runs it. */
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define RUNS 15

typedef void (*Edit) (TwProject *project, int run);

static void
repaint_cell (TwProject *project, int run)
{
  TwArea *area = tw_record_copy (tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0]);

  area->grid.cells[5 * area->grid.width + 5 + run] = area->grid.cells[0];
  tw_test_put (project, area);
}

static void
redraw_tile (TwProject *project, int run)
{
  const TwArea *area = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0];
  TwTile *tile = tw_test_edit (project, TW_KIND_TILE, area->grid.cells[0]);

  tile->chars[0].rows[0] = (guint8) (run + 1);
  tw_test_put (project, tile);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* With no edit, the build uses no cache. */
static void
time_build (TwProject *project, const char *what, Edit edit)
{
  g_autofree char *image = tw_test_path ("game.crt");
  g_autoptr (GTimer) timer = g_timer_new ();
  double times[RUNS];

  for (int i = -1; i < RUNS; i++) {
    g_auto (TwTestRun) run = { 0 };

    if (edit != NULL)
      edit (project, i);
    g_timer_start (timer);
    run = tw_test_run (TW_BUILD_DIR "/tilewright-cli", "build", tw_project_get_path (project), "--target", "easyflash",
                       "-o", image, edit == NULL ? "--no-cache" : NULL, NULL);
    g_assert_cmpint (run.status, ==, 0);
    times[MAX (i, 0)] = g_timer_elapsed (timer, NULL) * 1000;
  }
  qsort (times, RUNS, sizeof times[0], compare_doubles);
  g_test_message ("%-40s median %6.1f ms, worst %6.1f ms", what, times[RUNS / 2], times[RUNS - 1]);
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
  time_build (project, "build after repainting one cell", repaint_cell);
  time_build (project, "build after redrawing one tile", redraw_tile);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/sample-world", bench_sample_world);
  return g_test_run ();
}
