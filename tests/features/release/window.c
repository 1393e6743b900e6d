/* The Release page in the real window, and what it exports in VICE. */
#include "exporters/release/release.h"
#include "tests/features/release/ballast.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/engine.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

#define START "Forest Edge"
#define FOLDER "the-last-lantern-release"
#define GUTTER 54

static TwPoint
point_of_address (TwGui *gui, int address)
{
  const TwRect picture = tw_gui_wait_for (gui, "budget-picture");

  return (TwPoint){ picture.x + GUTTER + (address % 0x1000) * (picture.width - GUTTER) / 0x1000,
                    picture.y + (2 * (address / 0x1000) + 1) * picture.height / 32 };
}

static void
look_around (TwGui *gui)
{
  tw_gui_press (gui, "alt+7");
  tw_gui_click (gui, START);
  tw_gui_wait_for (gui, "Memory in " START);
  tw_gui_wait_for (gui, "No earlier build*");
  tw_gui_click_at (gui, 1, point_of_address (gui, 0x2800));
  tw_gui_wait_for (gui, "Engine core: * bytes");
  g_assert_false (tw_gui_shows (gui, "Open in Its Editor"));
  tw_gui_assert_sound (gui);
  tw_gui_click_at (gui, 1, point_of_address (gui, 0xe800));
  tw_gui_click (gui, "Open in Its Editor");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "budget-picture") && tw_gui_shows (gui, "*New Shape*"));
  tw_gui_press (gui, "alt+7");
  tw_gui_click (gui, "1541 disk");
  tw_gui_wait_for (gui, "* blocks for files");
  tw_gui_illustrate (gui, "release-disk.png");
  tw_gui_click (gui, "GMod2 cartridge");
  tw_gui_wait_for (gui, "* of 63 banks");
  tw_gui_illustrate (gui, "release-cartridge.png");
}

static void
export_release (TwGui *gui)
{
  g_autofree char *folder = tw_test_path (NULL);

  tw_gui_click (gui, "Export the Release…");
  tw_gui_choose_file (gui, "Choose Where*", folder);
}

/* Opens the module that is chosen, and adds to it. */
static void
grow_module (TwGui *gui, const char *line)
{
  tw_gui_click (gui, "Open in Its Editor");
  tw_gui_click (gui, "Code");
  tw_gui_press (gui, "ctrl+End");
  tw_gui_enter (gui, line);
  tw_gui_press (gui, "alt+7");
}

static void
grow (TwGui *gui)
{
  tw_gui_click (gui, START);
  tw_gui_wait_for (gui, "Memory in " START);
  tw_gui_click_at (gui, 1, point_of_address (gui, 0xc700));
  grow_module (gui, ".res 1200");
  tw_gui_wait_for (gui, "It uses 1,2?? bytes more than in the last build");
  tw_gui_wait_for (gui, "+1,200");
  tw_gui_wait_for (gui, TW_BALLAST ": 3,20? bytes");
  tw_gui_illustrate (gui, "release-changed.png");
  tw_gui_press (gui, "F5");
  tw_gui_wait_for (gui, "It uses as much as in the last build");
  grow_module (gui, ".res 13000");
  tw_gui_wait_for (gui, "* bytes too many");
  tw_gui_illustrate (gui, "release-over.png");
  export_release (gui);
  tw_gui_wait_for (gui, "Could Not Export the Release");
  tw_gui_click (gui, "Close");
}

static void
test_page (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autofree char *sums = tw_test_path (FOLDER "/SHA256SUMS");
  g_autoptr (TwGui) gui = NULL;

  tw_test_add_ballast (fixture.project, TW_BALLAST, 2000);
  tw_test_add_ballast (fixture.project, "More", 6000);
  gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", "TILEWRIGHT_VICE=true", NULL });
  look_around (gui);
  export_release (gui);
  tw_gui_wait_for (gui, "Exported the release to “" FOLDER "”");
  g_assert_true (g_file_test (sums, G_FILE_TEST_EXISTS));
  tw_gui_wait_for (gui, "It uses as much as in the last build");
  grow (gui);
}

