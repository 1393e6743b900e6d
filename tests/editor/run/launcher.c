/* tw_vice_run's outcomes, with shell scripts in VICE's place. */
#include <glib/gstdio.h>

#include "editor/run/vice.h"
#include "model/error.h"
#include "tests/support/support.h"

#define NO_ROMS "case \"$*\" in *-kernal*) ;; *) echo \"Couldn't load kernal ROM\"; exit 255;; esac"

/* Records each argument, and the contents of each file that an option names. */
#define RECORD                                                                                                         \
  "for word; do echo \"$word\"; case \"$last\" in -config|-addconfig|-cartcrt|-autostart|-flipname) cat \"$word\";; "  \
  "esac; "                                                                                                             \
  "last=$word; done >\"$0.record\" 2>/dev/null"

/* The stand-in runs `trial` when it is being examined, and `game` when it is to play. */
static void
stand_in (const char *trial, const char *game)
{
  g_autofree char *path = tw_test_path ("my vice");
  g_autofree char *script = g_strdup_printf ("#!/bin/sh\nif [ \"$1\" = -console ]; then\nfor word; do [ \"$last\" = "
                                             "-dumpconfig ] && dump=$word; last=$word; done\n"
                                             "%s\nexit 1\nfi\n%s\n",
                                             trial, game);

  g_assert_true (g_file_set_contents_full (path, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_setenv ("TILEWRIGHT_VICE", path, TRUE);
  g_unsetenv ("TILEWRIGHT_VICE_OPTIONS");
  g_unsetenv ("TILEWRIGHT_OPEN_ROMS");
}

static gboolean
run (TwTarget target, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) image = g_bytes_new_static ("the image\n", 10);

  return tw_vice_run (image, target, NULL, cancellable, error);
}

static char *
read_record (void)
{
  g_autofree char *path = tw_test_path ("my vice.record");
  char *record = NULL;

  g_assert_true (g_file_get_contents (path, &record, NULL, NULL));
  return record;
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, 0, 0))
    g_error ("\"%s\" does not match:\n%s", pattern, text);
}

static void
assert_runs_with (TwTarget target, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  gboolean ran = run (target, NULL, &error);
  g_autofree char *record = read_record ();

  g_assert_no_error (error);
  g_assert_true (ran);
  assert_matches (record, pattern);
}

static void
assert_fails (TwError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (run (TW_TARGET_EASYFLASH, NULL, &error));
  g_assert_error (error, TW_ERROR, (int) code);
  assert_matches (error->message, pattern);
}

static void
test_no_vice (void)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));

  g_setenv ("TILEWRIGHT_VICE", "/no such/x64sc", TRUE);
  assert_fails (TW_ERROR_NOT_FOUND, "/no such/x64sc, which TILEWRIGHT_VICE names, was not found");
  g_setenv ("TILEWRIGHT_VICE", "", TRUE);
  g_setenv ("PATH", g_get_home_dir (), TRUE);
  assert_fails (TW_ERROR_NOT_FOUND, "x64sc was not found.*apt install vice");
  g_setenv ("PATH", path, TRUE);
}

static void
test_own_setup (void)
{
  g_autofree char *settings = tw_test_path ("my vice.settings");

  stand_in ("echo \"Reading configuration file \\`$0.settings'.\"; echo JoyDevice2=4 >\"$dump\"", RECORD);
  g_assert_true (g_file_set_contents (settings, "Mine=1\n", -1, NULL));
  assert_runs_with (TW_TARGET_D64, "^-config\n.*/settings.ini\nMine=1\n-autostart\n.*/game.d64\nthe image\n$");
}

static void
test_sides (void)
{
  g_autoptr (GPtrArray) sides = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *record = NULL;

  g_ptr_array_add (sides, g_bytes_new_static ("one\n", 4));
  g_ptr_array_add (sides, g_bytes_new_static ("two\n", 4));
  stand_in ("", RECORD "; cat \"${last%.d64}-2.d64\" >>\"$0.record\"");
  g_assert_true (tw_vice_run (sides->pdata[0], TW_TARGET_D64, &(TwViceChoices){ .sides = sides }, NULL, NULL));
  record = read_record ();
  assert_matches (record, "\nUNIT 8\n(.*)/game.d64\n\\1/game-2.d64\n-autostart\n\\1/game.d64\none\ntwo\n$");
}

static void
test_private_files_go (void)
{
  g_autofree char *record = NULL;

  stand_in ("", "dirname \"$2\" >\"$0.record\"");
  assert_runs_with (TW_TARGET_GMOD2, "/tilewright-");
  record = g_strchomp (read_record ());
  g_assert_false (g_file_test (record, G_FILE_TEST_EXISTS));
}

