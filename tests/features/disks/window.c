/* The Release page's cards for disks, in the real window. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

#define ART "Lines for the disk's listing*"

static gboolean
art_is (TwFixture *fixture, const char *text)
{
  return g_str_equal (tw_snapshot_game (tw_fixture_read (fixture))->directory_art, text);
}

static const TwLevel *
level (TwFixture *fixture)
{
  return tw_fixture_nth (fixture, TW_KIND_LEVEL, 0);
}

/* Turns the wheel over the cards' margin until the widget is well in view. */
static void
scroll_to (TwGui *gui, const char *pattern)
{
  const int x = tw_gui_wait_for (gui, "Disk Sides").x - 18;

  tw_gui_move (gui, (TwPoint){ x, 300 });
  for (int i = 0; i < 30 && tw_gui_middle (gui, pattern).y > 350; i++)
    tw_gui_do (gui, "click 5 sleep 0.05");
}

static void
test_cards (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });

  tw_gui_press (gui, "alt+7");
  scroll_to (gui, "From the title");
  tw_gui_click (gui, "From the title");
  tw_gui_enter (gui, "My Disk\tx1");
  tw_gui_wait_for (gui, "0 \"MY DISK         \" X1 2A*");

  tw_gui_click (gui, ART);
  tw_gui_enter (gui, "hello");
  tw_gui_click (gui, "Symbols");
  tw_gui_click (gui, "♥");
  TW_GUI_WAIT (gui, art_is (&fixture, "hello\n♥"));
  tw_gui_press (gui, "Escape");
  TW_GUI_WAIT (gui, tw_gui_number (gui, ART, "has-focus"));
  tw_gui_wait_for (gui, "*\"HELLO           \" DEL*\"♥               \" DEL");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, art_is (&fixture, "hello\n"));
  tw_gui_press (gui, "asciitilde");
  tw_gui_wait_for (gui, "Line 2 of the directory art has ~*");
  tw_gui_press (gui, "alt+1 F9");
  tw_gui_click (gui, "Line 2 of the directory art has ~*");
  TW_GUI_WAIT (gui, tw_gui_number (gui, ART, "has-focus"));
  tw_gui_press (gui, "F9 ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, art_is (&fixture, ""));

  scroll_to (gui, "Side of *");
  tw_gui_click (gui, "Side of *");
  tw_gui_click (gui, "Side 2");
  TW_GUI_WAIT (gui, level (&fixture)->side == 2);
  tw_gui_click (gui, "Side of *");
  tw_gui_click (gui, "All Sides");
  TW_GUI_WAIT (gui, level (&fixture)->on_all_sides && level (&fixture)->side == 0);
  tw_gui_press (gui, "ctrl+z");
  tw_gui_wait_for (gui, "Side 2");
  tw_gui_assert_sound (gui);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/disks/window/cards", test_cards);
  return g_test_run ();
}
