/* A build gives the same images and problems whatever the cache holds, and an edit redoes little. */
#include <string.h>

#include "exporters/cache/stamp.h"
#include "importers/template.h"
#include "tests/bench/big-world.h"
#include "tests/features/caching/random-edits.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#include <glib/gstdio.h>

static TwBuild *
build (TwProject *project, TwTarget target, gboolean no_cache)
{
  return tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = target, .no_cache = no_cache });
}

static void
assert_same_lists (const GPtrArray *a, const GPtrArray *b, GEqualFunc equal)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    g_assert_true (equal (a->pdata[i], b->pdata[i]));
}

/* Returns the number of sides, which is 0 after an error. */
static guint
assert_cache_changes_nothing (TwProject *project, TwTarget target)
{
  g_autoptr (TwBuild) cached = build (project, target, FALSE), cold = build (project, target, TRUE);

  for (guint i = 0; cold->sides->len == 0 && i < cold->problems->len; i++) {
    const TwProblem *problem = cold->problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR) {
      g_test_message ("no image: %s", problem->code);
      break;
    }
  }
  assert_same_lists (cached->problems, cold->problems, tw_problem_equal);
  assert_same_lists (cached->sides, cold->sides, g_bytes_equal);
  return cold->sides->len;
}

static GPtrArray *
list_cache (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tilewright", "steps", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths;
}

static guint
count_cache (void)
{
  g_autoptr (GPtrArray) paths = list_cache ();

  return paths->len;
}

static TwProject *
starter_on_two_sides (void)
{
  TwProject *project = tw_template_load ("starter", NULL);
  TwLevel *level = tw_record_copy (tw_snapshot_list (tw_project_peek (project), TW_KIND_LEVEL).items[1]);

  level->side = 2;
  tw_test_put (project, level);
  tw_project_clear_history (project);
  return project;
}

/* Every sort of edit, `rounds` times in a random order, with builds after each: in turn for a disk and the `other`.
 * Edits that break the game are compared too, and then taken back. */
static void
edit_and_compare (TwProject *project, guint32 seed, guint rounds, TwTarget other)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (guint));
  guint builds = 0, images = 0;

  for (guint i = 0; i < rounds * tw_random_edit_count (); i++)
    g_array_append_vals (left, &(guint){ i % tw_random_edit_count () }, 1);
  tw_build_unref (build (project, TW_TARGET_D64, FALSE));
  for (; left->len > 0; builds++) {
    const TwTarget target = (seed + builds) % 2 == 0 ? TW_TARGET_D64 : other;
    g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
    const guint place = (guint) g_rand_int_range (rand, 0, (int) left->len);

    g_test_message ("seed %u: %s", seed, tw_random_edit_name (g_array_index (left, guint, place)));
    tw_random_edit (project, g_array_index (left, guint, place), rand);
    g_array_remove_index_fast (left, place);
    if (assert_cache_changes_nothing (project, target) > 0) {
      images++;
      continue;
    }
    while (!tw_snapshot_equal (before, tw_project_peek (project)) && tw_project_undo (project, NULL))
      continue;
  }
  g_test_message ("seed %u: %u of %u builds gave images", seed, images, builds);
  g_assert_cmpuint (images, >, builds / 3);
}

static void
test_edits (void)
{
  g_autoptr (TwProject) project = starter_on_two_sides ();

  edit_and_compare (project, 1, 1, TW_TARGET_EASYFLASH);
}

static void
test_many_edits (gconstpointer seed)
{
  g_autoptr (TwProject) project =
      GPOINTER_TO_UINT (seed) % 4 == 0 ? tw_template_load ("showcase", NULL) : starter_on_two_sides ();

  edit_and_compare (project, GPOINTER_TO_UINT (seed), 2, TW_TARGET_EASYFLASH);
}

static void
test_edits_of_the_full_game (void)
{
  g_autoptr (TwProject) project = tw_full_game_new (TW_BIG_WORLD_SEED, 1);

  /* Its heap is nearly full, and an edit that only a cartridge has room for would spoil every later disk. */
  edit_and_compare (project, 1, 1, TW_TARGET_D64);
  g_assert_cmpuint (assert_cache_changes_nothing (project, TW_TARGET_EASYFLASH), ==, 1);
}

