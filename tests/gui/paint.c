/* Painting with mouse and keys, checked in the project file and on screen. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

static void
test_paint_undo_redo_erase (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  const TwArea *yard = fixture.yard;

  tw_gui_wait_for (gui, "a <i>fixture & more.twp - Tilewright");
  tw_gui_click (gui, "Grass");
  tw_gui_drag_cells (gui, yard, (TwPoint){ 4, 3 }, (TwPoint){ 14, 8 });
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, yard) == 11);
  g_assert_true (tw_fixture_holds (&fixture, yard, 4, 3, fixture.grass));
  g_assert_true (tw_fixture_holds (&fixture, yard, 8, 5, fixture.grass));
  g_assert_true (tw_fixture_holds (&fixture, yard, 14, 8, fixture.grass));
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 8, 5, fixture.grass));
  tw_gui_wait_for (gui, TW_FIXTURE_YARD " · 14, 8");
  tw_gui_wait_for (gui, "Undo Paint (Ctrl+Z)");

  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 8, 5, NULL));
  TW_GUI_WAIT (gui, tw_snapshot_equal (tw_fixture_read (&fixture), fixture.original));
  tw_gui_click (gui, "Redo Paint*");
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, yard) == 11);
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 8, 5, fixture.grass));

  tw_gui_press (gui, "e");
  tw_gui_drag_cells (gui, yard, (TwPoint){ 8, 2 }, (TwPoint){ 8, 9 });
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, yard) == 10);
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 8, 5, NULL));
  tw_gui_wait_for (gui, "Undo Erase*");
}

static void
test_shapes_tile_and_pick (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  const TwArea *yard = fixture.yard;

  tw_gui_click (gui, "Block");
  tw_gui_drag_cells (gui, yard, (TwPoint){ 9, 3 }, (TwPoint){ 4, 4 });
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, yard) == 16);
  for (int x = 3; x <= 10; x++)
    for (int y = 3; y <= 4; y++)
      g_assert_true (tw_fixture_holds (&fixture, yard, x, y, fixture.block[(y - 3) * 2 + (x - 3) % 2]));

  tw_gui_press (gui, "i");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, yard, 10, 13));
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, yard, 10, 10));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, yard, 10, 10, fixture.brick));

  /* A picked shape is held by the tile that was clicked. */
  tw_gui_click_at (gui, 3, tw_gui_cell (gui, yard, 4, 4));
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, yard, 16, 8));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, yard, 15, 7, fixture.block[0]));
  g_assert_cmpint (tw_fixture_count_changes (&fixture, yard), ==, 21);
}

static void
test_ghost_and_escape (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  const TwArea *yard = fixture.yard;
  TwPoint end = tw_gui_cell (gui, yard, 12, 5);

  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 5, 5, NULL));
  tw_gui_move (gui, tw_gui_cell (gui, yard, 5, 5));
  TW_GUI_WAIT (gui, !tw_gui_shows_tile (gui, yard, 5, 5, NULL));

  tw_gui_do (gui, "mousedown 1 mousemove %d %d", end.x, end.y);
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 8, 5, fixture.brick));
  g_assert_cmpint (tw_fixture_count_changes (&fixture, yard), ==, 0);
  tw_gui_do (gui, "key Escape mousemove_relative 0 100 mouseup 1");
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 8, 5, NULL));

  tw_gui_click_at (gui, 1, tw_gui_cell (gui, yard, 3, 3));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, yard, 3, 3, fixture.brick));
  g_assert_cmpint (tw_fixture_count_changes (&fixture, yard), ==, 1);
}

static void
test_another_tileset (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);

  tw_gui_click (gui, "Grass");
  tw_gui_click (gui, "Zoom to Fit*");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.cave, 3, 3));
  tw_gui_wait_for (gui, "Rock");
  g_assert_false (tw_gui_shows (gui, "Grass"));
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.cave, 6, 6));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.cave, 6, 6, fixture.rock));
  g_assert_cmpint (tw_fixture_count_changes (&fixture, fixture.cave), ==, 1);

  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.yard, 3, 3));
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.yard, 6, 6));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.yard, 6, 6, fixture.grass));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/paint/undo-redo-erase", test_paint_undo_redo_erase);
  g_test_add_func ("/paint/shapes-tile-and-pick", test_shapes_tile_and_pick);
  g_test_add_func ("/paint/ghost-and-escape", test_ghost_and_escape);
  g_test_add_func ("/paint/another-tileset", test_another_tileset);
  return g_test_run ();
}
