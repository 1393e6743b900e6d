/* The Tilesets page by mouse and keys, checked in the project file and on screen. */
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

#define WHITE 1
#define GREEN 5
#define YELLOW 7

typedef struct {
  TwFixture *fixture;
  TwGui *gui;
  const char *shape; /* the name of the one on the canvas */
  TwGuiView view;
} Session;

static const TwShape *
read_shape (Session *session)
{
  return tw_snapshot_find (tw_fixture_read (session->fixture), TW_KIND_SHAPE, session->shape);
}

static const TwTile *
read_tile (Session *session, int x, int y)
{
  const TwId id = tw_grid_get (&read_shape (session)->grid, x, y);

  return tw_snapshot_get (tw_project_peek (session->fixture->project), TW_KIND_TILE, id);
}

/* The colour of a pixel of the shape, in the file. */
static int
read_pixel (Session *session, int x, int y)
{
  const TwShape *shape = read_shape (session);
  g_auto (TwPicture) picture = { 0 };

  tw_render_shape (tw_project_peek (session->fixture->project), shape, session->fixture->yard, &picture);
  return picture.pixels[y * picture.width + x];
}

static gboolean
shows (Session *session, int x, int y, int colour)
{
  return tw_gui_pixel (session->gui, tw_gui_view_point (&session->view, x, y)) == tw_palette_default ()->rgb[colour];
}

/* Waits until the canvas has a shape of this size in its middle. */
static void
expect_shape (Session *session, const char *name, int width, int height)
{
  session->shape = name;
  session->view =
      tw_gui_await_fit (session->gui, "Shape canvas", (TwRect){ 0, 0, width * TW_TILE_SIZE, height * TW_TILE_SIZE });
}

static void
drag (Session *session, const char *keys, TwPoint from, TwPoint to)
{
  if (keys != NULL)
    tw_gui_press (session->gui, keys);
  tw_gui_drag (session->gui, 1, tw_gui_view_point (&session->view, from.x, from.y),
               tw_gui_view_point (&session->view, to.x, to.y));
}

static void
click (Session *session, int button, int x, int y)
{
  tw_gui_click_at (session->gui, button, tw_gui_view_point (&session->view, x, y));
}

static void
hold (Session *session, TwPoint from, TwPoint to)
{
  tw_gui_move (session->gui, tw_gui_view_point (&session->view, from.x, from.y));
  tw_gui_do (session->gui, "mousedown 1");
  tw_gui_move (session->gui, tw_gui_view_point (&session->view, to.x, to.y));
}

static void
answer (TwGui *gui, const char *text)
{
  tw_gui_wait_for (gui, "Cancel");
  tw_gui_do (gui, "type '%s'", text);
  tw_gui_press (gui, "Return");
  tw_gui_wait_for (gui, "Tileset to Edit");
}

