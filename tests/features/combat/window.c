/* Combat's and stealth's presets and rows, in the real window. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

static const TwGame *
game (TwFixture *fixture)
{
  return tw_snapshot_game (tw_fixture_read (fixture));
}

static const TwActorType *
type (TwFixture *fixture, const char *name)
{
  return tw_fixture_find (fixture, TW_KIND_ACTOR_TYPE, name);
}

static void
add (TwGui *gui, const char *preset, const char *row)
{
  tw_gui_click (gui, "New Actor Type or Item");
  if (!g_str_equal (preset, "Guard"))
    tw_gui_click (gui, "For Combat");
  tw_gui_click (gui, preset);
  tw_gui_wait_for (gui, row);
  tw_gui_assert_sound (gui);
}

static void
test_forms (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });

  tw_gui_press (gui, "alt+4");
  add (gui, "Gun", "Changed in");
  TW_GUI_WAIT (gui, game (&fixture)->combat.on);
  g_assert_cmpuint (type (&fixture, "Gun")->combat.ammo, ==, type (&fixture, "Gun rounds")->base.id);
  tw_gui_click (gui, "Automatic");
  TW_GUI_WAIT (gui, type (&fixture, "Gun")->combat.automatic);
  tw_gui_click (gui, "A melee weapon");
  tw_gui_wait_for (gui, "Reach");
  g_assert_false (tw_gui_shows (gui, "Fires"));
  tw_gui_press (gui, "ctrl+z ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, !game (&fixture)->combat.on && tw_fixture_count (&fixture, TW_KIND_ACTOR_TYPE) == 0);

  add (gui, "Guard", "Sight");
  TW_GUI_WAIT (gui, game (&fixture)->stealth.on);
  tw_gui_click (gui, "Kit");
  tw_gui_wait_for (gui, "Alerted in");
  tw_gui_click (gui, "Guards, noise, cover and takedowns");
  TW_GUI_WAIT (gui, !game (&fixture)->stealth.on && !tw_gui_shows (gui, "Alerted in"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/combat/forms", test_forms);
  return g_test_run ();
}