/* Each file is cut short, lengthened, changed in one bit of its last byte or of any, or replaced by the one before. */
static void
test_damage (void)
{
  g_autoptr (TwProject) project = starter_on_two_sides ();
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GBytes) previous = g_bytes_new (NULL, 0);

  tw_build_unref (build (project, TW_TARGET_D64, FALSE));
  paths = list_cache ();
  g_assert_cmpuint (paths->len, >, 20);
  for (guint i = 0; i < paths->len; i++) {
    GByteArray *file = g_bytes_unref_to_array (tw_test_read (paths->pdata[i]));
    const guint anywhere = (guint) g_test_rand_int_range (0, (int) file->len);

    if (i % 5 == 0)
      g_byte_array_set_size (file, anywhere);
    else if (i % 5 == 1)
      g_byte_array_append (file, (const guint8 *) "", 1);
    else if (i % 5 < 4)
      file->data[i % 5 == 2 ? file->len - 1 : anywhere] ^= 1;
    if (i % 5 == 4)
      tw_test_write (paths->pdata[i], previous);
    g_bytes_unref (previous);
    previous = g_byte_array_free_to_bytes (file);
    if (i % 5 != 4)
      tw_test_write (paths->pdata[i], previous);
  }
  g_assert_cmpuint (assert_cache_changes_nothing (project, TW_TARGET_D64), ==, 2);
}

static void
test_no_room_for_a_cache (void)
{
  g_autoptr (TwProject) project = starter_on_two_sides ();
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tilewright", NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (g_file_set_contents (folder, "a file in the folder's place", -1, NULL));
  g_assert_cmpuint (assert_cache_changes_nothing (project, TW_TARGET_D64), ==, 2);
}

/* A result that is made anew takes an empty slot, so the files count the steps that were redone. */
static void
test_what_is_redone (void)
{
  g_autoptr (TwProject) project = starter_on_two_sides ();
  const TwArea *area = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0];
  TwTile *tile = tw_test_edit (project, TW_KIND_TILE, area->grid.cells[area->grid.width * area->grid.height - 1]);
  guint count;

  tw_build_unref (build (project, TW_TARGET_D64, TRUE));
  g_assert_cmpuint (count_cache (), ==, 0);
  tw_build_unref (build (project, TW_TARGET_D64, FALSE));
  count = count_cache ();
  tw_build_unref (build (project, TW_TARGET_D64, FALSE));
  g_assert_cmpuint (count_cache (), ==, count);
  tile->chars[0].rows[0] ^= 0x3c;
  tw_test_put (project, tile);
  tw_build_unref (build (project, TW_TARGET_D64, FALSE));
  g_assert_cmpuint (count_cache (), >, count);
  g_assert_cmpuint (count_cache (), <=, count + 8); /* the tileset, the table of files, the sides and their lists */
}

static void
run_build (const char *program, const char *project)
{
  g_autofree char *image = tw_test_path ("game.crt");
  g_auto (TwTestRun) run = tw_test_run (program, "build", project, "--target", "easyflash", "-o", image, NULL);

  g_assert_cmpint (run.status, ==, 0);
}

/* The other build is a copy of the program with one digit of its stamp changed. */
static void
test_another_build (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autofree char *path = tw_test_path ("game.twp"), *other = tw_test_path ("other-cli");
  g_autoptr (GBytes) program = tw_test_read (TW_BUILD_DIR "/tilewright-cli");
  char *stamp =
      memmem (g_bytes_get_data (program, NULL), g_bytes_get_size (program), tw_build_stamp, strlen (tw_build_stamp));
  guint count;

  g_assert_nonnull (stamp);
  stamp[0] = '-';
  tw_test_write (other, program);
  g_assert_cmpint (g_chmod (other, 0700), ==, 0);
  g_assert_true (tw_project_save_copy (project, path, NULL));
  run_build (other, path);
  count = count_cache ();
  g_assert_cmpuint (count, >, 20);
  run_build (other, path);
  g_assert_cmpuint (count_cache (), ==, count);
  run_build (TW_BUILD_DIR "/tilewright-cli", path);
  g_assert_cmpuint (count_cache (), >=, 2 * count - 2); /* but for a key whose two slots are both taken */
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/caching/edits", test_edits);
  g_test_add_func ("/caching/damage", test_damage);
  g_test_add_func ("/caching/no-room", test_no_room_for_a_cache);
  g_test_add_func ("/caching/what-is-redone", test_what_is_redone);
  g_test_add_func ("/caching/another-build", test_another_build);
  for (guint seed = 2; g_test_slow () && seed < 18; seed++) {
    g_autofree char *name = g_strdup_printf ("/caching/many-edits/%u", seed);

    g_test_add_data_func (name, GUINT_TO_POINTER (seed), test_many_edits);
  }
  if (g_test_slow ())
    g_test_add_func ("/caching/full-game", test_edits_of_the_full_game);
  return g_test_run ();
}
