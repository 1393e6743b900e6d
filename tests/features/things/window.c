/* Placing, linking and editing things, by mouse and keys. */
#include "model/graphics/palette.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static const TwObject *
object (TwFixture *fixture, guint index)
{
  return tw_fixture_nth (fixture, TW_KIND_OBJECT, index);
}

static const TwActor *
actor (TwFixture *fixture)
{
  return tw_fixture_nth (fixture, TW_KIND_ACTOR, 0);
}

static gboolean
is_at (TwFixture *fixture, guint index, const TwArea *area, TwRect bounds)
{
  const TwObject *found = index < tw_fixture_count (fixture, TW_KIND_OBJECT) ? object (fixture, index) : NULL;

  return found != NULL && found->base.owner == area->base.id && memcmp (&found->bounds, &bounds, sizeof bounds) == 0;
}

static gboolean
leads (TwFixture *fixture, guint from, guint to)
{
  TwId target = object (fixture, to)->base.id;

  return object (fixture, from)->target == target;
}

static gboolean
is_named (TwFixture *fixture, TwKind kind, const char *name)
{
  return tw_snapshot_find (tw_fixture_read (fixture), kind, name) != NULL;
}

/* A point of the Yard, in pixels of its map. */
static TwPoint
yard_pixel (TwGui *gui, const TwFixture *fixture, int x, int y)
{
  TwGuiView view = tw_gui_view (gui, "world");

  return tw_gui_view_point (&view, fixture->yard->at.x * TW_TILE_SIZE + x, fixture->yard->at.y * TW_TILE_SIZE + y);
}

/* Clicks the control to the right of a form's title. */
static void
click_field (TwGui *gui, const char *title)
{
  TwRect label = tw_gui_wait_for (gui, title);

  tw_gui_click_at (gui, 1, (TwPoint){ label.x + label.width + 40, label.y + label.height / 2 });
}

static void
link_and_undo (TwGui *gui, TwFixture *fixture)
{
  const TwArea *yard = fixture->yard, *cave = fixture->cave;
  TwPoint on_arrow = yard_pixel (gui, fixture, 12 * TW_TILE_SIZE, 11 * TW_TILE_SIZE + TW_TILE_SIZE / 2);
  guint32 bare = tw_gui_pixel (gui, on_arrow);

  tw_gui_press (gui, "o");
  tw_gui_wait_for (gui, "Cover spot");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, cave, 5, 12));
  TW_GUI_WAIT (gui, is_at (fixture, 0, cave, (TwRect){ 5, 10, 2, 3 }));
  tw_gui_drag (gui, 1, tw_gui_cell (gui, yard, 8, 12), tw_gui_cell (gui, yard, 6, 10));
  TW_GUI_WAIT (gui, is_at (fixture, 1, yard, (TwRect){ 6, 10, 3, 3 }));
  tw_gui_drag_link (gui, yard, object (fixture, 1)->bounds, tw_gui_cell (gui, cave, 5, 11));
  TW_GUI_WAIT (gui, leads (fixture, 1, 0) && leads (fixture, 0, 1));
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, on_arrow) != bare);
  tw_gui_press (gui, "k");
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, on_arrow) == bare);

  tw_gui_press (gui, "k b");
  tw_gui_drag (gui, 1, tw_gui_cell (gui, yard, 3, 3), tw_gui_cell (gui, yard, 8, 3));
  TW_GUI_WAIT (gui, tw_fixture_count_changes (fixture, yard) == 6);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_fixture_count_changes (fixture, yard) == 0);
  g_assert_true (leads (fixture, 1, 0) && leads (fixture, 0, 1));
  tw_gui_wait_for (gui, "Undo Link Door*");
}

