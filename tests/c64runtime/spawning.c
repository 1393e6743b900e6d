/* Where actors come from, and what is kept of them: placed ones, spawn points and waves, on the 6502 core. */
#include "model/world/navigation/wave.h"
#include "tests/c64runtime/cast.h"

#define SECOND 50 /* frames */

typedef struct {
  TwTestWorld *world;
  TwId area, foe;
  TwMachine *machine;
} Fixture;

static TwId
put (Fixture *f, gpointer record)
{
  return tw_test_put (f->world->project, record);
}

static TwId
add_type (Fixture *f, const char *name, TwBehaviour behaviour)
{
  TwActorType *type = tw_test_new_type (f->world, name, behaviour);

  type->health = 5;
  return put (f, type);
}

/* The hall leads right to a yard, which is in another level. */
static void
set_up (Fixture *f, gconstpointer data)
{
  f->world = tw_test_world_new (0);
  f->area = tw_test_add_drawn_area (f->world, "Hall", ORIGIN, ROWS (LONG_FLOOR));
  f->world->level = put (f, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Outside"));
  tw_test_add_drawn_area (f->world, "Yard", (TwPoint){ 80, 0 }, ROWS ("###################"));
  f->foe = add_type (f, "Foe", TW_BEHAVIOUR_TURRET);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->machine, tw_machine_free);
  tw_test_world_free (f->world);
}

static TwMachine *
start (Fixture *f, int x)
{
  g_clear_pointer (&f->machine, tw_machine_free);
  return f->machine = tw_machine_new (tw_test_snapshot (f->world), f->area, (TwPoint){ x, 9 });
}

static TwActor *
new_actor (Fixture *f, TwId type, int x)
{
  return tw_test_edit (f->world->project, TW_KIND_ACTOR, tw_test_place (f->world, f->area, type, (TwPoint){ x, 10 }));
}

static void
wound (TwMachine *machine, const char *name, int amount)
{
  g_assert_cmpint (slot_of (machine, name), !=, 0);
  tw_machine_call (machine, "wound_actor", amount, slot_of (machine, name), 0);
}

static int
health_of (const TwMachine *machine, const char *name)
{
  return slot_of (machine, name) != 0 ? of (machine, "actor_health", slot_of (machine, name)) : 0;
}

static void
set_bit (TwMachine *machine, TwKind kind, TwId id, int offset, gboolean value)
{
  const int bit = tw_state_bit (machine->game->state, tw_snapshot_get (machine->snapshot, kind, id)) + offset;

  tw_machine_call (machine, value ? "set_bit" : "clear_bit", bit & 0xff, 0, bit >> 8);
}

static void
visit_the_yard (TwMachine *machine)
{
  leave (machine, RIGHT);
  play (machine, RIGHT, 10);
  leave (machine, LEFT);
  play (machine, 0, 12);
}

static void
test_state_outlasts_the_camera (Fixture *f, gconstpointer data)
{
  TwActor *actor = new_actor (f, add_type (f, "Walker", TW_BEHAVIOUR_WALKER), 30);
  TwMachine *machine;
  int column = 0;

  actor->faces_left = TRUE;
  put (f, actor);
  put (f, new_actor (f, f->foe, 32));
  machine = start (f, 35);
  wound (machine, "Walker", 2);
  wound (machine, "Foe", 5);
  while (slot_of (machine, "Walker") != 0) {
    column = tile_of (machine, slot_of (machine, "Walker")).x;
    play (machine, 0, 2);
  }
  g_assert_cmpint (column, <, 24);
  play (machine, RIGHT, 200);
  while (slot_of (machine, "Walker") == 0)
    play (machine, LEFT, 2);
  g_assert_cmpint (ABS (tile_of (machine, slot_of (machine, "Walker")).x - column), <=, 1);
  g_assert_cmpint (of (machine, "actor_facing", slot_of (machine, "Walker")), ==, C64_FACING_LEFT);
  g_assert_cmpint (health_of (machine, "Walker"), ==, 3);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
}

static void
test_state_across_levels (Fixture *f, gconstpointer data)
{
  TwActor *global = new_actor (f, add_type (f, "Global", TW_BEHAVIOUR_TURRET), 70);
  TwActor *phoenix = new_actor (f, add_type (f, "Phoenix", TW_BEHAVIOUR_TURRET), 71);
  TwMachine *machine;

  global->global = phoenix->respawns = TRUE;
  put (f, global);
  put (f, phoenix);
  put (f, new_actor (f, add_type (f, "Local", TW_BEHAVIOUR_TURRET), 72));
  put (f, new_actor (f, f->foe, 73));
  machine = start (f, 76);
  wound (machine, "Global", 1);
  wound (machine, "Local", 1);
  wound (machine, "Phoenix", 5);
  wound (machine, "Foe", 5);
  tw_machine_call (machine, "place_actor", 68, slot_of (machine, "Global"), 7);
  visit_the_yard (machine);
  g_assert_cmpint (health_of (machine, "Global"), ==, 4);
  g_assert_true (tw_point_equal (tile_of (machine, slot_of (machine, "Global")), (TwPoint){ 68, 7 }));
  g_assert_cmpint (health_of (machine, "Local"), ==, 5);
  g_assert_cmpint (health_of (machine, "Phoenix"), ==, 5);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
}

