/* The Tilesets page, by mouse and keys. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

static void
test_pages (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);

  tw_gui_press (gui, "alt+2");
  tw_gui_wait_for (gui, "Tileset to Edit");
  tw_gui_click (gui, "Grass");
  tw_gui_press (gui, "alt+1");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.yard, 4, 4));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.yard, 4, 4, fixture.grass));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/drawing/pages", test_pages);
  return g_test_run ();
}
