/* The same project gives the same bytes, whatever its ids and whatever the cache holds. */
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static GBytes *
build_image (TwSnapshot *snapshot, gboolean no_cache)
{
  g_autoptr (TwBuild) build = tw_build (snapshot, &(TwBuildOptions){ .no_cache = no_cache });

  g_assert_nonnull (build->image);
  return g_bytes_ref (build->image);
}

static void
assert_cache_changes_nothing (TwTestWorld *world)
{
  g_autoptr (GBytes) cached = build_image (tw_test_snapshot (world), FALSE);
  g_autoptr (GBytes) cold = build_image (tw_test_snapshot (world), TRUE);

  g_assert_true (g_bytes_equal (cached, cold));
}

static void
test_edits (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId id = tw_test_add_painted_area (world, 40, 20, TW_ART_ANY);

  for (int i = 0; i < 6; i++) {
    TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);
    TwTile *tile =
        tw_test_edit (world->project, TW_KIND_TILE, area->grid.cells[g_rand_int_range (world->rand, 0, 400)]);

    area->grid.cells[g_rand_int_range (world->rand, 400, 800)] = TW_ID_NONE;
    tile->chars[i % 4].colour = i;
    tw_test_put (world->project, area);
    tw_test_put (world->project, tile);
    assert_cache_changes_nothing (world);
  }
}

/* Replaces each file in the cache with another one's content, or half of it. Returns how many there are. */
static guint
damage_cache (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tilewright", "steps", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GBytes) first = NULL;
  guint count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL; count++) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GBytes) wrong = NULL;

    if (first == NULL)
      first = tw_test_read (path);
    wrong = g_bytes_new_from_bytes (first, 0, g_bytes_get_size (first) / (count % 2 == 0 ? 2 : 1));
    tw_test_write (path, wrong);
  }
  return count;
}

static void
test_damaged_cache (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);

  tw_test_add_painted_area (world, 40, 20, TW_ART_ANY);
  g_bytes_unref (build_image (tw_test_snapshot (world), TRUE));
  g_assert_cmpuint (damage_cache (), ==, 0);
  assert_cache_changes_nothing (world);
  g_assert_cmpuint (damage_cache (), ==, 3);
  assert_cache_changes_nothing (world);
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
  a = build_image (tw_project_peek (first), TRUE);
  b = build_image (tw_project_peek (second), TRUE);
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
  g_test_add_func ("/build/edits", test_edits);
  g_test_add_func ("/build/damaged-cache", test_damaged_cache);
  g_test_add_func ("/build/two-imports", test_two_imports);
  g_test_add_func ("/build/level-is-packed-again-where-smaller", test_level_is_packed_again_where_smaller);
  return g_test_run ();
}
