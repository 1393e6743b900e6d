/* A designer's day with the starter game: one sitting, by mouse and keys, from a new area to playing it in VICE. Each
 * edit must be one named undo step, and is checked in the project file. */
#include "model/geometry.h"
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"

#define AREA "Mill Pond"
#define FLOOR 19 /* the row of the ground's top */
#define WEB_SIDE (6 * TW_TILE_SIZE)
#define UNDOS 50
#define CYAN 3
#define YELLOW 7

typedef struct {
  TwFixture fixture;
  TwGui *gui;
  GPtrArray *states; /* TwSnapshot: the file at first, and after each step */
} Day;

static TwSnapshot *
now (Day *day)
{
  return day->states->pdata[day->states->len - 1];
}

/* Waits for an edit to reach the file, as an undo step of this name. */
static void
step (Day *day, const char *name)
{
  g_autofree char *button = g_strdup_printf ("Undo %s (*", name);

  TW_GUI_WAIT (day->gui, !tw_snapshot_equal (tw_fixture_read (&day->fixture), now (day)));
  tw_gui_wait_for (day->gui, button);
  g_ptr_array_add (day->states, tw_snapshot_ref (tw_fixture_read (&day->fixture)));
}

static gconstpointer
named (Day *day, TwKind kind, const char *name)
{
  gconstpointer record = tw_snapshot_find (now (day), kind, name);

  g_assert_nonnull (record);
  return record;
}

static const TwArea *
pond (Day *day)
{
  return named (day, TW_KIND_AREA, AREA);
}

/* The one thing of that kind in the new area. */
static gconstpointer
placed (Day *day, TwKind kind)
{
  TwList list = tw_snapshot_children (now (day), kind, pond (day)->base.id);

  g_assert_cmpuint (list.length, ==, 1);
  return list.items[0];
}

static const TwTile *
tile_of (Day *day, const char *shape, int x, int y)
{
  const TwShape *found = named (day, TW_KIND_SHAPE, shape);

  return tw_snapshot_get (now (day), TW_KIND_TILE, tw_grid_get (&found->grid, x, y));
}

static const TwTile *
tile_at (Day *day, int x, int y)
{
  return tw_snapshot_get (now (day), TW_KIND_TILE, tw_grid_get (&pond (day)->grid, x, y));
}

static int
colour_at (Day *day, TwPoint cell, int x, int y)
{
  guint8 colours[TW_TILE_SIZE * TW_TILE_SIZE];

  tw_render_tile (tile_at (day, cell.x, cell.y), pond (day), colours, TW_TILE_SIZE);
  return colours[y * TW_TILE_SIZE + x];
}

static guint
count_chars (Day *day)
{
  return tw_tileset_usage (now (day), named (day, TW_KIND_TILESET, "Forest")).chars;
}

static void
add_area (Day *day)
{
  tw_gui_wait_for (day->gui, "world");
  tw_gui_press (day->gui, "ctrl+shift+n");
  tw_gui_fill_in (day->gui, "New Area", AREA "\t4\t2");
  step (day, "New Area");
  g_assert_cmpint (pond (day)->grid.width, ==, 4 * TW_SCREEN_WIDTH);
  g_assert_cmpint (pond (day)->grid.height, ==, 2 * TW_SCREEN_HEIGHT);
}

/* `answer` is the name, width and height, between tabs. */
static void
new_shape (Day *day, const char *answer)
{
  tw_gui_press (day->gui, "alt+2");
  tw_gui_click (day->gui, "New Shape*");
  tw_gui_fill_in (day->gui, "Height in tiles", answer);
  step (day, "New Shape");
}

/* Between two pixels of the shape. */
static void
draw (Day *day, const char *name, TwPoint from, TwPoint to)
{
  TwGuiView view = tw_gui_view (day->gui, "Shape canvas");

  tw_gui_drag (day->gui, 1, tw_gui_view_point (&view, from.x, from.y), tw_gui_view_point (&view, to.x, to.y));
  step (day, name);
}

static void
paint (Day *day, const char *name, TwPoint from, TwPoint to)
{
  tw_gui_drag_cells (day->gui, pond (day), from, to);
  step (day, name);
}