static void
test_one_target_fails (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autofree char *easyflash = tw_test_path (FOLDER "/the-last-lantern-easyflash.crt");
  g_autofree char *gmod2 = tw_test_path (FOLDER "/the-last-lantern-gmod2.crt");
  g_autoptr (TwGui) gui = NULL;

  tw_test_overfill_eeprom (fixture.project);
  gui = tw_gui_start (fixture.path, NULL);
  tw_gui_press (gui, "alt+7");
  tw_gui_wait_for (gui, "4 save slots take*");
  export_release (gui);
  tw_gui_wait_for (gui, "Could Not Export the Release");
  tw_gui_illustrate (gui, "release-refused.png");
  tw_gui_click (gui, "Export the Other Targets");
  tw_gui_wait_for (gui, "Exported the release*");
  g_assert_true (g_file_test (easyflash, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (gmod2, G_FILE_TEST_EXISTS));
}

static const TwBudgetSpace *
find_area (const TwBudget *budget, const char *name)
{
  GPtrArray *areas = budget->areas;
  guint i = 0;

  while (!g_str_equal (((TwBudgetSpace *) areas->pdata[i])->name, name))
    i++;
  return areas->pdata[i];
}

/* The gap in the running game's heap is the budget's free part. */
static void
test_heap (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  const TwGame *game = tw_snapshot_game (fixture.original);
  g_autoptr (TwBuild) build =
      tw_build (fixture.original, &(TwBuildOptions){ .start_area = game->start_area, .start = game->start });
  const TwBudgetPart *gap = tw_budget_find_part (find_area (build->budget, START), "Free");
  g_autoptr (TwVice) vice = tw_vice_start (build->image, TW_TARGET_EASYFLASH, TW_VICE_PAL, NULL);

  tw_vice_run_to (vice, tw_engine_address ("step_player"));
  g_assert_cmpint (tw_vice_peek_word (vice, tw_engine_address ("level_end")), ==, gap->start);
  g_assert_cmpint (tw_vice_peek_word (vice, tw_engine_address ("heap_low")), ==, gap->start + gap->size);
}

/* VICE's monitor takes every line of the file, and the game reaches a label of the loader's and one of the engine's. */
static void
test_labels (void)
{
  static const char script[] =
      "cd \"$0\" || exit\n"
      "export O=/usr/share/open-roms/C64 HOME=. XDG_CACHE_HOME=. XDG_CONFIG_HOME=. XDG_STATE_HOME=.\n"
      "printf '%s\\n' 'load_labels \"labels/gmod2.lbl\"' show_labels 'trace exec .load_file' \\\n"
      "  'trace exec .init_resources' x >commands\n"
      "x64sc -default -console -warp +sound -sounddev dummy -kernal $O/kernal -basic $O/basic -chargen $O/chargen \\\n"
      "  -limitcycles 6000000 -moncommands commands -monlogname log -monlog -cartcrt *.crt </dev/null >/dev/null 2>&1\n"
      "sed 's/^al C:/$/' labels/gmod2.lbl | sort >written\n"
      "grep '^[$]' log | sort | diff written - >&2 && grep -q '^#1 (Trace' log && grep -q '^#2 (Trace' log\n";
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autoptr (TwRelease) release = tw_release_new (fixture.original, TW_TARGET_BIT (TW_TARGET_GMOD2));
  g_autofree char *folder = tw_test_path (FOLDER);
  g_auto (TwTestRun) run = { 0 };

  g_assert_true (tw_release_save (release, folder, NULL));
  run = tw_test_run ("sh", "-c", script, folder, NULL);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/release/page", test_page);
  g_test_add_func ("/release/one-target-fails", test_one_target_fails);
  g_test_add_func ("/release/heap-in-vice", test_heap);
  g_test_add_func ("/release/labels-in-vice", test_labels);
  return g_test_run ();
}
