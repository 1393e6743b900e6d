/* The Play tab and the canvas, with the game in a real VICE. */
#include "tests/features/watching/scene.h"
#include "tests/gui/driver.h"
#include "tests/vice/harness/vice.h"

#define PLAYER_COLOUR 0xcc0099
#define ACTOR_COLOUR 0x6633cc

static TwGui *
open_window (Scene *s)
{
  g_autofree char *path = tw_test_path ("game.twp");

  g_assert_true (tw_project_save_as (s->world->project, path, NULL));
  return tw_gui_start (
      path, (const char *const[]){ "GTK_A11Y=test", "TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy", NULL });
}

static TwSnapshot *
saved (Scene *s)
{
  g_assert_true (tw_project_refresh (s->world->project, NULL));
  return tw_test_snapshot (s->world);
}

static const TwSetup *
saved_setup (Scene *s, const char *name)
{
  return tw_snapshot_find (saved (s), TW_KIND_SETUP, name);
}

/* Whether the canvas has this colour within two pixels to the left or right of a pixel of the world. */
static gboolean
is_marked (TwGui *gui, int x, int y, guint32 colour)
{
  const TwGuiView view = tw_gui_view (gui, "world");
  const TwPoint at = tw_gui_view_point (&view, x, y);

  for (int dx = -2; dx <= 2; dx++) {
    if (tw_gui_pixel (gui, (TwPoint){ at.x + dx, at.y }) == colour)
      return TRUE;
  }
  return FALSE;
}

/* By the left side of the frame around a figure of tests/support/cast.h that stands on this cell. */
static gboolean
shows_figure (TwGui *gui, const TwArea *area, int x, int y, guint32 colour)
{
  return is_marked (gui, (area->at.x + x) * TW_TILE_SIZE + TW_TILE_SIZE / 2 - 12, (area->at.y + y) * TW_TILE_SIZE - 10,
                    colour);
}

static void
assert_sound (TwGui *gui)
{
  g_autofree char *faults = tw_gui_audit (gui);

  if (!g_str_equal (faults, "No name: GtkButton (no tooltip) in TwWindow.")) /* libadwaita's, on a toast */
    g_assert_cmpstr (faults, ==, "sound");
}

static void
drag_about (TwGui *gui, const TwArea *hall, const TwArea *cellar)
{
  const TwPoint wall = tw_gui_cell (gui, cellar, 8, FLOOR - 1);

  TW_GUI_WAIT (gui, shows_figure (gui, hall, 5, FLOOR, PLAYER_COLOUR));
  TW_GUI_WAIT (gui, shows_figure (gui, hall, GUARD_COLUMN, FLOOR, ACTOR_COLOUR));
  g_assert_true (is_marked (gui, C64_VIEW_WIDTH - 1, 4 * TW_TILE_SIZE, PLAYER_COLOUR));

  tw_gui_move (gui, tw_gui_cell (gui, hall, 5, FLOOR - 1));
  tw_gui_do (gui, "mousedown 1");
  tw_gui_move (gui, tw_gui_cell (gui, hall, 9, 4));
  TW_GUI_WAIT (gui, shows_figure (gui, hall, 9, 5, PLAYER_COLOUR));
  tw_gui_press (gui, "Escape");
  TW_GUI_WAIT (gui, !shows_figure (gui, hall, 9, 5, PLAYER_COLOUR));
  tw_gui_do (gui, "mouseup 1");

  tw_gui_drag (gui, 1, tw_gui_cell (gui, hall, 5, FLOOR - 1), wall);
  tw_gui_wait_for (gui, "The player has no room there");
  tw_gui_drag (gui, 1, tw_gui_cell (gui, hall, 5, FLOOR - 1), tw_gui_cell (gui, cellar, 4, 2));
  tw_gui_wait_for (gui, "In “Cellar” at 4, 10");
  TW_GUI_WAIT (gui, shows_figure (gui, cellar, 4, FLOOR, PLAYER_COLOUR));
  g_assert_false (shows_figure (gui, hall, GUARD_COLUMN, FLOOR, ACTOR_COLOUR));
}

static void
set_holdings (TwGui *gui)
{
  tw_gui_click (gui, "Alarm Is Set");
  tw_gui_click_at (
      gui, 1,
      (TwPoint){ tw_gui_wait_for (gui, "Count of Key <b>&").x + 10, tw_gui_middle (gui, "Count of Key <b>&").y });
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, "3");
  TW_GUI_WAIT (gui, tw_gui_number (gui, "Opened Is Set", "active"));
  TW_GUI_WAIT (gui, tw_gui_number (gui, "Count of Key <b>&", "value") == 2);
  g_assert_false (tw_gui_number (gui, "Alarm Is Set", "active"));
  g_assert_false (tw_gui_shows (gui, "Unused Is Set"));
  tw_gui_click (gui, "No item");
  tw_gui_press (gui, "Down Return");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "No item"));
  assert_sound (gui);
}

