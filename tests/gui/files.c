/* The welcome page, and making, opening, importing and saving projects. */
#include "importers/template.h"
#include "model/world/paint.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/stamp.h"
#include "tests/support/support.h"

static TwSnapshot *
read_project (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwProject) project = tw_project_open (path, &error);

  g_assert_no_error (error);
  return tw_project_snapshot (project);
}

static void
test_new_and_recent (void)
{
  g_autofree char *typed = tw_test_path ("<b>Tom & Jerry");
  g_autofree char *path = g_strconcat (typed, ".twp", NULL);
  g_autoptr (TwProject) template = tw_template_load (tw_templates ()->name, NULL);
  g_autoptr (TwSnapshot) made = NULL;
  g_autoptr (TwGui) gui = tw_gui_start (NULL, NULL);

  tw_gui_click (gui, tw_templates ()->title);
  tw_gui_choose_file (gui, "Save the New Project", typed);
  tw_gui_wait_for (gui, "<b>Tom & Jerry.twp - Tilewright");
  made = read_project (path);
  g_assert_true (tw_snapshot_equal (made, tw_project_peek (template)));

  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Close Project");
  tw_gui_wait_for (gui, "Recent");
  tw_gui_click (gui, "<b>Tom & Jerry.twp");
  tw_gui_wait_for (gui, "world");
}

static void
test_damaged_project (void)
{
  g_autofree char *path = tw_test_path ("<cut> & off.twp");
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (GBytes) whole = tw_test_read (fixture.path);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, 1000);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (TwGui) gui = NULL;

  tw_test_write (path, cut);
  gui = tw_gui_start (path, NULL);
  tw_gui_wait_for (gui, "Could Not Open the Project");
  tw_gui_wait_for (gui, "*<cut> & off.twp*");
  tw_gui_click (gui, "Close");
  after = tw_test_read (path);
  g_assert_true (g_bytes_equal (after, cut));

  tw_gui_click (gui, "Open…");
  tw_gui_choose_file (gui, "Open a Project", fixture.path);
  tw_gui_wait_for (gui, "Brick");
}

static void
test_save_copy (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *path = tw_test_path ("<b>&.twp");
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  g_autoptr (TwSnapshot) copy = NULL;

  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Save a Copy…");
  tw_gui_choose_file (gui, "Save a Copy", path);
  tw_gui_wait_for (gui, "Saved a copy as “<b>&.twp”");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.yard, 5, 5));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.yard, 5, 5, fixture.brick));
  copy = read_project (path);
  g_assert_true (tw_snapshot_equal (copy, fixture.original));
}

static void
test_import (void)
{
  g_autofree char *world = tw_test_shared ("samples/covert/bg/world.map");
  g_autofree char *sprites = tw_test_shared ("samples/covert/spr/player.spr");
  g_autofree char *path = tw_test_path ("imported.twp");
  g_autofree char *broken = tw_test_path ("broken.spr");
  g_autoptr (TwSnapshot) made = NULL;
  g_autoptr (TwGui) gui = NULL;

  if (world == NULL || sprites == NULL)
    return;
  gui = tw_gui_start (NULL, NULL);
  tw_gui_click (gui, "Import…");
  tw_gui_choose_file (gui, "Choose What to Import", world);
  tw_gui_accept_import (gui);
  tw_gui_choose_file (gui, "Save the New Project", path);
  TW_GUI_WAIT (gui, g_file_test (path, G_FILE_TEST_EXISTS));
  made = read_project (path);
  g_assert_cmpuint (tw_snapshot_list (made, TW_KIND_AREA).length, >, 0);
  tw_gui_wait_for (gui, "imported.twp - Tilewright");

  for (int i = 0; i < 2; i++) {
    tw_gui_press (gui, "ctrl+i");
    tw_gui_choose_file (gui, "Choose What to Import", sprites);
    tw_gui_wait_for (gui, i == 0 ? "Adds 1 sprite*" : "*is taken, so the new*");
    tw_gui_accept_import (gui);
  }
  tw_gui_wait_for (gui, "Undo Import*");

  g_assert_true (g_file_set_contents (broken, "no sprites", -1, NULL));
  tw_gui_press (gui, "ctrl+i");
  tw_gui_choose_file (gui, "Choose What to Import", broken);
  tw_gui_wait_for (gui, "This cannot be imported");
  tw_gui_wait_for (gui, "*broken.spr*is *");
  g_assert_cmpfloat (tw_gui_number (gui, "Add This to the Project", "sensitive"), ==, 0);
  tw_gui_click (gui, "Cancel");
  tw_gui_wait_for (gui, "Undo Import*");
}

static void
test_failed_write (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *journal_path = g_strconcat (fixture.path, "-journal", NULL);
  g_autoptr (GFile) journal = g_file_new_for_path (journal_path);
  g_autofree char *copy = tw_test_path ("rescued.twp");
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  TwPoint cell = tw_gui_cell (gui, fixture.yard, 5, 5);
  g_autoptr (TwSnapshot) rescued = NULL;

  /* No journal can be made, as in a read-only folder; unlike that, this also stops root. */
  g_assert_true (g_file_make_symbolic_link (journal, "no such folder/journal", NULL, NULL));
  tw_gui_click_at (gui, 1, cell);
  tw_gui_wait_for (gui, "Changes Cannot Be Saved");
  tw_gui_click (gui, "Save a Copy…");
  tw_gui_choose_file (gui, "Save a Copy", copy);
  tw_gui_wait_for (gui, "rescued.twp - Tilewright");
  tw_gui_move (gui, (TwPoint){ 0, 0 });
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, fixture.yard, 5, 5, NULL));

  tw_gui_click_at (gui, 1, cell);
  tw_gui_wait_for (gui, "Undo Paint*");
  rescued = read_project (copy);
  g_assert_nonnull (tw_area_pick (rescued, tw_snapshot_find (rescued, TW_KIND_AREA, TW_FIXTURE_YARD), (TwPoint){ 5, 5 },
                                  &(TwPoint){ 0 }));
  g_assert_true (g_file_delete (journal, NULL, NULL));
  g_assert_cmpint (tw_fixture_count_changes (&fixture, fixture.yard), ==, 0);
}

static void
test_edit_from_outside (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  const TwShape *grass = tw_snapshot_find (fixture.original, TW_KIND_SHAPE, "Grass");

  /* A dialog takes the focus away, and gives it back. */
  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "ctrl+o");
  tw_gui_wait_for (gui, "Open a Project");
  tw_gui_move (gui, (TwPoint){ 0, 0 });
  g_assert_true (tw_test_stamp (fixture.project, fixture.yard->base.id, grass->base.id, (TwPoint){ 7, 7 }, NULL));
  tw_gui_click (gui, "Cancel");
  tw_gui_wait_for (gui, "world");
  tw_gui_move (gui, (TwPoint){ 0, 0 });
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, fixture.yard, 7, 7, fixture.grass));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/files/new-and-recent", test_new_and_recent);
  g_test_add_func ("/files/damaged-project", test_damaged_project);
  g_test_add_func ("/files/save-copy", test_save_copy);
  g_test_add_func ("/files/import", test_import);
  g_test_add_func ("/files/failed-write", test_failed_write);
  g_test_add_func ("/files/edit-from-outside", test_edit_from_outside);
  return g_test_run ();
}
