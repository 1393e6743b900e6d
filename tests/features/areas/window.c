/* Areas, the tree, search, the minimap and the overlays, with mouse and keys. */
#include "exporters/png/writer.h"
#include "model/graphics/render.h"
#include "model/world/areas/space.h"
#include "tests/features/music/songs.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define BLACK 0x000000

static const TwArea *
area_named (TwFixture *fixture, const char *name)
{
  return tw_fixture_find (fixture, TW_KIND_AREA, name);
}

static gboolean
has_bounds (TwFixture *fixture, const char *name, TwRect expected)
{
  const TwArea *area = area_named (fixture, name);
  TwRect bounds = area != NULL ? tw_area_bounds (area) : (TwRect){ 0 };

  return memcmp (&bounds, &expected, sizeof bounds) == 0;
}

/* A point of the world, counted in tiles. */
static TwPoint
world_point (TwGui *gui, double x, double y)
{
  TwGuiView view = tw_gui_view (gui, "world");
  TwPoint point = tw_gui_view_point (&view, (int) (x * TW_TILE_SIZE), (int) (y * TW_TILE_SIZE));

  g_assert_true (tw_rect_contains (view.bounds, point));
  return point;
}

static TwPoint
middle_of (TwRect rect)
{
  return (TwPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static gboolean
looks_at (TwGui *gui, TwRect tiles)
{
  TwGuiView view = tw_gui_view (gui, "world");
  TwPoint middle = middle_of (view.bounds);

  return tw_rect_contains (tw_tiles_to_pixels (tiles), (TwPoint){ (int) ((middle.x - view.origin.x) / view.zoom),
                                                                  (int) ((middle.y - view.origin.y) / view.zoom) });
}

static void
choose (TwGui *gui, const char *item)
{
  tw_gui_click (gui, "world-menu");
  tw_gui_click (gui, item);
}

static void
add_actor (TwFixture *fixture, const char *name, const TwArea *area, TwPoint at)
{
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, area->base.id, name);

  actor->at = at;
  tw_test_put (fixture->project, actor);
}

/* The Yard is at -5,-3 and the Cave at 19,-3; each is 24x14. */
static void
use_area_tool (TwGui *gui, TwFixture *fixture)
{
  g_autoptr (TwSnapshot) before = tw_snapshot_ref (tw_fixture_read (fixture));

  tw_gui_press (gui, "a 0 minus");
  TW_GUI_WAIT (gui, tw_gui_number (gui, "world", "zoom") <= 0.5);
  tw_gui_drag (gui, 1, world_point (gui, 19, 3.5), world_point (gui, 12.5, 3.5));
  tw_gui_wait_for (gui, "Shrink “" TW_FIXTURE_YARD "”?");
  tw_gui_wait_for (gui, "Gärtner at 23, 13");
  tw_gui_click (gui, "Shrink");
  TW_GUI_WAIT (gui, tw_fixture_find (fixture, TW_KIND_ACTOR, "Gärtner") == NULL);
  g_assert_cmpint (area_named (fixture, TW_FIXTURE_YARD)->grid.width, <, 19);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_snapshot_equal (tw_fixture_read (fixture), before));

  tw_gui_drag (gui, 1, world_point (gui, 5.5, -2.9), world_point (gui, 5.5, -8.5));
  TW_GUI_WAIT (gui, has_bounds (fixture, TW_FIXTURE_YARD, (TwRect){ -5, -9, 24, 20 }));
  g_assert_cmpint (tw_snapshot_game (tw_fixture_read (fixture))->start.y, ==, 19);

  tw_gui_drag (gui, 1, world_point (gui, 30.5, 3.5), world_point (gui, 20.5, 3.5));
  tw_gui_wait_for (gui, "That would overlap “" TW_FIXTURE_YARD "”.");

  /* One tile short of the Yard, which pulls it in. */
  tw_gui_drag (gui, 1, world_point (gui, 30.5, 3.5), world_point (gui, 31.5, 8.5));
  TW_GUI_WAIT (gui, has_bounds (fixture, "Cave", (TwRect){ 19, 2, 24, 14 }));

  tw_gui_drag (gui, 1, world_point (gui, 24.5, -14.5), world_point (gui, 35.5, -6.5));
  TW_GUI_WAIT (gui, has_bounds (fixture, "Area", (TwRect){ 24, -15, 12, 9 }));
  g_assert_cmpuint (area_named (fixture, "Area")->tileset, ==, fixture->cave->tileset);
  tw_gui_press (gui, "ctrl+z ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, tw_snapshot_equal (tw_fixture_read (fixture), before));
}

static void
use_inspector (TwGui *gui, TwFixture *fixture)
{
  tw_gui_click (gui, "Cave");
  choose (gui, "Area Properties");
  tw_gui_click (gui, "Inside");
  tw_gui_click (gui, "Outside");
  TW_GUI_WAIT (gui, area_named (fixture, "Cave")->tileset == fixture->yard->tileset);
  g_assert_false (tw_fixture_holds (fixture, fixture->cave, 0, 13, fixture->rock));
  g_assert_true (tw_gui_shows_tile (gui, fixture->cave, 9, 6, NULL));

  tw_gui_click (gui, "Resize the Area");
  tw_gui_fill_in (gui, "Resize Area", "30\t20");
  TW_GUI_WAIT (gui, has_bounds (fixture, "Cave", (TwRect){ 19, -9, 30, 20 }));

  tw_gui_click (gui, "Game Settings…");
  tw_gui_wait_for (gui, "The game starts in “" TW_FIXTURE_YARD "” at 2, 13.");
  tw_gui_do (gui, "type --delay 0 Quest");
  TW_GUI_WAIT (gui, g_str_equal (tw_snapshot_game (tw_fixture_read (fixture))->base.name, "Quest"));
  tw_gui_click (gui, "Set the Start…");
  tw_gui_wait_for (gui, "Click where the player’s feet*");
  tw_gui_click_at (gui, 1, world_point (gui, 30.5, 4.5));
  TW_GUI_WAIT (gui, tw_snapshot_game (tw_fixture_read (fixture))->start_area == fixture->cave->base.id);
  g_assert_true (tw_point_equal (tw_snapshot_game (tw_fixture_read (fixture))->start, (TwPoint){ 11, 13 }));
}

static void
test_shaping (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;

  add_actor (&fixture, "Gärtner", fixture.yard, (TwPoint){ 23, 13 });
  gui = tw_gui_start (fixture.path, NULL);
  tw_gui_wait_for (gui, "world");
  use_area_tool (gui, &fixture);
  use_inspector (gui, &fixture);
}

/* Toggles an overlay on and off, and watches a pixel that only it covers. */
static void
check_overlay (TwGui *gui, const char *keys, TwPoint at, const char *legend)
{
  guint32 plain = tw_gui_pixel (gui, at);

  tw_gui_press (gui, keys);
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, at) != plain);
  if (legend != NULL)
    tw_gui_wait_for (gui, legend);
  tw_gui_press (gui, keys);
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, at) == plain);
}

