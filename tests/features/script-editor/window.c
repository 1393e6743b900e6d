/* The Scripts page, by mouse and keys. */
#include "model/graphics/palette.h"
#include "model/text/preview.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/sprites.h"
#include "tests/support/support.h"

#define LONG_LINE "You have found my key at last! The tower is open now, so climb it before the night falls."

static const char *const audited[] = { "GTK_A11Y=test", NULL };

static gboolean
reads (TwFixture *fixture, TwKind kind, const char *name, const char *pattern)
{
  const TwSource *source = tw_fixture_find (fixture, kind, name);

  return source != NULL && g_pattern_match_simple (pattern, source->text);
}

/* The Yard gets a keeper with a portrait, and a door; there is also a key. Returns the portrait. */
static TwId
furnish (TwFixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TwTestWorld world = { .project = fixture->project, .rand = rand };
  TwId face = tw_test_add_scribbled_sprite (&world, "Face", &(TwPart){ .colour = 7 }, 1, (TwPoint){ 12, 21 }, 1);
  TwActorType *keeper = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Keeper");
  TwActorType *key = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Brass key");
  TwObject *door = tw_record_new (TW_KIND_OBJECT, fixture->yard->base.id, "Tower door");

  keeper->sprite = keeper->portrait = key->sprite = face;
  keeper->behaviour = TW_BEHAVIOUR_TALKER;
  key->item = TRUE;
  door->kind = TW_OBJECT_DOOR;
  door->bounds = (TwRect){ 16, 10, 2, 3 };
  tw_test_place (&world, fixture->yard->base.id, tw_test_put (fixture->project, keeper), (TwPoint){ 10, 13 });
  tw_test_put (fixture->project, key);
  tw_test_put (fixture->project, door);
  return face;
}

/* Compares a slanting line of pixels through the portrait, and one through the text. */
static gboolean
previews (TwGui *gui, TwFixture *fixture, TwId portrait, guint page)
{
  TwRect place = tw_gui_wait_for (gui, "Dialogue Preview");
  TwPicture picture = { 0 };
  gboolean same = TRUE;

  tw_dialogue_render_page (tw_fixture_read (fixture), portrait, LONG_LINE, page, &picture);
  for (int i = 0; i < 80 && same; i++) {
    TwPoint at = i < 20 ? (TwPoint){ 8 + i, i } : (TwPoint){ i * 3 - 50, picture.height - 1 - i % 16 };
    int colour = picture.pixels[at.y * picture.width + at.x];
    TwPoint shown = { place.x + at.x * 2, place.y + place.height - (picture.height - at.y) * 2 };

    same = colour == TW_TRANSPARENT || tw_gui_pixel (gui, shown) == tw_palette_default ()->rgb[colour];
  }
  g_free (picture.pixels);
  return same;
}

/* A control that has a label is to the right of it. */
static void
click_control (TwGui *gui, const char *title)
{
  TwRect found = tw_gui_wait_for (gui, title);

  tw_gui_click_at (gui, 1,
                   (TwPoint){ found.x + (g_str_has_prefix (title, "Condition") ? 0 : found.width) + 30, found.y + 10 });
}

static void
choose (TwGui *gui, const char *chooser, const char *choice)
{
  click_control (gui, chooser);
  tw_gui_click (gui, choice);
}

static void
open_form (TwGui *gui, const char *command)
{
  tw_gui_click (gui, command);
  tw_gui_wait_for (gui, "Insert");
}

static void
insert (TwGui *gui)
{
  tw_gui_click (gui, "Insert");
  tw_gui_wait_for (gui, "Code");
}

