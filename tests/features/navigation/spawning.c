/* Spawn points and waves in the model. */
#include "model/world/navigation/spawn.h"
#include "model/world/navigation/wave.h"
#include "tests/features/navigation/maps.h"

static void
test_spawn_points (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwProject *project = world->project;
  TwId area = TW_DRAW (world, "########");
  TwId pistol = tw_test_add_actor_type (project, "Pistol", TRUE);
  TwId guard = tw_test_add_actor_type (project, "Guard", FALSE);
  TwId first = tw_spawn_point_add (project, area, (TwPoint){ 3, 2 }, TW_ID_NONE, NULL);
  TwSpawnPoint *changed = tw_test_edit (project, TW_KIND_SPAWN_POINT, first);
  const TwSpawnPoint *second;

  g_assert_cmpint (changed->at.y, ==, 10);
  g_assert_cmpuint (g_array_index (changed->enemies, TwChoice, 0).type, ==, guard);
  g_array_append_vals (changed->weapons, (TwChoice[]){ { pistol, 3 }, { TW_ID_NONE, 1 } }, 2);
  tw_test_put (project, changed);

  second =
      tw_test_get (world, TW_KIND_SPAWN_POINT, tw_spawn_point_add (project, area, (TwPoint){ 12, 2 }, first, NULL));
  g_assert_cmpstr (second->base.name, ==, "Spawn point 2");
  g_assert_cmpint (second->at.y, ==, 2);
  g_assert_cmpfloat (tw_choice_chance (second->weapons, 0), ==, 0.75);
  g_assert_cmpuint (tw_spawn_point_add (project, area, (TwPoint){ 19, 2 }, first, NULL), ==, TW_ID_NONE);

  g_assert_false (tw_spawn_point_new_flag (project, first, "  ", NULL));
  g_assert_true (tw_spawn_point_new_flag (project, first, " Alarm ", NULL));
  g_assert_false (tw_spawn_point_new_flag (project, first, "Alarm", NULL));
  g_assert_true (tw_test_get (world, TW_KIND_FLAG,
                              ((const TwSpawnPoint *) tw_test_get (world, TW_KIND_SPAWN_POINT, first))->flag) ==
                 tw_snapshot_list (tw_test_snapshot (world), TW_KIND_FLAG).items[0]);
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_cmpuint (tw_snapshot_list (tw_test_snapshot (world), TW_KIND_FLAG).length, ==, 0);
}

static void
test_paths (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwProject *project = world->project;
  TwId id = tw_wave_add (project, TW_DRAW (world, ""), (TwPoint){ 1, 1 }, NULL);
  const TwPoint expected[] = { { 1, 1 }, { 5, 7 }, { 9, 1 } };
  const TwWave *wave;

  g_assert_true (tw_wave_insert_point (project, id, 1, (TwPoint){ 9, 1 }, NULL));
  g_assert_cmpint (tw_wave_leg_at (tw_test_get (world, TW_KIND_WAVE, id), (TwPoint){ 5, 1 }), ==, 1);
  g_assert_true (tw_wave_insert_point (project, id, 1, (TwPoint){ 5, 1 }, NULL));
  g_assert_true (tw_wave_move_point (project, id, 1, (TwPoint){ 5, 7 }, NULL));
  g_assert_false (tw_wave_move_point (project, id, 1, (TwPoint){ 5, 11 }, NULL));
  g_assert_false (tw_wave_move_point (project, id, 3, (TwPoint){ 5, 7 }, NULL));
  g_assert_false (tw_wave_insert_point (project, id, 4, (TwPoint){ 5, 7 }, NULL));
  wave = tw_test_get (world, TW_KIND_WAVE, id);
  g_assert_cmpmem (wave->path->data, wave->path->len * sizeof (TwPoint), expected, sizeof expected);
  g_assert_cmpint (tw_wave_point_at (wave, (TwPoint){ 9, 1 }), ==, 2);
  g_assert_cmpint (tw_wave_leg_at (wave, (TwPoint){ 5, 1 }), ==, -1);

  for (int i = 0; i < 3; i++)
    g_assert_true (tw_wave_remove_point (project, id, 0, NULL));
  g_assert_null (tw_test_get (world, TW_KIND_WAVE, id));
}

static void
assert_pose (const TwWave *wave, int actor, int time, TwWavePose expected)
{
  TwWavePose pose;

  g_assert_true (tw_wave_locate (wave, actor, time, &pose));
  g_assert_cmpmem (&pose, sizeof pose, &expected, sizeof expected);
}

static void
test_timing (void)
{
  TwWave *wave = tw_record_new (TW_KIND_WAVE, TW_ID_NONE, "");
  TwWavePose pose;

  g_array_append_vals (wave->path, (TwPoint[]){ { 4, 0 }, { 0, 3 }, { 0, 3 }, { 0, 5 } }, 4);
  wave->start = 100;
  wave->interval = 10;
  wave->count = 3;
  wave->speed = 32; /* five tiles take 40 frames */
  g_assert_false (tw_wave_locate (wave, 0, 99, &pose));
  assert_pose (wave, 0, 100, (TwWavePose){ { 72, 0 }, TRUE });
  assert_pose (wave, 1, 130, (TwWavePose){ { 40, 24 }, TRUE });
  assert_pose (wave, 2, 175, (TwWavePose){ { 8, 78 }, TRUE });
  g_assert_cmpint (tw_wave_end_time (wave), ==, 176);
  g_assert_false (tw_wave_locate (wave, 2, 176, &pose));
  tw_record_unref (wave);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/spawning/spawn-points", test_spawn_points);
  g_test_add_func ("/spawning/paths", test_paths);
  g_test_add_func ("/spawning/timing", test_timing);
  return g_test_run ();
}
