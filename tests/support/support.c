#include "tests/support/support.h"

#include <glib/gstdio.h>

#undef g_test_add_vtable

typedef struct {
  gconstpointer data;
  GTestFixtureFunc steps[3];
} Case;

static gpointer
hold (gconstpointer memory)
{
  static GSList *held;

  held = g_slist_prepend (held, (gpointer) memory);
  return held->data;
}

static void
hold_folder_names (void)
{
  hold (g_get_home_dir ());
  hold (g_get_user_cache_dir ());
  hold (g_get_user_config_dir ());
  hold (g_get_user_data_dir ());
  hold (g_get_user_state_dir ());
  hold (g_get_user_runtime_dir ());
  hold (g_get_system_config_dirs ());
  hold (g_get_system_data_dirs ());
}

static void
run_case (gpointer fixture, gconstpointer data)
{
  const Case *test = data;

  hold_folder_names ();
  for (gsize i = 0; i < G_N_ELEMENTS (test->steps); i++) {
    if (test->steps[i] != NULL)
      test->steps[i](fixture == data ? (gpointer) test->data : fixture, test->data); /* as GLib does */
  }
}

void
tw_test_add (const char *path, gsize fixture_size, gconstpointer data, GTestFixtureFunc set_up, GTestFixtureFunc run,
             GTestFixtureFunc tear_down)
{
  Case test = { data, { set_up, run, tear_down } };

  g_test_add_vtable (path, fixture_size, hold (g_memdup2 (&test, sizeof test)), NULL, run_case, NULL);
}

void
tw_test_init (int *argc, char ***argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  hold_folder_names ();
}

char *
tw_test_shared (const char *name)
{
  g_autofree char *path = g_build_filename (TW_SHARED_DIR, name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  if (g_getenv ("CI") != NULL)
    g_test_fail_printf ("%s is absent", path);
  else
    g_test_skip_printf ("%s is absent", path);
  return NULL;
}

char *
tw_test_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "my games", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return g_build_filename (folder, name, NULL);
}

GBytes *
tw_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, size);
}

void
tw_test_write (const char *path, GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  g_unlink (path); /* replacing a file would wait for the disk */
  g_file_set_contents (path, data, (gssize) size, &error);
  g_assert_no_error (error);
}

TwTestRun
tw_test_run (const char *program, ...)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GBytes) err = NULL;
  g_autoptr (GError) error = NULL;
  TwTestRun run = { 0 };
  va_list arguments;

  va_start (arguments, program);
  for (const char *argument = program; argument != NULL; argument = va_arg (arguments, const char *))
    g_ptr_array_add (argv, (gpointer) argument);
  va_end (arguments);
  g_ptr_array_add (argv, NULL);

  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv->pdata, &error);
  g_assert_no_error (error);
  g_subprocess_communicate (process, NULL, NULL, &run.out, &err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  run.status = g_subprocess_get_exit_status (process);
  run.err =
      g_bytes_get_size (err) > 0 ? g_strndup (g_bytes_get_data (err, NULL), g_bytes_get_size (err)) : g_strdup ("");
  return run;
}

void
tw_test_run_clear (TwTestRun *run)
{
  g_clear_pointer (&run->out, g_bytes_unref);
  g_clear_pointer (&run->err, g_free);
}
