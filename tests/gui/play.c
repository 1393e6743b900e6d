/* From the mouse to the real VICE: what is painted in the window is in the game. */
#include "importers/template.h"
#include "model/graphics/render.h"
#include "tests/gui/driver.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

#define PLATFORM_LENGTH 5
#define PLATFORM_HEIGHT 2 /* tiles above the ground, which is under the start */
#define LONGEST_JUMP 100  /* frames */

typedef struct {
  TwProject *project;
  TwSnapshot *original;
  const TwArea *area; /* where the game starts, as at first */
  TwPoint start;
  guint16 port;
  TwGui *gui;
} Starter;

static void
set_up (Starter *starter, gconstpointer data)
{
  g_autofree char *path = tw_test_path ("starter.twp");
  guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *options = g_strconcat ("TILEWRIGHT_VICE_OPTIONS=", data, " -sounddev dummy -warp ", monitor, NULL);

  starter->project = tw_template_load ("starter", NULL);
  g_assert_true (tw_project_save_as (starter->project, path, NULL));
  starter->original = tw_project_snapshot (starter->project);
  starter->area = tw_snapshot_get (starter->original, TW_KIND_AREA, tw_snapshot_game (starter->original)->start_area);
  starter->start = tw_snapshot_game (starter->original)->start;
  starter->port = port;
  starter->gui = tw_gui_start (path, (const char *const[]){ options, NULL });
}

static void
tear_down (Starter *starter, gconstpointer data)
{
  tw_gui_quit (starter->gui);
  tw_snapshot_unref (starter->original);
  g_object_unref (starter->project);
}

static TwGameFrame
land (TwVice *vice)
{
  TwGameFrame frame = tw_game_step (vice);

  for (int i = 0; frame.state != C64_STATE_GROUND; i++) {
    g_assert_cmpint (i, <, LONGEST_JUMP);
    frame = tw_game_step (vice);
  }
  return frame;
}

static TwGameFrame
jump (TwVice *vice)
{
  tw_vice_set_joystick (vice, TW_JOYSTICK_UP);
  for (int i = 0; tw_game_step (vice).state != C64_STATE_AIR; i++)
    g_assert_cmpint (i, <, LONGEST_JUMP);
  return land (vice);
}

/* Returns the platform's last cell. */
static TwPoint
paint_undo_redo (const Starter *starter, const TwTile *platform)
{
  TwGui *gui = starter->gui;
  const TwArea *area = starter->area;
  TwPoint first = { starter->start.x - 1, starter->start.y + 1 - PLATFORM_HEIGHT };
  TwPoint last = { first.x + PLATFORM_LENGTH - 1, first.y };
  const TwTile *sky = tw_snapshot_get (starter->original, TW_KIND_TILE, tw_grid_get (&area->grid, last.x, last.y));

  tw_gui_click (gui, "Platform");
  g_assert_false (tw_gui_shows_tile (gui, area, last.x, last.y, platform));
  tw_gui_drag (gui, 1, tw_gui_cell (gui, area, last.x, last.y), tw_gui_cell (gui, area, first.x, first.y));
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, area, last.x, last.y, platform));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, area, last.x, last.y, sky));
  tw_gui_press (gui, "ctrl+shift+z");
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, area, last.x, last.y, platform));
  return last;
}

static void
test_jump_onto_platform (Starter *starter, gconstpointer data)
{
  const TwShape *shape = tw_snapshot_find (starter->original, TW_KIND_SHAPE, "Platform");
  TwPoint last = paint_undo_redo (starter, tw_snapshot_get (starter->original, TW_KIND_TILE, shape->grid.cells[0]));
  g_auto (TwPicture) expected = { 0 };
  g_autoptr (TwVice) vice = NULL;

  tw_gui_press (starter->gui, "F5");
  vice = tw_vice_attach (starter->port);
  g_assert_true (tw_project_refresh (starter->project, NULL));

  TwSnapshot *saved = tw_project_peek (starter->project);
  const TwArea *painted = tw_snapshot_get (saved, TW_KIND_AREA, starter->area->base.id);

  g_assert_cmpuint (tw_grid_get (&painted->grid, last.x, last.y), ==, shape->grid.cells[0]);
  tw_render_area (saved, painted, &expected);
  tw_game_await_play (vice);

  TwGameFrame frame = land (vice);

  g_assert_cmpint (frame.player.y, ==, (starter->start.y + 1) * TW_TILE_SIZE);
  g_assert_cmpint ((last.x + 1) * TW_TILE_SIZE, <=, frame.camera.x + C64_VIEW_WIDTH);
  tw_game_assert_view (vice, &frame, &expected);
  g_assert_cmpint (jump (vice).player.y, ==, last.y * TW_TILE_SIZE);
}

static void
assert_starts_in_column (const Starter *starter, int x)
{
  g_autoptr (TwVice) vice = tw_vice_attach (starter->port);

  g_assert_cmpint (tw_game_await_play (vice).player.x / TW_TILE_SIZE, ==, x);
}

static void
test_run_from_here (Starter *starter, gconstpointer data)
{
  TwGui *gui = starter->gui;
  TwPoint start = starter->start;

  tw_gui_move (gui, tw_gui_cell (gui, starter->area, start.x + 5, start.y));
  tw_gui_press (gui, "shift+F5");
  assert_starts_in_column (starter, start.x + 5);

  tw_gui_click (gui, "More Ways to Run");
  tw_gui_click (gui, "Run from Here");
  tw_gui_wait_for (gui, "Click where the player should start.");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, starter->area, start.x + 8, start.y - 3));
  assert_starts_in_column (starter, start.x + 8);
  tw_gui_wait_for (gui, "Click or drag to paint.*");
  g_assert_true (tw_project_refresh (starter->project, NULL));
  g_assert_true (tw_snapshot_equal (tw_project_peek (starter->project), starter->original));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add ("/play/jump-onto-platform", Starter, "", set_up, test_jump_onto_platform, tear_down);
  g_test_add ("/play/run-from-here", Starter, "-console", set_up, test_run_from_here, tear_down);
  return g_test_run ();
}