static void
draw_stairs (Day *day)
{
  new_shape (day, "Stairs\t2\t2");
  tw_gui_click (day->gui, "Yellow");
  tw_gui_press (day->gui, "shift+p");
  for (int x = 0; x < 32; x += 4)
    draw (day, "Draw Rectangle", (TwPoint){ x, 28 - x }, (TwPoint){ x + 3, 30 - x });
  tw_gui_click (day->gui, "Slope: Steep up");
  draw (day, "Paint Collision", (TwPoint){ 8, 24 }, (TwPoint){ 8, 24 });
  draw (day, "Paint Collision", (TwPoint){ 24, 8 }, (TwPoint){ 24, 8 });

  tw_gui_press (day->gui, "alt+1");
  paint (day, "Paint", (TwPoint){ 30, FLOOR - 2 }, (TwPoint){ 30, FLOOR - 2 });
  g_assert_null (tile_at (day, 30, FLOOR - 2));
  g_assert_cmpint (tile_at (day, 30, FLOOR - 1)->slope, ==, TW_SLOPE_UP);
  g_assert_cmpint (tile_at (day, 31, FLOOR - 2)->slope, ==, TW_SLOPE_UP);
  g_assert_cmpint (colour_at (day, (TwPoint){ 31, FLOOR - 2 }, 14, 1), ==, YELLOW);
}

static gboolean
lists_wholly (Day *day, const char *shape)
{
  TwRect list = tw_gui_wait_for (day->gui, "GtkGridView"), cell = tw_gui_wait_for (day->gui, shape);

  return cell.y >= list.y && cell.y + cell.height <= list.y + list.height;
}

/* It starts a new row of the shape lists. Its threads make nearly every char different. */
static void
draw_cobweb (Day *day)
{
  new_shape (day, "Cobweb\t6\t6");
  TW_GUI_WAIT (day->gui, lists_wholly (day, "Cobweb, 6 × 6"));
  tw_gui_click (day->gui, "White");
  tw_gui_press (day->gui, "l");
  for (int i = 5; i < WEB_SIDE; i += 11) {
    draw (day, "Draw Line", (TwPoint){ 0, 0 }, (TwPoint){ WEB_SIDE - 1, i });
    draw (day, "Draw Line", (TwPoint){ 0, 0 }, (TwPoint){ i, WEB_SIDE - 1 });
  }
  tw_gui_press (day->gui, "alt+1");
  TW_GUI_WAIT (day->gui, lists_wholly (day, "Cobweb, 6 × 6"));
  g_assert_cmpuint (count_chars (day), <, 256);
  paint (day, "Paint", (TwPoint){ 32, 10 }, (TwPoint){ 32, 10 });
}

static void
merge_back (Day *day)
{
  g_autofree char *meter =
      g_strdup_printf ("Chars: %u of 256, %u too many*", count_chars (day), count_chars (day) - 256);

  g_assert_cmpuint (count_chars (day), >, 256);
  tw_gui_wait_for (day->gui, meter);
  tw_gui_click (day->gui, "Merge to Fit…");
  tw_gui_wait_for (day->gui, "Too many for a build*");
  tw_gui_click (day->gui, "Select Enough to Fit");
  tw_gui_wait_for (day->gui, "Chars after merging: 256");
  tw_gui_click (day->gui, "Do This to the Selected Ones");
  step (day, "Merge Near-Duplicates");
  g_assert_cmpuint (count_chars (day), ==, 256);
  tw_gui_wait_for (day->gui, "Chars: 256 of 256*");
}

static void
paint_land (Day *day)
{
  TwGui *gui = day->gui;

  tw_gui_press (gui, "t");
  tw_gui_click (gui, "Grassy ground");
  tw_gui_do (gui, "keydown shift");
  paint (day, "Paint Terrain", (TwPoint){ 20, FLOOR }, (TwPoint){ 38, 21 });
  paint (day, "Paint Terrain", (TwPoint){ 43, FLOOR }, (TwPoint){ 56, 21 });
  tw_gui_do (gui, "keyup shift");
  g_assert_true (tile_at (day, 20, FLOOR) == tile_of (day, "Ground, left edge", 0, 0));
  g_assert_true (tile_at (day, 38, FLOOR) == tile_of (day, "Ground, right edge", 0, 0));
  g_assert_true (tile_at (day, 25, FLOOR)->collision & TW_COLLISION_GROUND);
  g_assert_true (tile_at (day, 25, FLOOR + 1) != tile_at (day, 25, FLOOR));

  tw_gui_click (gui, "Ladder");
  paint (day, "Paint Terrain", (TwPoint){ 36, FLOOR - 5 }, (TwPoint){ 36, FLOOR - 1 });
  g_assert_true (tile_at (day, 36, FLOOR - 5) == tile_of (day, "Ladder top", 0, 0));
  for (int y = FLOOR - 5; y < FLOOR; y++)
    g_assert_true (tile_at (day, 36, y)->collision & TW_COLLISION_LADDER);

  tw_gui_press (gui, "b");
  tw_gui_move (gui, tw_gui_middle (gui, "Cobweb"));
  tw_gui_do (gui, "click --repeat 20 --delay 0 4"); /* the wheel */
  tw_gui_click (gui, "Steep slope up");
  paint (day, "Paint", (TwPoint){ 46, FLOOR - 1 }, (TwPoint){ 46, FLOOR - 1 });
  g_assert_cmpint (tile_at (day, 46, FLOOR - 1)->slope, ==, TW_SLOPE_UP);
}

