#include "exporters/build.h"

#include "exporters/compile/contributors.h"
#include "exporters/compile/report.h"
#include "exporters/link/link.h"

static TwBuild *
build_new (void)
{
  TwBuild *build = g_new0 (TwBuild, 1);

  build->problems = tw_problems_new ();
  build->files = tw_build_files_new ();
  return build;
}

void
tw_build_free (TwBuild *build)
{
  g_clear_pointer (&build->image, g_bytes_unref);
  g_ptr_array_unref (build->problems);
  g_array_unref (build->files);
  g_free (build);
}

static GPtrArray *
make_files (TwSnapshot *snapshot, const TwBuildOptions *options, TwBuild *build)
{
  g_autoptr (TwCompiledGame) game = (options->no_cache ? tw_compile_without_cache : tw_compile) (
      snapshot, options->start_area, options->start, build->problems);

  return game != NULL ? tw_link (game, options, build->files, build->problems) : NULL;
}

static void
report_full_medium (TwBuild *build, const GError *error)
{
  g_autoptr (GArray) files = tw_contributors_new ();
  g_autofree char *most = NULL;

  for (guint i = 0; i < build->files->len; i++) {
    const TwBuildFile *file = &g_array_index (build->files, TwBuildFile, i);
    tw_contributors_add (files, file->name, TW_ID_NONE, (guint) file->packed_size);
  }
  most = tw_contributors_describe (files, FALSE);
  tw_problems_add (build->problems, TW_SEVERITY_ERROR, "medium-full", NULL, "%s The largest files, in bytes: %s.",
                   error->message, most);
}

TwBuild *
tw_build (TwSnapshot *snapshot, const TwBuildOptions *options)
{
  TwBuild *build = build_new ();
  g_autoptr (GPtrArray) files = make_files (snapshot, options, build);
  g_autoptr (GError) error = NULL;

  if (files == NULL)
    return build;
  build->image = tw_media_master (options->target, tw_snapshot_game (snapshot)->base.name, files, &error);
  if (build->image == NULL)
    report_full_medium (build, error);
  return build;
}

GPtrArray *
tw_check (TwSnapshot *snapshot)
{
  g_autoptr (TwBuild) build = build_new ();
  GPtrArray *files = make_files (snapshot, &(TwBuildOptions){ 0 }, build);

  g_clear_pointer (&files, g_ptr_array_unref);
  return g_ptr_array_ref (build->problems);
}

TwTilesetUsage
tw_tileset_usage (TwSnapshot *snapshot, const TwTileset *tileset)
{
  g_autoptr (TwTilesetReport) report = tw_tileset_report (snapshot, tileset->base.id);

  return (TwTilesetUsage){ report->chars, report->tiles };
}
