/* Worlds in both layouts, from the files that covert-files.c makes. */
#include "tests/importers/covert-files.h"
#include "tests/importers/importing.h"

typedef struct {
  TwProject *project;
  char *notes;
} World;

typedef GBytes *(*MakeMap) (void);

static void
set_up (World *world, gconstpointer make_map)
{
  tw_test_save ("w.chr", tw_test_covert_charsets ());
  tw_test_save ("w.map", ((MakeMap) make_map) ());
  world->project = tw_project_new ();
  world->notes = tw_test_import (world->project, "w.map", NULL);
}

static void
tear_down (World *world, gconstpointer unused)
{
  g_object_unref (world->project);
  g_free (world->notes);
}

static TwId
id_of (World *world, TwKind kind, const char *name)
{
  const TwRecord *record = tw_snapshot_find (tw_project_peek (world->project), kind, name);

  g_assert_nonnull (record);
  return record->id;
}

static TwId
shape_tile (World *world, const char *name, int x, int y)
{
  const TwShape *shape = tw_snapshot_find (tw_project_peek (world->project), TW_KIND_SHAPE, name);

  return tw_grid_get (&shape->grid, x, y);
}

static void
test_tilesets (World *world, gconstpointer unused)
{
  TwSnapshot *snapshot = tw_project_peek (world->project);
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, shape_tile (world, "shape 2", 2, 1));
  const int chars[] = { 16, 17, 22, 23 }; /* of a shape 6 chars wide */

  tw_test_assert_names (world->project, TW_KIND_TILESET, "w tileset 1, w tileset 2");
  tw_test_assert_names (world->project, TW_KIND_SHAPE,
                        "shape 1, shape 2, shape 3, shape 4, shape 5, shape 7, shape 0, shape 1, shape 2, shape 3");
  g_assert_cmpuint (tw_snapshot_list (snapshot, TW_KIND_TILE).length, ==, 11 + 256);
  for (int i = 0; i < 4; i++) {
    g_assert_cmpint (tile->chars[i].rows[0], ==, chars[i] * 8);
    g_assert_cmpint (tile->chars[i].rows[7], ==, chars[i] * 8 + 7);
    g_assert_cmpint (tile->chars[i].colour, ==, chars[i] % 16);
  }
}

static void
test_areas (World *world, gconstpointer unused)
{
  const TwArea *first = tw_test_nth (world->project, TW_KIND_AREA, 0);
  const TwArea *second = tw_test_nth (world->project, TW_KIND_AREA, 1);

  tw_test_assert_names (world->project, TW_KIND_AREA, "w 1, w 2, w 3");
  tw_test_assert_names (world->project, TW_KIND_LEVEL, "w level 0, w level 3");
  tw_assert_point (first->at, 100, 50);
  g_assert_cmpmem (first->colours, sizeof first->colours, ((int[]){ 6, 11, 12 }), sizeof first->colours);
  g_assert_cmpint (first->weapon_set, ==, 0);
  g_assert_cmpuint (first->level, ==, id_of (world, TW_KIND_LEVEL, "w level 3"));
  g_assert_cmpuint (second->level, ==, id_of (world, TW_KIND_LEVEL, "w level 0"));
  g_assert_cmpuint (first->tileset, ==, id_of (world, TW_KIND_TILESET, "w tileset 1"));

  /* A later stamp covers an earlier one, a stamp is clipped, and a large fill shape repeats. */
  g_assert_cmpuint (tw_grid_get (&first->grid, 5, 5), ==, shape_tile (world, "shape 7", 0, 0));
  g_assert_cmpuint (tw_grid_get (&first->grid, 19, 10), ==, shape_tile (world, "shape 2", 1, 0));
  g_assert_cmpuint (tw_grid_get (&first->grid, 0, 10), ==, shape_tile (world, "shape 1", 0, 0));
  for (int i = 0; i < 19 * 11; i++)
    g_assert_cmpuint (second->grid.cells[i], ==, shape_tile (world, "shape 2", i % 19 % 3, i / 19 % 2));
}

static void
assert_collision (World *world, int byte, TwCollision collision, TwSlope slope)
{
  TwId tileset = id_of (world, TW_KIND_TILESET, "w tileset 2");
  const TwTile *tile = tw_snapshot_children (tw_project_peek (world->project), TW_KIND_TILE, tileset).items[byte];

  g_assert_cmphex (tile->collision, ==, collision);
  g_assert_cmpint (tile->slope, ==, slope);
}