static void
test_locker (Fixture *f, gconstpointer data)
{
  TwActor *actor = new_actor (f, f->foe, 9);
  TwObject *locker = tw_test_edit (f->world->project, TW_KIND_OBJECT,
                                   tw_test_add_object (f->world, f->area, TW_OBJECT_LOCKER, (TwRect){ 9, 8, 1, 2 }));

  actor->hidden = TRUE;
  locker->activation = TW_ACTIVATION_MANUAL;
  put (f, actor);
  put (f, locker);
  play (start (f, 9), 0, 20);
  g_assert_cmpint (count_of (f->machine, "Foe"), ==, 0);
  play (f->machine, UP, 10);
  g_assert_cmpint (count_of (f->machine, "Foe"), ==, 1);
}

static TwSpawnPoint *
new_point (Fixture *f, int x, int time, int distance)
{
  TwSpawnPoint *point = tw_record_new (TW_KIND_SPAWN_POINT, f->area, "");

  point->at = (TwPoint){ x, 10 };
  point->respawn_time = time;
  point->respawn_distance = distance;
  tw_test_add_choice (point->enemies, f->foe, 1);
  return point;
}

static void
test_respawn (Fixture *f, gconstpointer data)
{
  TwMachine *machine;

  put (f, new_point (f, 14, 3, 4));
  machine = start (f, 9);
  play (machine, 0, 10 * SECOND);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 1);
  wound (machine, "Foe", 1);
  play (machine, RIGHT, 6 * SECOND);
  play (machine, LEFT, 6 * SECOND + 8);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 1);
  g_assert_cmpint (health_of (machine, "Foe"), ==, 4); /* the same one */

  for (int phase = 0; phase < SECOND; phase += 14) {
    put_player (machine, (TwPoint){ 10, 10 });
    play (machine, 0, phase);
    wound (machine, "Foe", 5);
    play (machine, 0, 3 * SECOND);
    g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
    play (machine, 0, SECOND + 6);
    g_assert_cmpint (health_of (machine, "Foe"), ==, 5);
  }

  put_player (machine, (TwPoint){ 11, 10 });
  wound (machine, "Foe", 5);
  play (machine, 0, 10 * SECOND);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
  play (machine, LEFT, 16);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 1);
}

static void
test_no_respawn_by_leaving (Fixture *f, gconstpointer data)
{
  for (int time = 0; time <= 5; time += 5) {
    const TwId point = put (f, new_point (f, 72, time, 0));

    play (start (f, 77), 0, 12);
    wound (f->machine, "Foe", 5);
    visit_the_yard (f->machine);
    play (f->machine, 0, 4 * SECOND);
    g_assert_cmpint (count_of (f->machine, "Foe"), ==, 0);
    play (f->machine, 0, 3 * SECOND);
    g_assert_cmpint (count_of (f->machine, "Foe"), ==, time > 0);
    tw_test_delete (f->world->project, TW_KIND_SPAWN_POINT, point);
  }
}

static void
test_flags_and_switches (Fixture *f, gconstpointer data)
{
  const TwId flag = put (f, tw_record_new (TW_KIND_FLAG, TW_ID_NONE, "Alarm"));
  TwSpawnPoint *on = new_point (f, 12, 1, 0), *off = new_point (f, 14, 1, 0);
  TwMachine *machine;

  on->flag = off->flag = flag;
  off->flag_turns_off = TRUE;
  g_array_index (off->enemies, TwChoice, 0).type = add_type (f, "Sleeper", TW_BEHAVIOUR_TURRET);
  put (f, on);
  put (f, off);
  machine = start (f, 9);
  play (machine, 0, SECOND);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
  wound (machine, "Sleeper", 5);
  set_bit (machine, TW_KIND_FLAG, flag, 0, TRUE);
  play (machine, 0, 4 * SECOND);
  g_assert_cmpint (count_of (machine, "Sleeper"), ==, 0);
  wound (machine, "Foe", 5);
  set_bit (machine, TW_KIND_SPAWN_POINT, on->base.id, C64_SPAWN_OFF_BIT, TRUE);
  play (machine, 0, 4 * SECOND);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
  set_bit (machine, TW_KIND_SPAWN_POINT, on->base.id, C64_SPAWN_OFF_BIT, FALSE);
  play (machine, 0, 12);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 1);
}