static gboolean
shows_colour (Day *day, TwPoint at, int colour)
{
  return tw_gui_pixel (day->gui, at) == tw_palette_default ()->rgb[colour];
}

static void
animate_water (Day *day)
{
  TwGui *gui = day->gui;
  const TwCharAnimation *animation;
  TwPoint crest;

  new_shape (day, "Water\t1\t1");
  tw_gui_click (gui, "Cyan");
  tw_gui_press (gui, "shift+p");
  draw (day, "Draw Rectangle", (TwPoint){ 0, 4 }, (TwPoint){ 7, 15 });
  tw_gui_click (gui, "Water: *");
  draw (day, "Paint Collision", (TwPoint){ 8, 8 }, (TwPoint){ 8, 8 });
  tw_gui_click (gui, "Animation");
  tw_gui_click (gui, "Animate");
  step (day, "Animate");
  tw_gui_click (gui, "Scroll Right");
  step (day, "Change Motion");
  tw_gui_press (gui, "alt+1");
  paint (day, "Paint", (TwPoint){ 39, FLOOR + 1 }, (TwPoint){ 42, FLOOR + 1 });
  g_assert_true (tile_at (day, 41, FLOOR + 1)->collision & TW_COLLISION_WATER);

  /* Redrawing it, moving it in the list and merging other chars all leave it flowing. */
  tw_gui_press (gui, "alt+2");
  tw_gui_wait_for (gui, "Shape canvas");
  tw_gui_press (gui, "l");
  draw (day, "Draw Line", (TwPoint){ 0, 1 }, (TwPoint){ 3, 1 });
  tw_gui_press (gui, "alt+Prior");
  step (day, "Reorder Shapes");
  tw_gui_press (gui, "alt+1");
  merge_back (day);

  animation = named (day, TW_KIND_CHAR_ANIMATION, "Water");
  g_assert_cmpuint (animation->shape, ==, ((const TwRecord *) named (day, TW_KIND_SHAPE, "Water"))->id);
  g_assert_cmpint (animation->motion, ==, TW_MOTION_RIGHT);
  g_assert_cmpint (colour_at (day, (TwPoint){ 41, FLOOR + 1 }, 2, 1), ==, CYAN);
  crest = tw_gui_cell (gui, pond (day), 41, FLOOR + 1);
  TW_GUI_WAIT (gui, shows_colour (day, crest, CYAN));
  TW_GUI_WAIT (gui, shows_colour (day, crest, pond (day)->colours[0]));
}

static void
place_enemies (Day *day)
{
  TwGui *gui = day->gui;
  const TwSpawnPoint *spawn_point;
  const TwActor *enemy;

  tw_gui_click (gui, "Things");
  tw_gui_click (gui, "New Actor Type");
  step (day, "New Actor Type");
  tw_gui_wait_for (gui, "Delete from Project");
  tw_gui_enter (gui, "Toad");
  TW_GUI_WAIT (gui, tw_fixture_find (&day->fixture, TW_KIND_ACTOR_TYPE, "Toad") != NULL);
  step (day, "Change Name");
  paint (day, "Place Toad", (TwPoint){ 50, FLOOR - 1 }, (TwPoint){ 50, FLOOR - 1 });
  enemy = placed (day, TW_KIND_ACTOR);
  g_assert_cmpuint (enemy->type, ==, ((const TwRecord *) named (day, TW_KIND_ACTOR_TYPE, "Toad"))->id);
  g_assert_true (tw_point_equal (enemy->at, (TwPoint){ 50, FLOOR }));

  tw_gui_press (gui, "s");
  paint (day, "Place Spawn Point", (TwPoint){ 54, FLOOR - 3 }, (TwPoint){ 54, FLOOR - 3 });
  spawn_point = placed (day, TW_KIND_SPAWN_POINT);
  g_assert_true (tw_point_equal (spawn_point->at, (TwPoint){ 54, FLOOR }));
  g_assert_cmpuint (g_array_index (spawn_point->enemies, TwChoice, 0).type, ==, enemy->type);
}