static void
draw_figures (Session *session)
{
  TwGui *gui = session->gui;

  /* A line shows while it is dragged, and Escape takes it back. */
  tw_gui_click (gui, "Yellow");
  tw_gui_click (gui, "Line (L)");
  hold (session, (TwPoint){ 0, 31 }, (TwPoint){ 31, 0 });
  TW_GUI_WAIT (gui, shows (session, 1, 31, YELLOW));
  tw_gui_do (gui, "key Escape mouseup 1");
  TW_GUI_WAIT (gui, !shows (session, 1, 31, YELLOW));
  g_assert_null (read_tile (session, 0, 1));

  drag (session, "p", (TwPoint){ 2, 18 }, (TwPoint){ 13, 29 });
  TW_GUI_WAIT (gui, read_pixel (session, 3, 22) == YELLOW);
  g_assert_cmpint (read_pixel (session, 4, 22), ==, 0);
  g_assert_null (read_tile (session, 0, 0));
  tw_gui_press (gui, "f");
  click (session, 1, 8, 22);
  TW_GUI_WAIT (gui, read_pixel (session, 4, 22) == YELLOW);
  drag (session, "e", (TwPoint){ 0, 20 }, (TwPoint){ 20, 20 });
  TW_GUI_WAIT (gui, read_pixel (session, 8, 20) == 0);
  g_assert_null (read_tile (session, 1, 1));

  tw_gui_click (gui, "Green");
  drag (session, "shift+o", (TwPoint){ 16, 0 }, (TwPoint){ 31, 15 });
  TW_GUI_WAIT (gui, read_pixel (session, 24, 8) == GREEN);
  g_assert_cmpint (read_pixel (session, 16, 0), ==, 0);
  click (session, 3, 8, 22);
  tw_gui_wait_for (gui, "Char colour pen: yellow");

  /* A hires char takes single pixels. */
  tw_gui_press (gui, "w");
  click (session, 1, 2, 28);
  tw_gui_wait_for (gui, "*yellow hires char*");
  drag (session, "b", (TwPoint){ 1, 31 }, (TwPoint){ 1, 31 });
  TW_GUI_WAIT (gui, read_pixel (session, 1, 31) == YELLOW);
  g_assert_cmpint (read_pixel (session, 0, 31), ==, 0);
}

static void
move_pixels (Session *session)
{
  TwGui *gui = session->gui;

  /* What a moved selection covered comes back when it moves on. */
  drag (session, "r", (TwPoint){ 8, 16 }, (TwPoint){ 15, 23 });
  drag (session, NULL, (TwPoint){ 8, 16 }, (TwPoint){ 24, 0 });
  TW_GUI_WAIT (gui, read_pixel (session, 24, 6) == YELLOW && read_pixel (session, 8, 22) == 0);
  hold (session, (TwPoint){ 24, 0 }, (TwPoint){ 24, 16 });
  TW_GUI_WAIT (gui, shows (session, 26, 6, GREEN));
  tw_gui_do (gui, "key Escape mouseup 1");
  TW_GUI_WAIT (gui, shows (session, 26, 6, YELLOW) && read_pixel (session, 24, 6) == YELLOW);
  drag (session, NULL, (TwPoint){ 24, 0 }, (TwPoint){ 24, 16 });
  TW_GUI_WAIT (gui, read_pixel (session, 24, 22) == YELLOW && read_pixel (session, 24, 6) == GREEN);
  tw_gui_press (gui, "ctrl+x");
  TW_GUI_WAIT (gui, read_pixel (session, 24, 22) == 0);
  tw_gui_press (gui, "Escape ctrl+v");
  TW_GUI_WAIT (gui, read_pixel (session, 24, 22) == YELLOW);
  tw_gui_press (gui, "ctrl+z ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, read_pixel (session, 8, 22) == YELLOW && read_tile (session, 1, 1) == NULL);

  tw_gui_press (gui, "Escape alt+Down");
  TW_GUI_WAIT (gui, read_pixel (session, 8, 20) == YELLOW);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, read_pixel (session, 8, 20) == 0);
}

