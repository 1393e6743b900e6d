/* The painting tools with mouse and keys, checked in the project file and on screen. */
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

typedef struct {
  TwFixture fixture;
  TwGui *gui;
  const TwArea *yard;
} Window;

static void
set_up (Window *w, gconstpointer data)
{
  TwObject *door;
  TwActor *actor;

  w->fixture = tw_fixture_new ();
  w->yard = w->fixture.yard;
  door = tw_record_new (TW_KIND_OBJECT, w->yard->base.id, "Gate");
  actor = tw_record_new (TW_KIND_ACTOR, w->yard->base.id, "Guard");
  door->kind = TW_OBJECT_DOOR;
  door->bounds = (TwRect){ 6, 11, 1, 2 };
  actor->at = (TwPoint){ 8, 13 };
  tw_project_begin (w->fixture.project, "Place");
  tw_project_put (w->fixture.project, door);
  tw_project_put (w->fixture.project, actor);
  g_assert_true (tw_project_commit (w->fixture.project, NULL));
  w->gui = tw_gui_start (w->fixture.path, NULL);
}

static void
tear_down (Window *w, gconstpointer data)
{
  tw_gui_quit (w->gui);
  tw_fixture_clear (&w->fixture);
}

static TwPoint
cell (Window *w, int x, int y)
{
  return tw_gui_cell (w->gui, w->yard, x, y);
}

static void
drag (Window *w, const char *held, TwPoint from, TwPoint to)
{
  if (held != NULL)
    tw_gui_do (w->gui, "keydown %s", held);
  tw_gui_drag (w->gui, 1, from, to);
  if (held != NULL)
    tw_gui_do (w->gui, "keyup %s", held);
}

static gboolean
holds (Window *w, int x, int y, const TwTile *tile)
{
  return tw_fixture_holds (&w->fixture, w->yard, x, y, tile);
}

static guint
count (Window *w, TwKind kind, TwId owner)
{
  return tw_snapshot_children (tw_fixture_read (&w->fixture), kind, owner).length;
}

static int
count_cells (Window *w, const TwTile *tile)
{
  const TwArea *yard = tw_snapshot_get (tw_fixture_read (&w->fixture), TW_KIND_AREA, w->yard->base.id);
  int found = 0;

  for (int i = 0; i < yard->grid.width * yard->grid.height; i++)
    found += yard->grid.cells[i] == tile->base.id;
  return found;
}

#define WAIT_FOR_CHANGES(w, number)                                                                                    \
  TW_GUI_WAIT ((w)->gui, tw_fixture_count_changes (&(w)->fixture, (w)->yard) == (number))

static void
undo_all (Window *w, const char *keys)
{
  tw_gui_press (w->gui, keys);
  WAIT_FOR_CHANGES (w, 0);
}

static void
paint_figures (Window *w)
{
  const TwPoint end = cell (w, 11, 4);

  tw_gui_click (w->gui, "Grass");
  tw_gui_press (w->gui, "l");
  tw_gui_move (w->gui, cell (w, 4, 3));
  tw_gui_do (w->gui, "keydown shift mousedown 1 mousemove %d %d", end.x, end.y);
  TW_GUI_WAIT (w->gui, !tw_gui_shows_tile (w->gui, w->yard, 8, 3, NULL));
  WAIT_FOR_CHANGES (w, 0);
  tw_gui_do (w->gui, "mouseup 1 keyup shift");
  WAIT_FOR_CHANGES (w, 8);
  g_assert_true (holds (w, 11, 3, w->fixture.grass));

  tw_gui_press (w->gui, "p");
  tw_gui_click (w->gui, "Outline");
  drag (w, NULL, cell (w, 11, 8), cell (w, 4, 3));
  WAIT_FOR_CHANGES (w, 24);

  tw_gui_press (w->gui, "f");
  tw_gui_click (w->gui, "Block");
  tw_gui_click_at (w->gui, 1, cell (w, 7, 5));
  WAIT_FOR_CHANGES (w, 48);
  g_assert_true (holds (w, 7, 5, w->fixture.block[3]));

  tw_gui_press (w->gui, "e");
  drag (w, "shift", cell (w, 4, 3), cell (w, 5, 8));
  WAIT_FOR_CHANGES (w, 36);
  tw_gui_click (w->gui, "Size in Tiles");
  tw_gui_click_at (w->gui, 1, cell (w, 8, 5));
  WAIT_FOR_CHANGES (w, 0);
  tw_gui_press (w->gui, "ctrl+z ctrl+z ctrl+z");
  WAIT_FOR_CHANGES (w, 24);
  undo_all (w, "ctrl+z ctrl+z");
}

