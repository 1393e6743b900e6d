/* When Run starts and ends an emulator, and what it says when it cannot. A script stands in for VICE. */
#include <glib/gstdio.h>

#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

/* Logs its process id and its last argument, which is the image. The short trial that comes first is let pass. */
static const char stand_in[] = "#!/bin/sh\n"
                               "case \"$*\" in *-limitcycles*) exit 0 ;; esac\n"
                               "for last; do :; done\n"
                               "echo \"$$ $last\" >>\"$0.log\"\n"
                               "exec sleep 300\n";

static TwGui *
start_with_vice (const char *project, const char *script)
{
  g_autofree char *path = tw_test_path ("vice");
  g_autofree char *setting = g_strconcat ("TILEWRIGHT_VICE=", path, NULL);

  g_assert_true (g_file_set_contents (path, script, -1, NULL));
  g_assert_cmpint (g_chmod (path, 0700), ==, 0);
  return tw_gui_start (project, (const char *const[]){ setting, NULL });
}

/* The line of the nth start, from 0; NULL if there was none. */
static char *
logged_start (guint n)
{
  g_autofree char *path = tw_test_path ("vice.log");
  g_autofree char *log = NULL;
  g_auto (GStrv) lines = g_file_get_contents (path, &log, NULL, NULL) ? g_strsplit (log, "\n", -1) : NULL;

  return lines != NULL && g_strv_length (lines) > n + 1 ? g_strdup (lines[n]) : NULL;
}

static char *
wait_for_start (TwGui *gui, guint n)
{
  char *line;

  TW_GUI_WAIT (gui, (line = logged_start (n)) != NULL);
  return line;
}

static gboolean
is_running (const char *line)
{
  g_autofree char *process = g_strdup_printf ("/proc/%" G_GINT64_FORMAT, g_ascii_strtoll (line, NULL, 10));

  return g_file_test (process, G_FILE_TEST_EXISTS);
}

static void
test_one_game_at_a_time (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwGui *gui = start_with_vice (fixture.path, stand_in);
  g_autofree char *first = NULL, *second = NULL;

  tw_gui_click (gui, "Run");
  first = wait_for_start (gui, 0);
  g_assert_true (g_str_has_suffix (first, ".crt"));
  g_assert_true (is_running (first));
  tw_gui_wait_for (gui, "*arrow keys move*Space or fire jumps");

  tw_gui_click (gui, "EasyFlash*");
  tw_gui_click (gui, "*disk*");
  tw_gui_press (gui, "F5");
  second = wait_for_start (gui, 1);
  g_assert_true (g_str_has_suffix (second, ".d64"));
  g_assert_false (is_running (first));
  g_assert_true (is_running (second));

  tw_gui_quit (gui);
  g_assert_false (is_running (second));
}

static void
test_failed_build (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwArea *cave = tw_record_copy (fixture.cave);
  g_autoptr (TwGui) gui = NULL;
  g_autofree char *start = NULL;

  cave->grid.cells[5 * cave->grid.width + 20] = tw_id_new ();
  tw_project_begin (fixture.project, "Break");
  tw_project_put (fixture.project, cave);
  g_assert_true (tw_project_commit (fixture.project, NULL));
  gui = start_with_vice (fixture.path, stand_in);

  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "F5");
  tw_gui_click (gui, "Area \"Cave\" shows tiles that the project no longer has*");
  tw_gui_wait_for (gui, "Rock");
  tw_gui_click (gui, "world");
  tw_gui_wait_for (gui, "Cave · 20, 5");
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.cave, 20, 5, fixture.rock));
  g_assert_null (logged_start (0));

  tw_gui_press (gui, "F5");
  start = wait_for_start (gui, 0);
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Area \"Cave\" shows*"));

  /* Now there is an older image, which must not start in the place of a broken one. */
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, !tw_fixture_holds (&fixture, fixture.cave, 20, 5, fixture.rock));
  tw_gui_press (gui, "F5");
  tw_gui_wait_for (gui, "Area \"Cave\" shows*");
  tw_gui_quit (g_steal_pointer (&gui));
  g_assert_null (logged_start (1));
}

static void
test_failed_vice (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = start_with_vice (fixture.path, "#!/bin/sh\necho 'Unknown option <b>&'\nexit 1\n");

  tw_gui_click (gui, "Run");
  tw_gui_wait_for (gui, "VICE failed*Unknown option <b>&");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/run/one-game-at-a-time", test_one_game_at_a_time);
  g_test_add_func ("/run/failed-build", test_failed_build);
  g_test_add_func ("/run/failed-vice", test_failed_vice);
  return g_test_run ();
}
