/* Placing, finding, linking and deleting things. */
#include "model/world/things/delete.h"
#include "model/world/things/objects.h"
#include "model/world/things/placing.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define ASSERT_RECT(rect, ...) g_assert_cmpmem (&(rect), sizeof (TwRect), (&(TwRect){ __VA_ARGS__ }), sizeof (TwRect))

static const TwObject *
object (TwTestWorld *world, TwId id)
{
  return tw_test_get (world, TW_KIND_OBJECT, id);
}

/* 19x11 tiles, over a floor. */
static const TwArea *
add_area (TwTestWorld *world, const char *name, int x)
{
  static const char *const rows[] = { "###################", NULL };

  return tw_test_get (world, TW_KIND_AREA, tw_test_add_drawn_area (world, name, (TwPoint){ x, 0 }, rows));
}

static TwId
place (TwTestWorld *world, gpointer thing, const TwArea *area, int x, int y)
{
  TwId id = ((TwRecord *) thing)->id;

  tw_thing_settle (thing, area, (TwPoint){ x, y });
  g_assert_true (tw_thing_put (world->project, TW_THING_PLACE, thing, NULL));
  return id;
}

static const TwActorType *
add_type (TwTestWorld *world, const char *name)
{
  return tw_test_get (world, TW_KIND_ACTOR_TYPE,
                      tw_test_put (world->project, tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name)));
}

static void
test_settling (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwArea *area = add_area (world, "Hall", 0);
  const TwObject *door = object (world, place (world, tw_object_new (TW_OBJECT_DOOR), area, 40, -7));
  TwObject *huge = tw_object_new (TW_OBJECT_TRIGGER);

  ASSERT_RECT (door->bounds, 17, 0, 2, 3);
  g_assert_cmpint (door->activation, ==, TW_ACTIVATION_MANUAL);
  g_assert_cmpstr (tw_project_undo_label (world->project), ==, "Place Door");
  ASSERT_RECT (object (world, place (world, tw_object_new (TW_OBJECT_SIDE_DOOR), area, 6, 4))->bounds, 0, 4, 1, 3);
  ASSERT_RECT (object (world, place (world, tw_object_new (TW_OBJECT_SIDE_DOOR), area, 12, 4))->bounds, 18, 4, 1, 3);
  huge->bounds = (TwRect){ 0, 0, 99, 0 };
  huge = (TwObject *) object (world, place (world, huge, area, 3, 3));
  ASSERT_RECT (huge->bounds, 0, 3, 19, 1);
  g_assert_cmpint (tw_actor_footing (tw_test_snapshot (world), area, (TwPoint){ 3, 9 }).y, ==, 10);
  g_assert_cmpint (tw_actor_footing (tw_test_snapshot (world), area, (TwPoint){ 3, 10 }).y, ==, 10);
}

static void
assert_found (TwTestWorld *world, int x, int y, TwId first, guint count)
{
  g_autoptr (GPtrArray) found =
      tw_things_at (tw_test_snapshot (world), (TwPoint){ x * TW_TILE_SIZE, y * TW_TILE_SIZE });

  g_assert_cmpuint (found->len, ==, count);
  if (count > 0)
    g_assert_cmpuint (((const TwRecord *) found->pdata[0])->id, ==, first);
}

static void
test_finding (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwArea *area = add_area (world, "Hall", -30);
  TwId rat = place (world, tw_actor_new (add_type (world, "Rat")), area, 2, 10);
  TwId door = place (world, tw_object_new (TW_OBJECT_DOOR), area, 2, 7);
  TwWave *wave = tw_record_new (TW_KIND_WAVE, TW_ID_NONE, "");

  g_array_append_vals (wave->path, (TwPoint[]){ { 0, 0 }, { 5, 0 }, { 5, 5 } }, 3);
  place (world, wave, area, 10, 1);
  assert_found (world, -28, 9, rat, 2);
  assert_found (world, -27, 9, door, 1);
  assert_found (world, -28, 10, TW_ID_NONE, 0);
  assert_found (world, -15, 3, wave->base.id, 1);
  assert_found (world, -18, 3, TW_ID_NONE, 0);
}

static void
test_frames_follow (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwArea *hall = add_area (world, "Hall", 0);
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, "Lever");
  TwObject *lever = tw_object_new (TW_OBJECT_SWITCH);
  g_autoptr (TwSnapshot) before = NULL;

  shape->grid.cells[0] = tw_grid_get (&hall->grid, 0, 10);
  g_array_append_vals (lever->frames, &(TwObjectFrame){ tw_test_put (world->project, shape) }, 1);
  world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));

  const TwArea *cave = add_area (world, "Cave", 19);
  TwId id = place (world, lever, hall, 1, 1);

  before = tw_project_snapshot (world->project);
  place (world, tw_record_copy (lever), cave, 2, 2);

  const TwShape *carried =
      tw_test_get (world, TW_KIND_SHAPE, g_array_index (object (world, id)->frames, TwObjectFrame, 0).shape);

  g_assert_cmpuint (object (world, id)->base.owner, ==, cave->base.id);
  g_assert_cmpuint (carried->base.owner, ==, cave->tileset);
  g_assert_cmpuint (tw_snapshot_children (tw_test_snapshot (world), TW_KIND_OBJECT, hall->base.id).length, ==, 0);
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

