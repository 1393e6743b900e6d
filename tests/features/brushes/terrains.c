/* Terrain brushes. */
#include "importers/template.h"
#include "model/world/brushes/terrain.h"
#include "tests/features/brushes/maps.h"
#include "tests/support/support.h"

#define NINE "789/456/123"
#define EMPTY "......./......./......./......./......."

static TwId
terrain_of (TwTestWorld *world, const char *rows)
{
  return tw_terrain_from_shape (world->project, tw_map_add_shape (world, rows), NULL);
}

static TwId
paint (TwTestWorld *world, TwId area, TwId terrain, TwRect cells, gboolean erase)
{
  g_assert_true (tw_area_paint_terrain (world->project, area, terrain, cells, erase, NULL));
  return area;
}

static void
test_paint_mend_erase (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId terrain = terrain_of (world, NINE),
             area = tw_map_add_area (world, "......./......./......./....x../.......");
  g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);

  tw_assert_map (world, paint (world, area, terrain, (TwRect){ 1, 1, 2, 2 }, FALSE),
                 "......./.79..../.13..../....x../.......");
  tw_map_undo_to (world, before);
  paint (world, area, terrain, (TwRect){ 1, 1, 2, 3 }, FALSE);
  tw_assert_map (world, paint (world, area, terrain, (TwRect){ 3, 1, 1, 3 }, FALSE),
                 "......./.789.../.456.../.123x../.......");
  tw_assert_map (world, paint (world, area, terrain, (TwRect){ 0, 3, 7, 2 }, TRUE),
                 "......./.789.../.123.../....x../.......");
}

static void
test_border (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);

  tw_assert_map (
      world, paint (world, tw_map_add_area (world, EMPTY), terrain_of (world, NINE), (TwRect){ -5, 3, 9, 9 }, FALSE),
      "......./......./......./8889.../5556...");
}

static void
test_inner_corners (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId terrain = terrain_of (world, "78889/4a2b6/46.46/4c8d6/12223");
  const TwId area = tw_map_add_area (world, EMPTY);

  g_assert_true (tw_terrain_add_shape (world->project, terrain, tw_map_add_shape (world, NINE), NULL));
  paint (world, area, terrain, (TwRect){ 0, 0, 7, 5 }, FALSE);
  tw_assert_map (world, paint (world, area, terrain, (TwRect){ 2, 2, 2, 1 }, TRUE),
                 "5555555/5a22b55/56..455/5c88d55/5555555");
}

static void
test_missing_pieces (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId terrain = terrain_of (world, NINE);
  const TwId ledge = terrain_of (world, "lmnr");

  tw_assert_map (world, paint (world, tw_map_add_area (world, EMPTY), ledge, (TwRect){ 1, 1, 5, 2 }, FALSE),
                 "......./.lmnmr./.lmnmr./......./.......");
  tw_project_begin (world->project, "Delete");
  tw_project_delete (world->project, TW_KIND_TILE, tw_map_tile (world, '7'));
  g_assert_true (tw_project_commit (world->project, NULL));
  tw_assert_map (world, paint (world, tw_map_add_area (world, ".../..."), terrain, (TwRect){ 1, 1, 2, 1 }, FALSE),
                 ".../.88");
}

static void
test_editing (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId terrain = terrain_of (world, "abc");
  TwShape *large = tw_record_new (TW_KIND_SHAPE, world->tileset, "Large");
  g_autoptr (GError) error = NULL;

  g_assert_true (tw_terrain_remove_piece (world->project, terrain, 1, NULL));
  g_assert_true (tw_terrain_set_joins (world->project, terrain, 0, TW_SOUTH, NULL));
  g_assert_true (tw_terrain_set_joins (world->project, terrain, 1, TW_NORTH | TW_SOUTH, NULL));
  g_assert_false (tw_terrain_set_joins (world->project, terrain, 2, 0, NULL));
  tw_assert_map (world, paint (world, tw_map_add_area (world, "./././."), terrain, (TwRect){ 0, 1, 1, 3 }, FALSE),
                 "./a/c/c");
  g_assert_cmpuint (terrain_of (world, ".."), ==, TW_ID_NONE);

  tw_grid_reset (&large->grid, TW_MAX_SHAPE_SIDE, 5);
  for (int i = 0; i < TW_MAX_SHAPE_SIDE * 5; i++)
    large->grid.cells[i] = tw_id_new ();
  g_assert_false (tw_terrain_add_shape (world->project, terrain, tw_test_put (world->project, large), &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_TOO_LARGE);
}

/* Cell by cell, in any order, gives what one stroke gives. */
static void
test_order_does_not_matter (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId terrain = terrain_of (world, NINE), area = tw_map_add_area (world, EMPTY);

  for (int i = 0; i < 300; i++)
    paint (world, area, terrain,
           (TwRect){ g_rand_int_range (world->rand, 1, 6), g_rand_int_range (world->rand, 1, 4), 1, 1 },
           i < 100 && g_rand_boolean (world->rand));
  tw_assert_map (world, area, "......./.78889./.45556./.12223./.......");
}

/* The starter's ground lies under and beside slopes, which are no part of its terrain. */
static void
test_starter (gconstpointer name)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwTerrain *terrain = tw_snapshot_find (snapshot, TW_KIND_TERRAIN, name);
  g_auto (TwPatch) map = tw_patch_new ((TwRect){ 0, 0, 6, 5 }, TW_FLIP_NONE);
  g_auto (TwPatch) hill = { 0 }, again = { 0 };
  const TwRect cells = { 1, 1, 4, 3 };
  const TwId left_edge = g_array_index (terrain->pieces, TwTerrainPiece, 0).tile;

  hill = tw_terrain_paint (snapshot, terrain, &map.grid, cells, FALSE);
  g_assert_cmpuint (tw_patch_get (&hill, (TwPoint){ 1, 1 }), ==, left_edge);
  TW_EACH_CELL (cell, cells) {
    const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, tw_patch_get (&hill, cell));

    g_assert_cmpint (tile->collision, ==, TW_COLLISION_WALL | (cell.y == cells.y ? TW_COLLISION_GROUND : 0));
  }
  TW_EACH (TwTile, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, terrain->base.owner)) {
    if (tile->slope == TW_SLOPE_UP && tile->collision != 0)
      tw_patch_set (&hill, (TwPoint){ 1, 1 }, tile->base.id);
  }
  again = tw_terrain_paint (snapshot, terrain, &hill.grid, (TwRect){ 2, 2, 1, 1 }, FALSE);
  g_assert_cmpuint (tw_patch_get (&again, (TwPoint){ 2, 1 }), ==, tw_patch_get (&hill, (TwPoint){ 2, 1 }));
  g_assert_cmpuint (tw_patch_get (&again, (TwPoint){ 1, 2 }), ==, tw_patch_get (&hill, (TwPoint){ 1, 2 }));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/terrains/paint-mend-erase", test_paint_mend_erase);
  g_test_add_func ("/terrains/border", test_border);
  g_test_add_func ("/terrains/inner-corners", test_inner_corners);
  g_test_add_func ("/terrains/missing-pieces", test_missing_pieces);
  g_test_add_func ("/terrains/editing", test_editing);
  g_test_add_func ("/terrains/order", test_order_does_not_matter);
  g_test_add_data_func ("/terrains/starter/forest", "Grassy ground", test_starter);
  g_test_add_data_func ("/terrains/starter/caverns", "Cave rock", test_starter);
  return g_test_run ();
}
