/* Junctions, routes, spawn points and waves, by mouse and keys. */
#include "model/world/navigation/wave.h"
#include "tests/features/navigation/maps.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"

#define ROUTE_YELLOW 0xffd919
#define NARROW 100 /* a spin button that has its buttons in its middle */

/* `control` may also be the hint of a form's row, which has the control after its title. */
static void
type_into (TwGui *gui, const char *control, const char *text)
{
  TwRect rect = tw_gui_wait_for (gui, control);

  tw_gui_click_at (gui, 1, (TwPoint){ rect.x + (rect.width > NARROW ? rect.width / 2 : 10), rect.y + rect.height / 2 });
  tw_gui_do (gui, "key ctrl+a type --delay 0 '%s'", text);
  tw_gui_press (gui, "Return");
}

/* The line runs along the top of the cell's middle pixel, whose own middle may be at the line's blurred edge. */
static gboolean
shows_route (TwGui *gui, const TwArea *area, int x, int y)
{
  TwPoint at = tw_gui_cell (gui, area, x, y);

  return tw_gui_pixel (gui, (TwPoint){ at.x, at.y - 1 }) == ROUTE_YELLOW;
}

static void
test_junctions_and_route (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });
  const TwArea *yard = fixture.yard;

  tw_gui_click (gui, "Brick");
  tw_gui_drag_cells (gui, yard, (TwPoint){ 6, 7 }, (TwPoint){ 9, 7 });
  tw_gui_press (gui, "shift+j");
  tw_gui_click_cell (gui, yard, 4, 11);
  tw_gui_click_cell (gui, yard, 8, 5);
  tw_gui_wait_for (gui, "No route: no stairs, ladder, ledge or drop leads there.");

  tw_gui_press (gui, "b");
  tw_gui_drag_cells (gui, yard, (TwPoint){ 10, 10 }, (TwPoint){ 12, 10 });
  tw_gui_wait_for (gui, "The route is 14 tiles long, and takes 2 junctions.");
  TW_GUI_WAIT (gui, shows_route (gui, yard, 7, 12));
  tw_gui_click (gui, "Clear the Route");
  TW_GUI_WAIT (gui, !shows_route (gui, yard, 7, 12));

  tw_gui_click (gui, "Find a Route*");
  tw_gui_drag_cells (gui, yard, (TwPoint){ 4, 11 }, (TwPoint){ 8, 5 });
  tw_gui_press (gui, "j");
  tw_gui_click_cell (gui, yard, 10, 10);
  tw_gui_wait_for (gui, "No route: the junction at 10, 10 (ledge) is disabled.");
  g_assert_true (((const TwJunction *) tw_fixture_nth (&fixture, TW_KIND_JUNCTION, 0))->disabled);

  tw_gui_click (gui, "Junction to Add");
  tw_gui_click (gui, "Ladder up");
  tw_gui_click_cell (gui, yard, 7, 11);
  tw_gui_wait_for (gui, "The route is 10 tiles long, and takes 1 junction.");
  tw_gui_assert_sound (gui);
  tw_gui_click_cell (gui, yard, 17, 11);
  tw_gui_wait_for (gui, "*would reach no other platform*");
  g_assert_cmpuint (tw_fixture_count (&fixture, TW_KIND_JUNCTION), ==, 2);
  tw_gui_press (gui, "Escape");
  tw_gui_click_cell (gui, yard, 7, 13);
  tw_gui_wait_for (gui, "Undo Remove Junction*");
  tw_gui_click (gui, "Reset This Area’s Junctions");
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_JUNCTION) == 0);
  tw_gui_wait_for (gui, "The route is 14 tiles long*");
}

static const TwSpawnPoint *
spawn_point (TwFixture *fixture, guint index)
{
  return tw_fixture_nth (fixture, TW_KIND_SPAWN_POINT, index);
}

static void
use_spawn_points (TwGui *gui, TwFixture *fixture)
{
  TwPoint beside;
  guint32 bare;

  /* Delete, while the new point is still held, only takes it back. */
  tw_gui_press (gui, "s");
  tw_gui_move (gui, tw_gui_cell (gui, fixture->yard, 4, 9));
  tw_gui_do (gui, "mousedown 1");
  tw_gui_wait_for (gui, "Guard <b>& 100%");
  tw_gui_do (gui, "key Delete mouseup 1");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Guard <b>& 100%"));

  tw_gui_click_cell (gui, fixture->yard, 8, 9);
  tw_gui_wait_for (gui, "Guard <b>& 100%");
  g_assert_true (tw_point_equal (spawn_point (fixture, 0)->at, (TwPoint){ 8, 13 }));

  tw_gui_click (gui, "Add to Weapons");
  tw_gui_click (gui, "Add to Weapons");
  tw_gui_click (gui, "Weapons 2 Type");
  tw_gui_click (gui, "Pistol");
  type_into (gui, "Weapons 2 Weight", "3");
  tw_gui_wait_for (gui, "Unarmed 25% · Pistol 75%");

  beside = tw_gui_cell (gui, fixture->yard, 10, 13);
  bare = tw_gui_pixel (gui, beside);
  type_into (gui, "How far to either side*", "2");
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, beside) != bare);
  type_into (gui, "From the last enemy’s defeat*", "45");
  type_into (gui, "The player’s least distance*", "12");
  TW_GUI_WAIT (gui, spawn_point (fixture, 0)->respawn_time == 45 && spawn_point (fixture, 0)->respawn_distance == 12);
  type_into (gui, "Name of a New Story Flag", "Alarm");
  tw_gui_click (gui, "The flag turns it off");
  TW_GUI_WAIT (gui, spawn_point (fixture, 0)->flag_turns_off);
  g_assert_cmpuint (spawn_point (fixture, 0)->flag, ==,
                    ((const TwRecord *) tw_fixture_nth (fixture, TW_KIND_FLAG, 0))->id);
  tw_gui_assert_sound (gui);

  tw_gui_drag_cells (gui, fixture->yard, (TwPoint){ 8, 12 }, (TwPoint){ 6, 10 });
  tw_gui_click_cell (gui, fixture->yard, 15, 9);
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_SPAWN_POINT) == 2);
  g_assert_cmpint (spawn_point (fixture, 0)->at.x, ==, 6);
  g_assert_cmpuint (spawn_point (fixture, 1)->weapons->len, ==, 2);
}

