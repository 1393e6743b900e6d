#include "tests/features/kills/killer.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "tests/features/kills/shim.h"

#define OPEN_FOLDERS 8

typedef struct {
  gboolean killed;
  int calls, steps;
  gint64 microseconds;
} Outcome;

static void
add_files (TwTree *tree, const char *folder, const char *pattern) // NOLINT(misc-no-recursion): folders nest
{
  g_autofree char *whole = tw_test_path (folder);
  g_autoptr (GDir) entries = g_dir_open (whole, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL), *file = tw_test_path (path);

    if (g_file_test (file, G_FILE_TEST_IS_DIR))
      add_files (tree, path, pattern);
    else if (g_pattern_match_simple (pattern, path))
      g_hash_table_insert (tree, g_steal_pointer (&path), tw_test_read (file));
  }
}

TwTree *
tw_tree_read (const char *pattern)
{
  TwTree *tree = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  add_files (tree, "", pattern);
  return tree;
}

gboolean
tw_tree_agree (TwTree *a, TwTree *b, const char *path)
{
  GBytes *left = g_hash_table_lookup (a, path), *right = g_hash_table_lookup (b, path);

  return left == NULL || right == NULL ? left == right : g_bytes_equal (left, right);
}

gboolean
tw_tree_equal (TwTree *a, TwTree *b)
{
  GHashTableIter files;
  gpointer path;

  for (g_hash_table_iter_init (&files, a); g_hash_table_iter_next (&files, &path, NULL);) {
    if (!tw_tree_agree (a, b, path))
      return FALSE;
  }
  return g_hash_table_size (a) == g_hash_table_size (b);
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return g_remove (path);
}

static void
restore (TwTree *tree, gboolean cold)
{
  g_autofree char *top = tw_test_path (NULL);
  GHashTableIter files;
  gpointer name, contents;

  g_assert_cmpint (nftw (top, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), ==, 0);
  if (cold)
    nftw (g_get_user_cache_dir (), remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  for (g_hash_table_iter_init (&files, tree); g_hash_table_iter_next (&files, &name, &contents);) {
    g_autofree char *path = tw_test_path (name), *folder = g_path_get_dirname (path);

    g_mkdir_with_parents (folder, 0700);
    tw_test_write (path, contents);
  }
}

static GSubprocess *
start (const TwKills *kills, int fatal_call)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *program = g_shell_quote (kills->program), *folder = tw_test_path (NULL);
  g_autofree char *line = g_strjoin (" ", program, kills->arguments, NULL), *count = g_strdup_printf ("%d", fatal_call);
  g_autofree char *sanitizer = g_strconcat ("verify_asan_link_order=0:", g_getenv ("ASAN_OPTIONS"), NULL);
  const char *const variables[][2] = {
    { "LD_PRELOAD", "libshim.so" }, /* it cannot hold a path with a space */
    { "LD_LIBRARY_PATH", TW_BUILD_DIR "/tests/features/kills" },
    { "ASAN_OPTIONS", sanitizer },
    { "TW_KILL_AT", count },
    { "TMPDIR", g_get_home_dir () },
    { "HOME", g_get_home_dir () },
    { "XDG_CACHE_HOME", g_get_user_cache_dir () },
    { "XDG_CONFIG_HOME", g_get_user_config_dir () },
    { "XDG_DATA_HOME", g_get_user_data_dir () },
  };
  g_auto (GStrv) words = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_subprocess_launcher_setenv (launcher, variables[i][0], variables[i][1], TRUE);
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);
}

/* Time counts from the first call. 0 stands for no such call, and no such time. */
static Outcome
run (const TwKills *kills, int fatal_call, gint64 fatal_microseconds)
{
  g_autoptr (GSubprocess) process = start (kills, fatal_call);
  g_autoptr (GBytes) output = NULL;
  Outcome outcome = { 0 };
  const char *reports;
  gint64 started;
  gsize count;

  g_assert_nonnull (process);
  outcome.calls = (int) g_input_stream_read (g_subprocess_get_stdout_pipe (process), &(char){ 0 }, 1, NULL, NULL);
  started = g_get_monotonic_time ();
  if (fatal_microseconds > 0) {
    g_usleep ((gulong) fatal_microseconds);
    g_subprocess_force_exit (process);
  }
  g_assert_true (g_subprocess_communicate (process, NULL, NULL, &output, NULL, NULL));
  outcome.microseconds = g_get_monotonic_time () - started;
  outcome.killed = g_subprocess_get_if_signaled (process) && g_subprocess_get_term_sig (process) == SIGKILL;
  g_assert_true (outcome.killed || g_subprocess_get_successful (process));
  reports = g_bytes_get_data (output, &count);
  for (gsize i = 0; i < count; i++) {
    outcome.calls += reports[i] == TW_SHIM_CALL;
    outcome.steps += reports[i] == TW_SHIM_STEP;
  }
  return outcome;
}

void
tw_kill_repeatedly (const TwKills *kills)
{
  g_autoptr (TwTree) tree = tw_tree_read ("*");
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_str_hash (g_test_get_path ()));
  const int wanted = g_test_slow () ? kills->slow : kills->quick;
  int timed = 0, timed_before_last = 0;
  Outcome whole;

  restore (tree, kills->cold);
  whole = run (kills, 0, 0);
  g_assert_true (!whole.killed && whole.calls > 0);
  kills->finished (kills->data);
  for (int done = 0; done < wanted;) {
    const gboolean by_time = done % 4 == 3;
    const double share = g_rand_double (dice);
    Outcome outcome;

    restore (tree, kills->cold);
    outcome = by_time ? run (kills, 0, 1 + (gint64) (share * (double) whole.microseconds))
                      : run (kills, 1 + (int) (share * whole.calls), 0);
    if (!outcome.killed) {
      whole.calls = outcome.calls;
      whole.microseconds = MIN (whole.microseconds, outcome.microseconds) * 9 / 10;
      continue;
    }
    g_test_message ("Killed after %d calls and %d steps", outcome.calls, outcome.steps);
    kills->killed (outcome.steps, kills->data);
    timed += by_time;
    timed_before_last += by_time && outcome.calls < whole.calls;
    done++;
  }
  g_test_message ("%d kills: %d at one of %d calls; %d by time, %d of those before the last call", wanted,
                  wanted - timed, whole.calls, timed, timed_before_last);
}
