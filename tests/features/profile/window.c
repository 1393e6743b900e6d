/* Profiles the planted area in the window, and follows the problem to the heat map. */
#include "model/world/world.h"
#include "tests/features/profile/street.h"
#include "tests/gui/driver.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

static void
take_picture (TwGui *gui, const char *name)
{
  g_autofree char *path = g_strdup_printf (TW_BUILD_DIR "/profile-%s.png", name);

  if (g_test_slow ())
    tw_gui_save_png (gui, path);
}

static gboolean
is_hot (guint32 pixel)
{
  return pixel >> 16 > 0x80 && (pixel >> 8 & 0xff) < 0x30;
}

static gboolean
is_cool (guint32 pixel)
{
  return (pixel & 0xff) > (pixel >> 16) + 0x30;
}

static void
test_profile (void)
{
  g_auto (TwStreet) street = tw_street_new ();
  g_autofree char *path = (tw_street_crowd (&street), tw_street_save (&street));
  const TwArea *market = tw_snapshot_get (tw_test_snapshot (street.world), TW_KIND_AREA, street.market);
  g_autoptr (TwProfile) profile = tw_street_profile (&street, TW_STREET_WALK, TRUE);
  g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, street.market);
  g_autoptr (TwGui) gui = tw_gui_start (path, (const char *[]){ "GTK_A11Y=test", NULL });
  TwPoint worst, tag;

  tw_gui_press (gui, "alt+8");
  tw_gui_click (gui, "Profiler");
  tw_gui_wait_for (gui, "No Profile");
  tw_gui_click (gui, "Profile");
  tw_gui_wait_for (gui, "From \"Lane\" to \"Market\": * s, * files");
  tw_gui_wait_for (gui, "Juggler");
  tw_gui_assert_sound (gui);
  take_picture (gui, "lab");

  tw_gui_click (gui, "\"Market\" is too busy for NTSC*");
  tw_gui_wait_for (gui, "Loses a frame");
  TW_GUI_WAIT (gui,
               is_hot (tw_gui_pixel (gui, worst = tw_gui_cell (gui, market, sum->worst->tile.x, TW_STREET_FLOOR - 2))));
  tw_gui_move (gui, tw_gui_cell (gui, market, sum->worst->tile.x, TW_STREET_FLOOR));
  tag = tw_gui_cell (gui, market, sum->worst->tile.x + 2, TW_STREET_FLOOR - 1);
  TW_GUI_WAIT (gui, !is_hot (tw_gui_pixel (gui, (TwPoint){ tag.x - TW_TILE_SIZE, tag.y + 4 }))); /* between crosses */
  take_picture (gui, "heat");
  tw_gui_click (gui, "Whose time the heat map shows");
  tw_gui_press (gui, "End Return");
  tw_gui_wait_for (gui, "Over 35%");
  take_picture (gui, "type");

  tw_gui_click (gui, "Whose time the heat map shows");
  tw_gui_press (gui, "Home Return");
  tw_gui_click (gui, "PAL");
  tw_gui_wait_for (gui, "Over 95%");
  tw_gui_press (gui, "shift+t shift+d");
  tw_gui_wait_for (gui, "Redraw, with the player here");
  TW_GUI_WAIT (gui, is_cool (tw_gui_pixel (gui, worst)));
  take_picture (gui, "redraw");

  tw_gui_press (gui, "shift+d alt+8");
  tw_gui_click (gui, "From \"Lane\" to \"Market\"*");
  tw_gui_wait_for (gui, "Loses a frame");
  TW_GUI_WAIT (gui, is_cool (tw_gui_pixel (gui, tw_gui_cell (gui, market, 2, TW_STREET_FLOOR - 1))));
  take_picture (gui, "wait");

  /* The jump gives the keys to the canvas, not back to the search. One shading takes the place of another. */
  tw_gui_press (gui, "ctrl+f");
  tw_gui_click (gui, "Lab");
  tw_gui_click (gui, "Heat Map");
  tw_gui_wait_for (gui, "Loses a frame");
  tw_gui_press (gui, "shift+h");
  TW_GUI_WAIT (gui, tw_gui_shows (gui, "Never reached") && !tw_gui_shows (gui, "Loses a frame"));
  tw_gui_press (gui, "shift+t");
  TW_GUI_WAIT (gui, tw_gui_shows (gui, "Loses a frame") && !tw_gui_shows (gui, "Never reached"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/profile/window", test_profile);
  return g_test_run ();
}
