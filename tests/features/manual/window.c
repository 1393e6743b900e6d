/* The manual, in the real window. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

/* Whether the widget is within the part of the page that shows. */
static gboolean
is_in_view (TwGui *gui, const char *pattern)
{
  const TwRect page = tw_gui_wait_for (gui, "manual page"), widget = tw_gui_wait_for (gui, pattern);

  return widget.y >= page.y && widget.y + widget.height <= page.y + page.height;
}

static void
search_and_follow (TwGui *gui)
{
  TwRect link;

  tw_gui_press (gui, "ctrl+f j Tab"); /* into the list, before the search has replaced its rows */
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Contents"));
  tw_gui_press (gui, "ctrl+f q q j Tab");
  tw_gui_wait_for (gui, "Nothing Found");
  tw_gui_press (gui, "ctrl+f j Tab");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Nothing Found"));
  tw_gui_press (gui, "ctrl+f");
  tw_gui_enter (gui, "jitter side");
  TW_GUI_WAIT (gui, is_in_view (gui, "How far to either side an enemy may appear*"));
  g_assert_false (is_in_view (gui, "These tell enemies where*"));

  tw_gui_press (gui, "ctrl+f");
  tw_gui_enter (gui, "shift+d estimated");
  TW_GUI_WAIT (gui, is_in_view (gui, "The heat map of the latest profile"));
  link = tw_gui_wait_for (gui, "The heat map of the latest profile");
  tw_gui_click_at (gui, 1, (TwPoint){ link.x + 64, link.y + link.height / 2 });
  TW_GUI_WAIT (gui, is_in_view (gui, "Each place that the player has been*"));
  g_assert_false (is_in_view (gui, "It shows where the time*"));

  tw_gui_click (gui, "Back (*");
  TW_GUI_WAIT (gui, tw_gui_wait_for (gui, "The heat map of the latest profile").y == link.y);
}

static void
test_window (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });

  tw_gui_click (gui, "Sprites");
  tw_gui_press (gui, "F1");
  tw_gui_wait_for (gui, "Drawing sprites");
  g_assert_cmpint (tw_gui_wait_for (gui, "images/sprites.png").height, >, 300);
  tw_gui_assert_sound (gui);
  search_and_follow (gui);

  tw_gui_press (gui, "Escape");
  tw_gui_click (gui, "Contents");
  tw_gui_wait_for (gui, "The Tilewright manual");
  tw_gui_press (gui, "Escape");
  tw_gui_click (gui, "World");
  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Manual");
  tw_gui_wait_for (gui, "Areas and levels");
  tw_gui_press (gui, "ctrl+w");
  tw_gui_wait_for (gui, "Main Menu*");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/manual/window", test_window);
  return g_test_run ();
}
