/* Live problems, checkpoints, the history list and preferences, in the real window. */
#include <glib/gstdio.h>

#include "c64runtime/include/layout.h"
#include "model/graphics/palette.h"
#include "model/store/safety/versions.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define LOST_DOORS 1000

static void
paint (TwGui *gui, TwFixture *fixture, int x)
{
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture->yard, x, 5));
  TW_GUI_WAIT (gui, tw_fixture_holds (fixture, fixture->yard, x, 5, fixture->brick));
}

/* A script in VICE's place that prints its arguments and fails. */
static char *
write_failing_vice (void)
{
  char *path = tw_test_path ("my vice");

  g_assert_true (g_file_set_contents (path, "#!/bin/sh\necho \"given $*\"\nexit 1\n", -1, NULL));
  g_assert_cmpint (g_chmod (path, 0700), ==, 0);
  return path;
}

static void
add_lost_door (TwFixture *fixture, int number)
{
  g_autofree char *name = g_strdup_printf ("Gate%d", number);
  TwObject *door = tw_record_new (TW_KIND_OBJECT, fixture->yard->base.id, name);

  door->kind = TW_OBJECT_DOOR;
  door->bounds = (TwRect){ 20, 11, 1, 2 };
  tw_test_put (fixture->project, door);
}

/* Too many actors, a thousand doors that lead nowhere, and a lost tile in the Cave's very first cell. */
static void
spoil (TwFixture *fixture)
{
  TwProject *project = fixture->project;
  TwArea *cave = tw_record_copy (fixture->cave);
  TwId type;

  tw_project_begin (project, "Spoil");
  type = tw_project_put (project, tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Guard"));
  for (int i = 0; i < C64_MAX_LEVEL_ACTORS + 2; i++) {
    TwActor *actor = tw_record_new (TW_KIND_ACTOR, fixture->yard->base.id, "");

    actor->type = type;
    actor->at = (TwPoint){ 10, 13 };
    tw_project_put (project, actor);
  }
  for (int i = 0; i < LOST_DOORS; i++)
    add_lost_door (fixture, i);
  cave->grid.cells[0] = tw_id_new ();
  tw_project_put (project, cave);
  g_assert_true (tw_project_commit (project, NULL));
}

static void
test_problems (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;

  spoil (&fixture);
  gui = tw_gui_start (fixture.path, NULL);
  tw_gui_click (gui, "Problems (F9)");
  tw_gui_wait_for (gui, "3 errors, 10?? warnings");
  tw_gui_wait_for (gui, "Level \"Level\" has 130 actors, 2 more than the limit of 128*");

  tw_gui_click (gui, "Area \"Cave\" shows tiles that the project no longer has*");
  tw_gui_click (gui, "Rock");
  tw_gui_click (gui, "world");
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.cave, 0, 0, fixture.rock));
  tw_gui_wait_for (gui, "2 errors, *");
  tw_gui_press (gui, "ctrl+z");
  tw_gui_wait_for (gui, "3 errors, *");

  tw_gui_click (gui, "Filter the Problems");
  tw_gui_do (gui, "type gate987");
  tw_gui_wait_for (gui, "*; 1 shown");
  tw_gui_wait_for (gui, "*\"Gate987\" in area \"Yard <b>&\" at 20,*");
}

static void
test_closed_panels (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  TwRect edge;

  tw_gui_press (gui, "F9");
  tw_gui_wait_for (gui, "Filter*");
  edge = tw_gui_wait_for (gui, "TwWorldPage");
  tw_gui_press (gui, "F9");
  TW_GUI_WAIT (gui, tw_gui_wait_for (gui, "TwWorldPage").height > edge.height);
  tw_gui_press (gui, "ctrl+b");
  TW_GUI_WAIT (gui, tw_gui_wait_for (gui, "world").x < 100);

  /* The middle of the yard goes where the two handles crossed, and takes a click there. */
  const TwPoint crossing = { edge.x + 190, edge.y + edge.height };

  tw_gui_drag (gui, 2, tw_gui_cell (gui, fixture.yard, 5, 10), crossing);
  tw_gui_click_at (gui, 1, crossing);
  tw_gui_wait_for (gui, "Undo Paint*");
}

static void
use_history (TwGui *gui, TwFixture *fixture)
{
  tw_gui_press (gui, "ctrl+shift+h");
  tw_gui_wait_for (gui, "Undo Paint*");
  tw_gui_click (gui, "Start of History");
  TW_GUI_WAIT (gui, tw_fixture_count_changes (fixture, fixture->yard) == 0);
  tw_gui_click (gui, "Paint"); /* the latest */
  TW_GUI_WAIT (gui, tw_fixture_count_changes (fixture, fixture->yard) == 3);
  tw_gui_press (gui, "Escape");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Start of History"));
}

static void
show_versions (TwGui *gui)
{
  tw_gui_click (gui, "Main Menu*");
  tw_gui_click (gui, "Checkpoints and Backups");
  tw_gui_wait_for (gui, "Automatic Backups");
}

