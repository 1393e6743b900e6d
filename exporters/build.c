#include "exporters/build.h"

#include "exporters/compile/report.h"
#include "exporters/front/front.h"
#include "exporters/link/link.h"
#include "exporters/link/uses.h"
#include "exporters/master.h"

static TwBuild *
build_new (void)
{
  TwBuild *build = g_new0 (TwBuild, 1);

  build->problems = tw_problems_new ();
  build->files = tw_build_files_new ();
  build->sides = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  build->usage = g_array_new (FALSE, FALSE, sizeof (TwMediaUsage));
  return build;
}

void
tw_build_free (TwBuild *build)
{
  g_clear_pointer (&build->image, g_bytes_unref);
  g_ptr_array_unref (build->problems);
  g_array_unref (build->files);
  g_ptr_array_unref (build->sides);
  g_array_unref (build->usage);
  g_free (build);
}

static TwCompiledGame *
compile (TwSnapshot *snapshot, const TwBuildOptions *options, TwDiskLabel *label, GPtrArray *problems)
{
  tw_disk_label_read (label, tw_snapshot_game (snapshot), problems);
  return (options->no_cache ? tw_compile_without_cache : tw_compile) (snapshot, options->start_area, options->start,
                                                                      problems);
}

static void
master (const TwCompiledGame *game, const TwBuildOptions *options, const TwDiskLabel *label, const GPtrArray *files,
        TwBuild *build)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  g_autoptr (TwUses) uses = tw_uses_new (game, files->len, tw_front_is_built (game->snapshot, options));
  g_autoptr (GByteArray) order = tw_uses_order (uses);
  const TwMastering whole = { settings->base.name, label, (guint) settings->save_slots, files, .order = order };

  tw_master_game (options->target, &whole, build);
}

TwBuild *
tw_build (TwSnapshot *snapshot, const TwBuildOptions *options)
{
  TwBuild *build = build_new ();
  TwDiskLabel label;
  g_autoptr (TwCompiledGame) game = compile (snapshot, options, &label, build->problems);
  g_autoptr (GPtrArray) files = game != NULL ? tw_link (game, options, build->files, build->problems) : NULL;

  if (files != NULL)
    master (game, options, &label, files, build);
  build->saves = tw_snapshot_game (snapshot)->save_slots > 0;
  if (build->sides->len > 0)
    build->image = g_bytes_ref (build->sides->pdata[0]);
  return build;
}

GPtrArray *
tw_check (TwSnapshot *snapshot)
{
  g_autoptr (TwBuild) build = build_new ();
  const TwBuildOptions options = { 0 };
  TwDiskLabel label;
  g_autoptr (TwCompiledGame) game = compile (snapshot, &options, &label, build->problems);
  GPtrArray *files = game != NULL ? tw_link (game, &options, build->files, build->problems) : NULL;

  g_clear_pointer (&files, g_ptr_array_unref);
  return g_ptr_array_ref (build->problems);
}

TwTilesetUsage
tw_tileset_usage (TwSnapshot *snapshot, const TwTileset *tileset)
{
  g_autoptr (TwTilesetReport) report = tw_tileset_report (snapshot, tileset->base.id);

  return (TwTilesetUsage){ report->chars, report->tiles };
}
