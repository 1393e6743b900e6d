#include "exporters/build.h"

#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/budget/measure.h"
#include "exporters/check.h"
#include "exporters/compile/report.h"
#include "exporters/front/front.h"
#include "exporters/link/link.h"
#include "exporters/link/uses.h"
#include "exporters/master.h"
#include "exporters/sides/sides.h"
#include "exporters/watch/map.h"

static TwBuild *
build_new (void)
{
  TwBuild *build = g_atomic_rc_box_new0 (TwBuild);

  build->problems = tw_problems_new ();
  build->files = tw_build_files_new ();
  build->sides = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  build->usage = g_array_new (FALSE, FALSE, sizeof (TwMediaUsage));
  return build;
}

static void
build_clear (gpointer data)
{
  TwBuild *build = data;

  g_clear_pointer (&build->image, g_bytes_unref);
  g_ptr_array_unref (build->problems);
  g_array_unref (build->files);
  g_ptr_array_unref (build->sides);
  g_array_unref (build->usage);
  g_clear_pointer (&build->budget, tw_budget_free);
  g_clear_pointer (&build->state_map, tw_state_map_unref);
  g_clear_pointer (&build->compiled, tw_compiled_game_free);
  g_clear_pointer (&build->snapshot, tw_snapshot_unref);
}

TwBuild *
tw_build_ref (TwBuild *build)
{
  return g_atomic_rc_box_acquire (build);
}

void
tw_build_unref (TwBuild *build)
{
  g_atomic_rc_box_release_full (build, build_clear);
}

static TwCompiledGame *
compile (TwSnapshot *snapshot, const TwBuildOptions *options, TwDiskLabel *label, GPtrArray *problems)
{
  tw_activity_step (N_ ("compiling"));
  tw_disk_label_read (label, tw_snapshot_game (snapshot), problems);
  return (options->no_cache ? tw_compile_without_cache : tw_compile) (snapshot, options->start_area, options->start,
                                                                      problems);
}

/* A game that turns out to need several sides is linked again, with the code that asks for them. */
static void
link_and_master (TwCompiledGame *game, const TwBuildOptions *options, // NOLINT(misc-no-recursion): once
                 const TwDiskLabel *label, TwBuild *build)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  const guint earlier_problems = build->problems->len;
  g_autoptr (GPtrArray) files = tw_link (game, options, build->files, build->problems);
  g_autoptr (TwUses) uses =
      files != NULL ? tw_uses_new (game, files->len, tw_front_is_built (game->snapshot, options)) : NULL;
  g_autoptr (GByteArray) order = files != NULL ? tw_uses_order (uses) : NULL;
  const TwMastering whole = {
    settings->base.name, label, (guint) settings->save_slots, files, .order = order, .use_cache = !options->no_cache
  };

  if (files == NULL)
    return;
  tw_activity_step (N_ ("mastering"));
  if (game->side_files > 0) {
    tw_sides_master (&whole, uses, build);
  } else if (options->target == TW_TARGET_D64 && tw_sides_are_needed (&whole, uses)) {
    game->side_files = files->len;
    g_array_set_size (build->files, 0);
    g_ptr_array_set_size (build->problems, (int) earlier_problems);
    link_and_master (game, options, label, build);
  } else {
    tw_master_game (options->target, &whole, build);
  }
}

static TwBuild *
begin_build (TwSnapshot *snapshot, const TwBuildOptions *options, const TwBuild *running, TwDiskLabel *label)
{
  TwBuild *build = build_new ();

  build->snapshot = tw_snapshot_ref (snapshot);
  build->options = *options;
  build->saves = tw_snapshot_game (snapshot)->save_slots > 0;
  if (running != NULL)
    build->compiled =
        tw_compile_like (running->compiled, snapshot, options->start_area, options->start, build->problems);
  else
    build->compiled = compile (snapshot, options, label, build->problems);
  if (build->compiled != NULL)
    build->state_map = tw_state_map_new (build->compiled);
  return build;
}

TwBuild *
tw_build (TwSnapshot *snapshot, const TwBuildOptions *options)
{
  TwDiskLabel label;
  TwBuild *build = begin_build (snapshot, options, NULL, &label);

  if (build->compiled == NULL)
    return build;
  if (options->target == TW_TARGET_D64 && tw_sides_are_certain (tw_link_count_files (build->compiled, options)))
    build->compiled->side_files = tw_link_count_files (build->compiled, options);
  link_and_master (build->compiled, options, &label, build);
  if (build->sides->len > 0)
    build->image = g_bytes_ref (build->sides->pdata[0]);
  build->budget = tw_budget_new (build->compiled, build, options->target);
  return build;
}

TwBuild *
tw_build_draft (TwSnapshot *snapshot, const TwBuildOptions *options, const TwBuild *running)
{
  TwDiskLabel label;
  TwBuild *build = begin_build (snapshot, options, running, &label);

  if (build->compiled != NULL)
    tw_link_unpacked (build->compiled, options, build->files, build->problems);
  return build;
}

TwCompiledGame *
tw_check_game (TwSnapshot *snapshot, GPtrArray *problems)
{
  g_autoptr (TwBuild) build = build_new ();
  const TwBuildOptions options = { 0 };
  TwDiskLabel label;
  TwCompiledGame *game = compile (snapshot, &options, &label, problems);
  GPtrArray *files = game != NULL ? tw_link (game, &options, build->files, problems) : NULL;

  g_clear_pointer (&files, g_ptr_array_unref);
  return game;
}

GPtrArray *
tw_check (TwSnapshot *snapshot)
{
  GPtrArray *problems = tw_problems_new ();
  TwCompiledGame *game = tw_check_game (snapshot, problems);

  g_clear_pointer (&game, tw_compiled_game_free);
  return problems;
}

TwTilesetUsage
tw_tileset_usage (TwSnapshot *snapshot, const TwTileset *tileset)
{
  g_autoptr (TwTilesetReport) report = tw_tileset_report (snapshot, tileset->base.id);

  return (TwTilesetUsage){ report->chars, report->tiles };
}
