/* Live edits in the window, with the real VICE, which the test also stops and ends. */
#include <glib/gstdio.h>
#include <signal.h>

#include "importers/template.h"
#include "tests/gui/driver.h"
#include "tests/support/support.h"

#define TAKEN "Edits are live."

/* VICE runs through a script that notes its process. */
static char *
write_starter (const char *pid_path)
{
  g_autofree char *path = tw_test_path ("vice.sh");
  g_autofree char *quoted = g_shell_quote (pid_path);
  g_autofree char *script = g_strdup_printf ("#!/bin/sh\necho $$ >%s\nexec x64sc \"$@\"\n", quoted);

  g_assert_true (g_file_set_contents (path, script, -1, NULL));
  g_assert_cmpint (g_chmod (path, 0700), ==, 0);
  return g_strconcat ("TILEWRIGHT_VICE=", path, NULL);
}

static int
read_pid (const char *path)
{
  g_autofree char *text = NULL;
  int pid;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  pid = (int) g_ascii_strtoll (text, NULL, 10);
  g_assert_cmpint (pid, >, 1);
  return pid;
}

static void
paint (TwGui *gui, TwSnapshot *snapshot, int x)
{
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, game->start_area);
  const TwShape *shape = tw_snapshot_find (snapshot, TW_KIND_SHAPE, "Platform");
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, shape->grid.cells[0]);

  tw_gui_click_cell (gui, area, game->start.x + x, game->start.y - 3);
  tw_gui_move (gui, tw_gui_middle (gui, "Platform"));
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, area, game->start.x + x, game->start.y - 3, tile));
}

static void
switch_live_edits (TwGui *gui)
{
  tw_gui_click (gui, "More Ways to Run");
  tw_gui_click (gui, "Live Edits");
}

static void
test_window (void)
{
  g_autofree char *path = tw_test_path ("starter.twp"), *pid_path = tw_test_path ("pid");
  g_autofree char *program = write_starter (pid_path);
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot;
  g_autoptr (TwGui) gui = NULL;
  int vice, last_tab;

  g_assert_true (tw_project_save_as (project, path, NULL));
  snapshot = tw_project_peek (project);
  gui = tw_gui_start (path, (const char *const[]){ program, "TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy", NULL });
  tw_gui_click (gui, "Platform");
  last_tab = tw_gui_middle (gui, "Lab").x;
  tw_gui_press (gui, "F5");
  tw_gui_wait_for (gui, "In the game:*");
  paint (gui, snapshot, 0);
  tw_gui_wait_for (gui, TAKEN);

  vice = read_pid (pid_path);
  kill (vice, SIGSTOP);
  paint (gui, snapshot, 2);
  tw_gui_wait_for (gui, "VICE does not answer.*");
  g_assert_cmpint (tw_gui_middle (gui, "Lab").x, ==, last_tab); /* a long status takes no room from the tabs */
  paint (gui, snapshot, 4);
  kill (vice, SIGCONT);
  tw_gui_wait_for (gui, TAKEN);

  switch_live_edits (gui);
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, TAKEN));
  tw_gui_press (gui, "ctrl+z");
  switch_live_edits (gui);
  tw_gui_wait_for (gui, TAKEN);
  g_assert_cmpint (read_pid (pid_path), ==, vice);

  kill (vice, SIGKILL);
  tw_gui_wait_for (gui, "VICE could not play the game");
  paint (gui, snapshot, 6);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/live/window", test_window);
  return g_test_run ();
}