static void
test_going_back (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  g_autoptr (GPtrArray) left = NULL;
  TwRect notice;

  paint (gui, &fixture, 3);
  tw_gui_press (gui, "ctrl+s");
  tw_gui_wait_for (gui, "Checkpoint 1");
  tw_gui_do (gui, "type '<b>One/brick'");
  tw_gui_press (gui, "Return");
  tw_gui_wait_for (gui, "Saved the checkpoint “<b>One/brick”");
  notice = tw_gui_wait_for (gui, "AdwToastWidget");
  g_assert_cmpint (notice.y + notice.height, <, tw_gui_wait_for (gui, "Chars: *").y);
  paint (gui, &fixture, 5);
  paint (gui, &fixture, 7);
  use_history (gui, &fixture);
  tw_gui_quit (gui);

  gui = tw_gui_start (fixture.path, NULL);
  show_versions (gui);
  tw_gui_click (gui, "Restore “<b>One/brick”");
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, fixture.yard) == 1);
  tw_gui_click (gui, "Undo Restore “<b>One/brick”*");
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, fixture.yard) == 3);
  tw_gui_press (gui, "ctrl+y");
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, fixture.yard) == 1);

  show_versions (gui);
  tw_gui_click (gui, "Rename “*");
  tw_gui_wait_for (gui, "Rename the Checkpoint");
  tw_gui_do (gui, "type 'First'");
  tw_gui_press (gui, "Return");
  tw_gui_click (gui, "Delete “First”");
  tw_gui_wait_for (gui, "Delete the Checkpoint?");
  tw_gui_click (gui, "Delete");
  tw_gui_wait_for (gui, "No checkpoints yet");
  left = tw_versions_list (fixture.path, TW_VERSION_CHECKPOINT);
  g_assert_cmpuint (left->len, ==, 0);

  tw_gui_click (gui, "Restore Backup: *"); /* from closing */
  TW_GUI_WAIT (gui, tw_fixture_count_changes (&fixture, fixture.yard) == 3);
  tw_gui_wait_for (gui, "Undo Restore Backup*");
}

static gboolean
shows_colour (TwGui *gui, const char *pattern, guint32 rgb)
{
  TwRect rect = tw_gui_wait_for (gui, pattern);

  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      if (tw_gui_pixel (gui, (TwPoint){ x, y }) == rgb)
        return TRUE;
  return FALSE;
}

/* Bricks are red. */
static void
await_red (TwGui *gui, guint32 rgb)
{
  TW_GUI_WAIT (gui, shows_colour (gui, "world", rgb) && shows_colour (gui, "Brick, 1 × 1", rgb));
  g_assert_false (shows_colour (gui, "world", tw_palette_default ()->rgb[2]));
}

static gboolean
is_dark (TwGui *gui)
{
  TwRect menu = tw_gui_wait_for (gui, "Main Menu*");

  return (tw_gui_pixel (gui, (TwPoint){ menu.x - 2, menu.y + menu.height / 2 }) & 0xff) < 0x80;
}

static void
choose (TwGui *gui, const char *chooser, const char *choice)
{
  tw_gui_click (gui, chooser);
  tw_gui_click (gui, choice);
}

static void
choose_palette_file (TwGui *gui)
{
  g_autofree char *path = tw_test_path ("<mine>.vpl");
  g_autoptr (GString) text = g_string_new (NULL);

  for (int colour = 0; colour < TW_N_COLOURS; colour++)
    g_string_append_printf (text, "%x0 34 56\n", colour);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  choose (gui, "Display Palette", "File");
  tw_gui_choose_file (gui, "Choose a Palette", path);
  tw_gui_wait_for (gui, "<mine>.vpl");
}

static void
test_preferences (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *vice = write_failing_vice ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);

  g_assert_false (is_dark (gui));
  tw_gui_press (gui, "ctrl+comma");
  choose (gui, "Display Palette", "Pepto");
  tw_gui_click (gui, "GtkWindowControls");
  await_red (gui, tw_palette_pepto ()->rgb[2]);

  tw_gui_press (gui, "ctrl+comma");
  choose (gui, "Light or Dark", "Dark");
  choose (gui, "PAL or NTSC", "NTSC");
  choose_palette_file (gui);
  tw_gui_click (gui, "Choose the VICE Program");
  tw_gui_choose_file (gui, "Choose VICE's x64sc", vice);
  tw_gui_wait_for (gui, "my vice");
  tw_gui_press (gui, "Escape");
  choose (gui, "EasyFlash*", "*disk*");
  tw_gui_do (gui, "getwindowfocus windowsize 1366 740");
  TW_GUI_WAIT (gui, tw_gui_number (gui, "* - Tilewright", "default-height") > 720);
  tw_gui_quit (gui);

  gui = tw_gui_start (fixture.path, NULL);
  await_red (gui, 0x203456);
  g_assert_true (is_dark (gui));
  g_assert_cmpfloat (tw_gui_number (gui, "* - Tilewright", "default-height"), >, 720);
  tw_gui_press (gui, "F5");
  tw_gui_wait_for (gui, "VICE failed*given * -ntsc *game.d64");

  /* The check that follows a change, here another program's, leaves Run's own failure in the list. */
  tw_gui_wait_for (gui, "1 error, 0 warnings");
  tw_gui_press (gui, "ctrl+comma");
  tw_gui_wait_for (gui, "Video Standard");
  add_lost_door (&fixture, 0);
  tw_gui_press (gui, "Escape");
  tw_gui_wait_for (gui, "world");
  tw_gui_move (gui, (TwPoint){ 0, 0 }); /* which gives it the focus */
  tw_gui_wait_for (gui, "1 error, 1 warning");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/safety/problems", test_problems);
  g_test_add_func ("/safety/closed-panels", test_closed_panels);
  g_test_add_func ("/safety/going-back", test_going_back);
  g_test_add_func ("/safety/preferences", test_preferences);
  return g_test_run ();
}