static void
test_open_roms (void)
{
  g_autofree char *kernal = tw_test_path ("kernal");
  g_autofree char *folder = g_path_get_dirname (kernal);

  stand_in (NO_ROMS "; echo '1541-II ROM image not found. initialization failed for device'", RECORD);
  g_setenv ("TILEWRIGHT_OPEN_ROMS", folder, TRUE);
  assert_fails (TW_ERROR_NOT_FOUND, "VICE has no C64 ROMs.*apt install open-roms");

  g_assert_true (g_file_set_contents (kernal, "", 0, NULL));
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", "-model ntsc -basic 'my basic'", TRUE);
  assert_runs_with (TW_TARGET_D64, "\n-model\nntsc\n-basic\nmy basic\n-kernal\n.*/my games/kernal\n"
                                   "-chargen\n.*/my games/chargen\n-sounddev\ndummy\n-drive8type\n0\n-iecdevice8\n");
}

static void
test_joystick (void)
{
  stand_in ("printf '[C64SC]\\nJoyDevice1=0\\nJoyDevice2=1\\n' >\"$dump\"", RECORD);
  assert_runs_with (TW_TARGET_EASYFLASH, "\\[C64SC\\]\nKeySetEnable=1\nJoyDevice2=2\nKeySet1North=65362\n");
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", "-joydev2 1", TRUE);
  assert_runs_with (TW_TARGET_EASYFLASH, "\n-joydev2\n1\n-cartcrt\n");
  stand_in ("printf '[C64]\\r\\nJoyDevice1=2\\r\\nJoyDevice2=0\\r\\n' >\"$dump\"", RECORD);
  assert_runs_with (TW_TARGET_EASYFLASH, "\\[C64\\]\nKeySetEnable=1\nJoyDevice2=3\nKeySet2North=");
}

/* VICE gives the same status at its cycle limit as for a failure. */
static void
test_only_sound (void)
{
  const TwViceChoices choices = { .only_sound = TRUE, .cycles = 1234 };
  g_autoptr (GBytes) image = g_bytes_new_static ("the image\n", 10);
  g_autoptr (GError) error = NULL;

  stand_in ("case \"$*\" in *'-limitcycles 1234 -sound'*) echo 'cycle limit reached.';; esac", "exit 2");
  g_assert_true (tw_vice_run (image, TW_TARGET_EASYFLASH, &choices, NULL, NULL));
  stand_in ("", "");
  g_assert_false (tw_vice_run (image, TW_TARGET_EASYFLASH, &choices, NULL, NULL));
  stand_in ("echo 'initialization failed for device'", "");
  g_assert_false (tw_vice_run (image, TW_TARGET_EASYFLASH, &choices, NULL, &error));
  assert_matches (error->message, "^VICE cannot open a sound device");
}

static void
test_failure (void)
{
  stand_in ("", "seq 5000; printf 'Unknown option \\377.\\n' >&2; exit 255");
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", "-odd 'two words'", TRUE);
  assert_fails (TW_ERROR_PROGRAM,
                "(?s)255.*'/[^']*/my vice' -config .* -odd 'two words' .*\n5000\nUnknown option �\\.$");
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", "-odd 'unfinished", TRUE);
  assert_fails (TW_ERROR_INVALID, "^TILEWRIGHT_VICE_OPTIONS cannot be read");
}

static gpointer
cancel_once_running (gpointer cancellable)
{
  g_autofree char *path = tw_test_path ("my vice.record");

  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_auto (TwTestRun) probe = { 0 };
  g_autofree char *pid = NULL;
  GThread *thread = NULL;

  stand_in ("", "echo $$ >\"$0.new\"; mv \"$0.new\" \"$0.record\"; exec sleep 600");
  thread = g_thread_new ("cancel", cancel_once_running, cancellable);
  g_assert_false (run (TW_TARGET_EASYFLASH, cancellable, &error));
  g_thread_join (thread);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  pid = g_strchomp (read_record ());
  probe = tw_test_run ("sh", "-c", "kill -0 \"$0\"", pid, NULL);
  g_assert_cmpint (probe.status, !=, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/launcher/no-vice", test_no_vice);
  g_test_add_func ("/launcher/own-setup", test_own_setup);
  g_test_add_func ("/launcher/sides", test_sides);
  g_test_add_func ("/launcher/private-files-go", test_private_files_go);
  g_test_add_func ("/launcher/open-roms", test_open_roms);
  g_test_add_func ("/launcher/joystick", test_joystick);
  g_test_add_func ("/launcher/only-sound", test_only_sound);
  g_test_add_func ("/launcher/failure", test_failure);
  g_test_add_func ("/launcher/cancel", test_cancel);
  return g_test_run ();
}