static gboolean
is_green (guint32 pixel)
{
  return (pixel >> 8 & 0xff) > 0xc0 && pixel >> 16 < 0x80;
}

static void
use_overlays (TwGui *gui, TwFixture *fixture)
{
  TwPoint line = world_point (gui, 14, 2.5);

  tw_gui_click (gui, "Grass");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture->yard, 12, 3));
  tw_gui_move (gui, (TwPoint){ 0, 0 });
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, fixture->yard, 12, 3, fixture->grass));
  line.x--; /* the first of the two that show that pixel */
  check_overlay (gui, "ctrl+g", line, NULL);
  check_overlay (gui, "shift+g", line, NULL);
  check_overlay (gui, "shift+c", tw_gui_cell (gui, fixture->yard, 12, 3), "Redraw: * cycles");

  /* Collision follows a stroke. */
  tw_gui_press (gui, "c");
  tw_gui_wait_for (gui, "Conveyor left");
  TW_GUI_WAIT (gui, is_green (tw_gui_pixel (gui, world_point (gui, 7.5, 0.07))));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_gui_pixel (gui, world_point (gui, 7.5, 0.07)) == BLACK);
  tw_gui_press (gui, "c 0");
  TW_GUI_WAIT (gui, tw_gui_number (gui, "world", "zoom") <= 1);
  TW_GUI_WAIT (gui, is_green (tw_gui_pixel (gui, world_point (gui, 19, 0.5))));
}

