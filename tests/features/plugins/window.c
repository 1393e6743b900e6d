/* Plug-ins in the real window. */
#include "tests/features/plugins/rig.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"

#define WAITING "This project has a new or changed plug-in*"

static const char team_plugin[] =
    "local tw = tilewright(1)\n"
    "tw.command { name = 'spin', title = 'Spin_<b>', run = function()\n"
    "  tw.add('flags') tw.progress(0.4, 'Thinking') while true do pcall(function() while true do end end) end end }\n"
    "tw.command { name = 'slip', title = 'Slip', run = function() tw.add('flags')\n"
    "  tw.game.health = 0 end }\n"
    "tw.importer { name = 'names', title = 'Flag Names', extensions = { 'txt' }, run = function(values)\n"
    "  for line in values.input:lines() do tw.add('flags', { name = line }) end end }\n"
    "tw.check { name = 'flags', run = function()\n"
    "  if #tw.list('flags') == 0 then tw.problem('It needs a flag.', tw.find('areas', 'Cave'), 2, 3) end end }\n";

static void
choose (TwGui *gui, const char *item)
{
  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Plug-ins");
  tw_gui_wait_for (gui, item);
  tw_gui_illustrate (gui, "plugins-menu.png");
  tw_gui_click (gui, item);
}

static void
generate_and_export (TwGui *gui, TwFixture *fixture)
{
  g_autofree char *path = tw_test_path ("balance");
  g_autofree char *page = NULL;

  choose (gui, "Dungeon or Cave…");
  tw_gui_wait_for (gui, "Rooms across");
  tw_gui_assert_sound (gui);
  tw_gui_do (gui, "type 'Deep\t\t7'");
  tw_gui_click (gui, "dungeon");
  tw_gui_click (gui, "cave");
  tw_gui_illustrate (gui, "plugins-form.png");
  tw_gui_click (gui, "Generate");
  tw_gui_wait_for (gui, "Undo Dungeon or Cave*");
  g_assert_nonnull (tw_fixture_find (fixture, TW_KIND_AREA, "Deep"));
  g_assert_nonnull (tw_fixture_find (fixture, TW_KIND_TILESET, "Generated cave"));
  tw_gui_illustrate (gui, "plugins-generated.png");
  choose (gui, "Dungeon or Cave…");
  tw_gui_wait_for (gui, "7"); /* the seed is remembered */
  tw_gui_illustrate (gui, "plugins-again.png");
  tw_gui_click (gui, "Cancel");
  tw_gui_click (gui, "Undo Dungeon or Cave*");
  TW_GUI_WAIT (gui, tw_snapshot_equal (tw_fixture_read (fixture), fixture->original));

  choose (gui, "Balance Report…");
  tw_gui_click (gui, "Export…");
  tw_gui_choose_file (gui, "File to Write*", path);
  tw_gui_wait_for (gui, "“Balance Report” wrote 1 file");
  page = tw_rig_read ("balance.html");
  tw_assert_contains (page, "Hits to defeat");
}

static void
export_from_the_dialog (TwGui *gui)
{
  g_autofree char *path = tw_test_path ("again.html");

  tw_gui_press (gui, "ctrl+alt+x");
  tw_gui_click (gui, "PNG picture");
  tw_gui_click (gui, "Balance Report");
  tw_gui_wait_for (gui, "As the plug-in asks");
  tw_gui_illustrate (gui, "plugins-export.png");
  tw_gui_click (gui, "Export…");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "As the plug-in asks"));
  tw_gui_click (gui, "Export…");
  tw_gui_choose_file (gui, "File to Write*", path);
  TW_GUI_WAIT (gui, g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static void
use_the_projects (TwGui *gui, TwFixture *fixture)
{
  g_autofree char *list = tw_test_path ("list.txt");

  choose (gui, "Allow “team.lua”…");
  tw_gui_wait_for (gui, "Allow “team.lua” to Run?");
  tw_gui_illustrate (gui, "plugins-consent.png");
  tw_gui_click (gui, "Allow");
  tw_gui_wait_for (gui, "1"); /* problem */
  tw_gui_press (gui, "F9");
  tw_gui_wait_for (gui, "*It needs a flag.*");

  choose (gui, "Spin_<b>");
  tw_gui_wait_for (gui, "Thinking");
  tw_gui_illustrate (gui, "plugins-progress.png");
  tw_gui_click (gui, "Cancel");
  tw_gui_wait_for (gui, "Cancelled “Spin_<b>”*");
  choose (gui, "Slip");
  tw_gui_wait_for (gui, "team.lua:5: \"health\" must be*");
  tw_gui_illustrate (gui, "plugins-error.png");
  tw_gui_click (gui, "Close");
  g_assert_true (tw_snapshot_equal (tw_fixture_read (fixture), fixture->original));

  tw_rig_write (list, "One\nTwo\n");
  choose (gui, "Flag Names…");
  tw_gui_choose_file (gui, "File to Read*", list);
  tw_gui_wait_for (gui, "Undo Flag Names*");
  g_assert_cmpuint (tw_fixture_count (fixture, TW_KIND_FLAG), ==, 2);
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "*It needs a flag.*"));
  tw_gui_press (gui, "ctrl+i");
  tw_gui_choose_file (gui, "Choose What to Import", list);
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_FLAG) == 4);
}

static void
test_window (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *changed = g_strconcat (team_plugin, "\n", NULL);
  g_autoptr (TwGui) gui = NULL;

  tw_rig_write ("plugins/team.lua", team_plugin);
  gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });
  generate_and_export (gui, &fixture);
  export_from_the_dialog (gui);
  use_the_projects (gui, &fixture);

  tw_rig_write ("plugins/team.lua", changed);
  choose (gui, "Reload Plug-ins");
  tw_gui_wait_for (gui, WAITING);
  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Plug-ins");
  tw_gui_wait_for (gui, "Allow “team.lua”…");
  g_assert_false (tw_gui_shows (gui, "Slip"));
  tw_gui_click (gui, "Reload Plug-ins");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/plugins/window", test_window);
  return g_test_run ();
}
