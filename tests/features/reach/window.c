/* The search in the window: its problems, the shading, the Lab's tab and recording a way. */
#include "tests/features/reach/plot.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

#define RIM "#######   #########"

static gboolean
is_tinted (TwGui *gui, const TwArea *area, int x, int y, int shift)
{
  const guint32 pixel = tw_gui_pixel (gui, tw_gui_cell (gui, area, x, y));

  return (pixel >> shift & 0xff) > 100 && (pixel & 0xff) < 100 && (pixel >> (24 - shift) & 0xff) < 100;
}

static guint
count_recordings (const char *path)
{
  g_autoptr (TwProject) project = tw_project_open (path, NULL);

  return project != NULL ? tw_snapshot_list (tw_project_peek (project), TW_KIND_RECORDING).length : G_MAXUINT;
}

static void
test_pit (void)
{
  g_auto (TwPlot) plot = TW_PLOT ("", "", "", "", "", "", "", "", "", "", RIM, RIM, RIM, RIM, RIM, TW_FLAT);
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwGui) gui = NULL;
  const TwArea *hall;

  TW_PLOT_SET (&plot, TwArea, TW_KIND_AREA, plot.vault, at, ((TwPoint){ 21, 0 }));
  tw_test_add_shape (
      plot.world, 1, 1,
      (TwId[]){ tw_test_add_tile (plot.world, (TwChar[4]){ tw_test_char (201, 1) }, TW_COLLISION_GROUND, 0) });
  hall = tw_snapshot_get (tw_test_snapshot (plot.world), TW_KIND_AREA, plot.hall);
  g_assert_true (tw_project_save_as (plot.world->project, path, NULL));
  gui = tw_gui_start (path, (const char *const[]){ "GTK_A11Y=test", NULL });

  tw_gui_click (gui, "Lab*");
  tw_gui_click (gui, "Reachability");
  tw_gui_wait_for (gui, "No story flag is the game's ending*");
  tw_gui_photograph (gui, "reach-lab.png");
  tw_gui_click (gui, "A player who gets to ?,14 in \"Hall\" is in a pit*");
  tw_gui_wait_for (gui, "Record a Way Here*");
  tw_gui_press (gui, "shift+h");
  tw_gui_wait_for (gui, "The player can reach 2 of 2 areas.");
  TW_GUI_WAIT (gui, is_tinted (gui, hall, 7, 14, 16) && is_tinted (gui, hall, 5, 9, 8));
  tw_gui_photograph (gui, "reach-world.png");

  tw_gui_click (gui, "Record a Way Here*");
  tw_gui_click_cell (gui, hall, 12, 9);
  tw_gui_wait_for (gui, "The recording “To Hall 12,9” is on the Lab page.");
  g_assert_cmpuint (count_recordings (path), ==, 1);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, count_recordings (path) == 0);

  tw_gui_press (gui, "b");
  tw_gui_click_cell (gui, hall, 7, 12);
  TW_GUI_WAIT (gui, is_tinted (gui, hall, 7, 14, 8));
  tw_gui_press (gui, "F9");
  tw_gui_wait_for (gui, "None. The game is checked as you edit.");
  tw_gui_press (gui, "ctrl+z");
  tw_gui_wait_for (gui, "*is in a pit with no way out*");
}

static void
test_starter (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  g_autofree char *path = g_build_filename (TW_BUILD_DIR, "reach-starter.png", NULL);

  tw_gui_click (gui, "Old Ruins");
  tw_gui_click (gui, "Lab*");
  tw_gui_click (gui, "Reachability");
  tw_gui_wait_for (gui, "The player defeats \"Warden\".");
  tw_gui_click (gui, "Shade the World");
  tw_gui_wait_for (gui, "Never reached");
  tw_gui_wait_for (gui, "The player can reach 6 of 6 areas, * and the ending.");
  tw_gui_save_png (gui, path);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/reach/window/pit", test_pit);
  g_test_add_func ("/reach/window/starter", test_starter);
  return g_test_run ();
}
