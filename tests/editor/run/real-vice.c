/* tw_vice_run with the real x64sc, which has no ROMs of its own in a test's empty home. */
#include "c64runtime/include/layout.h"
#include "editor/run/vice.h"
#include "model/error.h"
#include "tests/exporters/media/files.h"
#include "tests/support/media.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

static const guint8 endless_loop[] = { 0x4c, C64_ENGINE_START & 0xff, C64_ENGINE_START >> 8 };

static void
prepare (const char *options)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };
  g_autofree char *home = tw_test_path (NULL);
  g_autofree char *all_options = g_strconcat ("-console -warp ", options, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  g_unsetenv ("TILEWRIGHT_VICE");
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", all_options, TRUE);
}

/* Gives the GError, if any. */
static gpointer
run (gpointer target)
{
  g_autoptr (GPtrArray) files = tw_test_files_new ();
  g_autoptr (GBytes) engine = g_bytes_new_static (endless_loop, sizeof endless_loop);
  g_autoptr (GBytes) image = NULL;
  GError *error = NULL;

  tw_test_files_add_plain (files, engine);
  image = tw_test_master (GPOINTER_TO_INT (target), "Run", files, NULL);
  tw_vice_run (image, GPOINTER_TO_INT (target), NULL, NULL, &error);
  return error;
}

/* The cycle limit ends a VICE that a failed test has left behind. */
static void
assert_starts (TwTarget target, const char *more_options)
{
  guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *options = g_strjoin (" ", monitor, "-limitcycles 500000000", more_options, NULL);
  g_autoptr (GError) error = NULL;
  GThread *thread = NULL;
  TwVice *vice = NULL;

  prepare (options);
  thread = g_thread_new ("run", run, GINT_TO_POINTER (target));
  vice = tw_vice_attach (port);
  tw_vice_run_to (vice, C64_ENGINE_START);
  g_assert_cmphex (tw_vice_peek_word (vice, C64_ENGINE_START + 1), ==, C64_ENGINE_START);
  tw_vice_quit (vice);
  error = g_thread_join (thread);
  g_assert_no_error (error);
}

static void
test_targets (void)
{
  for (TwTarget target = 0; target < TW_N_TARGETS; target++)
    assert_starts (target, "-model ntsc");
}

static void
test_settings_stay (void)
{
  g_autofree char *folder = tw_test_path ("vice");
  g_autofree char *path = g_build_filename (folder, "vicerc", NULL);
  g_autofree char *dump = tw_test_path ("dump.ini");
  g_autofree char *quoted_dump = g_shell_quote (dump);
  g_autofree char *options = g_strconcat ("-dumpconfig ", quoted_dump, NULL);
  g_autofree char *in_use = NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  g_auto (TwTestRun) save = { 0 };

  prepare ("");
  save = tw_test_run ("sh", "-c",
                      "XDG_CONFIG_HOME=$0 XDG_CACHE_HOME=$0 x64sc -console -saveres -soundvolume 37 -limitcycles 1 "
                      "-kernal $1/kernal -basic $1/basic -chargen $1/chargen",
                      g_getenv ("HOME"), "/usr/share/open-roms/C64", NULL);
  before = tw_test_read (path);
  g_setenv ("TILEWRIGHT_OPEN_ROMS", folder, TRUE); /* none there: the user's own must do */
  assert_starts (TW_TARGET_EASYFLASH, options);
  g_unsetenv ("TILEWRIGHT_OPEN_ROMS");
  after = tw_test_read (path);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_true (g_file_get_contents (dump, &in_use, NULL, NULL));
  g_assert_nonnull (strstr (in_use, "SoundVolume=37\n"));
  g_assert_nonnull (strstr (in_use, "SaveResourcesOnExit=1\n"));
}

static void
test_rejected_option (void)
{
  g_autoptr (GError) error = NULL;

  prepare ("-nonsense");
  error = run (GINT_TO_POINTER (TW_TARGET_EASYFLASH));
  g_assert_error (error, TW_ERROR, TW_ERROR_PROGRAM);
  g_assert_true (g_pattern_match_simple ("*x64sc -config * -nonsense *Unknown option '-nonsense'*", error->message));
}

static void
test_new_account (void)
{
  g_autofree char *dump = tw_test_path ("dump.ini");
  g_autofree char *quoted_dump = g_shell_quote (dump);
  g_autofree char *options = g_strconcat ("-limitcycles 1 -dumpconfig ", quoted_dump, NULL);
  g_autoptr (GBytes) image = g_bytes_new_static ("", 1);
  g_autofree char *in_use = NULL;

  prepare (options);
  g_assert_false (g_file_test (g_get_user_cache_dir (), G_FILE_TEST_EXISTS));
  g_setenv ("XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_setenv ("XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_setenv ("XDG_STATE_HOME", g_get_user_state_dir (), TRUE);
  tw_vice_run (image, TW_TARGET_D64, NULL, NULL, NULL);
  g_assert_true (g_file_get_contents (dump, &in_use, NULL, NULL));
  g_assert_nonnull (strstr (in_use, "MachineVideoStandard="));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/real-vice/targets", test_targets);
  g_test_add_func ("/real-vice/settings-stay", test_settings_stay);
  g_test_add_func ("/real-vice/rejected-option", test_rejected_option);
  g_test_add_func ("/real-vice/new-account", test_new_account);
  return g_test_run ();
}
