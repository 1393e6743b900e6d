/* The editors of the panel, the font and effects, in the real window. */
#include "model/kit/effect.h"
#include "model/kit/panel.h"
#include "model/text/font.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

static const TwPresentation *
stored (TwFixture *fixture)
{
  return &tw_snapshot_game (tw_fixture_read (fixture))->presentation;
}

static TwRect
bounds_of (TwFixture *fixture, TwPanelShows shows)
{
  const TwPanelPart *part = tw_panel_find (stored (fixture)->panel, shows);

  return part != NULL ? tw_panel_part_bounds (part) : (TwRect){ 0 };
}

static void
lay_out (TwGui *gui, TwFixture *fixture)
{
  const TwRect view = tw_gui_wait_for (gui, "Panel in play");
  const int cell = view.width / C64_PANEL_COLUMNS, y = view.y + cell / 2;

  tw_gui_drag (gui, 1, (TwPoint){ view.x + 37 * cell - 3, y }, (TwPoint){ view.x + 24 * cell - 3, y });
  TW_GUI_WAIT (gui, bounds_of (fixture, TW_PANEL_WEAPON).width == 10);
  tw_gui_drag (gui, 1, (TwPoint){ view.x + 4 * cell, y }, (TwPoint){ view.x + 18 * cell, y });
  TW_GUI_WAIT (gui, bounds_of (fixture, TW_PANEL_HEALTH).x == 16);
  tw_gui_wait_for (gui, "*overlaps*");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, bounds_of (fixture, TW_PANEL_HEALTH).x == 2);

  tw_gui_click (gui, "Add a Part");
  tw_gui_click (gui, "The game’s title");
  TW_GUI_WAIT (gui, bounds_of (fixture, TW_PANEL_TITLE).x == 25);
  tw_gui_photograph (gui, "presentation-panel.png");
  tw_gui_click (gui, "Use the Standard Panel");
  TW_GUI_WAIT (gui, stored (fixture)->panel->len == 0);
}

static void
draw_font (TwGui *gui, TwFixture *fixture)
{
  TwGuiView view;

  tw_gui_click (gui, "Font");
  view = tw_gui_await_fit (gui, "Font canvas", (TwRect){ 0, 0, 8 * TW_FONT_COLUMNS, 8 * TW_FONT_ROWS });
  tw_gui_drag (gui, 1, tw_gui_view_point (&view, 8, 23), tw_gui_view_point (&view, 15, 23));
  TW_GUI_WAIT (gui, tw_game_glyphs (tw_fixture_read (fixture)).rows['A' - C64_FONT_FIRST][7] == 0xff);
  tw_gui_wait_for (gui, "The character A");
  tw_gui_photograph (gui, "presentation-font.png");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, stored (fixture)->font == TW_ID_NONE);
  g_assert_cmpuint (tw_fixture_count (fixture, TW_KIND_FONT), ==, 0);
}

static const TwEffect *
explosion (TwFixture *fixture)
{
  return tw_fixture_find (fixture, TW_KIND_EFFECT, "Explosion");
}

static void
draw_effect (TwGui *gui, TwFixture *fixture)
{
  TwGuiView view;
  TwRect label;
  guint colours;

  tw_gui_click (gui, "Effects");
  tw_gui_wait_for (gui, "No Effects Yet");
  tw_gui_click (gui, "Add an Effect");
  tw_gui_click (gui, "Explosion");
  view = tw_gui_await_fit (gui, "Effect canvas", (TwRect){ 0, 0, 80, 16 });
  tw_gui_photograph (gui, "presentation-effects.png");
  tw_gui_click (gui, "Cyan");
  tw_gui_click_at (gui, 1, tw_gui_view_point (&view, 16, 0));
  TW_GUI_WAIT (gui, tw_picture_get_char (&explosion (fixture)->picture, (TwPoint){ 2, 0 }, &colours).colour == 3);
  g_assert_cmphex (colours, ==, 1 << 3);

  label = tw_gui_wait_for (gui, "Width");
  tw_gui_click_at (gui, 1, (TwPoint){ label.x + label.width + 40, label.y + label.height / 2 });
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, "3");
  TW_GUI_WAIT (gui, explosion (fixture)->columns == 3);
  g_assert_cmpint (tw_picture_get_char (&explosion (fixture)->picture, (TwPoint){ 3, 0 }, NULL).colour, ==, 3);

  tw_gui_click (gui, "The player");
  tw_gui_click (gui, "No effect");
  tw_gui_click (gui, "Explosion");
  TW_GUI_WAIT (gui, stored (fixture)->effects.hurt != TW_ID_NONE);
}

static void
test_editors (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });

  tw_gui_press (gui, "alt+4");
  tw_gui_click (gui, "Presentation");
  lay_out (gui, &fixture);
  draw_font (gui, &fixture);
  draw_effect (gui, &fixture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/presentation/editors", test_editors);
  return g_test_run ();
}