static void
write_by_forms (TwGui *gui, TwFixture *fixture, TwId face)
{
  open_form (gui, "If");
  choose (gui, "Condition 1 Item", "Brass key");
  tw_gui_click (gui, "Add a Condition");
  choose (gui, "Condition 2 Flag", "New Story Flag…");
  tw_gui_wait_for (gui, "A flag remembers*");
  tw_gui_enter (gui, "Thanked");
  choose (gui, "Condition 2 Test", "no");
  tw_gui_assert_sound (gui);
  insert (gui);

  open_form (gui, "Say");
  tw_gui_do (gui, "type --delay 0 '" LONG_LINE "'");
  TW_GUI_WAIT (gui, previews (gui, fixture, face, 0));
  tw_gui_assert_sound (gui);
  insert (gui);
  tw_gui_click (gui, "Next Page of the Dialogue");
  TW_GUI_WAIT (gui, previews (gui, fixture, face, 1));
  tw_gui_assert_sound (gui);

  open_form (gui, "Open");
  choose (gui, "Object", "*: Tower door");
  insert (gui);
  tw_gui_click (gui, "Else");
  open_form (gui, "Choose");
  tw_gui_enter (gui, "Help me\tBye");
  tw_gui_wait_for (gui, "Option 1 of 2");
  open_form (gui, "Give");
  choose (gui, "Item", "Brass key");
  insert (gui);
  tw_gui_click (gui, "Change…");
  click_control (gui, "Amount");
  tw_gui_press (gui, "ctrl+a 2 Return");
}

static void
hang_on_others (TwGui *gui, TwFixture *fixture)
{
  const TwId script = ((const TwRecord *) tw_fixture_find (fixture, TW_KIND_SCRIPT, "Keeper"))->id;

  tw_gui_click_cell (gui, fixture->yard, 16, 11);
  choose (gui, "On use", "Keeper");
  tw_gui_click (gui, "Only the first time");
  TW_GUI_WAIT (gui, ((const TwObject *) tw_fixture_nth (fixture, TW_KIND_OBJECT, 0))->once);
  g_assert_cmpuint (((const TwObject *) tw_fixture_nth (fixture, TW_KIND_OBJECT, 0))->on_use, ==, script);
  tw_gui_click_cell (gui, fixture->yard, 6, 8);
  tw_gui_click (gui, "Game Settings…");
  tw_gui_click (gui, "New Script: On each tick");
  tw_gui_click (gui, "The game, on tick");
  tw_gui_wait_for (gui, "Open the Script: On each tick");
  tw_gui_press (gui, "Escape");
  tw_gui_click (gui, "New Script: On entry");
  tw_gui_wait_for (gui, "Area “*”, on enter");
}

static void
test_without_typing_code (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  const TwId face = furnish (&fixture);
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, audited);

  tw_gui_press (gui, "v");
  tw_gui_click_cell (gui, fixture.yard, 10, 12);
  tw_gui_click (gui, "New Script: Script");
  tw_gui_wait_for (gui, TW_FIXTURE_YARD ": Keeper (10, 13)");
  write_by_forms (gui, &fixture, face);
  TW_GUI_WAIT (gui, reads (&fixture, TW_KIND_SCRIPT, "Keeper",
                           "#*\nif has \"Brass key\" and not flag \"Thanked\"\n"
                           "  say \"" LONG_LINE "\"\n"
                           "  open \"Tower door\"\n"
                           "else\n"
                           "  choose\n"
                           "    option \"Help me\"\n"
                           "      give \"Brass key\", 2\n"
                           "    option \"Bye\"\n"
                           "  end\n"
                           "end\n"));
  tw_gui_wait_for (gui, "Undo Change Give*");

  tw_gui_click (gui, "Delete the Script or Module");
  tw_gui_wait_for (gui, "*: Keeper (10, 13)");
  tw_gui_click (gui, "Delete");
  tw_gui_wait_for (gui, "No Scripts Yet");
  g_assert_cmpuint (((const TwActor *) tw_fixture_nth (&fixture, TW_KIND_ACTOR, 0))->script, ==, TW_ID_NONE);
  tw_gui_press (gui, "ctrl+z");
  tw_gui_click (gui, "*: Keeper (10, 13)");
  tw_gui_wait_for (gui, "Open the Script: Script");
  hang_on_others (gui, &fixture);
}

