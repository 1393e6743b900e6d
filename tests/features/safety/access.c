/* On every page, tab and tool, and in the main menu's windows: each control has an accessible name, no key has two
 * meanings, and all fits a 1366x768 desktop. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

/* Each fault is told once. */
static void
audit (TwGui *gui, GHashTable *told)
{
  g_autofree char *verdict = tw_gui_audit (gui);
  g_auto (GStrv) faults = g_strsplit (verdict, "\t", -1);

  for (char **fault = faults; *fault != NULL && !g_str_equal (verdict, "sound"); fault++) {
    if (g_hash_table_add (told, g_strdup (*fault))) {
      g_test_message ("%s", *fault);
      g_test_fail ();
    }
  }
}

static void
audit_page (TwGui *gui, GHashTable *told, const char *key, const char *canvas)
{
  int count = 0;

  tw_gui_press (gui, key);
  tw_gui_wait_for (gui, canvas);
  for (audit (gui, told); tw_gui_click_switch (gui, count); count++)
    audit (gui, told);
  g_assert_cmpint (count, >=, 5);
}

static void
audit_window (TwGui *gui, GHashTable *told, const char *key, const char *text)
{
  tw_gui_press (gui, key);
  tw_gui_wait_for (gui, text);
  audit (gui, told);
  tw_gui_press (gui, "Escape");
  tw_gui_wait_for (gui, "Main Menu*");
}

static void
use_shortcuts_window (TwGui *gui)
{
  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Keyboard Shortcuts");
  tw_gui_wait_for (gui, "World: Tools");
  tw_gui_wait_for (gui, "World: Overlays");
  tw_gui_wait_for (gui, "Tilesets: Tools");
  tw_gui_do (gui, "type checkp");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "World: Tools"));
  tw_gui_wait_for (gui, "Save a Checkpoint");
  tw_gui_wait_for (gui, "Ctrl+S");
  tw_gui_press (gui, "Escape");
}

static void
test_everything (void)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });

  tw_gui_click (gui, "Problems (F9)");
  audit_page (gui, told, "alt+3", "Frame canvas");
  audit_page (gui, told, "alt+2", "Tilesets");
  audit_page (gui, told, "alt+1", "world");
  audit_window (gui, told, "ctrl+s", "Checkpoint 1");
  audit_window (gui, told, "ctrl+alt+s", "Automatic Backups");
  audit_window (gui, told, "ctrl+comma", "Video Standard");
  audit_window (gui, told, "ctrl+question", "Any Canvas");
  use_shortcuts_window (gui);

  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "About Tilewright");
  tw_gui_wait_for (gui, TW_VERSION);
  tw_gui_press (gui, "Escape");
  tw_gui_wait_for (gui, "Main Menu*");
  tw_gui_press (gui, "ctrl+w");
  tw_gui_wait_for (gui, "New Project");
  audit (gui, told);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/access/everything", test_everything);
  return g_test_run ();
}
