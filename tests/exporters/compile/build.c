/* The same project gives the same bytes, whatever its ids. */
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static GBytes *
build_image (TwSnapshot *snapshot)
{
  g_autoptr (TwBuild) build = tw_build (snapshot, &(TwBuildOptions){ .no_cache = TRUE });

  g_assert_nonnull (build->image);
  return g_bytes_ref (build->image);
}

static void
test_two_imports (void)
{
  g_autoptr (TwProject) first = tw_test_sample_world ();
  g_autoptr (TwProject) second = tw_test_sample_world ();
  g_autoptr (GBytes) a = NULL;
  g_autoptr (GBytes) b = NULL;

  if (first == NULL)
    return;
  a = build_image (tw_project_peek (first));
  b = build_image (tw_project_peek (second));
  g_assert_true (g_bytes_equal (a, b));
}

/* Packed maps of noise cannot be packed again; those of like areas can. */
static void
test_level_is_packed_again_where_smaller (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwArea *twin =
      tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_painted_area (world, 64, 64, TW_ART_ONE_COLOUR));
  g_autoptr (TwBuild) alone = NULL;
  g_autoptr (TwBuild) twins = NULL;
  const TwBuildFile *level;

  g_free (twin->base.name);
  twin->base.name = g_strdup ("Abcdefghijklmnopqrstuvwxyz0123456789");
  tw_test_put (world->project, tw_record_copy (twin));
  alone = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ 0 });
  level = &g_array_index (alone->files, TwBuildFile, alone->files->len - 1);
  g_assert_cmpuint (level->packed_size, ==, level->size + 2);

  twin->base.id = tw_id_new ();
  twin->base.name[0] = 'B';
  tw_test_put (world->project, twin);
  twins = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ 0 });
  level = &g_array_index (twins->files, TwBuildFile, twins->files->len - 1);
  g_assert_cmpuint (level->packed_size, <, level->size * 6 / 10);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/build/two-imports", test_two_imports);
  g_test_add_func ("/build/level-is-packed-again-where-smaller", test_level_is_packed_again_where_smaller);
  return g_test_run ();
}
