/* Creating, moving, resizing, duplicating and deleting areas and levels. */
#include "exporters/compile/compile.h"
#include "model/world/areas/area.h"
#include "model/world/areas/level.h"
#include "model/world/areas/resize.h"
#include "model/world/areas/space.h"
#include "model/world/areas/tileset.h"
#include "model/world/paint.h"
#include "model/world/placed.h"
#include "tests/support/stamp.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

/* Two 19x11 areas. The Hall has the start, a switch that works its door, and a door that is linked with the Cellar's.
 */
typedef struct {
  TwTestWorld *world;
  TwProject *project;
  TwId hall, cellar, door, lever, cellar_door;
} House;

static gconstpointer
get (const House *house, TwKind kind, TwId id)
{
  return tw_snapshot_get (tw_project_peek (house->project), kind, id);
}

static TwId
target_of (const House *house, TwId object)
{
  return ((const TwObject *) get (house, TW_KIND_OBJECT, object))->target;
}

static const TwGame *
game_of (const House *house)
{
  return tw_snapshot_game (tw_project_peek (house->project));
}

static void
set_up (House *house, gconstpointer data)
{
  static const char *const rows[] = { "  H   /L", "###################", NULL };
  TwTestWorld *world = tw_test_world_new (1);
  TwObject *lever;

  *house = (House){ .world = world, .project = world->project };
  house->hall = tw_test_add_drawn_area (world, "Hall", (TwPoint){ 0, 0 }, rows);
  house->cellar = tw_test_add_drawn_area (world, "Cellar", (TwPoint){ 0, 30 }, rows);
  house->door = tw_test_add_object (world, house->hall, TW_OBJECT_DOOR, (TwRect){ 15, 8, 2, 2 });
  house->lever = tw_test_add_object (world, house->hall, TW_OBJECT_SWITCH, (TwRect){ 9, 8, 1, 1 });
  house->cellar_door = tw_test_add_object (world, house->cellar, TW_OBJECT_DOOR, (TwRect){ 3, 8, 2, 2 });
  tw_test_link (world, house->door, house->cellar_door);
  lever = tw_test_edit (house->project, TW_KIND_OBJECT, house->lever);
  lever->target = house->door;
  tw_test_put (house->project, lever);
  g_assert_true (tw_game_set_start (house->project, house->hall, (TwPoint){ 1, 10 }, NULL));
}

static void
tear_down (House *house, gconstpointer data)
{
  tw_test_world_free (house->world);
}

static TwId
place (const House *house, TwKind kind, TwPoint at)
{
  gpointer thing = tw_record_new (kind, house->hall, "");

  if (kind == TW_KIND_WAVE)
    g_array_append_val (((TwWave *) thing)->path, at);
  else
    tw_placed_move (thing, at);
  return tw_test_put (house->project, thing);
}

static void
assert_undo_restores (const House *house, TwSnapshot *before)
{
  g_assert_false (tw_snapshot_equal (tw_project_peek (house->project), before));
  g_assert_true (tw_project_undo (house->project, NULL));
  g_assert_true (tw_snapshot_equal (tw_project_peek (house->project), before));
}

static void
assert_builds_clean (TwProject *project)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_project_peek (project), TW_ID_NONE, (TwPoint){ 0 }, problems);

  g_assert_cmpstr (problems->len > 0 ? ((const TwProblem *) problems->pdata[0])->message : NULL, ==, NULL);
  g_assert_nonnull (game);
}

static void
test_first_area (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  TwId id = tw_area_create (project, &(TwAreaPlan){ .bounds = { 0, 0, 38, 11 } }, NULL);
  const TwArea *area = tw_snapshot_get (tw_project_peek (project), TW_KIND_AREA, id);
  const TwShape *block = tw_snapshot_children (tw_project_peek (project), TW_KIND_SHAPE, area->tileset).items[0];

  g_assert_true (tw_test_stamp (project, id, block->base.id, (TwPoint){ 3, 10 }, NULL));
  assert_builds_clean (project);
  g_assert_true (tw_project_undo (project, NULL) && tw_project_undo (project, NULL));
  for (TwKind kind = TW_KIND_GAME + 1; kind < TW_N_KINDS; kind++)
    g_assert_cmpuint (tw_snapshot_list (tw_project_peek (project), kind).length, ==, 0);
}