static void
use_search_and_minimap (TwGui *gui, TwFixture *fixture)
{
  TwRect minimap = tw_gui_wait_for (gui, "minimap");
  TwPoint left = { minimap.x + minimap.width / 4, middle_of (minimap).y };
  int narrow = tw_gui_wait_for (gui, "world").width;

  tw_gui_press (gui, "ctrl+b");
  TW_GUI_WAIT (gui, tw_gui_wait_for (gui, "world").width > narrow);
  tw_gui_press (gui, "ctrl+f");
  tw_gui_wait_for (gui, "minimap");
  tw_gui_enter (gui, "FLEDERMAUSE");
  TW_GUI_WAIT (gui, looks_at (gui, (TwRect){ 39, 1, 1, 1 })); /* an actor is seen above its tile */
  tw_gui_wait_for (gui, "Rock");
  tw_gui_do (gui, "key ctrl+f type --delay 0 xyz");
  tw_gui_wait_for (gui, "Nothing has that name");
  tw_gui_press (gui, "Escape");

  tw_gui_click_at (gui, 1, left);
  TW_GUI_WAIT (gui, looks_at (gui, tw_area_bounds (fixture->yard)));
  tw_gui_drag (gui, 1, left, (TwPoint){ left.x + minimap.width / 2, left.y });
  TW_GUI_WAIT (gui, looks_at (gui, tw_area_bounds (fixture->cave)));
  tw_gui_click (gui, TW_FIXTURE_YARD);
  TW_GUI_WAIT (gui, looks_at (gui, tw_area_bounds (fixture->yard)));
}

static void
export_world (TwGui *gui, TwFixture *fixture)
{
  g_autofree char *path = tw_test_path ("my world.png");
  g_auto (TwPicture) picture = { 0 };
  g_autoptr (GBytes) expected = NULL;
  g_autoptr (GBytes) written = NULL;

  tw_gui_press (gui, "ctrl+e");
  tw_gui_choose_file (gui, "Export the World", path);
  tw_gui_wait_for (gui, "Exported the world as “my world.png”");
  g_assert_true (tw_render_world (tw_fixture_read (fixture), &picture, NULL));
  expected = tw_png_encode (&picture, NULL);
  written = tw_test_read (path);
  g_assert_true (g_bytes_equal (written, expected));
}

static void
test_looking (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;

  add_actor (&fixture, "Fledermäuse", fixture.cave, (TwPoint){ 20, 5 });
  gui = tw_gui_start (fixture.path, NULL);
  use_overlays (gui, &fixture);
  use_search_and_minimap (gui, &fixture);
  export_world (gui, &fixture);
}

static TwId
level_id (TwFixture *fixture, const char *name)
{
  return ((const TwRecord *) tw_fixture_find (fixture, TW_KIND_LEVEL, name))->id;
}