static void
test_draw_a_stair (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  Session session = { &fixture, .gui = gui };

  tw_gui_click (gui, "Tilesets");
  tw_gui_click (gui, "New Shape*");
  answer (gui, "Stair <b>&");
  expect_shape (&session, "Stair <b>&", 2, 2);
  draw_figures (&session);
  move_pixels (&session);

  tw_gui_click (gui, "Slope: Steep up");
  drag (&session, NULL, (TwPoint){ 8, 24 }, (TwPoint){ 24, 8 });
  tw_gui_click (gui, "Ladder: *");
  click (&session, 1, 24, 8);
  TW_GUI_WAIT (gui, read_tile (&session, 1, 0)->collision == (TW_COLLISION_GROUND | TW_COLLISION_LADDER));
  g_assert_cmpint (read_tile (&session, 0, 1)->slope, ==, TW_SLOPE_UP);
  tw_gui_click (gui, "Flip Left to Right*");
  TW_GUI_WAIT (gui, read_tile (&session, 0, 0) != NULL);
  g_assert_cmpint (read_tile (&session, 0, 0)->slope, ==, TW_SLOPE_DOWN);
  g_assert_cmpint (read_pixel (&session, 8, 8), ==, GREEN);

  /* It is the world's brush, and the map follows further drawing. */
  tw_gui_press (gui, "alt+1");
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.yard, 6, 6));
  TW_GUI_WAIT (gui, tw_fixture_holds (&fixture, fixture.yard, 7, 7, read_tile (&session, 1, 1)));
  tw_gui_press (gui, "alt+2");
  tw_gui_wait_for (gui, "Shape canvas");
  tw_gui_click (gui, "White");
  drag (&session, "k", (TwPoint){ 24, 24 }, (TwPoint){ 24, 24 });
  TW_GUI_WAIT (gui, read_pixel (&session, 24, 26) == WHITE);
  tw_gui_press (gui, "alt+1");
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, fixture.yard, 7, 7, read_tile (&session, 1, 1)));
}

static void
share_brick_with_block (TwFixture *fixture)
{
  TwShape *block = tw_record_copy (tw_snapshot_find (fixture->original, TW_KIND_SHAPE, "Block"));

  block->grid.cells[0] = fixture->brick->base.id;
  tw_project_begin (fixture->project, "Share");
  tw_project_put (fixture->project, block);
  g_assert_true (tw_project_commit (fixture->project, NULL));
}

static void
use_tilesets (Session *session)
{
  TwGui *gui = session->gui;

  tw_gui_click (gui, "Tileset Menu");
  tw_gui_click (gui, "Delete Tileset…");
  tw_gui_wait_for (gui, "*“" TW_FIXTURE_YARD "”*");
  tw_gui_click (gui, "Close");
  tw_gui_click (gui, "Tileset Menu");
  tw_gui_click (gui, "Duplicate Tileset");
  tw_gui_wait_for (gui, "Outside copy");
  tw_gui_wait_for (gui, "No area yet");
  tw_gui_click (gui, "Tileset Menu");
  tw_gui_click (gui, "Delete Tileset…");
  tw_gui_click (gui, "Delete");
  TW_GUI_WAIT (gui, tw_fixture_count (session->fixture, TW_KIND_TILESET) == 2);
  tw_gui_click (gui, "Tileset Menu");
  tw_gui_click (gui, "New Tileset…");
  answer (gui, "Desert");
  tw_gui_wait_for (gui, "No Shapes Yet");
  tw_gui_click (gui, "Tileset to Edit");
  tw_gui_click (gui, "Inside");
  tw_gui_wait_for (gui, "Rock, 1 × 1");
  tw_gui_wait_for (gui, "Cave");
}

static void
test_shapes_and_tilesets (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();

  share_brick_with_block (&fixture);

  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  Session session = { &fixture, .gui = gui };

  tw_gui_move (gui, tw_gui_middle (gui, "Block"));
  tw_gui_do (gui, "click --repeat 2 --delay 40 1");
  expect_shape (&session, "Block", 2, 2);
  tw_gui_move (gui, tw_gui_view_point (&session.view, 4, 4));
  tw_gui_wait_for (gui, "*shared with “Brick”*");
  tw_gui_click (gui, "Own Copies");
  TW_GUI_WAIT (gui, read_tile (&session, 0, 0)->base.id != fixture.brick->base.id);

  /* All the fixture's chars have the same pixels. */
  tw_gui_click (gui, "Edit Everywhere");
  drag (&session, "e", (TwPoint){ 0, 0 }, (TwPoint){ 7, 0 });
  session.shape = "Grass";
  TW_GUI_WAIT (gui, read_tile (&session, 0, 0)->chars[3].rows[0] == 0);
  tw_gui_press (gui, "ctrl+z ctrl+d");
  tw_gui_wait_for (gui, "Block copy");
  tw_gui_press (gui, "F2");
  answer (gui, "Wall");
  tw_gui_press (gui, "ctrl+r");
  answer (gui, "3");
  tw_gui_wait_for (gui, "Wall, 3 × 2");
  tw_gui_press (gui, "alt+Prior");
  session.shape = "Wall";
  TW_GUI_WAIT (gui, read_shape (&session) == tw_snapshot_list (tw_fixture_read (&fixture), TW_KIND_SHAPE).items[2]);

  tw_gui_click (gui, "Brick");
  tw_gui_click (gui, "Delete Shape*");
  tw_gui_wait_for (gui, "It is used in 24 places in the area “" TW_FIXTURE_YARD "”.*");
  tw_gui_click (gui, "Delete");
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_SHAPE) == 4);
  g_assert_cmpint (tw_fixture_count_changes (&fixture, fixture.yard), ==, 0);
  g_assert_true (tw_record_equal (tw_snapshot_get (tw_fixture_read (&fixture), TW_KIND_TILE, fixture.brick->base.id),
                                  fixture.brick));
  use_tilesets (&session);
}

