/* What a build makes of junctions, spawn points and waves, read back from its bytes. */
#include "exporters/compile/compile.h"
#include "model/world/navigation/edit.h"
#include "model/world/navigation/spawn.h"
#include "model/world/navigation/wave.h"
#include "tests/features/navigation/maps.h"
#include "tests/support/sprites.h"

typedef struct {
  TwTestWorld *world;
  TwProject *project;
  TwId area, pistol, guard;
  GPtrArray *problems;
  TwCompiledGame *game;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  TwActorType *guard = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Guard");

  fixture->world = tw_test_world_new (0);
  fixture->project = fixture->world->project;
  fixture->pistol = tw_test_add_actor_type (fixture->project, "Pistol", TRUE);
  guard->sprite =
      tw_test_add_scribbled_sprite (fixture->world, "Guard", &(TwPart){ .colour = 5 }, 1, (TwPoint){ 0 }, 1);
  guard->behaviour = TW_BEHAVIOUR_CHASER;
  fixture->guard = tw_test_put (fixture->project, guard);
  fixture->area = TW_DRAW (fixture->world, "                  #", "###################");
}

static void
clear_build (Fixture *fixture)
{
  g_clear_pointer (&fixture->game, tw_compiled_game_free);
  g_clear_pointer (&fixture->problems, g_ptr_array_unref);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  clear_build (fixture);
  tw_test_world_free (fixture->world);
}

/* The first area's bytes, or NULL after an error. */
static const GByteArray *
compile (Fixture *fixture)
{
  clear_build (fixture);
  fixture->problems = tw_problems_new ();
  fixture->game = tw_compile (tw_test_snapshot (fixture->world), TW_ID_NONE, (TwPoint){ 0 }, fixture->problems);
  return fixture->game != NULL ? ((const TwCompiledArea *) fixture->game->areas->pdata[0])->navigation : NULL;
}

static void
replace_area (Fixture *fixture, TwId area)
{
  tw_project_begin (fixture->project, "Replace");
  tw_project_delete (fixture->project, TW_KIND_AREA, fixture->area);
  g_assert_true (tw_project_commit (fixture->project, NULL));
  fixture->area = area;
}

static TwSpawnPoint *
spawn_point_new (const Fixture *fixture)
{
  TwSpawnPoint *point = tw_record_new (TW_KIND_SPAWN_POINT, fixture->area, "Gate");

  point->at = (TwPoint){ 5, 10 };
  g_array_append_val (point->enemies, ((TwChoice){ fixture->guard, 7 }));
  return point;
}

static TwWave *
wave_new (const Fixture *fixture, int start)
{
  TwWave *wave = tw_record_new (TW_KIND_WAVE, fixture->area, "");

  wave->type = fixture->guard;
  wave->start = start;
  g_array_append_vals (wave->path, (TwPoint[]){ { 1, 2 }, { 18, 2 } }, 2);
  return wave;
}

static int
word (const guint8 bytes[2])
{
  return bytes[0] | bytes[1] << 8;
}

static void
test_mute_and_solo (Fixture *fixture, gconstpointer data)
{
  static const struct {
    gboolean muted, solo;
    int count, first_start; /* of the game's waves, once this one is added */
  } waves[] = { { TRUE, FALSE, 0, 0 }, { FALSE, FALSE, 1, 1 }, { FALSE, FALSE, 2, 1 },
                { FALSE, TRUE, 1, 3 }, { TRUE, TRUE, 1, 3 },   { FALSE, TRUE, 2, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (waves); i++) {
    TwWave *wave = wave_new (fixture, 2 * (int) i);
    const C64Entrance *entrances;
    const guint8 *bytes;
    int count = 0;

    wave->muted = waves[i].muted;
    wave->solo = waves[i].solo;
    wave->count = 1;
    tw_test_put (fixture->project, wave);
    bytes = compile (fixture)->data;
    entrances = (const C64Entrance *) &bytes[word (((const C64Navigation *) bytes)->entrances)];
    while ((const guint8 *) entrances != bytes && word (entrances[count].wave) != 0)
      count++;
    g_assert_cmpint (count, ==, waves[i].count);
    if (count > 0)
      g_assert_cmpint (word (entrances[0].delay), ==, waves[i].first_start);
  }
}

static GBytes *
build_image (Fixture *fixture)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (fixture->world), &(TwBuildOptions){ .no_cache = TRUE });

  g_assert_nonnull (build->image);
  return g_bytes_ref (build->image);
}

