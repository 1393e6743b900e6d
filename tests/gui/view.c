/* Zooming and panning the world, and what is drawn over it. */
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

#define WHEEL_UP 4
#define WHEEL_DOWN 5

/* Every screen pixel of the cell, and not only the middle of each enlarged one. */
static gboolean
is_crisp (TwGui *gui, const TwArea *area, TwPoint cell, const TwTile *tile)
{
  TwGuiView view = tw_gui_view (gui, "world");
  int zoom = (int) view.zoom, side = TW_TILE_SIZE * zoom;
  TwPoint corner = { view.origin.x + (area->at.x + cell.x) * side, view.origin.y + (area->at.y + cell.y) * side };
  guint8 colours[TW_TILE_SIZE][TW_TILE_SIZE];

  tw_render_tile (tile, area, colours[0], TW_TILE_SIZE);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (tw_gui_pixel (gui, (TwPoint){ corner.x + x, corner.y + y }) !=
          tw_palette_default ()->rgb[colours[y / zoom][x / zoom]])
        return FALSE;
  return TRUE;
}

static void
test_crisp (gconstpointer setting)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ setting, NULL });
  TwPoint cell = { 12, 7 };

  tw_gui_click_at (gui, 1, tw_gui_cell (gui, fixture.yard, cell.x, cell.y));
  tw_gui_move (gui, (TwPoint){ 0, 0 });
  TW_GUI_WAIT (gui, is_crisp (gui, fixture.yard, cell, fixture.brick));
  tw_gui_press (gui, "plus");
  TW_GUI_WAIT (gui, tw_gui_number (gui, "world", "zoom") == 3);
  TW_GUI_WAIT (gui, is_crisp (gui, fixture.yard, cell, fixture.brick));
  tw_gui_press (gui, "plus plus plus");
  TW_GUI_WAIT (gui, tw_gui_number (gui, "world", "zoom") == 8);
  TW_GUI_WAIT (gui, is_crisp (gui, fixture.yard, cell, fixture.brick));
}

static void
turn_wheel (TwGui *gui, const char *modifier, int button, int notches)
{
  tw_gui_do (gui, "keydown %s click --repeat %d --delay 1 %d keyup %s", modifier, notches, button, modifier);
}

static void
test_zoom_at_pointer (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  TwPoint pointer = tw_gui_cell (gui, fixture.yard, 4, 10);

  tw_gui_move (gui, pointer);
  turn_wheel (gui, "ctrl", WHEEL_UP, 12);
  tw_gui_wait_for (gui, "6400%");
  g_assert_cmpint (ABS (tw_gui_cell (gui, fixture.yard, 4, 10).x - pointer.x), <=, 32);
  g_assert_cmpint (ABS (tw_gui_cell (gui, fixture.yard, 4, 10).y - pointer.y), <=, 32);
  turn_wheel (gui, "ctrl", WHEEL_DOWN, 20);
  tw_gui_wait_for (gui, "25%");
  tw_gui_wait_for (gui, "* · 4, 10");
}

static gboolean
has_moved (TwGui *gui, const TwGuiView *before, int dx, int dy)
{
  TwGuiView now = tw_gui_view (gui, "world");

  return now.origin.x == before->origin.x + dx && now.origin.y == before->origin.y + dy;
}

static void
test_pan (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);
  TwPoint from = tw_gui_cell (gui, fixture.yard, 10, 5);
  TwGuiView before = tw_gui_view (gui, "world");

  tw_gui_drag (gui, 2, from, (TwPoint){ from.x - 50, from.y + 20 });
  TW_GUI_WAIT (gui, has_moved (gui, &before, -50, 20));

  /* With the focus in the palette. */
  tw_gui_click (gui, "Grass");
  tw_gui_do (gui, "mousemove %d %d keydown space mousedown 1 mousemove_relative 7 9 mouseup 1 keyup space", from.x,
             from.y);
  TW_GUI_WAIT (gui, has_moved (gui, &before, -43, 29));
  tw_gui_do (gui, "click %d", WHEEL_DOWN);
  TW_GUI_WAIT (gui, has_moved (gui, &before, -43, 29 - 64));
  turn_wheel (gui, "shift", WHEEL_UP, 1);
  TW_GUI_WAIT (gui, has_moved (gui, &before, -43 + 64, 29 - 64));
  g_assert_true (tw_snapshot_equal (tw_fixture_read (&fixture), fixture.original));
}

/* Its sprite is four pixels in a row, of colours 1 to 4, with the hotspot under the second. */
static void
add_actor_facing_left (TwProject *project, const TwArea *area, TwPoint at)
{
  TwActorType *type = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Worm");
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, area->base.id, "");
  TwFrame *frame;

  tw_project_begin (project, "Actor");
  type->sprite = tw_project_put (project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, "Worm"));
  frame = tw_record_new (TW_KIND_FRAME, type->sprite, "");
  tw_picture_reset (&frame->picture, 4, 1);
  for (int x = 0; x < 4; x++)
    frame->picture.pixels[x] = x + 1;
  frame->hotspot = (TwPoint){ 1, 1 };
  tw_project_put (project, frame);
  actor->type = tw_project_put (project, type);
  actor->at = at;
  actor->faces_left = TRUE;
  tw_project_put (project, actor);
  g_assert_true (tw_project_commit (project, NULL));
}

static void
test_actor_overlay (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  const TwArea *yard = fixture.yard;
  TwPoint feet = { (yard->at.x + 9) * TW_TILE_SIZE + TW_TILE_SIZE / 2, (yard->at.y + 6) * TW_TILE_SIZE };
  g_autoptr (TwGui) gui = NULL;

  add_actor_facing_left (fixture.project, yard, (TwPoint){ 9, 6 });
  gui = tw_gui_start (fixture.path, NULL);

  TwGuiView view = tw_gui_view (gui, "world");

  for (int x = 0; x < 4; x++)
    TW_GUI_WAIT (gui, tw_gui_pixel (gui, tw_gui_view_point (&view, feet.x + 2 - x, feet.y - 1)) ==
                          tw_palette_default ()->rgb[x + 1]);
  tw_gui_click (gui, "Show");
  tw_gui_click (gui, "Actors and Items");
  TW_GUI_WAIT (gui, tw_gui_shows_tile (gui, yard, 9, 5, NULL));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/view/crisp/gl", "GSK_RENDERER=gl", test_crisp);
  g_test_add_data_func ("/view/crisp/double-scale", "GDK_SCALE=2", test_crisp);
  g_test_add_func ("/view/zoom-at-pointer", test_zoom_at_pointer);
  g_test_add_func ("/view/pan", test_pan);
  g_test_add_func ("/view/actor-overlay", test_actor_overlay);
  return g_test_run ();
}