static void
move_and_delete (TwGui *gui, TwFixture *fixture)
{
  const TwArea *yard = fixture->yard, *cave = fixture->cave;

  tw_gui_press (gui, "v");
  tw_gui_drag (gui, 1, tw_gui_cell (gui, cave, 5, 11), tw_gui_cell (gui, yard, 15, 5));
  TW_GUI_WAIT (gui, is_at (fixture, 0, yard, (TwRect){ 15, 4, 2, 3 }) && leads (fixture, 1, 0));
  tw_gui_drag (gui, 1, yard_pixel (gui, fixture, 17 * TW_TILE_SIZE, 7 * TW_TILE_SIZE), tw_gui_cell (gui, yard, 18, 8));
  TW_GUI_WAIT (gui, is_at (fixture, 0, yard, (TwRect){ 15, 4, 4, 5 }));
  tw_gui_click (gui, "Two-way");
  TW_GUI_WAIT (gui, !leads (fixture, 1, 0) && leads (fixture, 0, 1));

  tw_gui_press (gui, "ctrl+d");
  TW_GUI_WAIT (gui, is_at (fixture, 2, yard, (TwRect){ 19, 4, 4, 5 }));
  g_assert_cmpuint (tw_fixture_count (fixture, TW_KIND_AREA), ==, 2);
  click_field (gui, "Leads to");
  tw_gui_click (gui, TW_FIXTURE_YARD ": Door (15, 4)");
  TW_GUI_WAIT (gui, leads (fixture, 2, 0));
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, yard, 16, 6));
  tw_gui_press (gui, "Delete");
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_OBJECT) == 2);
  g_assert_cmpuint (object (fixture, 1)->target, ==, TW_ID_NONE);

  /* Dropped on the bare map, the link makes a door there. */
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, yard, 7, 11));
  tw_gui_drag_link (gui, yard, object (fixture, 0)->bounds, tw_gui_cell (gui, cave, 9, 12));
  TW_GUI_WAIT (gui,
               is_at (fixture, 2, cave, (TwRect){ 8, 10, 3, 3 }) && leads (fixture, 0, 2) && leads (fixture, 2, 0));
}

/* On its way to a name that is taken, the typing passes through some that are free. */
static void
type_a_taken_name (TwGui *gui, TwFixture *fixture)
{
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture->yard, 12, 2));
  tw_gui_wait_for (gui, "Background");
  click_field (gui, "Name");
  tw_gui_press (gui, "ctrl+a C a v e Return");
  tw_gui_wait_for (gui, "Another area is already called*");
  g_assert_true (is_named (fixture, TW_KIND_AREA, TW_FIXTURE_YARD));
}

static void
test_doors (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  double zoom = tw_gui_view (gui, "world").zoom;

  tw_gui_press (gui, "0");
  TW_GUI_WAIT (gui, tw_gui_view (gui, "world").zoom < zoom);
  link_and_undo (gui, &fixture);
  move_and_delete (gui, &fixture);
  type_a_taken_name (gui, &fixture);
}

static void
edit_actors (TwGui *gui, TwFixture *fixture)
{
  const TwArea *yard = fixture->yard;

  tw_gui_click (gui, "Things");
  tw_gui_click (gui, "New Actor Type");
  tw_gui_wait_for (gui, "Delete from Project");
  tw_gui_do (gui, "type 'Bat <b>&'");
  TW_GUI_WAIT (gui, is_named (fixture, TW_KIND_ACTOR_TYPE, "Bat <b>&"));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, is_named (fixture, TW_KIND_ACTOR_TYPE, "New actor"));
  tw_gui_press (gui, "ctrl+y");
  tw_gui_drag (gui, 1, tw_gui_cell (gui, yard, 9, 12), tw_gui_cell (gui, yard, 7, 12));
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_ACTOR) == 1);
  g_assert_true (actor (fixture)->at.x == 9 && actor (fixture)->at.y == 13 && actor (fixture)->faces_left);

  tw_gui_click (gui, "Properties");
  tw_gui_click (gui, "Position x");
  tw_gui_press (gui, "Up Up Up");
  TW_GUI_WAIT (gui, actor (fixture)->at.x >= 12);
  g_assert_false (tw_gui_shows (gui, "Amount"));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, actor (fixture)->at.x == 9);

  tw_gui_click (gui, "Things");
  tw_gui_click (gui, "Delete from Project");
  tw_gui_wait_for (gui, TW_FIXTURE_YARD ": Bat <b>& (9, 13) will be deleted.");
  tw_gui_click (gui, "Delete Anyway");
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_ACTOR) + tw_fixture_count (fixture, TW_KIND_ACTOR_TYPE) == 0);
  tw_gui_click (gui, "New Story Flag");
  TW_GUI_WAIT (gui, is_named (fixture, TW_KIND_FLAG, "New flag"));
}

