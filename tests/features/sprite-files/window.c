/* Sprite files in the real window. */
#include <glib/gstdio.h>

#include "tests/features/sprite-files/sheets.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"

#define PAIR_MARK 0xff33e6

static void
choose_from_menu (TwGui *gui, const char *item)
{
  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, item);
}

/* The first frame's top left pixel, in the project's file; -1 if there is no frame. */
static int
first_pixel (TwFixture *fixture)
{
  const TwFrame *frame = tw_snapshot_list (tw_fixture_read (fixture), TW_KIND_FRAME).items[0];

  return frame != NULL ? frame->picture.pixels[0] : -1;
}

static gboolean
is_linked (TwFixture *fixture)
{
  const TwSprite *sprite = tw_snapshot_list (tw_fixture_read (fixture), TW_KIND_SPRITE).items[0];

  return sprite->sheet[0] != '\0';
}

static GBytes *
repaint (TwPicture *sheet, int colour)
{
  sheet->pixels[0] = sheet->pixels[1] = colour;
  return tw_test_png (sheet, (TwTestPng){ .palette = tw_palette_pepto (), .alpha = TRUE });
}

/* As most programs save: to another name, which is then changed. */
static void
save_by_rename (const char *path, GBytes *contents)
{
  tw_test_write (path, contents);
  g_bytes_unref (contents);
}

static void
save_in_place (const char *path, GBytes *contents, gsize size)
{
  FILE *file = g_fopen (path, "wb");

  g_assert_nonnull (file);
  g_assert_cmpuint (fwrite (g_bytes_get_data (contents, NULL), 1, size, file), ==, size);
  g_assert_cmpint (fclose (file), ==, 0);
}

static gboolean
shows_mark_at (TwGui *gui, int x, int y)
{
  const TwGuiView view = tw_gui_view (gui, "import-preview");
  const TwPoint corner = { view.origin.x + (int) (x * view.zoom), view.origin.y + (int) (y * view.zoom) };

  return tw_gui_pixel (gui, corner) == PAIR_MARK;
}

static void
preview_and_import (TwGui *gui, const char *path)
{
  choose_from_menu (gui, "Import a Sprite…");
  tw_gui_choose_file (gui, "Import a Sprite", path);
  tw_gui_wait_for (gui, "8 frames of 24 × 21, 0 animations");
  tw_gui_wait_for (gui, "Palette: Pepto");
  tw_gui_wait_for (gui, "Half of a multicolour pixel differs: 2 pixels");
  TW_GUI_WAIT (gui, shows_mark_at (gui, 12, 13));
  tw_gui_assert_sound (gui);
  tw_gui_click (gui, "Show Next");
  TW_GUI_WAIT (gui, tw_gui_view (gui, "import-preview").zoom == 12);
  tw_gui_click (gui, "24");
  tw_gui_press (gui, "ctrl+a 4 8 Tab");
  tw_gui_wait_for (gui, "4 frames of 48 × 21, 0 animations");
  tw_gui_click (gui, "Import");
  tw_gui_wait_for (gui, "Imported “<b>& imps”");
}

static void
export_gif (TwGui *gui)
{
  g_autofree char *path = tw_test_path ("imps.gif");
  g_autoptr (GBytes) gif = NULL;

  choose_from_menu (gui, "Export a Sprite…");
  tw_gui_click (gui, "PNG picture");
  tw_gui_click (gui, "Animated GIF");
  tw_gui_click (gui, "Export…");
  tw_gui_choose_file (gui, "Save the Export", path);
  tw_gui_wait_for (gui, "Exported “imps.gif”");
  gif = tw_test_read (path);
  g_assert_cmpmem (g_bytes_get_data (gif, NULL), 10, "GIF89a\x30\0\x15\0", 10);
}

static void
test_linked_sheet (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *path = tw_test_path ("<b>& imps.png");
  g_auto (TwPicture) sheet = tw_test_creatures (8);
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });
  g_autoptr (GBytes) whole = NULL;

  sheet.pixels[13 * sheet.width + 13] = 1;
  save_by_rename (path, repaint (&sheet, TW_TRANSPARENT));
  preview_and_import (gui, path);
  g_assert_cmpint (first_pixel (&fixture), ==, TW_TRANSPARENT);

  save_by_rename (path, repaint (&sheet, 2));
  TW_GUI_WAIT (gui, first_pixel (&fixture) == 2);
  whole = repaint (&sheet, 3);
  save_in_place (path, whole, g_bytes_get_size (whole) / 2);
  tw_gui_wait_for (gui, "*stays as it is*cut off*");
  g_assert_cmpint (first_pixel (&fixture), ==, 2);
  save_in_place (path, whole, g_bytes_get_size (whole));
  tw_gui_wait_for (gui, "Reloaded*");
  g_assert_cmpint (first_pixel (&fixture), ==, 3);

  for (gsize i = 0; i < 3; i++) {
    tw_gui_press (gui, "ctrl+z");
    TW_GUI_WAIT (gui, first_pixel (&fixture) == ((int[]){ 2, TW_TRANSPARENT, -1 })[i]);
  }
  tw_gui_press (gui, "ctrl+y");
  export_gif (gui);
  tw_gui_wait_for (gui, "Redo Reload Sheet*");

  tw_gui_quit (gui);
  save_by_rename (path, repaint (&sheet, 4));
  gui = tw_gui_start (fixture.path, NULL);
  TW_GUI_WAIT (gui, first_pixel (&fixture) == 4);
  choose_from_menu (gui, "Linked Sheets");
  tw_gui_click (gui, "Unlink");
  TW_GUI_WAIT (gui, !is_linked (&fixture));
  tw_gui_click (gui, "Close");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sprite-files/window/linked-sheet", test_linked_sheet);
  return g_test_run ();
}