static void
test_framework_collision (World *world, gconstpointer unused)
{
  assert_collision (world, 0x05, TW_COLLISION_GROUND | TW_COLLISION_LADDER, TW_SLOPE_FLAT);
  assert_collision (world, 0x08, TW_COLLISION_DROP, TW_SLOPE_FLAT);
  assert_collision (world, 0x12, TW_COLLISION_WALL, TW_SLOPE_FLAT);
  assert_collision (world, 0x21, TW_COLLISION_GROUND, TW_SLOPE_UP);
  assert_collision (world, 0x41, TW_COLLISION_GROUND, TW_SLOPE_UP_HIGH);
  assert_collision (world, 0x61, TW_COLLISION_GROUND, TW_SLOPE_UP_LOW);
  assert_collision (world, 0x81, TW_COLLISION_GROUND, TW_SLOPE_HALF);
  assert_collision (world, 0xa1, TW_COLLISION_GROUND, TW_SLOPE_DOWN);
  assert_collision (world, 0xf1, TW_COLLISION_GROUND, TW_SLOPE_DOWN_LOW);
}

static void
test_ranger_collision (World *world, gconstpointer unused)
{
  assert_collision (world, 0x08, TW_COLLISION_WATER, TW_SLOPE_FLAT);
  assert_collision (world, 0x10, TW_COLLISION_LIFT_SHAFT, TW_SLOPE_FLAT);
  assert_collision (world, 0x41, TW_COLLISION_GROUND, TW_SLOPE_UP_LOW);
  assert_collision (world, 0x61, TW_COLLISION_GROUND, TW_SLOPE_UP_HIGH);
  assert_collision (world, 0x81, TW_COLLISION_GROUND, TW_SLOPE_HALF);
  assert_collision (world, 0x80, TW_COLLISION_LIFT_STOP, TW_SLOPE_FLAT);
  assert_collision (world, 0x90, TW_COLLISION_LIFT_SHAFT | TW_COLLISION_LIFT_STOP, TW_SLOPE_FLAT);
  assert_collision (world, 0xc1, TW_COLLISION_GROUND, TW_SLOPE_DOWN_HIGH);
  assert_collision (world, 0xf1, TW_COLLISION_GROUND | TW_COLLISION_CONVEYOR_LEFT, TW_SLOPE_FLAT);
}

static void
test_framework_actors (World *world, gconstpointer unused)
{
  const TwActor *guard = tw_test_nth (world->project, TW_KIND_ACTOR, 0);
  const TwActor *item = tw_test_nth (world->project, TW_KIND_ACTOR, 1);
  const TwActor *corner = tw_test_nth (world->project, TW_KIND_ACTOR, 2);

  tw_test_assert_names (world->project, TW_KIND_ACTOR_TYPE, "actor 2, actor 127, item 1, item 3");
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (world->project), TW_KIND_ACTOR).length, ==, 3);
  tw_assert_point (guard->at, 1, 10);
  g_assert_true (guard->faces_left && guard->global && !guard->hidden);
  g_assert_cmpuint (guard->weapon, ==, id_of (world, TW_KIND_ACTOR_TYPE, "item 3"));
  g_assert_cmpuint (item->base.owner, ==, id_of (world, TW_KIND_AREA, "w 2"));
  g_assert_true (item->hidden && !item->global && !item->faces_left);
  g_assert_cmpint (item->amount, ==, 200);
  g_assert_cmpuint (item->weapon, ==, TW_ID_NONE);
  tw_assert_point (corner->at, 18, 10);
}

static const TwObject *
assert_object (World *world, guint index, TwObjectKind kind, TwActivation activation, const char *script)
{
  const TwObject *object = tw_test_nth (world->project, TW_KIND_OBJECT, index);

  g_assert_cmpint (object->kind, ==, kind);
  g_assert_cmpint (object->activation, ==, activation);
  g_assert_cmpstr (object->script, ==, script);
  return object;
}

