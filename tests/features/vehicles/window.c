/* The kind of player is chosen under Kit, which then shows its settings. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

static const TwVehicle *
vehicle (TwFixture *fixture)
{
  return &tw_snapshot_game (tw_fixture_read (fixture))->vehicle;
}

static void
test_card (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });

  tw_gui_press (gui, "alt+4");
  tw_gui_click (gui, "Kit*");
  tw_gui_click (gui, "Side-on");
  tw_gui_click (gui, "A ship");
  tw_gui_wait_for (gui, "Rebound");
  tw_gui_wait_for (gui, "* bytes");
  g_assert_cmpint (vehicle (&fixture)->kind, ==, TW_PLAYER_SHIP);
  g_assert_false (tw_gui_shows (gui, "Walk speed"));
  tw_gui_photograph (gui, "kit-ship.png");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, vehicle (&fixture)->kind == TW_PLAYER_SIDE_ON && !tw_gui_shows (gui, "Rebound"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/vehicles/window/card", test_card);
  return g_test_run ();
}