static const TwWave *
wave (TwFixture *fixture, guint index)
{
  return tw_fixture_nth (fixture, TW_KIND_WAVE, index);
}

static gboolean
has_path (TwFixture *fixture, const TwPoint *points, guint length)
{
  const GArray *path = tw_fixture_count (fixture, TW_KIND_WAVE) > 0 ? wave (fixture, 0)->path : NULL;

  return path != NULL && path->len == length && memcmp (path->data, points, length * sizeof (TwPoint)) == 0;
}

static void
draw_waves (TwGui *gui, TwFixture *fixture)
{
  const TwArea *yard = fixture->yard;

  tw_gui_click (gui, "Waves (W)");
  tw_gui_wait_for (gui, "This area has no waves*");
  tw_gui_click_cell (gui, yard, 4, 4);
  tw_gui_click_cell (gui, yard, 16, 4);
  tw_gui_drag_cells (gui, yard, (TwPoint){ 10, 4 }, (TwPoint){ 10, 2 });
  TW_GUI_WAIT (gui, has_path (fixture, (TwPoint[]){ { 4, 4 }, { 10, 2 }, { 16, 4 } }, 3));
  tw_gui_drag_cells (gui, yard, (TwPoint){ 10, 2 }, (TwPoint){ 16, 4 });
  TW_GUI_WAIT (gui, has_path (fixture, (TwPoint[]){ { 4, 4 }, { 16, 4 } }, 2));
  tw_gui_press (gui, "Return");
  tw_gui_click_cell (gui, yard, 16, 8);
  tw_gui_click_cell (gui, yard, 4, 8);
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_WAVE) == 2 && wave (fixture, 1)->path->len == 2);
}

/* The timeline shows ten seconds, between margins. */
static TwPoint
moment (TwGui *gui, const char *track, int time)
{
  TwRect rect = tw_gui_wait_for (gui, track);

  return (TwPoint){ rect.x + 8 + (rect.width - 16) * time / (10 * TW_FRAMES_PER_SECOND), rect.y + rect.height / 2 };
}

static void
time_waves (TwGui *gui, TwFixture *fixture)
{
  const char *track = "Timing of Wave 1";
  TwPoint halfway = tw_gui_cell (gui, fixture->yard, 12, 3);
  guint32 bare = tw_gui_pixel (gui, halfway);

  tw_gui_drag (gui, 1, moment (gui, track, 25), moment (gui, track, 75));
  TW_GUI_WAIT (gui, wave (fixture, 0)->start == 50);
  tw_gui_drag (gui, 1, moment (gui, track, 150), moment (gui, track, 130));
  TW_GUI_WAIT (gui, wave (fixture, 0)->interval == 40);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, wave (fixture, 0)->interval == 50);
  g_assert_cmpint (wave (fixture, 0)->start, ==, 50);

  tw_gui_click_at (gui, 1, moment (gui, "Playhead", 50 + 8 * TW_TILE_SIZE));
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, halfway) != bare);
  tw_gui_click (gui, "Solo Wave 2");
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, halfway) == bare);
  tw_gui_click (gui, "Mute Wave 2");
  TW_GUI_WAIT (gui, wave (fixture, 1)->muted && wave (fixture, 1)->solo);
  tw_gui_assert_sound (gui);

  tw_gui_click_at (gui, 1, moment (gui, "Playhead", 320));
  tw_gui_click (gui, "Play or Pause the Waves*");
  tw_gui_wait_for (gui, "6.8 s");
  tw_gui_press (gui, "shift+w");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Playhead"));
}

static void
test_spawn_points_and_waves (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;

  tw_test_add_actor_type (fixture.project, "Pistol", TRUE);
  tw_test_add_actor_type (fixture.project, "Guard <b>&", FALSE);
  gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });
  tw_gui_wait_for (gui, "world");
  use_spawn_points (gui, &fixture);
  draw_waves (gui, &fixture);
  time_waves (gui, &fixture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/navigation/junctions-and-route", test_junctions_and_route);
  g_test_add_func ("/navigation/spawn-points-and-waves", test_spawn_points_and_waves);
  return g_test_run ();
}