static void
paint_flipped_and_random (Window *w)
{
  tw_gui_press (w->gui, "b x");
  tw_gui_move (w->gui, cell (w, 6, 5));
  TW_GUI_WAIT (w->gui, !tw_gui_shows_tile (w->gui, w->yard, 5, 6, NULL));
  g_assert_cmpuint (count (w, TW_KIND_TILE, w->yard->tileset), ==, 6);
  drag (w, NULL, cell (w, 6, 5), cell (w, 9, 5));
  WAIT_FOR_CHANGES (w, 12);
  g_assert_cmpuint (count (w, TW_KIND_TILE, w->yard->tileset), ==, 10);
  undo_all (w, "ctrl+z");
  g_assert_cmpuint (count (w, TW_KIND_TILE, w->yard->tileset), ==, 6);

  tw_gui_click (w->gui, "Brick");
  tw_gui_do (w->gui, "keydown ctrl");
  tw_gui_click (w->gui, "Grass");
  tw_gui_do (w->gui, "keyup ctrl");
  tw_gui_wait_for (w->gui, "Random among 2 shapes");
  tw_gui_press (w->gui, "f");
  tw_gui_click_at (w->gui, 1, cell (w, 7, 5));
  WAIT_FOR_CHANGES (w, 24 * 13);
  g_assert_cmpint (ABS (count_cells (w, w->fixture.grass) - 12 * 13), <, 80);
  undo_all (w, "ctrl+z d");
  TW_GUI_WAIT (w->gui, !tw_gui_shows (w->gui, "Random among*"));

  tw_gui_press (w->gui, "b");
  tw_gui_drag (w->gui, 3, cell (w, 10, 13), cell (w, 14, 13));
  tw_gui_click_at (w->gui, 1, cell (w, 7, 5));
  WAIT_FOR_CHANGES (w, 5);
  undo_all (w, "ctrl+z");
}

static void
test_brushes (Window *w, gconstpointer data)
{
  paint_figures (w);
  paint_flipped_and_random (w);
}

static void
move_and_delete (Window *w)
{
  const TwObject *gate;

  tw_gui_press (w->gui, "r");
  drag (w, NULL, cell (w, 5, 10), cell (w, 9, 13));
  tw_gui_wait_for (w->gui, "5 × 4 tiles, 2 things");
  drag (w, NULL, cell (w, 7, 12), cell (w, 9, 7));
  WAIT_FOR_CHANGES (w, 10);
  gate = tw_snapshot_find (tw_fixture_read (&w->fixture), TW_KIND_OBJECT, "Gate");
  g_assert_true (gate->bounds.x == 8 && gate->bounds.y == 6);
  tw_gui_press (w->gui, "x");
  TW_GUI_WAIT (
      w->gui, ((const TwActor *) tw_snapshot_find (tw_fixture_read (&w->fixture), TW_KIND_ACTOR, "Guard"))->faces_left);
  tw_gui_press (w->gui, "ctrl+z ctrl+c Delete");
  WAIT_FOR_CHANGES (w, 5);
  g_assert_cmpuint (count (w, TW_KIND_OBJECT, w->yard->base.id), ==, 0);
  undo_all (w, "ctrl+z ctrl+z");
}

/* Delete takes whichever was selected last: a thing, or tiles. */
static void
share_the_delete_key (Window *w)
{
  const TwId yard = w->yard->base.id;

  drag (w, NULL, cell (w, 12, 13), cell (w, 14, 13));
  tw_gui_press (w->gui, "v");
  tw_gui_click_at (w->gui, 1, cell (w, 6, 12));
  tw_gui_press (w->gui, "Delete");
  TW_GUI_WAIT (w->gui, count (w, TW_KIND_OBJECT, yard) == 0);
  g_assert_cmpint (tw_fixture_count_changes (&w->fixture, w->yard), ==, 0);

  tw_gui_press (w->gui, "ctrl+z");
  tw_gui_click_at (w->gui, 1, cell (w, 6, 12));
  tw_gui_press (w->gui, "r");
  drag (w, NULL, cell (w, 12, 13), cell (w, 14, 13));
  tw_gui_press (w->gui, "Delete");
  WAIT_FOR_CHANGES (w, 3);
  g_assert_cmpuint (count (w, TW_KIND_OBJECT, yard), ==, 1);
  undo_all (w, "ctrl+z");
}

static void
paint_within_the_selection (Window *w)
{
  drag (w, NULL, cell (w, 8, 4), cell (w, 10, 6));
  tw_gui_press (w->gui, "l");
  drag (w, NULL, cell (w, 5, 5), cell (w, 14, 5));
  WAIT_FOR_CHANGES (w, 3);
  tw_gui_wait_for (w->gui, "Painting stays inside the selection*");
  tw_gui_press (w->gui, "Escape");
  drag (w, NULL, cell (w, 5, 5), cell (w, 14, 5));
  WAIT_FOR_CHANGES (w, 10);
  undo_all (w, "ctrl+z ctrl+z");
}

