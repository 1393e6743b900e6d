/* Checkpoints and backups. */
#include "model/store/safety/versions.h"

#include <glib/gstdio.h>

#include "tests/model/sample.h"

static guint
count_versions (const char *path, TwVersionKind kind)
{
  g_autoptr (GPtrArray) versions = tw_versions_list (path, kind);

  return versions->len;
}

static TwVersion *
latest (const char *path, TwVersionKind kind)
{
  g_autoptr (GPtrArray) versions = tw_versions_list (path, kind);

  g_assert_cmpuint (versions->len, >, 0);
  return tw_version_copy (versions->pdata[0]);
}

static void
test_restore (void)
{
  for (guint32 seed = 1; seed <= 4; seed++) {
    g_autoptr (TwProject) project = tw_sample_project (seed);
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (TwSnapshot) then = tw_project_snapshot (project);
    g_autofree char *path = tw_test_path ("game.twp");

    tw_sample_save (project, path);
    g_assert_true (tw_checkpoint_save (path, then, "Before", NULL));
    tw_project_begin (project, "Much");
    for (int i = 0; i < 80; i++)
      tw_sample_change (project, dice);
    tw_sample_commit (project);

    g_autoptr (TwSnapshot) now = tw_project_snapshot (project);
    g_autoptr (TwVersion) checkpoint = latest (path, TW_VERSION_CHECKPOINT);

    g_assert_true (tw_version_restore (checkpoint, project, NULL));
    g_assert_true (tw_snapshot_equal (tw_project_peek (project), then));
    tw_sample_assert_on_disk (project);
    g_assert_cmpstr (tw_project_undo_label (project), ==, "Restore “Before”");
    g_assert_true (tw_project_undo (project, NULL));
    g_assert_true (tw_snapshot_equal (tw_project_peek (project), now));
  }
}

static void
test_names (void)
{
  static const char *const names[] = { "a/b", "..", "100% <b>&", "Höhle ガ", "C:\\?*", "Cave", "cave", "cave" };
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *path = tw_test_path ("game.twp");
  g_autofree char *folder = tw_versions_folder (path, TW_VERSION_CHECKPOINT);
  g_autoptr (GString) longest = g_string_new (NULL);
  g_autoptr (GPtrArray) versions = NULL;
  g_autoptr (TwVersion) renamed = NULL;
  g_autoptr (GError) error = NULL;

  for (gsize i = G_N_ELEMENTS (names); i-- > 0;)
    g_assert_true (tw_checkpoint_save (path, tw_project_peek (project), names[i], NULL));
  versions = tw_versions_list (path, TW_VERSION_CHECKPOINT);
  g_assert_cmpuint (versions->len, ==, G_N_ELEMENTS (names));
  for (guint i = 0; i < versions->len; i++)
    g_assert_cmpstr (((const TwVersion *) versions->pdata[i])->name, ==, names[i]);

  for (int i = 0; i < TW_MAX_CHECKPOINT_NAME; i++)
    g_string_append (longest, "🙂");
  g_assert_true (tw_checkpoint_save (path, tw_project_peek (project), longest->str, NULL));
  renamed = latest (path, TW_VERSION_CHECKPOINT);
  g_assert_true (tw_version_delete (renamed, NULL));
  g_clear_pointer (&renamed, tw_version_free);
  g_assert_false (tw_checkpoint_rename (versions->pdata[0], g_string_append (longest, "!")->str, &error));
  tw_assert_fault (&error, TW_ERROR_TOO_LARGE, "50 characters");
  g_assert_false (tw_checkpoint_save (path, tw_project_peek (project), "  ", &error));
  tw_assert_fault (&error, TW_ERROR_INVALID, "needs a name");

  g_assert_true (tw_checkpoint_rename (versions->pdata[0], " New ", NULL));
  renamed = latest (path, TW_VERSION_CHECKPOINT);
  g_assert_cmpstr (renamed->name, ==, "New");
  g_assert_true (tw_version_delete (renamed, NULL));
  for (guint i = 1; i < versions->len; i++)
    g_assert_true (tw_version_delete (versions->pdata[i], NULL));
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
test_backups_are_bounded (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *path = tw_test_path ("game.twp");
  g_autofree char *namesake = tw_test_path ("elsewhere/game.twp");
  g_autofree char *folder = tw_versions_folder (path, TW_VERSION_BACKUP);
  g_autofree char *future = g_build_filename (folder, "29990101T000000.000000Z.twp", NULL);
  g_autofree char *stranger = g_build_filename (folder, "somebody's own copy of the game.twp", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  tw_sample_write (future, "from a day when the clock was wrong");
  tw_sample_write (stranger, "not ours");
  for (guint i = 1; i <= 5; i++) {
    g_autofree char *name = g_strdup_printf ("Level %u", i);

    tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, name);
    for (int again = 0; again < 2; again++)
      g_assert_true (tw_backup_save (path, tw_project_peek (project), 4, NULL));
    g_assert_cmpuint (count_versions (path, TW_VERSION_BACKUP), ==, MIN (i + 1, 4));

    g_autoptr (TwVersion) backup = latest (path, TW_VERSION_BACKUP);
    g_autoptr (TwSnapshot) held = tw_version_load (backup, NULL);

    g_assert_true (tw_snapshot_equal (held, tw_project_peek (project)));
  }
  g_assert_true (g_file_test (stranger, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_versions (namesake, TW_VERSION_BACKUP), ==, 0);
}

static void
test_damaged_version (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwVersion) backup = NULL;
  g_autoptr (TwVersion) found = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_version_find_latest (path));
  g_assert_true (tw_checkpoint_save (path, tw_project_peek (project), "Sound", NULL));
  tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, "Level");
  g_assert_true (tw_backup_save (path, tw_project_peek (project), 5, NULL));
  backup = tw_version_find_latest (path);
  g_assert_cmpint (backup->kind, ==, TW_VERSION_BACKUP);

  tw_sample_write (backup->path, "SQLite format 3");
  found = tw_version_find_latest (path);
  g_assert_cmpstr (found->name, ==, "Sound");
  g_assert_false (tw_version_restore (backup, project, &error));
  tw_assert_fault (&error, TW_ERROR_DAMAGED, "cut off");
  g_assert_cmpuint (tw_sample_count (project, TW_KIND_LEVEL), ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/versions/restore", test_restore);
  g_test_add_func ("/versions/names", test_names);
  g_test_add_func ("/versions/backups-are-bounded", test_backups_are_bounded);
  g_test_add_func ("/versions/damaged-version", test_damaged_version);
  return g_test_run ();
}
