#include "tests/bench/builds.h"

#include <glib/gstdio.h>

#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define STRIDE 37 /* a prime, so that the runs spread over the areas and their cells */

static const TwArea *
area_for (TwProject *project, guint run)
{
  const TwList areas = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA);

  return areas.items[run * STRIDE % areas.length];
}

/* The first from some cell on that has a tile other than `unwanted`. */
static TwId *
cell_for (const TwGrid *grid, guint run, TwId unwanted)
{
  const guint count = (guint) (grid->width * grid->height);

  for (guint i = 0; i < count; i++) {
    TwId *cell = &grid->cells[(count / 2 + run * STRIDE + i) % count];

    if (*cell != TW_ID_NONE && *cell != unwanted)
      return cell;
  }
  g_assert_not_reached ();
}

void
tw_bench_repaint_cell (TwProject *project, guint run)
{
  TwArea *area = tw_record_copy (area_for (project, run));
  TwId *cell = cell_for (&area->grid, run, TW_ID_NONE);

  *cell = *cell_for (&area->grid, run, *cell);
  tw_test_put (project, area);
}

void
tw_bench_redraw_tile (TwProject *project, guint run)
{
  TwTile *tile = tw_test_edit (project, TW_KIND_TILE, *cell_for (&area_for (project, run)->grid, run, TW_ID_NONE));

  tile->chars[0].rows[run % TW_CHAR_SIZE] ^= (guint8) (1 + run);
  tw_test_put (project, tile);
}

void
tw_bench_empty_cache (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tilewright", "steps", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
}

static TwCost
run_command (TwProject *project, TwTarget target)
{
  g_autofree char *image = tw_test_path (tw_target_info (target)->name);

  return tw_cost_of_command ((const char *const[]){ "build", tw_project_get_path (project), "--target",
                                                    tw_target_info (target)->name, "-o", image, NULL },
                             0);
}

static TwCost
run_in_process (TwProject *project, TwTarget target)
{
  const TwCost start = tw_cost_now ();
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = target });

  g_assert_nonnull (build->image);
  return tw_cost_since (start);
}

/* Each edit is undone afterwards, lest they add up to more than a tileset holds. */
static TwBuildCosts
repeat (TwCost (*build) (TwProject *project, TwTarget target), TwProject *project, TwTarget target, TwBenchEdit edit,
        guint runs)
{
  static guint edits;
  g_autofree TwCost *costs = g_new (TwCost, runs);
  TwBuildCosts all = { 0 };

  if (edit != NULL)
    build (project, target);
  for (guint i = 0; i < runs; i++) {
    if (edit != NULL)
      edit (project, edits++);
    else
      tw_bench_empty_cache ();
    costs[i] = build (project, target);
    all.worst_wall = MAX (all.worst_wall, costs[i].wall);
    all.most_memory = MAX (all.most_memory, costs[i].memory);
    if (edit != NULL)
      g_assert_true (tw_project_undo (project, NULL));
  }
  all.median = tw_cost_median (costs, runs);
  return all;
}

TwBuildCosts
tw_bench_build (TwProject *project, TwTarget target, TwBenchEdit edit, guint runs)
{
  return repeat (run_command, project, target, edit, runs);
}

TwBuildCosts
tw_bench_build_in_process (TwProject *project, TwTarget target, TwBenchEdit edit, guint runs)
{
  return repeat (run_in_process, project, target, edit, runs);
}