static void
test_links (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwArea *hall = add_area (world, "Hall", 0);
  TwId a = place (world, tw_object_new (TW_OBJECT_DOOR), hall, 1, 7);
  TwId b = place (world, tw_object_new (TW_OBJECT_DOOR), add_area (world, "Cave", 50), 1, 7);
  TwId c = place (world, tw_object_new (TW_OBJECT_DOOR), hall, 9, 7);
  TwId lever = place (world, tw_object_new (TW_OBJECT_SWITCH), hall, 5, 8);
  g_autoptr (GError) error = NULL;

  g_assert_true (tw_object_link (world->project, a, b, TW_LINK_BACK_IF_FREE, NULL));
  g_assert_true (tw_object_is_two_way (tw_test_snapshot (world), object (world, b)));
  g_assert_true (tw_object_link (world->project, c, b, TW_LINK_BACK_IF_FREE, NULL));
  g_assert_cmpuint (object (world, b)->target, ==, a);
  g_assert_true (tw_object_link (world->project, c, b, TW_LINK_TWO_WAY, NULL));
  g_assert_cmpuint (object (world, b)->target, ==, c);
  g_assert_true (tw_object_link (world->project, c, b, TW_LINK_ONE_WAY, NULL));
  g_assert_cmpuint (object (world, b)->target, ==, TW_ID_NONE);
  g_assert_cmpint (object (world, b)->activation, ==, TW_ACTIVATION_MANUAL);

  g_assert_true (tw_object_link (world->project, lever, b, TW_LINK_TWO_WAY, NULL));
  g_assert_cmpint (object (world, b)->activation, ==, TW_ACTIVATION_NONE);
  g_assert_cmpuint (object (world, b)->target, ==, TW_ID_NONE);

  g_assert_false (tw_object_link (world->project, a, a, TW_LINK_ONE_WAY, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
  g_assert_false (tw_object_link (world->project, a, hall->base.id, TW_LINK_ONE_WAY, NULL));
  g_assert_cmpuint (object (world, a)->target, ==, b);

  g_assert_true (tw_thing_delete (world->project, TW_KIND_OBJECT, b, NULL));
  TW_EACH (TwObject, each, tw_snapshot_list (tw_test_snapshot (world), TW_KIND_OBJECT))
    g_assert_cmpuint (each->target, ==, TW_ID_NONE);
  g_assert_false (tw_thing_delete (world->project, TW_KIND_OBJECT, b, NULL));
}

static void
test_deleting_a_type (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwArea *hall = add_area (world, "Hall", 0);
  const TwActorType *sword = add_type (world, "Sword"), *guard = add_type (world, "Guard");
  TwActor *armed = tw_actor_new (guard);
  TwSpawnPoint *gate = tw_record_new (TW_KIND_SPAWN_POINT, TW_ID_NONE, "Gate");
  TwId lying = place (world, tw_actor_new (sword), hall, 1, 10);

  armed->weapon = sword->base.id;
  g_array_append_vals (gate->weapons,
                       (TwChoice[]){ { sword->base.id, 1 }, { guard->base.id, 2 }, { sword->base.id, 3 } }, 3);

  TwId carrier = place (world, armed, hall, 2, 10), spawner = place (world, gate, hall, 3, 10);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
  g_autofree char *uses = tw_record_describe_users (before, sword);

  g_assert_cmpstr (uses, ==,
                   "Hall: Sword (1, 10) will be deleted.\nHall: Guard (2, 10) will lose it.\nHall: Gate will lose it.");
  g_assert_true (tw_thing_delete (world->project, TW_KIND_ACTOR_TYPE, sword->base.id, NULL));
  g_assert_null (tw_test_get (world, TW_KIND_ACTOR, lying));
  g_assert_cmpuint (((const TwActor *) tw_test_get (world, TW_KIND_ACTOR, carrier))->weapon, ==, TW_ID_NONE);

  const GArray *weapons = ((const TwSpawnPoint *) tw_test_get (world, TW_KIND_SPAWN_POINT, spawner))->weapons;

  g_assert_cmpuint (weapons->len, ==, 1);
  g_assert_cmpint (g_array_index (weapons, TwChoice, 0).weight, ==, 2);
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

static void
rename_type (TwTestWorld *world, TwId id, const char *name)
{
  gpointer changed = tw_test_edit (world->project, TW_KIND_ACTOR_TYPE, id);

  tw_record_set_name (changed, name);
  tw_test_put (world->project, changed);
}

static void
test_joining_steps (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId id = add_type (world, "R")->base.id;

  rename_type (world, id, "Ra");
  rename_type (world, id, "Rat");
  g_assert_true (tw_project_join_steps (world->project));
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_cmpstr (((const TwRecord *) tw_test_get (world, TW_KIND_ACTOR_TYPE, id))->name, ==, "R");
  g_assert_true (tw_project_redo (world->project, NULL));
  g_assert_cmpstr (((const TwRecord *) tw_test_get (world, TW_KIND_ACTOR_TYPE, id))->name, ==, "Rat");

  rename_type (world, id, "R");
  g_assert_false (tw_project_join_steps (world->project));
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_null (tw_test_get (world, TW_KIND_ACTOR_TYPE, id));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/things/settling", test_settling);
  g_test_add_func ("/things/finding", test_finding);
  g_test_add_func ("/things/frames-follow", test_frames_follow);
  g_test_add_func ("/things/links", test_links);
  g_test_add_func ("/things/deleting-a-type", test_deleting_a_type);
  g_test_add_func ("/things/joining-steps", test_joining_steps);
  return g_test_run ();
}