static void
test_selection (Window *w, gconstpointer data)
{
  const TwArea *cave = w->fixture.cave;

  move_and_delete (w);
  tw_gui_press (w->gui, "Escape");
  share_the_delete_key (w);
  paint_within_the_selection (w);

  /* A click in the palette leaves the focus there. */
  tw_gui_click (w->gui, "Grass");
  tw_gui_press (w->gui, "ctrl+a");
  tw_gui_wait_for (w->gui, "24 × 14 tiles, 2 things");
  tw_gui_press (w->gui, "Escape");
  TW_GUI_WAIT (w->gui, !tw_gui_shows (w->gui, "24 × 14 tiles, 2 things"));

  tw_gui_click (w->gui, "Zoom to Fit*");
  tw_gui_press (w->gui, "ctrl+v");
  tw_gui_wait_for (w->gui, "Click to paste*");
  tw_gui_click_at (w->gui, 1, tw_gui_cell (w->gui, cave, 10, 5));
  TW_GUI_WAIT (w->gui, tw_fixture_count_changes (&w->fixture, cave) == 5);
  g_assert_cmpuint (count (w, TW_KIND_TILE, cave->tileset), ==, 2);
  g_assert_cmpuint (count (w, TW_KIND_ACTOR, cave->base.id), ==, 1);
  tw_gui_wait_for (w->gui, "Rock");
  tw_gui_press (w->gui, "ctrl+x");
  TW_GUI_WAIT (w->gui, count (w, TW_KIND_OBJECT, cave->base.id) == 0);

  drag (w, NULL, cell (w, 5, 10), cell (w, 7, 13));
  drag (w, NULL, cell (w, 6, 12), tw_gui_cell (w->gui, cave, 6, 6));
  TW_GUI_WAIT (w->gui, count (w, TW_KIND_OBJECT, cave->base.id) == 1);
  g_assert_cmpuint (count (w, TW_KIND_OBJECT, w->yard->base.id), ==, 0);
}

static void
make_and_use_terrain (Window *w)
{
  const TwTerrain *terrain;

  tw_gui_press (w->gui, "t");
  tw_gui_click (w->gui, "New Terrain from a Shape");
  tw_gui_click (w->gui, "Terrain from Block");
  tw_gui_wait_for (w->gui, "Piece 4");
  drag (w, "shift", cell (w, 10, 4), cell (w, 11, 6));
  TW_GUI_WAIT (w->gui, holds (w, 11, 6, w->fixture.block[3]));
  drag (w, "ctrl", cell (w, 10, 6), cell (w, 11, 6));
  WAIT_FOR_CHANGES (w, 4);
  g_assert_true (holds (w, 10, 4, w->fixture.block[0]) && holds (w, 11, 5, w->fixture.block[3]));

  tw_gui_click (w->gui, "Piece 2");
  tw_gui_click (w->gui, "Joins Above");
  tw_gui_wait_for (w->gui, "Undo Change Terrain Piece*");
  terrain = tw_snapshot_find (tw_fixture_read (&w->fixture), TW_KIND_TERRAIN, "Block");
  g_assert_cmpint (g_array_index (terrain->pieces, TwTerrainPiece, 1).joins, ==,
                   TW_NORTH | TW_SOUTH | TW_SOUTH_WEST | TW_WEST);
  tw_gui_click (w->gui, "Delete Terrain");
  TW_GUI_WAIT (w->gui, count (w, TW_KIND_TERRAIN, w->yard->tileset) == 0);
}

static void
test_terrain_shape_replace (Window *w, gconstpointer data)
{
  make_and_use_terrain (w);

  tw_gui_press (w->gui, "r");
  drag (w, NULL, cell (w, 10, 4), cell (w, 11, 4));
  tw_gui_click (w->gui, "Edit");
  tw_gui_click (w->gui, "New Shape from Selection…");
  tw_gui_wait_for (w->gui, "Name of the Shape");
  tw_gui_press (w->gui, "L i d Return");
  tw_gui_wait_for (w->gui, "Lid, 2 × 1");

  tw_gui_press (w->gui, "ctrl+h");
  tw_gui_click (w->gui, "With Grass");
  tw_gui_wait_for (w->gui, "1 copy of “Lid” in 1 area will change.");
  tw_gui_click (w->gui, "Replace Brick");
  tw_gui_click (w->gui, "Whole World");
  tw_gui_wait_for (w->gui, "24 copies of “Brick” in 1 area will change.");
  tw_gui_click (w->gui, "Replace All");
  TW_GUI_WAIT (w->gui, count_cells (w, w->fixture.grass) == 24);
  tw_gui_click (w->gui, "Undo Replace*");
  TW_GUI_WAIT (w->gui, count_cells (w, w->fixture.brick) == 24);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/brushes/brushes", Window, NULL, set_up, test_brushes, tear_down);
  g_test_add ("/brushes/selection", Window, NULL, set_up, test_selection, tear_down);
  g_test_add ("/brushes/terrain-shape-replace", Window, NULL, set_up, test_terrain_shape_replace, tear_down);
  return g_test_run ();
}
