/* The Release page's Packing card, in the real window. */
#include "tests/features/packing/patterns.h"
#include "tests/gui/driver.h"
#include "tests/support/support.h"

static gboolean
is_tuned (TwProject *project)
{
  tw_project_refresh (project, NULL);
  return !g_str_equal (tw_snapshot_game (tw_project_peek (project))->offset_widths, TW_POOR_WIDTHS);
}

static void
test_retune (void)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwGui) gui = NULL;

  tw_set_offset_widths (world->project, TW_POOR_WIDTHS);
  g_assert_true (tw_project_save_as (world->project, path, NULL));
  gui = tw_gui_start (path, NULL);
  tw_gui_click (gui, "Release");
  tw_gui_move (gui, tw_gui_middle (gui, "Loading Picture"));
  tw_gui_do (gui, "click --repeat 40 --delay 1 5");
  TW_GUI_WAIT (gui, tw_gui_middle (gui, "Retuning finds*").y < tw_gui_wait_for (gui, "Export the Release*").y - 20);
  tw_gui_click (gui, "Retune");
  tw_gui_wait_for (gui, "Saved * bytes: the maps now take *");
  g_assert_true (is_tuned (world->project));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, !is_tuned (world->project) && !tw_gui_shows (gui, "Saved * bytes*"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/packing/retune", test_retune);
  return g_test_run ();
}