static void
test_weights_and_jitter (Fixture *f, gconstpointer data)
{
  TwSpawnPoint *point = new_point (f, 14, 1, 0);
  int foes = 0, armed = 0, columns = 0;
  TwMachine *machine;

  point->jitter = 2;
  tw_test_add_choice (point->enemies, add_type (f, "Other", TW_BEHAVIOUR_TURRET), 3);
  tw_test_add_choice (point->weapons, put (f, tw_test_new_weapon (f->world, 0, FALSE)), 1);
  tw_test_add_choice (point->weapons, TW_ID_NONE, 1);
  put (f, point);
  machine = start (f, 4);
  for (int i = 0; i < 400; i++) {
    while (of (machine, "actor_health", 1) == 0)
      tw_machine_call (machine, "tick_actors", 0, 0, 0);
    foes += is_a (machine, 1, "Foe");
    armed += of (machine, "actor_holds_low", 1) != 0;
    columns |= 1 << tile_of (machine, 1).x;
    tw_machine_call (machine, "wound_actor", 5, 1, 0);
  }
  g_assert_cmpint (ABS (foes - 100), <, 30);
  g_assert_cmpint (ABS (armed - 200), <, 35);
  g_assert_cmphex (columns, ==, 0x1f << 12);
}

static int
distance_to_nearest (const TwMachine *machine, TwPoint pixel)
{
  int least = G_MAXINT;

  for (int i = 1; i < C64_MAX_ACTORS; i++) {
    if (is_a (machine, i, "Foe"))
      least = MIN (least, MAX (ABS (pixel_of (machine, i).x - pixel.x), ABS (pixel_of (machine, i).y - pixel.y)));
  }
  return least;
}

/* Each actor is where the editor's timeline shows it, to within three frames, since a leg ends with a tick. */
static void
assert_wave (const TwMachine *machine, const TwWave *wave, int time)
{
  int sure = 0, possible = 0;

  for (int i = 0; i < wave->count; i++) {
    TwWavePose pose, other;
    const gboolean shown = tw_wave_locate (wave, i, time, &pose);

    possible += shown || tw_wave_locate (wave, i, time - 4, &other);
    if (shown && tw_wave_locate (wave, i, time + 2, &other)) {
      g_assert_cmpint (distance_to_nearest (machine, pose.feet), <=, 2 + 3 * wave->speed / C64_PIXEL);
      sure++;
    }
  }
  g_assert_cmpint (count_of (machine, "Foe"), >=, sure);
  g_assert_cmpint (count_of (machine, "Foe"), <=, possible);
}

static void
test_waves (Fixture *f, gconstpointer data)
{
  static const int speeds[] = { 7, 16, 45, 127 };

  for (gsize round = 0; round < G_N_ELEMENTS (speeds); round++) {
    TwWave *wave = tw_record_new (TW_KIND_WAVE, f->area, "");

    wave->type = f->foe;
    wave->start = 20;
    wave->interval = 34;
    wave->speed = speeds[round];
    g_array_append_vals (wave->path, (TwPoint[]){ { 18, 2 }, { 3, 4 }, { 3, 4 }, { 3, 8 }, { 4, 8 }, { 12, 0 } }, 6);
    put (f, wave);
    start (f, 9);
    for (int time = 0; time < tw_wave_end_time (wave) + 20; time += 2) {
      play (f->machine, 0, 2);
      assert_wave (f->machine, wave, time);
    }
    tw_test_delete (f->world->project, TW_KIND_WAVE, wave->base.id);
  }
}

/* Three times as many as there are slots, from every source and all shooting: each is met once, and nothing outside
 * the engine's variables is written. */