static void
test_from_nothing (void)
{
  g_auto (TwFixture) fixture = { .project = tw_project_new (), .path = tw_test_path ("empty.twp") };
  g_autoptr (TwGui) gui = NULL;

  g_assert_true (tw_project_save_as (fixture.project, fixture.path, NULL));
  fixture.original = tw_project_snapshot (fixture.project);
  gui = tw_gui_start (fixture.path, NULL);
  tw_gui_click (gui, "New Area…");
  tw_gui_fill_in (gui, "New Area", "Hall\t4\t2");
  TW_GUI_WAIT (gui, has_bounds (&fixture, "Hall", (TwRect){ 0, 0, 76, 22 }));
  tw_gui_wait_for (gui, "Block");

  tw_gui_press (gui, "ctrl+d");
  TW_GUI_WAIT (gui, has_bounds (&fixture, "Hall 2", (TwRect){ 76, 0, 76, 22 }));
  tw_gui_press (gui, "F2");
  tw_gui_wait_for (gui, "Rename Area");
  tw_gui_enter (gui, "Hall");
  tw_gui_wait_for (gui, "Another area is already called “Hall”.");
  tw_gui_fill_in (gui, "Rename Area", "way");
  TW_GUI_WAIT (gui, area_named (&fixture, "Hallway") != NULL);

  tw_gui_click (gui, "New Level");
  tw_gui_fill_in (gui, "New Level", "Up_stairs");
  TW_GUI_WAIT (gui, tw_fixture_find (&fixture, TW_KIND_LEVEL, "Up_stairs") != NULL);
  tw_gui_click_at (gui, 3, middle_of (tw_gui_wait_for (gui, "Hallway")));
  tw_gui_click (gui, "Move to Level");
  tw_gui_wait_for (gui, "Up_stairs");
  tw_gui_press (gui, "Down Return");
  TW_GUI_WAIT (gui, area_named (&fixture, "Hallway")->level == level_id (&fixture, "Up_stairs"));

  choose (gui, "Delete Level");
  tw_gui_wait_for (gui, "The area “Hallway”");
  tw_gui_click (gui, "Delete");
  TW_GUI_WAIT (gui, area_named (&fixture, "Hallway") == NULL);
  choose (gui, "Delete Area");
  tw_gui_wait_for (gui, "No Areas Yet");
  tw_gui_press (gui, "ctrl+d F2 ctrl+z ctrl+z");
  tw_gui_wait_for (gui, "Hallway");
}

static GBytes *
song_of_two_tunes (void)
{
  g_autofree TwTestScore *plain = tw_test_plain_score ();

  plain->score.tune_count = 2;
  memcpy (plain->score.orders[1], plain->score.orders[0], sizeof plain->score.orders[0]);
  return tw_test_song_file (&plain->score);
}

static void
test_music (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (GBytes) file = song_of_two_tunes ();
  g_autofree char *path = tw_test_path ("my air.sng");
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);

  tw_test_write (path, file);
  tw_gui_wait_for (gui, "Brick");
  tw_gui_press (gui, "ctrl+i");
  tw_gui_choose_file (gui, "Choose What to Import", path);
  tw_gui_accept_import (gui);
  TW_GUI_WAIT (gui, tw_fixture_find (&fixture, TW_KIND_SONG, "my air") != NULL);
  tw_gui_click (gui, "World");
  tw_gui_click (gui, "Properties");
  tw_gui_click (gui, "Keep playing");
  tw_gui_wait_for (gui, "my air");
  tw_gui_press (gui, "Down Return");
  TW_GUI_WAIT (gui, area_named (&fixture, TW_FIXTURE_YARD)->music != TW_ID_NONE);
  const TwRect tune = tw_gui_wait_for (gui, "Tune");

  tw_gui_click_at (gui, 1, (TwPoint){ tune.x + tune.width + 24, tune.y + tune.height / 2 });
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, "9");
  TW_GUI_WAIT (gui, area_named (&fixture, TW_FIXTURE_YARD)->tune == 2);
  tw_gui_click (gui, "Stop the music here");
  TW_GUI_WAIT (gui, area_named (&fixture, TW_FIXTURE_YARD)->silent && !tw_gui_shows (gui, "Tune"));
  tw_gui_press (gui, "ctrl+z ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, area_named (&fixture, TW_FIXTURE_YARD)->music == TW_ID_NONE);

  tw_gui_click (gui, "Release");
  tw_gui_click (gui, "Adjust the filter on an 8580");
  TW_GUI_WAIT (gui, tw_snapshot_game (tw_fixture_read (&fixture))->filter_8580);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/areas/shaping", test_shaping);
  g_test_add_func ("/areas/looking", test_looking);
  g_test_add_func ("/areas/from-nothing", test_from_nothing);
  g_test_add_func ("/areas/music", test_music);
  return g_test_run ();
}