static void
test_refusals (House *house, gconstpointer data)
{
  const struct {
    TwAreaPlan plan;
    const char *message;
  } cases[] = {
    { { .bounds = { 18, 10, 5, 5 } }, "*overlap “Hall”*" },
    { { .name = "Cellar", .bounds = { 50, 0, 5, 5 } }, "*already called “Cellar”*" },
    { { .name = "", .bounds = { 50, 0, 5, 5 } }, "*needs a name*" },
    { { .bounds = { 50, 0, 0, 5 } }, "*at least 1x1*" },
    { { .bounds = { 50, 0, G_MAXINT, G_MAXINT } }, "*limit is 4096*" },
    { { .bounds = { G_MAXINT, 0, 5, 5 } }, "*world ends*" },
    { { .bounds = { 50, 0, 5, 5 }, .level = 99 }, "*level no longer exists*" },
    { { .bounds = { 50, 0, 5, 5 }, .tileset = 99 }, "*tileset no longer exists*" },
  };
  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (tw_area_create (house->project, &cases[i].plan, &error), ==, TW_ID_NONE);
    g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
  }
  g_assert_false (tw_area_move (house->project, house->hall, (TwPoint){ 18, 20 }, NULL));
  g_assert_false (tw_area_resize (house->project, house->hall, (TwRect){ 0, 0, 19, 31 }, NULL));
  g_assert_false (tw_game_set_start (house->project, house->hall, (TwPoint){ 19, 0 }, NULL));
  g_assert_false (tw_world_rename (house->project, TW_KIND_AREA, house->hall, "Cellar", NULL));
  g_assert_true (tw_snapshot_equal (tw_project_peek (house->project), before));
}

static void
test_overlapping_areas_can_part (House *house, gconstpointer data)
{
  TwArea *cellar = tw_test_edit (house->project, TW_KIND_AREA, house->cellar);

  cellar->at.y = 5;
  tw_test_put (house->project, cellar);
  g_assert_true (tw_area_move (house->project, house->cellar, (TwPoint){ 0, 6 }, NULL));
  g_assert_true (tw_area_move (house->project, house->cellar, (TwPoint){ 0, 11 }, NULL));
  g_assert_false (tw_area_move (house->project, house->cellar, (TwPoint){ 0, 10 }, NULL));
}

static void
test_growing_keeps_places (House *house, gconstpointer data)
{
  TwId left = tw_test_add_object (house->world, house->hall, TW_OBJECT_SIDE_DOOR, (TwRect){ 0, 8, 1, 2 });
  TwId right = tw_test_add_object (house->world, house->hall, TW_OBJECT_SIDE_DOOR, (TwRect){ 18, 8, 1, 2 });
  const TwKind kinds[] = { TW_KIND_ACTOR, TW_KIND_JUNCTION, TW_KIND_SPAWN_POINT, TW_KIND_WAVE };
  TwId ids[G_N_ELEMENTS (kinds)];

  tw_test_link (house->world, left, right);
  g_assert_true (tw_area_move (house->project, house->hall, (TwPoint){ -100, -7 }, NULL));
  g_assert_true (tw_area_resize (house->project, house->hall, (TwRect){ -104, -10, 30, 15 }, NULL));
  assert_builds_clean (house->project);
  g_assert_true (tw_project_undo (house->project, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    ids[i] = place (house, kinds[i], (TwPoint){ 5, 6 });

  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);
  const TwArea *old = get (house, TW_KIND_AREA, house->hall);

  g_assert_true (tw_area_resize (house->project, house->hall, (TwRect){ -104, -10, 30, 15 }, NULL));
  for (int i = 0; i < 30 * 15; i++)
    g_assert_cmpuint (((const TwArea *) get (house, TW_KIND_AREA, house->hall))->grid.cells[i], ==,
                      tw_grid_get (&old->grid, i % 30 - 4, i / 30 - 3));
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_assert_cmpint (tw_placed_bounds (get (house, kinds[i], ids[i])).x, ==, 9);
    g_assert_cmpint (tw_placed_bounds (get (house, kinds[i], ids[i])).y, ==, 9);
  }
  g_assert_cmpint (tw_placed_bounds (get (house, TW_KIND_OBJECT, left)).x, ==, 0);
  g_assert_cmpint (tw_placed_bounds (get (house, TW_KIND_OBJECT, right)).x, ==, 29);
  g_assert_true (tw_point_equal (game_of (house)->start, (TwPoint){ 5, 13 }));
  g_assert_cmpuint (target_of (house, house->cellar_door), ==, house->door);
  assert_undo_restores (house, before);
}