static void
type_and_undo (TwGui *gui, TwFixture *fixture)
{
  tw_gui_enter (gui, "repeat 2");
  tw_gui_do (gui, "type --delay 0 'give \"Br'");
  tw_gui_wait_for (gui, "Brass key");
  tw_gui_press (gui, "Return");
  TW_GUI_WAIT (gui, reads (fixture, TW_KIND_SCRIPT, "Intro", "*\n  give \"Brass key\""));
  tw_gui_press (gui, "Return");
  tw_gui_enter (gui, "end");
  tw_gui_do (gui, "type --delay 0 'run \"Intor\"'");
  TW_GUI_WAIT (gui, reads (fixture, TW_KIND_SCRIPT, "Intro", "*\nrepeat 2\n  give \"Brass key\"\nend\nrun \"Intor\""));
  tw_gui_click (gui, "Line 5, column 5: There is no script called “Intor”*");
  tw_gui_wait_for (gui, "Ln 5, Col 5");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, reads (fixture, TW_KIND_SCRIPT, "Intro", "*\nend\n"));
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Line 5*"));
  tw_gui_press (gui, "ctrl+y ctrl+f");
  tw_gui_do (gui, "type --delay 0 intor");
  tw_gui_wait_for (gui, "1 of 1");
  tw_gui_assert_sound (gui);
  tw_gui_click (gui, "Replace With");
  tw_gui_do (gui, "type --delay 0 Intro");
  tw_gui_click (gui, "Replace All");
  TW_GUI_WAIT (gui, reads (fixture, TW_KIND_SCRIPT, "Intro", "*\nrun \"Intro\""));
  tw_gui_press (gui, "Escape ctrl+End");
}

static void
follow_renames (TwGui *gui, TwFixture *fixture)
{
  TwRecord *key = tw_record_copy (tw_fixture_find (fixture, TW_KIND_ACTOR_TYPE, "Brass key"));

  tw_gui_press (gui, "F2");
  tw_gui_fill_in (gui, "Rename “Intro”", "Opening");
  tw_gui_wait_for (gui, "Ln 5, Col 14");

  /* The window reads the file again as it gets the focus back. */
  tw_gui_press (gui, "Up F2");
  tw_gui_wait_for (gui, "Rename “Opening”");
  tw_fixture_read (fixture);
  tw_record_set_name (key, "Key");
  tw_test_put (fixture->project, key);
  tw_gui_press (gui, "Escape");
  tw_gui_wait_for (gui, "Code");
  tw_gui_press (gui, "shift");
  tw_gui_wait_for (gui, "Another program has changed*");
  tw_gui_do (gui, "type --delay 0 ' # 1'");
  TW_GUI_WAIT (gui, reads (fixture, TW_KIND_SCRIPT, "Opening", "*  give \"Key\"\nend # 1\nrun \"Opening\""));
}

static void
jump_to_problems (TwGui *gui, TwFixture *fixture)
{
  tw_gui_click (gui, "New Assembly Module");
  tw_gui_fill_in (gui, "New Assembly Module", "Hover");
  tw_gui_press (gui, "Down Down");
  tw_gui_do (gui, "type --delay 0 '  lda nowhere'");
  tw_gui_wait_for (gui, "Line 3*nowhere*");
  tw_gui_press (gui, "ctrl+End");
  tw_gui_click (gui, "Opening, script*");
  tw_gui_press (gui, "alt+1 F9");
  tw_gui_click (gui, "module \"Hover\"*");
  tw_gui_wait_for (gui, "Ln 3, *");
}

static void
test_typing (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;

  furnish (&fixture);
  gui = tw_gui_start (fixture.path, audited);
  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "alt+5");
  tw_gui_click (gui, "Create a Script…");
  tw_gui_fill_in (gui, "New Script", "Intro");
  type_and_undo (gui, &fixture);
  follow_renames (gui, &fixture);
  jump_to_problems (gui, &fixture);

  tw_gui_press (gui, "ctrl+d");
  tw_gui_click (gui, "Search the Scripts and Modules");
  tw_gui_do (gui, "type --delay 0 NOWHERE");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Opening, script*"));
  tw_gui_click (gui, "Hover 2, module*");
  tw_gui_click (gui, "Code");
  tw_gui_do (gui, "key ctrl+End type --delay 0 '; last'");
  g_clear_pointer (&gui, tw_gui_quit);
  g_assert_true (reads (&fixture, TW_KIND_MODULE, "Hover 2", "*lda nowhere*; last"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/script-editor/without-typing-code", test_without_typing_code);
  g_test_add_func ("/script-editor/typing", test_typing);
  return g_test_run ();
}
