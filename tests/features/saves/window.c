/* The settings for saves, and erasing Run's, in the real window. */
#include <glib/gstdio.h>

#include "model/world/world.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

/* It notes whether its EEPROM has a save, and then makes one. */
#define VICE                                                                                                           \
  "#!/bin/sh\nfor word; do if [ \"$last\" = -gmod2eepromimage ]; then\n"                                               \
  "grep -c saved \"$word\" >\"$0.new\"; printf '%2048s' saved >\"$word\"; mv \"$0.new\" \"$0.log\"\n"                  \
  "fi; last=$word; done\n"

static gboolean
run_finds_save (TwGui *gui)
{
  g_autofree char *path = tw_test_path ("vice.log"), *log = NULL;

  tw_gui_press (gui, "F5");
  TW_GUI_WAIT (gui, g_file_get_contents (path, &log, NULL, NULL));
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Building*") && !tw_gui_shows (gui, "Playing"));
  g_remove (path);
  return log[0] == '1';
}

static void
test_window (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *vice = tw_test_path ("vice"), *setting = g_strconcat ("TILEWRIGHT_VICE=", vice, NULL);
  g_autoptr (TwGui) gui = NULL;
  TwRect label;

  g_assert_true (g_file_set_contents_full (vice, VICE, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  gui = tw_gui_start (fixture.path, (const char *const[]){ setting, NULL });
  tw_gui_click (gui, "world-menu");
  tw_gui_click (gui, "Area Properties");
  tw_gui_click (gui, "Checkpoint");
  TW_GUI_WAIT (gui, ((const TwArea *) tw_fixture_find (&fixture, TW_KIND_AREA, TW_FIXTURE_YARD))->checkpoint);
  tw_gui_save_png (gui, TW_BUILD_DIR "/saves-area.png");
  tw_gui_click (gui, "Release");
  tw_gui_wait_for (gui, "A saved game takes 49 of 1000 bytes. A GMod2 has room for 4 slots.*Checkpoints: Yard <b>&.");
  tw_gui_press (gui, "ctrl+z");
  tw_gui_wait_for (gui, "*No area is a checkpoint*");
  tw_gui_press (gui, "ctrl+shift+z");
  tw_gui_move (gui, (TwPoint){ 12, 300 });
  tw_gui_do (gui, "click --repeat 30 --delay 5 5");
  label = tw_gui_wait_for (gui, "Save slots");
  tw_gui_click_at (gui, 1, (TwPoint){ label.x + label.width + 40, label.y + label.height / 2 });
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, "2");
  TW_GUI_WAIT (gui, tw_snapshot_game (tw_fixture_read (&fixture))->save_slots == 2);

  tw_gui_click (gui, "What Run builds");
  tw_gui_press (gui, "Down Return");
  g_assert_false (run_finds_save (gui));
  g_assert_true (run_finds_save (gui));
  tw_gui_click (gui, "More Ways to Run");
  tw_gui_wait_for (gui, "*Erase Saved Games");
  tw_gui_save_png (gui, TW_BUILD_DIR "/saves-release.png");
  tw_gui_click (gui, "*Erase Saved Games");
  g_assert_false (run_finds_save (gui));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/saves/window", test_window);
  return g_test_run ();
}