static void
test_shrinking_with_actors_in_the_corners (House *house, gconstpointer data)
{
  const TwRect smaller = { 2, 1, 12, 9 };
  TwId kept = place (house, TW_KIND_ACTOR, (TwPoint){ 13, 9 });
  TwId passing = place (house, TW_KIND_WAVE, (TwPoint){ -3, 4 });
  TwId corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = place (house, TW_KIND_ACTOR, (TwPoint){ i % 2 * 18, i / 2 * 10 });

  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);
  g_auto (TwLosses) losses = tw_area_losses (before, get (house, TW_KIND_AREA, house->hall), smaller);

  g_assert_cmpuint (losses.tiles, ==, 19);
  g_assert_true (losses.moves_start);
  g_assert_cmpuint (losses.things->len, ==, 5);
  g_assert_true (g_ptr_array_find (losses.things, get (house, TW_KIND_OBJECT, house->door), NULL));
  for (int i = 0; i < 4; i++)
    g_assert_true (g_ptr_array_find (losses.things, get (house, TW_KIND_ACTOR, corners[i]), NULL));

  g_assert_true (tw_area_resize (house->project, house->hall, smaller, NULL));
  for (int i = 0; i < 4; i++)
    g_assert_null (get (house, TW_KIND_ACTOR, corners[i]));
  g_assert_cmpint (tw_placed_bounds (get (house, TW_KIND_ACTOR, kept)).x, ==, 11);
  g_assert_nonnull (get (house, TW_KIND_WAVE, passing));
  g_assert_cmpuint (target_of (house, house->cellar_door), ==, TW_ID_NONE);
  g_assert_cmpuint (target_of (house, house->lever), ==, TW_ID_NONE);
  g_assert_true (tw_point_equal (game_of (house)->start, (TwPoint){ 0, 8 }));
  assert_undo_restores (house, before);
}

static void
test_duplicate (House *house, gconstpointer data)
{
  place (house, TW_KIND_SPAWN_POINT, (TwPoint){ 4, 4 });

  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);
  const TwArea *hall = get (house, TW_KIND_AREA, house->hall);
  const TwArea *copy = get (house, TW_KIND_AREA, tw_area_duplicate (house->project, house->hall, NULL));
  TwSnapshot *after = tw_project_peek (house->project);
  TwList objects = tw_snapshot_children (after, TW_KIND_OBJECT, copy->base.id);
  const TwObject *door = objects.items[0], *lever = objects.items[1];

  g_assert_cmpstr (copy->base.name, ==, "Hall 2");
  g_assert_true (tw_point_equal (copy->at, (TwPoint){ 19, 0 }));
  g_assert_cmpmem (copy->grid.cells, sizeof (TwId) * 19 * 11, hall->grid.cells, sizeof (TwId) * 19 * 11);
  g_assert_cmpuint (tw_snapshot_children (after, TW_KIND_SPAWN_POINT, copy->base.id).length, ==, 1);
  g_assert_cmpuint (lever->target, ==, door->base.id);
  g_assert_cmpuint (door->target, ==, house->cellar_door);
  g_assert_cmpuint (target_of (house, house->lever), ==, house->door);
  g_assert_cmpuint (target_of (house, house->cellar_door), ==, house->door);
  assert_undo_restores (house, before);
}