static void
test_framework_objects (World *world, gconstpointer unused)
{
  const TwObject *side_door = assert_object (world, 0, TW_OBJECT_SIDE_DOOR, TW_ACTIVATION_NONE, "");
  const TwObject *door = assert_object (world, 1, TW_OBJECT_DOOR, TW_ACTIVATION_MANUAL, "");
  const TwObject *animated = assert_object (world, 2, TW_OBJECT_DOOR, TW_ACTIVATION_MANUAL, "");

  assert_object (world, 3, TW_OBJECT_LOCKER, TW_ACTIVATION_TOGGLE, "");
  assert_object (world, 4, TW_OBJECT_COVER, TW_ACTIVATION_NONE, "");
  g_assert_false (assert_object (world, 5, TW_OBJECT_SWITCH, TW_ACTIVATION_TOUCH, "script 3 entry 2")->own_prompt);
  g_assert_true (assert_object (world, 6, TW_OBJECT_SWITCH, TW_ACTIVATION_MANUAL, "script 1 entry 0")->own_prompt);
  assert_object (world, 7, TW_OBJECT_SCENERY, TW_ACTIVATION_NONE, "");

  g_assert_true (side_door->resets && !door->resets);
  g_assert_cmpmem (&door->bounds, sizeof (TwRect), (&(TwRect){ 1, 2, 2, 3 }), sizeof (TwRect));
  g_assert_cmpuint (side_door->target, ==, door->base.id);
  g_assert_cmpuint (door->target, ==, animated->base.id);
  g_assert_cmpuint (animated->target, ==, TW_ID_NONE);
  g_assert_cmpuint (door->frames->len, ==, 0);
  g_assert_cmpuint (animated->frames->len, ==, 3);
  g_assert_cmpuint (g_array_index (animated->frames, TwObjectFrame, 0).shape, ==,
                    id_of (world, TW_KIND_SHAPE, "shape 3"));
  g_assert_cmpuint (g_array_index (animated->frames, TwObjectFrame, 2).shape, ==,
                    id_of (world, TW_KIND_SHAPE, "shape 5"));
}

static void
test_framework_notes (World *world, gconstpointer unused)
{
  g_assert_cmpstr (world->notes, ==,
                   "\"w 1\" has navareas that are switched off (2). That setting was not kept.\n"
                   "The object at 0,0 in \"w.map\" lies outside every zone and was left out.\n"
                   "The object at 6,5 in \"w 1\" should have 2 frames, but there are shapes for 0 of them.\n"
                   "The object at 10,5 in \"w 1\" has one of the editor's spare types, and became scenery.\n"
                   "The object at 10,5 in \"w 1\" has flags of no known meaning ($80), which were not kept.\n"
                   "The object at 5,5 in \"w 1\" is linked to object 9 of level 9, which does not exist.\n"
                   "The object at 7,5 in \"w 1\" has data of no known meaning ($0012), which was not kept.\n"
                   "The actor at 139,50 in \"w.map\" lies outside every zone and was left out.\n"
                   "The actor at 18,10 in \"w 3\" has flags of no known meaning ($10), which were not kept.\n"
                   "The actor at 2,10 in \"w 1\" has no type and was left out.");
}

static void
test_ranger_world (World *world, gconstpointer unused)
{
  const TwArea *area = tw_test_nth (world->project, TW_KIND_AREA, 0);
  const TwActor *enemy = tw_test_nth (world->project, TW_KIND_ACTOR, 0);
  const TwActor *item = tw_test_nth (world->project, TW_KIND_ACTOR, 1);
  const TwObject *lever = assert_object (world, 0, TW_OBJECT_SWITCH, TW_ACTIVATION_MANUAL, "");
  const TwObject *scenery = assert_object (world, 1, TW_OBJECT_SCENERY, TW_ACTIVATION_NONE, "");
  const TwObject *wall = assert_object (world, 2, TW_OBJECT_BARRIER, TW_ACTIVATION_NONE, "");

  assert_object (world, 3, TW_OBJECT_TRIGGER, TW_ACTIVATION_TOUCH, "script 11 entry 4");
  tw_test_assert_names (world->project, TW_KIND_LEVEL, "w level 2");
  tw_assert_point (area->at, 38, 20);
  g_assert_cmpint (area->grid.height, ==, 10);
  g_assert_cmpint (area->colours[0], ==, 6);
  g_assert_cmpint (area->weapon_set, ==, 5);
  g_assert_cmpuint (tw_grid_get (&area->grid, 5, 5), ==, shape_tile (world, "shape 3", 0, 0));
  tw_assert_point (enemy->at, 3, 9);
  g_assert_true (enemy->faces_left && enemy->respawns && !enemy->global);
  g_assert_true (item->global && !item->respawns);
  g_assert_cmpuint (item->type, ==, id_of (world, TW_KIND_ACTOR_TYPE, "item 2"));
  g_assert_cmpuint (lever->target, ==, wall->base.id);
  g_assert_cmpuint (wall->base.owner, ==, id_of (world, TW_KIND_AREA, "w 2"));
  g_assert_true (scenery->resets);
  g_assert_cmpuint (scenery->frames->len, ==, 2);
  g_assert_cmpstr (world->notes, ==,
                   "Shape 3 of \"w tileset 2\" is a conveyor. The file gives no direction, so it runs to the left.\n"
                   "The object at 1,7 in \"w 1\" has data of no known meaning ($0500), which was not kept.\n"
                   "The actor at 19,9 in \"w 1\" lies outside its zone and was left out.");
}

