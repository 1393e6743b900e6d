/* The Kit entry of the Actors page, in the real window. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

static gboolean
has_combat (TwFixture *fixture)
{
  return tw_snapshot_game (tw_fixture_read (fixture))->combat.on;
}

static void
test_switch (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });

  tw_gui_press (gui, "alt+4");
  tw_gui_click (gui, "Kit*");
  tw_gui_wait_for (gui, "No memory");
  g_assert_false (tw_gui_shows (gui, "* bytes"));
  tw_gui_click (gui, "Melee, ammunition, grenades and armour*");
  TW_GUI_WAIT (gui, has_combat (&fixture));
  tw_gui_wait_for (gui, "* bytes");
  tw_gui_assert_sound (gui);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, !has_combat (&fixture) && !tw_gui_shows (gui, "* bytes"));
  tw_gui_click (gui, "The player*");
  tw_gui_wait_for (gui, "The joystick steers*");
  g_assert_false (tw_gui_shows (gui, "No memory"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/kit/switch", test_switch);
  return g_test_run ();
}