static void
test_delete (House *house, gconstpointer data)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);
  g_autoptr (GPtrArray) links = tw_area_incoming_links (before, house->hall);

  g_assert_cmpuint (links->len, ==, 1);
  g_assert_true (links->pdata[0] == get (house, TW_KIND_OBJECT, house->cellar_door));
  g_assert_true (tw_area_delete (house->project, house->hall, NULL));
  g_assert_null (get (house, TW_KIND_OBJECT, house->door));
  g_assert_cmpuint (target_of (house, house->cellar_door), ==, TW_ID_NONE);
  g_assert_cmpuint (game_of (house)->start_area, ==, TW_ID_NONE);
  g_assert_false (tw_area_delete (house->project, house->hall, NULL));
  assert_undo_restores (house, before);
}

static void
test_levels (House *house, gconstpointer data)
{
  TwId level = tw_level_create (house->project, "Below", NULL);

  g_assert_cmpuint (tw_level_create (house->project, "Below", NULL), ==, TW_ID_NONE);
  g_assert_false (tw_world_rename (house->project, TW_KIND_LEVEL, level, "", NULL));
  g_assert_true (tw_world_rename (house->project, TW_KIND_LEVEL, level, "Deep <b>&", NULL));
  g_assert_true (tw_area_set_level (house->project, house->cellar, level, NULL));
  g_assert_cmpint (tw_level_bounds (tw_project_peek (house->project), level).y, ==, 30);
  assert_builds_clean (house->project);

  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);

  g_assert_true (tw_level_delete (house->project, level, NULL));
  g_assert_null (get (house, TW_KIND_AREA, house->cellar));
  g_assert_cmpuint (target_of (house, house->door), ==, TW_ID_NONE);
  assert_undo_restores (house, before);
}

static void
test_another_tileset (House *house, gconstpointer data)
{
  TwId tileset = tw_test_put (house->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, house->world->tileset, "Floor");
  TwObject *door = tw_test_edit (house->project, TW_KIND_OBJECT, house->door);

  shape->grid.cells[0] = tw_grid_get (&((const TwArea *) get (house, TW_KIND_AREA, house->hall))->grid, 0, 10);
  g_array_append_vals (door->frames, &(TwObjectFrame){ tw_test_put (house->project, shape) }, 1);
  tw_test_put (house->project, door);

  g_autoptr (TwSnapshot) before = tw_project_snapshot (house->project);
  const TwArea *old = get (house, TW_KIND_AREA, house->hall);

  g_assert_true (tw_area_set_tileset (house->project, house->hall, tileset, NULL));

  const TwArea *hall = get (house, TW_KIND_AREA, house->hall);
  const TwShape *floor = tw_area_pick (tw_project_peek (house->project), hall, (TwPoint){ 0, 10 }, NULL);

  for (int i = 0; i < 19 * 11; i++) {
    const TwTile *was = get (house, TW_KIND_TILE, old->grid.cells[i]);
    const TwTile *is = get (house, TW_KIND_TILE, hall->grid.cells[i]);

    g_assert_true ((was == NULL) == (is == NULL));
    if (is == NULL)
      continue;
    g_assert_cmpuint (is->base.owner, ==, tileset);
    g_assert_cmpmem (is->chars, sizeof is->chars, was->chars, sizeof was->chars);
    g_assert_true (is->collision == was->collision && is->slope == was->slope);
  }
  g_assert_cmpstr (floor->base.name, ==, "Floor");
  g_assert_cmpuint (
      g_array_index (((const TwObject *) get (house, TW_KIND_OBJECT, house->door))->frames, TwObjectFrame, 0).shape, ==,
      floor->base.id);
  assert_undo_restores (house, before);
}

static void
add (const char *path, void (*test) (House *, gconstpointer))
{
  g_test_add (path, House, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/areas/first-area", test_first_area);
  add ("/areas/refusals", test_refusals);
  add ("/areas/overlapping-areas-can-part", test_overlapping_areas_can_part);
  add ("/areas/growing-keeps-places", test_growing_keeps_places);
  add ("/areas/shrinking-with-actors-in-the-corners", test_shrinking_with_actors_in_the_corners);
  add ("/areas/duplicate", test_duplicate);
  add ("/areas/delete", test_delete);
  add ("/areas/levels", test_levels);
  add ("/areas/another-tileset", test_another_tileset);
  return g_test_run ();
}