static void
follow (TwGui *gui)
{
  const int origin = tw_gui_view (gui, "world").origin.x;

  tw_gui_press (gui, "Right Right Right Right Right Right Right Right");
  TW_GUI_WAIT (gui, tw_gui_view (gui, "world").origin.x < origin - 500);
  tw_gui_click (gui, "Keep the player in view");
  TW_GUI_WAIT (gui, tw_gui_view (gui, "world").origin.x > origin - 100);
}

static void
test_running_game (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_autoptr (TwSnapshot) original = tw_project_snapshot (s->world->project);
  const TwArea *hall = tw_snapshot_get (original, TW_KIND_AREA, s->area);
  g_autoptr (TwGui) gui = open_window (s);
  const TwSetup *setup;

  tw_gui_click (gui, "Play");
  tw_gui_wait_for (gui, "Run the game (F5)*");
  tw_gui_click (gui, "Zoom Out*");
  tw_gui_press (gui, "F5");
  tw_gui_wait_for (gui, "In “Hall” at 5, 10");
  drag_about (gui, hall, tw_snapshot_get (original, TW_KIND_AREA, game.cellar));
  follow (gui);
  set_holdings (gui);
  g_assert_true (tw_snapshot_equal (saved (s), original));

  tw_gui_click (gui, "Save as Set-up");
  TW_GUI_WAIT (gui, (setup = saved_setup (s, "Cellar")) != NULL);
  g_assert_cmpuint (setup->weapon, ==, game.gun);
  g_assert_cmpint (g_array_index (setup->items, TwHeldItem, 0).count, ==, 2);
  g_assert_cmpuint (g_array_index (setup->flags, TwSetFlag, 0).flag, ==, game.opened);

  tw_gui_click (gui, "Running Game");
  tw_gui_move (gui, tw_gui_cell (gui, hall, 8, 5));
  tw_gui_press (gui, "shift+F5");
  tw_gui_wait_for (gui, "In “Hall” at 8, 10");
  g_assert_true (tw_gui_number (gui, "Opened Is Set", "active"));
  g_assert_cmpfloat (tw_gui_number (gui, "Count of Key <b>&", "value"), ==, 2);

  tw_gui_press (gui, "e");
  tw_gui_click_cell (gui, hall, 15, FLOOR);
  tw_gui_wait_for (gui, "Undo Erase*");
  for (int shown = FALSE; shown <= TRUE; shown++) {
    tw_gui_click (gui, "Show or Hide Overlays");
    tw_gui_click (gui, "Player, Camera and Live Actors");
    TW_GUI_WAIT (gui, shows_figure (gui, hall, 8, FLOOR, PLAYER_COLOUR) == shown);
  }

  tw_gui_press (gui, "ctrl+F5");
  tw_gui_wait_for (gui, "Run the game (F5)*");
  TW_GUI_WAIT (gui, !shows_figure (gui, hall, 8, FLOOR, PLAYER_COLOUR));
}

static void
test_editing_setups (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_autoptr (TwGui) gui = open_window (s);
  const TwSetup *setup;

  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "alt+2");
  tw_gui_click (gui, "More Ways to Run");
  tw_gui_click (gui, "Edit Set-ups");
  tw_gui_click (gui, "New Set-up");
  tw_gui_wait_for (gui, "Run starts with a set-up");
  tw_gui_enter (gui, "Late_game");
  tw_gui_click (gui, "Add to Flags");
  tw_gui_wait_for (gui, "Remove Flags 1");
  tw_gui_click (gui, "Add to Flags");
  tw_gui_click (gui, "Add to Items");
  tw_gui_click (gui, "Key <b>&");
  TW_GUI_WAIT (gui, (setup = saved_setup (s, "Late_game")) != NULL && setup->items->len == 1);
  g_assert_cmpuint (g_array_index (setup->items, TwHeldItem, 0).item, ==, game.key);
  g_assert_cmpuint (g_array_index (setup->flags, TwSetFlag, 1).flag, ==, game.opened);
  assert_sound (gui);

  tw_gui_click (gui, "Duplicate Set-up");
  TW_GUI_WAIT (gui, saved_setup (s, "Late_game 2") != NULL);
  tw_gui_click (gui, "Delete Set-up");
  TW_GUI_WAIT (gui, saved_setup (s, "Late_game 2") == NULL && !tw_gui_shows (gui, "Run starts with a set-up"));
  tw_gui_click (gui, "Undo Delete*");
  tw_gui_wait_for (gui, "Run starts with a set-up");
  tw_gui_click (gui, "More Ways to Run");
  tw_gui_click (gui, "No Set-up");
  tw_gui_wait_for (gui, "No set-up");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  ADD_SCENE ("/watching/running-game", test_running_game);
  ADD_SCENE ("/watching/editing-setups", test_editing_setups);
  return g_test_run ();
}