static void
add_frame (TwGui *gui, TwFixture *fixture, const char *shape, guint length)
{
  tw_gui_click (gui, "Add to Frames");
  tw_gui_click (gui, shape);
  TW_GUI_WAIT (gui, object (fixture, 0)->frames->len == length);
}

/* The middle of a cell of the Yard shows a tile's chequer. */
static gboolean
shows_colour_of (TwGui *gui, const TwFixture *fixture, int x, int y, const TwTile *tile)
{
  TwPoint at = yard_pixel (gui, fixture, x * TW_TILE_SIZE + TW_CHAR_SIZE, y * TW_TILE_SIZE + TW_CHAR_SIZE);

  return tw_gui_pixel (gui, at) == tw_palette_default ()->rgb[tile->chars[0].colour];
}

static void
edit_frames (TwGui *gui, TwFixture *fixture)
{
  tw_gui_click (gui, "Scenery");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture->yard, 6, 6));
  tw_gui_click (gui, "Properties");
  add_frame (gui, fixture, "Grass", 1);
  TW_GUI_WAIT (gui, shows_colour_of (gui, fixture, 6, 5, fixture->grass));
  add_frame (gui, fixture, "Block", 2);
  tw_gui_click (gui, "Move Frames 2 Up");
  TW_GUI_WAIT (gui, shows_colour_of (gui, fixture, 7, 6, fixture->block[3]));
  tw_gui_click (gui, "Preview");
  TW_GUI_WAIT (gui, shows_colour_of (gui, fixture, 6, 5, fixture->grass));
  tw_gui_click (gui, "Preview");
  tw_gui_click (gui, "Remove Frames 1");
  TW_GUI_WAIT (gui, object (fixture, 0)->frames->len == 1 && shows_colour_of (gui, fixture, 6, 5, fixture->grass));
}

static void
test_actors_and_frames (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwSpawnPoint *spawn_point = tw_record_new (TW_KIND_SPAWN_POINT, fixture.yard->base.id, "");
  g_autoptr (TwGui) gui = NULL;

  spawn_point->at = (TwPoint){ 12, 4 };
  tw_test_put (fixture.project, spawn_point);
  gui = tw_gui_start (fixture.path, NULL);
  edit_actors (gui, &fixture);
  edit_frames (gui, &fixture);

  tw_gui_click (gui, "Select and Move Things*");
  tw_gui_drag (gui, 1, tw_gui_cell (gui, fixture.yard, 12, 3), tw_gui_cell (gui, fixture.yard, 14, 8));
  TW_GUI_WAIT (gui, ((const TwSpawnPoint *) tw_fixture_nth (&fixture, TW_KIND_SPAWN_POINT, 0))->at.y == 9);

  /* Escape drops the first drag; Ctrl makes the second a copy. */
  tw_gui_move (gui, tw_gui_cell (gui, fixture.yard, 6, 5));
  tw_gui_do (gui, "mousedown 1 mousemove_relative 100 0 key Escape mouseup 1 keydown ctrl");
  tw_gui_drag (gui, 1, tw_gui_cell (gui, fixture.yard, 6, 5), tw_gui_cell (gui, fixture.yard, 6, 9));
  tw_gui_do (gui, "keyup ctrl");
  TW_GUI_WAIT (gui, is_at (&fixture, 1, fixture.yard, (TwRect){ 6, 9, 2, 2 }));
  g_assert_true (is_at (&fixture, 0, fixture.yard, (TwRect){ 6, 5, 2, 2 }));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/things/doors", test_doors);
  g_test_add_func ("/things/actors-and-frames", test_actors_and_frames);
  return g_test_run ();
}
