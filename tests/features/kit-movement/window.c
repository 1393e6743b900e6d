/* A mechanic is turned on and tuned under Kit, and a lift gets its way on the map. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static const TwMovement *
movement (TwFixture *fixture)
{
  return &tw_snapshot_game (tw_fixture_read (fixture))->movement;
}

static const TwObject *
lift (TwFixture *fixture)
{
  return tw_fixture_find (fixture, TW_KIND_OBJECT, "Hoist");
}

/* Replaces the number that has this title. */
static void
enter_number (TwGui *gui, const char *title, const char *text)
{
  const TwRect label = tw_gui_wait_for (gui, title);

  tw_gui_click_at (gui, 1, (TwPoint){ label.x + label.width + 24, label.y + label.height / 2 });
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, text);
}

static void
test_forms (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwObject *object = tw_record_new (TW_KIND_OBJECT, fixture.yard->base.id, "Hoist");
  g_autoptr (TwGui) gui = NULL;

  object->kind = TW_OBJECT_LIFT;
  object->bounds = (TwRect){ 8, 11, 3, 1 };
  tw_test_put (fixture.project, object);
  gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });
  tw_gui_press (gui, "v");
  tw_gui_click_cell (gui, fixture.yard, 8, 11);
  tw_gui_click (gui, "Properties");
  tw_gui_wait_for (gui, "This lift goes nowhere yet.*");
  g_assert_false (tw_gui_shows (gui, "Go to Target") || tw_gui_shows (gui, "Frames") ||
                  tw_gui_shows (gui, "Turned on"));
  enter_number (gui, "Goes right", "7");
  TW_GUI_WAIT (gui, lift (&fixture)->lift.travel.x == 7);
  tw_gui_wait_for (gui, "Carries the player*");

  /* Letters leave a number as it was. */
  enter_number (gui, "Goes right", "far\t-4");
  TW_GUI_WAIT (gui, lift (&fixture)->lift.travel.y == -4);
  g_assert_cmpint (lift (&fixture)->lift.travel.x, ==, 7);
  g_assert_true (movement (&fixture)->lifts);
  tw_gui_save_png (gui, TW_BUILD_DIR "/kit-lift.png");

  tw_gui_click (gui, "Actors");
  tw_gui_click (gui, "Kit");
  tw_gui_click (gui, "Tune the player*");
  tw_gui_wait_for (gui, "Jump height");
  tw_gui_wait_for (gui, "4? bytes");
  g_assert_true (movement (&fixture)->tuned);
  tw_gui_photograph (gui, "kit-tuning.png");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, !movement (&fixture)->tuned && !tw_gui_shows (gui, "Jump height"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/kit-movement/window/forms", test_forms);
  return g_test_run ();
}
