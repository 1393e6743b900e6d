/* Full disks, read-only files, and processes that race. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/model/sample.h"

#define NOBODY 65534

static TwProject *
saved_project (const char *path)
{
  TwProject *project = tw_sample_project (1);

  tw_sample_save (project, path);
  tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, "Finished");
  return project;
}

/* An edit that changes pages which the file has, and then makes it 8 MB longer. */
static gboolean
grow (TwProject *project, GError **error)
{
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "Vast");
  TwRecord *game = tw_sample_copy (project, TW_KIND_GAME, TW_ID_GAME);

  tw_grid_reset (&area->grid, 1024, 1024);
  tw_record_set_name (game, "Grown");
  tw_project_begin (project, "Grow");
  tw_project_put (project, game);
  tw_project_put (project, area);
  return tw_project_commit (project, error);
}

static void
count_call (int *calls)
{
  ++*calls;
}

static void
assert_edit_fails (TwProject *project, const char *words)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GError) error = NULL;
  int signals = 0;
  const gulong handler = g_signal_connect_swapped (project, "changed", G_CALLBACK (count_call), &signals);

  g_assert_false (grow (project, &error));
  tw_assert_fault (&error, TW_ERROR_STORE, words);
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
  g_assert_cmpint (signals, ==, 1);
  g_assert_cmpstr (tw_project_undo_label (project), ==, "Put");
  g_signal_handler_disconnect (project, handler);
  tw_sample_assert_on_disk (project);
}

static rlim_t
limit_files (rlim_t bytes, void (*past_it) (int))
{
  struct rlimit limit;
  rlim_t previous;

  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  previous = limit.rlim_cur;
  limit.rlim_cur = bytes;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  g_assert_cmpint (sigaction (SIGXFSZ, &(struct sigaction){ .sa_handler = past_it }, NULL), ==, 0);
  return previous;
}

static void
test_write_error (void)
{
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) project = saved_project (path);
  g_autoptr (GError) error = NULL;
  const rlim_t usual = limit_files (1024 * 1024, SIG_IGN);

  assert_edit_fails (project, "game.twp");
  limit_files (1000, SIG_IGN);
  tw_project_undo (project, &error);
  tw_assert_fault (&error, TW_ERROR_STORE, "game.twp");
  tw_project_save_as (project, path, &error);
  tw_assert_fault (&error, TW_ERROR_STORE, "could not be written");
  limit_files (usual, SIG_DFL);
  tw_sample_assert_on_disk (project);
  g_assert_true (grow (project, NULL));
}

static int
cap_pages (sqlite3 *handle, char **message, gconstpointer api)
{
  sqlite3_exec (handle, "PRAGMA max_page_count = 200", NULL, NULL, NULL);
  return SQLITE_OK;
}

static void
test_full_disk (void)
{
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) project = saved_project (path);

  sqlite3_auto_extension (G_CALLBACK (cap_pages));
  assert_edit_fails (project, "the disk is full");
  sqlite3_reset_auto_extension ();
}

static void
test_read_only (void)
{
  static const int modes[][2] = { { 0555, 0666 }, { 0777, 0444 } }; /* of the folder and of the file */
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "game.twp", NULL);
  g_autoptr (TwProject) project = saved_project (path);
  const uid_t user = geteuid ();

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    g_assert_cmpint (g_chmod (folder, modes[i][0]) | g_chmod (path, modes[i][1]), ==, 0);
    if (user == 0 && (seteuid (NOBODY) != 0 || !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
      g_test_skip ("root can write anything, and no other user can reach the temporary folder");
    else
      assert_edit_fails (project, "read-only");
    g_assert_cmpint (seteuid (user), ==, 0);
  }
  g_assert_cmpint (g_remove (path) | g_remove (folder), ==, 0);
}

static int
wait_for (pid_t child)
{
  int status = 0;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

static void
count_up (TwProject *project, int times)
{
  for (int tries = 0; times > 0; tries++) {
    TwGame *game = tw_sample_copy (project, TW_KIND_GAME, TW_ID_GAME);

    g_assert_cmpint (tries, <, 1000);
    game->start.x++;
    tw_project_begin (project, "Count");
    tw_project_put (project, game);
    times -= tw_project_commit (project, NULL);
  }
}

static void
test_race (void)
{
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) project = tw_project_new ();
  pid_t child;

  tw_sample_save (project, path);
  child = fork ();
  count_up (project, 40);
  if (child == 0)
    _exit (0);
  g_assert_cmpint (wait_for (child), ==, 0);
  g_assert_true (tw_project_refresh (project, NULL));
  g_assert_cmpint (tw_snapshot_game (tw_project_peek (project))->start.x, ==, 80);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/failed-writes/write-error", test_write_error);
  g_test_add_func ("/failed-writes/full-disk", test_full_disk);
  g_test_add_func ("/failed-writes/read-only", test_read_only);
  g_test_add_func ("/failed-writes/race", test_race);
  return g_test_run ();
}
