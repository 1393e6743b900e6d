/* The Actors page, in the real window. */
#include "model/world/actors/presets.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

#define MANY 128
#define OGRE "Ogre <b>&"

static const TwActorType *
ogre (TwFixture *fixture)
{
  return tw_fixture_find (fixture, TW_KIND_ACTOR_TYPE, OGRE);
}

/* One of the many stands in the Yard, with no sprite. */
static void
add_cast (TwFixture *fixture)
{
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, fixture->yard->base.id, "");

  tw_project_begin (fixture->project, "Cast");
  for (int i = 0; i < MANY; i++) {
    actor->type = tw_actor_type_add (fixture->project, TW_PRESET_CHASER, NULL, NULL);
    tw_actor_type_add (fixture->project, TW_PRESET_KEY, NULL, NULL);
  }
  actor->at = (TwPoint){ 10, 13 };
  tw_project_put (fixture->project, actor);
  g_assert_true (tw_project_commit (fixture->project, NULL));
}

static void
open_from_problem_and_delete (TwGui *gui, TwFixture *fixture)
{
  tw_gui_press (gui, "F9");
  tw_gui_click (gui, "\"Chaser 128\" has no sprite*");
  tw_gui_wait_for (gui, "Once it sees the player*");
  tw_gui_press (gui, "F9");
  tw_gui_click (gui, "Delete Actor Type*");
  tw_gui_wait_for (gui, "*Chaser 128 (10, 13) will be deleted.");
  tw_gui_click (gui, "Delete Anyway");
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_ACTOR) == 0);
  tw_gui_wait_for (gui, "The joystick steers*");
}

static void
search (TwGui *gui)
{
  tw_gui_press (gui, "ctrl+f");
  tw_gui_enter (gui, "item 77");
  tw_gui_wait_for (gui, "When taken");
  g_assert_true (tw_gui_shows (gui, "Key 77"));
  g_assert_false (tw_gui_shows (gui, "Speed"));
}

static void
make_boss (TwGui *gui, TwFixture *fixture)
{
  tw_gui_click (gui, "New Actor Type or Item");
  tw_gui_click (gui, "Boss");
  tw_gui_wait_for (gui, "By Enemy gun: 24 hits");
  tw_gui_enter (gui, OGRE);
  TW_GUI_WAIT (gui, ogre (fixture) != NULL);
  tw_gui_click (gui, "Armoured*");
  tw_gui_wait_for (gui, "By Enemy gun: Never");
  tw_gui_click (gui, "Add to Phases");
  TW_GUI_WAIT (gui, ogre (fixture)->phases->len == 2);
  g_assert_cmpint (g_array_index (ogre (fixture)->phases, TwPhase, 1).health, ==, 6);
  TW_GUI_WAIT (gui, tw_gui_middle (gui, "Phase 3 Script").y < 690); /* it scrolls into view */
  tw_gui_assert_sound (gui);
  tw_gui_press (gui, "ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, ogre (fixture)->phases->len == 1 && !ogre (fixture)->armoured);
}

static void
place_and_return (TwGui *gui, TwFixture *fixture)
{
  for (int i = 0; i < 3; i++)
    tw_gui_click_at (gui, 4, (TwPoint){ 450, 620 }); /* the wheel */
  TW_GUI_WAIT (gui, tw_gui_middle (gui, "Place on the Map*").y > 70);
  tw_gui_click (gui, "Place on the Map*");
  tw_gui_click_cell (gui, fixture->yard, 10, 12);
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_ACTOR) == 1);
  g_assert_cmpuint (((const TwActor *) tw_fixture_nth (fixture, TW_KIND_ACTOR, 0))->type, ==, ogre (fixture)->base.id);
  tw_gui_click (gui, "Properties");
  tw_gui_click (gui, "Edit Type");
  tw_gui_wait_for (gui, "Phase 2 Starts at");
}

/* Its script follows the name that it is given. */
static void
make_shopkeeper (TwGui *gui, TwFixture *fixture)
{
  const TwActorType *keeper;

  tw_gui_click (gui, "New Actor Type or Item");
  tw_gui_click (gui, "Talkers and Others");
  tw_gui_click (gui, "Shopkeeper");
  tw_gui_wait_for (gui, "Spoken to");
  tw_gui_enter (gui, "Oda");
  TW_GUI_WAIT (gui, (keeper = tw_fixture_find (fixture, TW_KIND_ACTOR_TYPE, "Oda")) != NULL);
  g_assert_cmpuint (keeper->progress.wares->len, ==, 1);
  g_assert_cmpstr (((const TwSource *) tw_fixture_find (fixture, TW_KIND_SCRIPT, "Shop"))->text, ==, "shop \"Oda\"\n");
}

static void
test_page (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;

  add_cast (&fixture);
  gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", NULL });
  open_from_problem_and_delete (gui, &fixture);
  search (gui);
  make_boss (gui, &fixture);
  place_and_return (gui, &fixture);
  make_shopkeeper (gui, &fixture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/actor-types/page", test_page);
  return g_test_run ();
}