static void
test_full_slots (Fixture *f, gconstpointer data)
{
  TwActorType *type = tw_test_new_type (f->world, "Gunner", TW_BEHAVIOUR_PATROLLER);
  TwActorType *coin = tw_test_new_type (f->world, "Coin", TW_BEHAVIOUR_PICKUP);
  TwWave *wave = tw_record_new (TW_KIND_WAVE, f->area, "");
  g_autoptr (GBytes) resources = NULL;
  int defeated = 0, full = 0, heap;
  TwMachine *machine;

  type->health = 1;
  coin->item = TRUE;
  tw_test_add_choice (type->weapons, put (f, tw_test_new_weapon (f->world, 0, FALSE)), 1);
  tw_test_add_choice (type->drops, put (f, coin), 1);
  f->foe = put (f, type);
  tw_test_arm_player (f->world, 8, put (f, tw_test_new_weapon (f->world, 0, FALSE)));
  for (int i = 0; i < 20; i++) {
    put (f, new_actor (f, f->foe, 5 + i % 10));
    put (f, new_point (f, 5 + i % 10, 0, 0));
  }
  wave->type = f->foe;
  wave->count = 20;
  wave->interval = wave->speed = 1;
  g_array_append_vals (wave->path, (TwPoint[]){ { 5, 10 }, { 14, 10 } }, 2);
  put (f, wave);
  machine = start (f, 9);
  heap =
      machine->game->player->sprite->offset + (of (machine, "resource_high", 3) << 8 | of (machine, "resource_low", 3));
  resources = g_bytes_new (&machine->cpu->memory[C64_TILESET_START], sizeof (C64Tileset));
  play (machine, 0, 20);
  g_assert_cmpint (count_of (machine, "Gunner"), ==, C64_MAX_ACTORS - 1);
  play (machine, FIRE, 1);
  g_assert_true (is_a (machine, C64_FIRST_SHOT, "Shot"));
  for (int i = 0; i < 400; i++) {
    const int slot = 1 + i % (C64_MAX_ACTORS - 1);

    play (machine, i / 12 % 2 == 0 ? LEFT | FIRE : RIGHT, 8);
    full += count_of (machine, "Gunner") + count_of (machine, "Coin") >= C64_MAX_ACTORS - 2;
    if (is_a (machine, slot, "Gunner") && of (machine, "actor_health", slot) > 0) {
      tw_machine_call (machine, "wound_actor", 1, slot, 0);
      defeated++;
    }
  }
  play (machine, LEFT, 120);
  play (machine, RIGHT, 160);
  g_assert_cmpint (full, >, 20);
  g_assert_cmpint (defeated, ==, 60);
  g_assert_cmpint (item_count (machine, coin->base.id), ==, 60);
  g_assert_cmpint (of (machine, "actor_sprite_high", 0) << 8 | of (machine, "actor_sprite_low", 0), ==, heap);
  g_assert_cmpmem (&machine->cpu->memory[C64_TILESET_START], sizeof (C64Tileset), g_bytes_get_data (resources, NULL),
                   sizeof (C64Tileset));
}

/* 130 rooms, each with an enemy and an item of its own: more than there are files for. The game fits a disk. */
static void
test_many_types (Fixture *f, gconstpointer data)
{
  enum {
    ROOMS = 130
  };
  g_autoptr (TwBuild) build = NULL;
  TwId items[ROOMS];

  for (int i = 0; i < ROOMS; i++) {
    g_autofree char *name = g_strdup_printf ("Foe %d", i);
    const TwId area = tw_test_add_drawn_area (f->world, name, (TwPoint){ 19 * i, 40 }, ROWS ("###################"));
    TwActorType *item = tw_test_new_type (f->world, "Item", TW_BEHAVIOUR_PICKUP);

    item->item = TRUE;
    tw_test_place (f->world, area, items[i] = put (f, item), (TwPoint){ 9, 10 });
    tw_test_place (f->world, area, add_type (f, name, i % 2 == 0 ? TW_BEHAVIOUR_TURRET : TW_BEHAVIOUR_FLYER),
                   (TwPoint){ 4, 2 });
    if (i == 0)
      f->area = area;
    if (i % 40 == 39)
      f->world->level = put (f, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, name));
  }
  start (f, 1);
  for (int i = 0; i < ROOMS; i++) {
    const TwCompiledArea *area = tw_machine_area (f->machine);

    g_assert_cmpint (count_of (f->machine, area_name (f->machine)), ==, 1);
    for (int frame = 0; frame < 160 && tw_machine_area (f->machine) == area; frame++)
      play (f->machine, RIGHT, 1);
    g_assert_cmpint (item_count (f->machine, items[i]), ==, 1);
  }
  build = tw_build (tw_test_snapshot (f->world), &(TwBuildOptions){ .target = TW_TARGET_D64, .no_cache = TRUE });
  g_assert_nonnull (build->image);
}

#define ADD(path, test) g_test_add ("/spawning/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD ("state-outlasts-the-camera", test_state_outlasts_the_camera);
  ADD ("state-across-levels", test_state_across_levels);
  ADD ("locker", test_locker);
  ADD ("respawn", test_respawn);
  ADD ("no-respawn-by-leaving", test_no_respawn_by_leaving);
  ADD ("flags-and-switches", test_flags_and_switches);
  ADD ("weights-and-jitter", test_weights_and_jitter);
  ADD ("waves", test_waves);
  ADD ("full-slots", test_full_slots);
  ADD ("many-types", test_many_types);
  return g_test_run ();
}
