/* The Release page's loading picture and title menu, in the real window. */
#include "tests/features/front/art.h"
#include "tests/features/sprite-files/sheets.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/vice/menu.h"

#define CLASH_MARK 0xff0000

static void
import (TwGui *gui, const char *name, const TwPicture *picture)
{
  g_autofree char *path = tw_test_path (name);

  tw_test_save_sheet (name, picture);
  tw_gui_click (gui, "Import Picture…");
  tw_gui_choose_file (gui, "Choose a Loading Picture", path);
}

static guint32
pixel_in (TwGui *gui, const char *widget, int x, int y)
{
  const TwRect bounds = tw_gui_wait_for (gui, widget);

  return tw_gui_pixel (gui, (TwPoint){ bounds.x + x, bounds.y + y });
}

static void
test_cards (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_auto (TwPicture) art = art_picture (2, 1);
  const guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *options = g_strconcat ("TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy -warp ", monitor, NULL);
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", options, NULL });
  g_autoptr (TwVice) vice = NULL;
  g_autofree char *page = NULL, *koala = tw_test_path ("night.koa");

  tw_gui_press (gui, "alt+7");
  import (gui, "dusk.png", &art);
  TW_GUI_WAIT (gui, pixel_in (gui, "Preview of the Loading Picture", 202, 96) ==
                        tw_palette_default ()->rgb[art_pixel (101, 96)]);

  art_crowd (&art, 10, 5);
  import (gui, "crowded.png", &art);
  tw_gui_wait_for (gui, "*1 cell has too many: at pixel 80,40.");
  TW_GUI_WAIT (gui, pixel_in (gui, "Cells with Too Many Colours", 79, 44) == CLASH_MARK);
  tw_gui_click (gui, "Close");
  g_assert_cmpuint (tw_fixture_count (&fixture, TW_KIND_BITMAP), ==, 1);

  tw_gui_click (gui, "Delete Picture");
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_BITMAP) == 0);
  tw_gui_click (gui, "Show the menu");
  tw_gui_wait_for (gui, "Preview of the Title Menu");
  tw_gui_assert_sound (gui);
  tw_gui_click (gui, "Run from the Title");
  vice = tw_vice_attach (port);
  tw_menu_await (vice);
  page = tw_menu_read (vice);
  g_assert_cmpstr (page, ==, ">New game");

  tw_gui_press (gui, "ctrl+z ctrl+z");
  tw_gui_wait_for (gui, "Preview of the Loading Picture");
  g_assert_false (tw_snapshot_game (tw_fixture_read (&fixture))->title_menu);

  tw_gui_press (gui, "alt+1 ctrl+i");
  tw_test_save ("night.koa", g_bytes_new_take (g_malloc0 (KOALA_SIZE), KOALA_SIZE));
  tw_gui_choose_file (gui, "Choose What to Import", koala);
  tw_gui_accept_import (gui);
  TW_GUI_WAIT (gui, pixel_in (gui, "Preview of the Loading Picture", 200, 96) == 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/front/window/cards", test_cards);
  return g_test_run ();
}