static void
assert_linked (Day *day)
{
  const TwObject *door = placed (day, TW_KIND_OBJECT);
  const TwObject *other = tw_snapshot_get (now (day), TW_KIND_OBJECT, door->target);

  g_assert_cmpint (door->kind, ==, TW_OBJECT_DOOR);
  g_assert_cmpuint (other->base.owner, ==, ((const TwRecord *) named (day, TW_KIND_AREA, "Forest Edge"))->id);
  g_assert_cmpuint (other->target, ==, door->base.id);
}

static void
link_door (Day *day)
{
  TwGui *gui = day->gui;
  const TwObject *door;

  tw_gui_click (gui, "Things");
  tw_gui_click (gui, "Door");
  paint (day, "Place Door", (TwPoint){ 24, FLOOR - 1 }, (TwPoint){ 24, FLOOR - 1 });
  tw_gui_press (gui, "0");
  TW_GUI_WAIT (gui, tw_gui_view (gui, "world").zoom < 0.5);
  door = placed (day, TW_KIND_OBJECT);
  tw_gui_drag_link (gui, pond (day), door->bounds, tw_gui_cell (gui, named (day, TW_KIND_AREA, "Forest Edge"), 9, 7));
  step (day, "Link Door");
  assert_linked (day);
}

static void
move_area (Day *day)
{
  const TwArea *before = pond (day);

  tw_gui_press (day->gui, "a");
  paint (day, "Move Area", (TwPoint){ 38, 12 }, (TwPoint){ 38, 42 });
  g_assert_cmpint (ABS (pond (day)->at.y - before->at.y - 30), <=, 1);
  g_assert_cmpmem (pond (day)->grid.cells, sizeof (TwId) * before->grid.width * before->grid.height, before->grid.cells,
                   sizeof (TwId) * before->grid.width * before->grid.height);
  g_assert_true (tw_point_equal (((const TwActor *) placed (day, TW_KIND_ACTOR))->at, (TwPoint){ 50, FLOOR }));
  assert_linked (day);
}

static void
go_to_state (Day *day, const char *key, guint index)
{
  tw_gui_press (day->gui, key);
  TW_GUI_WAIT (day->gui, tw_snapshot_equal (tw_fixture_read (&day->fixture), day->states->pdata[index]));
}

static void
undo_and_redo (Day *day)
{
  const guint last = day->states->len - 1;

  g_assert_cmpuint (last, >=, UNDOS);
  for (guint i = 1; i <= UNDOS; i++)
    go_to_state (day, "ctrl+z", last - i);
  for (guint i = UNDOS; i-- > 0;)
    go_to_state (day, "ctrl+y", last - i);
}

static void
run_from_here (Day *day, guint16 port)
{
  g_auto (TwPicture) expected = { 0 };
  g_autoptr (TwVice) vice = NULL;
  TwGameFrame frame;

  tw_gui_click (day->gui, AREA);
  tw_gui_move (day->gui, tw_gui_cell (day->gui, pond (day), 28, FLOOR - 1));
  tw_gui_press (day->gui, "shift+F5");
  vice = tw_vice_attach (port);
  frame = tw_game_await_play (vice);
  g_assert_cmpint (frame.player.x / TW_TILE_SIZE, ==, 28);
  tw_render_area (now (day), pond (day), &expected);
  tw_game_assert_view (vice, &frame, &expected);
}

static void
test_day (void)
{
  guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *options = g_strconcat ("TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy -warp ", monitor, NULL);
  g_autofree char *spaced = tw_test_path (".");
  g_autofree char *temporary = g_strconcat ("TMPDIR=", spaced, NULL);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_snapshot_unref);
  Day day = { tw_fixture_new_starter (), .states = states };

  g_ptr_array_add (states, tw_snapshot_ref (day.fixture.original));
  day.gui = tw_gui_start (day.fixture.path, NULL);
  add_area (&day);
  draw_stairs (&day);
  draw_cobweb (&day);
  merge_back (&day);
  paint_land (&day);
  animate_water (&day);
  place_enemies (&day);
  link_door (&day);
  move_area (&day);
  undo_and_redo (&day);

  tw_gui_kill (day.gui);
  day.gui = tw_gui_start (day.fixture.path, (const char *const[]){ options, temporary, NULL });
  tw_gui_wait_for (day.gui, AREA);
  g_assert_true (tw_snapshot_equal (tw_fixture_read (&day.fixture), now (&day)));
  run_from_here (&day, port);
  tw_gui_quit (day.gui);
  tw_fixture_clear (&day.fixture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/designers-day", test_day);
  return g_test_run ();
}