static gboolean
last_step_changes_image (Fixture *fixture)
{
  g_autoptr (GBytes) with = build_image (fixture);
  g_autoptr (GBytes) without = NULL;

  g_assert_true (tw_project_undo (fixture->project, NULL));
  without = build_image (fixture);
  return !g_bytes_equal (with, without);
}

static void
test_reaches_the_image (Fixture *fixture, gconstpointer data)
{
  TwWave *muted = wave_new (fixture, 0);

  tw_test_place (fixture->world, fixture->area, fixture->guard, (TwPoint){ 2, 10 });
  g_assert_true (
      tw_junction_add (fixture->project, fixture->area, TW_JUNCTION_DEAD_END, (TwPoint){ 8, 9 }, FALSE, NULL));
  g_assert_true (last_step_changes_image (fixture));
  tw_test_put (fixture->project, spawn_point_new (fixture));
  g_assert_true (last_step_changes_image (fixture));
  tw_test_put (fixture->project, wave_new (fixture, 0));
  g_assert_true (last_step_changes_image (fixture));
  muted->muted = TRUE;
  tw_test_put (fixture->project, muted);
  g_assert_false (last_step_changes_image (fixture));
}

/* The record gives one warning at this tile, and is not in the game. */
static void
assert_left_out (Fixture *fixture, gpointer record, const char *code, int x, int y)
{
  guint size = compile (fixture)->len;
  TwId id = tw_test_put (fixture->project, record);
  const TwProblem *problem;

  g_assert_cmpuint (compile (fixture)->len, ==, size);
  g_assert_cmpuint (fixture->problems->len, ==, 1);
  problem = tw_test_find_problem (fixture->problems, code);
  g_assert_nonnull (problem);
  g_assert_true (problem->id == id && problem->area == fixture->area);
  g_assert_true (tw_point_equal (problem->at, (TwPoint){ x, y }));
  g_assert_true (tw_project_undo (fixture->project, NULL));
}

static void
test_faulty_spawn_points (Fixture *fixture, gconstpointer data)
{
  TwSpawnPoint *points[7];

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = spawn_point_new (fixture);
  g_array_set_size (points[0]->enemies, 0);
  assert_left_out (fixture, points[0], "spawn-point-without-enemies", 5, 10);
  g_array_append_val (points[1]->enemies, ((TwChoice){ TW_ID_NONE, 1 }));
  assert_left_out (fixture, points[1], "missing-actor-type", 5, 10);
  g_array_append_val (points[2]->weapons, ((TwChoice){ tw_id_new (), 1 }));
  assert_left_out (fixture, points[2], "missing-actor-type", 5, 10);
  points[3]->flag = tw_id_new ();
  assert_left_out (fixture, points[3], "missing-flag", 5, 10);
  points[4]->at.x = 261;
  assert_left_out (fixture, points[4], "misplaced-spawn-point", 261, 10);
  points[5]->jitter = 6;
  assert_left_out (fixture, points[5], "misplaced-spawn-point", 5, 10);

  points[6]->at.x = 16;
  points[6]->jitter = 2;
  tw_test_put (fixture->project, points[6]);
  compile (fixture);
  g_assert_cmpint (tw_test_find_problem (fixture->problems, "spawn-point-in-wall")->at.x, ==, 18);
}

static void
test_faulty_waves_and_junctions (Fixture *fixture, gconstpointer data)
{
  TwJunction *junction = tw_record_new (TW_KIND_JUNCTION, fixture->area, "");
  TwWave *waves[4];

  for (gsize i = 0; i < G_N_ELEMENTS (waves); i++)
    waves[i] = wave_new (fixture, 0);
  g_array_set_size (waves[0]->path, 0);
  assert_left_out (fixture, waves[0], "wave-without-path", 0, 0);
  g_array_set_size (waves[1]->path, 1);
  assert_left_out (fixture, waves[1], "wave-without-path", 1, 2);
  g_array_append_val (waves[2]->path, ((TwPoint){ 3, -1 }));
  assert_left_out (fixture, waves[2], "misplaced-wave", 3, -1);
  waves[3]->type = TW_ID_NONE;
  assert_left_out (fixture, waves[3], "missing-actor-type", 1, 2);
  junction->at = (TwPoint){ 4, 4 };
  assert_left_out (fixture, junction, "stranded-junction", 4, 4);
}