static void
test_collision_pens (void)
{
  static const struct {
    const char *pen;
    TwCollision collision;
    TwSlope slope;
  } strokes[] = {
    { "None: *", 0, TW_SLOPE_FLAT },
    { "Water: *", TW_COLLISION_WATER, TW_SLOPE_FLAT },
    { "Hazard: *", TW_COLLISION_WATER | TW_COLLISION_HAZARD, TW_SLOPE_FLAT },
    { "Water: *", TW_COLLISION_HAZARD, TW_SLOPE_FLAT },
    { "None: *", 0, TW_SLOPE_FLAT },
    { "Conveyor left: *", TW_COLLISION_GROUND | TW_COLLISION_CONVEYOR_LEFT, TW_SLOPE_FLAT },
    { "Conveyor right: *", TW_COLLISION_GROUND | TW_COLLISION_CONVEYOR_RIGHT, TW_SLOPE_FLAT },
    { "None: *", 0, TW_SLOPE_FLAT },
    { "Wall: *", TW_COLLISION_WALL, TW_SLOPE_FLAT },
    { "Slope: Steep up", TW_COLLISION_WALL, TW_SLOPE_UP },
    { "Slope: Gentle up, low half", TW_COLLISION_WALL, TW_SLOPE_UP_LOW },
    { "Slope: Gentle up, high half", TW_COLLISION_WALL, TW_SLOPE_UP_HIGH },
    { "Slope: Gentle down, high half", TW_COLLISION_WALL, TW_SLOPE_DOWN_HIGH },
    { "Slope: Gentle down, low half", TW_COLLISION_WALL, TW_SLOPE_DOWN_LOW },
    { "Slope: Steep down", TW_COLLISION_WALL, TW_SLOPE_DOWN },
    { "Slope: Half height", TW_COLLISION_WALL, TW_SLOPE_HALF },
    { "Slope: Flat", TW_COLLISION_WALL, TW_SLOPE_FLAT },
    { "Ground: *", TW_COLLISION_WALL | TW_COLLISION_GROUND, TW_SLOPE_FLAT },
  };
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  Session session = { &fixture, .gui = gui };

  tw_gui_click (gui, "Tilesets");
  expect_shape (&session, "Brick", 1, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++) {
    tw_gui_click (gui, strokes[i].pen);
    click (&session, 1, 8, 8);
    TW_GUI_WAIT (gui, read_tile (&session, 0, 0)->collision == strokes[i].collision &&
                          read_tile (&session, 0, 0)->slope == strokes[i].slope);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/drawing/a-stair", test_draw_a_stair);
  g_test_add_func ("/drawing/shapes-and-tilesets", test_shapes_and_tilesets);
  g_test_add_func ("/drawing/collision-pens", test_collision_pens);
  return g_test_run ();
}
