/* Previews, dropped files and the export dialog, in the real window. */
#include "exporters/formats.h"
#include "exporters/png/writer.h"
#include "model/graphics/render.h"
#include "model/world/paint.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/model/sample.h"

#define WIDE 140 /* tiles; more than the engine takes */

static char *
write_wide_map (TwFixture *fixture)
{
  g_autoptr (TwProject) project = tw_project_new_scratch (fixture->original);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  TwArea *area = tw_record_copy (fixture->yard);
  char *path = tw_test_path ("long <road>.ctm");

  tw_grid_reset (&area->grid, WIDE, 12);
  for (int x = 0; x < WIDE; x++)
    area->grid.cells[11 * WIDE + x] = fixture->brick->base.id;
  tw_sample_put (project, area);
  g_assert_true (tw_export (
      tw_export_format_find ("charpad"),
      &(TwExportJob){ .snapshot = tw_project_peek (project), .path = path, .notes = notes, .area = area }, NULL));
  return path;
}

/* The yard, with eight colours in one char. */
static char *
write_mock_up (TwFixture *fixture)
{
  g_auto (TwPicture) picture = { 0 };
  char *path = tw_test_path ("sketch.png");

  tw_render_area (fixture->original, fixture->yard, &picture);
  for (int i = 0; i < 64; i++)
    picture.pixels[(16 + i / 8) * picture.width + 48 + i % 8] = 1 + i / 8;
  g_assert_true (tw_png_write (&picture, path, NULL));
  return path;
}

/* Whether the middle of the view is on one of the fixture's own areas. */
static gboolean
shows_old_world (TwGui *gui, const TwFixture *fixture)
{
  const TwGuiView view = tw_gui_view (gui, "world");
  const double tile = view.zoom * TW_TILE_SIZE;
  const TwPoint middle = { (int) ((view.bounds.x + view.bounds.width / 2.0 - view.origin.x) / tile),
                           (int) ((view.bounds.y + view.bounds.height / 2.0 - view.origin.y) / tile) };

  return tw_world_area_at (fixture->original, middle) != NULL;
}

static void
test_drop_and_export (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *map = write_wide_map (&fixture), *mock_up = write_mock_up (&fixture);
  g_autofree char *source = tw_test_path ("out.s"), *text = NULL;
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });

  tw_gui_drop_files (gui, (const char *[]){ map, mock_up, NULL }, tw_gui_cell (gui, fixture.yard, 5, 5),
                     "Preview of the Import");
  tw_gui_wait_for (gui, "“long <road>*” takes ? of 256 chars and 2 of 256 tiles.");
  tw_gui_wait_for (gui, "Too large for the engine: 1 area*");
  tw_gui_assert_sound (gui);
  tw_gui_click (gui, "Split into areas that fit");
  tw_gui_wait_for (gui, "Adds *2 areas*");
  g_assert_true (tw_snapshot_equal (tw_fixture_read (&fixture), fixture.original));
  tw_gui_accept_import (gui);
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_AREA) == 4);

  tw_gui_click (gui, "A Mock-up of a Level");
  tw_gui_wait_for (gui, "Colour clashes, framed in pink: 1 char");
  tw_gui_click (gui, "Show Next");
  tw_gui_wait_for (gui, "Clash 1 of 1: the char at 48,16*");
  tw_gui_click (gui, "Cancel");
  tw_gui_wait_for (gui, "Undo Import*");
  g_assert_false (shows_old_world (gui, &fixture));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_snapshot_equal (tw_fixture_read (&fixture), fixture.original));
  TW_GUI_WAIT (gui, shows_old_world (gui, &fixture));

  tw_gui_press (gui, "ctrl+alt+x");
  tw_gui_click (gui, "PNG picture");
  tw_gui_click (gui, "ca65 source");
  tw_gui_click (gui, "Export…");
  tw_gui_choose_file (gui, "Save the Export", source);
  TW_GUI_WAIT (gui, g_file_test (source, G_FILE_TEST_EXISTS));
  text = tw_sample_read (source);
  tw_sample_assert_holds (text, "_WIDTH = 24");
  TW_GUI_WAIT (gui, tw_gui_shows (gui, "Exported*"));
  tw_gui_press (gui, "Escape");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/exchange/drop-and-export", test_drop_and_export);
  return g_test_run ();
}