static void
assert_one_too_many (Fixture *fixture, const char *code)
{
  g_assert_null (compile (fixture));
  g_assert_cmpuint (tw_problems_count (fixture->problems, TW_SEVERITY_ERROR), ==, 1);
  g_assert_nonnull (strstr (tw_test_find_problem (fixture->problems, code)->message, "1 more than the limit of 255"));
  g_assert_true (tw_project_undo (fixture->project, NULL));
  g_assert_nonnull (compile (fixture));
}

static void
test_limits (Fixture *fixture, gconstpointer data)
{
  TwSpawnPoint *point = spawn_point_new (fixture);
  TwWave *wave = wave_new (fixture, 0);

  while (wave->path->len < C64_MAX_WAYPOINTS)
    g_array_append_val (wave->path, ((TwPoint){ (int) wave->path->len % 9, 3 }));
  g_assert_true (
      tw_wave_insert_point (fixture->project, tw_test_put (fixture->project, wave), 0, (TwPoint){ 0 }, NULL));
  assert_one_too_many (fixture, "too-many-waypoints");
  for (int i = 0; i < C64_MAX_WAVES; i++)
    tw_test_put (fixture->project, wave_new (fixture, 0));
  assert_one_too_many (fixture, "too-many-waves");

  while (point->weapons->len <= C64_MAX_CHOICES)
    g_array_append_val (point->weapons, ((TwChoice){ fixture->pistol, 1 }));
  tw_test_put (fixture->project, point);
  assert_one_too_many (fixture, "too-many-choices");
  for (int i = 0; i <= C64_MAX_SPAWN_POINTS; i++)
    tw_test_put (fixture->project, spawn_point_new (fixture));
  assert_one_too_many (fixture, "too-many-spawn-points");
}

static void
test_too_many_stops (Fixture *fixture, gconstpointer data)
{
  const char *rows[34] = { [32] = "=" };

  for (int y = 0; y < 32; y++)
    rows[y] = "= = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =";
  replace_area (fixture, tw_test_add_drawn_area (fixture->world, "Posts", (TwPoint){ 0 }, rows));
  g_assert_cmpuint (compile (fixture)->len, ==, sizeof (C64Navigation));
  tw_test_put (fixture->project, spawn_point_new (fixture));
  g_assert_null (compile (fixture));
  g_assert_nonnull (strstr (tw_test_find_problem (fixture->problems, "too-many-junctions")->message,
                            "1 more than the limit of 1024"));
}

static void
test_type_problems (Fixture *fixture, gconstpointer data)
{
  TwActorType *guard = tw_test_edit (fixture->project, TW_KIND_ACTOR_TYPE, fixture->guard);

  replace_area (fixture, TW_DRAW (fixture->world, "####^^^^###########"));
  guard->speed = C64_MAX_WALKING_SPEED + 1;
  guard->health = 5;
  g_array_append_vals (guard->phases, (TwPhase[]){ { .health = 2, .speed = 1 }, { .health = 2, .speed = 2 } }, 2);
  g_array_append_val (guard->phases, ((TwPhase){ .health = 5, .speed = 1 }));
  tw_test_put (fixture->project, guard);
  tw_test_place (fixture->world, fixture->area, fixture->guard, (TwPoint){ 2, 4 });
  tw_test_place (fixture->world, fixture->area, fixture->guard, (TwPoint){ 5, 4 });
  compile (fixture);
  g_assert_cmpint (tw_test_find_problem (fixture->problems, "actor-without-platform")->at.x, ==, 5);
  g_assert_true (tw_test_find_problem (fixture->problems, "too-fast")->id == fixture->guard);
  g_assert_true (tw_test_find_problem (fixture->problems, "phase-never-starts")->id == fixture->guard);
  g_assert_true (tw_test_find_problem (fixture->problems, "phase-starts-early")->id == fixture->guard);
}

#define ADD(path, test) g_test_add ("/export/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD ("mute-and-solo", test_mute_and_solo);
  ADD ("reaches-the-image", test_reaches_the_image);
  ADD ("faulty-spawn-points", test_faulty_spawn_points);
  ADD ("faulty-waves-and-junctions", test_faulty_waves_and_junctions);
  ADD ("limits", test_limits);
  ADD ("too-many-stops", test_too_many_stops);
  ADD ("type-problems", test_type_problems);
  return g_test_run ();
}