static void
test_second_import (World *world, gconstpointer unused)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
  const TwObject *side_door;

  g_free (tw_test_import (world->project, "w.map", NULL));
  tw_test_assert_names (world->project, TW_KIND_AREA, "w 1, w 2, w 3, w (2) 1, w (2) 2, w (2) 3");
  tw_test_assert_names (world->project, TW_KIND_LEVEL, "w level 0, w level 3, w (2) level 0, w (2) level 3");
  tw_assert_point (((const TwArea *) tw_test_nth (world->project, TW_KIND_AREA, 3))->at, 139 + 19, 50);
  tw_assert_point (((const TwArea *) tw_test_nth (world->project, TW_KIND_AREA, 5))->at, 139 + 19, 61);
  side_door = tw_test_nth (world->project, TW_KIND_OBJECT, 8);
  g_assert_cmpuint (side_door->target, ==, ((const TwRecord *) tw_test_nth (world->project, TW_KIND_OBJECT, 9))->id);
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (world->project)));
}

static void
test_given_names (World *world, gconstpointer unused)
{
  g_autofree char *notes = NULL;

  g_free (tw_test_import (world->project, "w.map", "Höhle"));
  tw_test_save ("w.map", tw_test_covert_plain_map (1, 19, 11));
  g_free (tw_test_import (world->project, "w.map", "Cave"));
  notes = tw_test_import (world->project, "w.map", "Cave");
  tw_test_assert_names (world->project, TW_KIND_AREA, "w 1, w 2, w 3, Höhle 1, Höhle 2, Höhle 3, Cave, Cave 2");
  tw_assert_contains (notes, "called \"Cave 2\"");
}

static void
test_file_names (void)
{
  g_autoptr (TwProject) project = tw_project_new ();

  tw_test_save ("LEVEL01.MAP", tw_test_covert_plain_map (1, 19, 11));
  tw_test_import_fails ("LEVEL01.MAP", TW_ERROR_NOT_FOUND, "put \"LEVEL01.chr\" in the same folder");
  tw_test_save ("Level01.CHR", tw_test_covert_charsets ());
  tw_test_save_text ("NAMES.TXT", "HERO\r\nEND\r\n");
  tw_test_import_cleanly (project, "LEVEL01.MAP");
  tw_test_assert_names (project, TW_KIND_AREA, "LEVEL01 1");
  tw_test_assert_names (project, TW_KIND_ACTOR_TYPE, "HERO");
  tw_test_import_fails ("Level01.CHR", TW_ERROR_INVALID, "Import the \"Level01.map\"");
}

static void
test_limits (void)
{
  g_autoptr (TwProject) project = tw_project_new ();

  tw_test_save ("w.chr", tw_test_covert_charsets ());
  tw_test_save ("w.map", tw_test_covert_plain_map (4096, 1, 1));
  tw_test_import_cleanly (project, "w.map");
  g_assert_cmpuint (tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).length, ==, 4096);
  tw_test_save ("w.map", tw_test_covert_plain_map (4097, 1, 1));
  tw_test_import_fails ("w.map", TW_ERROR_TOO_LARGE, "more than 4096 zones");
  tw_test_save ("w.map", tw_test_covert_plain_map (1, 65535, 65535));
  tw_test_import_fails ("w.map", TW_ERROR_TOO_LARGE, "65535x65535");
  tw_test_save ("w.map", tw_test_covert_plain_map (5, 1024, 1024));
  tw_test_import_fails ("w.map", TW_ERROR_TOO_LARGE, "4194304 tiles");
}

static void
add (const char *name, MakeMap make_map, void (*test) (World *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/covert/worlds/", name, NULL);

  g_test_add (path, World, (gconstpointer) make_map, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  add ("tilesets", tw_test_covert_framework_map, test_tilesets);
  add ("areas", tw_test_covert_framework_map, test_areas);
  add ("collision", tw_test_covert_framework_map, test_framework_collision);
  add ("actors", tw_test_covert_framework_map, test_framework_actors);
  add ("objects", tw_test_covert_framework_map, test_framework_objects);
  add ("notes", tw_test_covert_framework_map, test_framework_notes);
  add ("second-import", tw_test_covert_framework_map, test_second_import);
  add ("given-names", tw_test_covert_framework_map, test_given_names);
  add ("steel-ranger", tw_test_covert_ranger_map, test_ranger_world);
  add ("steel-ranger-collision", tw_test_covert_ranger_map, test_ranger_collision);
  g_test_add_func ("/covert/worlds/file-names", test_file_names);
  g_test_add_func ("/covert/worlds/limits", test_limits);
  return g_test_run ();
}
