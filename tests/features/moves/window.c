/* The jump arc follows the pointer, and the map's edits. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

#define ARC_GREEN 0x40f070
#define HIGH_NIBBLES 0xf0f0f0

/* The jump straight up runs through the middle of its column. */
static gboolean
shows_arc (TwGui *gui, const TwArea *area, int x, int y)
{
  const TwPoint at = tw_gui_cell (gui, area, x, y);

  return (tw_gui_pixel (gui, (TwPoint){ at.x - 1, at.y }) & HIGH_NIBBLES) == ARC_GREEN;
}

static void
test_arc (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  const TwArea *yard = fixture.yard;

  tw_gui_click (gui, "Brick");
  tw_gui_move (gui, tw_gui_cell (gui, yard, 8, 5));
  g_assert_false (shows_arc (gui, yard, 8, 11));
  tw_gui_press (gui, "shift+a");
  TW_GUI_WAIT (gui, shows_arc (gui, yard, 8, 11));

  tw_gui_press (gui, "v");
  tw_gui_move (gui, tw_gui_cell (gui, yard, 12, 9));
  TW_GUI_WAIT (gui, shows_arc (gui, yard, 12, 11) && !shows_arc (gui, yard, 8, 11));
  tw_gui_press (gui, "b");
  tw_gui_click_cell (gui, yard, 12, 9);
  TW_GUI_WAIT (gui, shows_arc (gui, yard, 12, 7) && !shows_arc (gui, yard, 12, 11));
  tw_gui_save_png (gui, TW_BUILD_DIR "/jump-arc.png");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, shows_arc (gui, yard, 12, 11));

  tw_gui_press (gui, "shift+a");
  TW_GUI_WAIT (gui, !shows_arc (gui, yard, 12, 11));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/moves/window/arc", test_arc);
  return g_test_run ();
}
