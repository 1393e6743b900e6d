/* Reading and writing a game on the 6502 core, and builds with a set-up. */
#include "exporters/watch/footing.h"
#include "exporters/watch/map.h"
#include "tests/features/watching/scene.h"

#define TILE TW_POSITION_TILE

/* Each test's machine, as the module sees it. */
typedef struct {
  TwStateMap *map;
  TwGameMemory memory;
  TwGameState *state;
} Watch;

static void
watch_clear (Watch *watch)
{
  g_clear_pointer (&watch->state, tw_game_state_unref);
  g_clear_pointer (&watch->map, tw_state_map_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Watch, watch_clear)

static Watch
start (Scene *s, TwId setup)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&s->machine, tw_machine_free);
  s->machine = tw_machine_start (tw_test_snapshot (s->world), &(TwBuildOptions){ .setup = setup }, &error);
  g_assert_no_error (error);
  return (Watch){ tw_state_map_new (s->machine->game), tw_game_memory_of_cpu (s->machine->cpu), NULL };
}

static const TwGameState *
after (Scene *s, Watch *watch, guint joystick, int turns)
{
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < turns; i++)
    tw_machine_frame (s->machine, joystick);
  g_clear_pointer (&watch->state, tw_game_state_unref);
  watch->state = tw_game_state_read (watch->map, &watch->memory, &error);
  g_assert_no_error (error);
  return watch->state;
}

static const TwLiveActor *
find_actor (const TwGameState *state, TwId type)
{
  for (guint i = 0; i < state->actors->len; i++) {
    if (g_array_index (state->actors, TwLiveActor, i).type == type)
      return &g_array_index (state->actors, TwLiveActor, i);
  }
  return NULL;
}

/* Our core begins each turn at `play`, so this goes there from where the teleport has put it. */
static void
teleport (Scene *s, Watch *watch, TwId area, TwPoint position)
{
  TwCpu *cpu = s->machine->cpu;

  g_assert_true (tw_game_teleport (watch->map, &watch->memory, area, position, NULL));
  g_assert_cmphex (cpu->memory[cpu->pc + 1] | cpu->memory[cpu->pc + 2] << 8, ==, tw_engine_address ("enter_place"));
  tw_machine_call (s->machine, "enter_place", 0, 0, 0);
}

static void
test_read (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) watch = start (s, TW_ID_NONE);
  const TwGameState *state = after (s, &watch, 0, 10);
  const TwLiveActor *guard = find_actor (state, game.guard_type);

  g_assert_cmpuint (state->area, ==, s->area);
  g_assert_true (tw_point_equal (state->position, (TwPoint){ 5 * TILE + TILE / 2, FLOOR * TILE }));
  g_assert_cmpint (state->health, ==, 8);
  g_assert_cmpuint (state->flags->len + state->items->len, ==, 0);
  g_assert_cmpuint (state->actors->len, ==, 1);
  g_assert_cmpuint (guard->placed, ==, game.guard);
  g_assert_cmpint (guard->position.x / TILE, ==, GUARD_COLUMN);
  g_assert_cmpint (guard->health, ==, 5);

  state = after (s, &watch, RIGHT, 540);
  g_assert_null (find_actor (state, game.guard_type));
  g_assert_cmpuint (state->weapon, ==, game.gun);
  g_assert_cmpint (tw_game_state_count_item (state, game.gun), ==, 1);
  g_assert_cmpint (state->position.x / TW_POSITION_PIXEL - state->camera.x, >, 0);
  g_assert_cmpint (state->position.x / TW_POSITION_PIXEL - state->camera.x, <, C64_VIEW_WIDTH);
  g_assert_false (state->faces_left);
  g_assert_true (after (s, &watch, LEFT, 4)->faces_left);
}

static void
test_no_actors (Scene *s, gconstpointer data)
{
  g_auto (Watch) watch = start (s, TW_ID_NONE);

  g_assert_false (tw_state_map_has_actors (watch.map));
  g_assert_false (tw_game_set_health (watch.map, &watch.memory, 1, NULL));
  teleport (s, &watch, s->area, (TwPoint){ 40 * TILE, 3 * TILE });
  g_assert_true (tw_point_equal (tw_game_state_get_tile (after (s, &watch, 0, 80)), (TwPoint){ 40, FLOOR }));
}

static void
test_write (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) watch = start (s, TW_ID_NONE);
  const TwGameState *state;

  g_assert_true (tw_game_set_flag (watch.map, &watch.memory, game.alarm, TRUE, NULL));
  g_assert_true (tw_game_set_item (watch.map, &watch.memory, game.key, 259, NULL));
  state = after (s, &watch, 0, 10);
  g_assert_cmpint (tw_game_state_count_item (state, game.key), ==, 259);
  g_assert_false (tw_game_state_has_flag (state, game.opened));

  g_assert_true (tw_game_set_item (watch.map, &watch.memory, game.key, 3, NULL));
  state = after (s, &watch, 0, 10);
  g_assert_cmpint (tw_game_state_count_item (state, game.key), ==, 2);
  g_assert_cmpuint (state->flags->len, ==, 1);
  g_assert_true (tw_game_state_has_flag (state, game.opened));
  g_assert_true (tw_game_set_flag (watch.map, &watch.memory, game.opened, FALSE, NULL));
  g_assert_false (is_on (s->machine, TW_KIND_FLAG, game.opened));

  g_assert_true (tw_game_set_health (watch.map, &watch.memory, 3, NULL));
  g_assert_true (tw_game_set_weapon (watch.map, &watch.memory, game.gun, NULL));
  after (s, &watch, FIRE, 2);
  state = after (s, &watch, 0, 40);
  g_assert_cmpint (state->health, ==, 3);
  g_assert_cmpint (find_actor (state, game.guard_type)->health, ==, 4);
}

static void
test_refusals (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) watch = start (s, TW_ID_NONE);
  g_autofree TwCpu *before = g_memdup2 (s->machine->cpu, sizeof (TwCpu));
  const TwGameMemory *memory = &watch.memory;
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_game_set_flag (watch.map, memory, game.unused, TRUE, &error));
  g_assert_cmpstr (error->message, ==, "Nothing in the running game uses \"Unused\".");
  g_assert_false (tw_game_set_flag (watch.map, memory, game.guard, TRUE, NULL));
  g_assert_false (tw_game_set_item (watch.map, memory, game.key, G_MAXINT16 + 1, NULL));
  g_assert_false (tw_game_set_item (watch.map, memory, game.guard_type, 1, NULL));
  g_assert_false (tw_game_set_weapon (watch.map, memory, game.key, NULL));
  g_assert_false (tw_game_set_health (watch.map, memory, 9, NULL));
  g_assert_false (tw_game_teleport (watch.map, memory, s->area, (TwPoint){ 80 * TILE, 0 }, NULL));
  g_assert_false (tw_game_teleport (watch.map, memory, game.key, ORIGIN, NULL));
  g_assert_cmpmem (before, sizeof (TwCpu), s->machine->cpu, sizeof (TwCpu));

  memset (s->machine->cpu->memory, 0xff, TW_CPU_MEMORY_SIZE);
  g_assert_null (tw_game_state_read (watch.map, memory, NULL));
  g_assert_false (tw_game_set_flag (watch.map, memory, game.alarm, FALSE, NULL));
}

static void
test_teleport (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) watch = start (s, TW_ID_NONE);
  const TwPoint there = { 30 * TILE + 80, FLOOR * TILE };
  const TwGameState *state;

  tw_game_set_item (watch.map, &watch.memory, game.key, 2, NULL);
  after (s, &watch, RIGHT | UP, 8);
  teleport (s, &watch, game.cellar, there);
  state = after (s, &watch, 0, 10);
  g_assert_cmpuint (state->area, ==, game.cellar);
  g_assert_true (tw_point_equal (state->position, there));
  g_assert_cmpuint (state->actors->len, ==, 0);
  g_assert_cmpint (tw_game_state_count_item (state, game.key), ==, 2);
}

static void
test_teleport_in_dialogue (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) watch = { 0 };

  set_entry_script (s, s->area, add_script (s, "freeze\nfade_out\nsay player, \"Wait.\"\nrelease"));
  watch = start (s, TW_ID_NONE);
  g_assert_cmpint (tw_game_state_get_tile (after (s, &watch, RIGHT, 40)).x, ==, 5);
  g_assert_cmpint (tw_machine_byte (s->machine, "blackout"), !=, 0);
  teleport (s, &watch, game.cellar, (TwPoint){ 30 * TILE, FLOOR * TILE });
  after (s, &watch, 0, 10);
  g_assert_cmpint (tw_machine_byte (s->machine, "blackout"), ==, 0);
  g_assert_cmpint (tw_game_state_get_tile (after (s, &watch, RIGHT, 40)).x, >, 32);
  g_assert_cmpint (tw_machine_byte (s->machine, "panel_taken"), ==, 0);
}

static int
footing_line (Scene *s, TwId id, int x, int y)
{
  TwSnapshot *snapshot = tw_test_snapshot (s->world);
  TwPoint position;

  if (!tw_find_footing (snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, id), (TwPoint){ x, y }, &position))
    return -1;
  g_assert_cmpint (position.x, ==, x * TILE + TILE / 2);
  return position.y / TW_POSITION_PIXEL;
}

static void
test_footing (Scene *s, gconstpointer data)
{
  const TwId id =
      tw_test_add_drawn_area (s->world, "Cave", (TwPoint){ 0, 20 }, ROWS (" ##", " # ", " # _", "####", "####"));

  g_assert_cmpint (footing_line (s, id, 0, 3), ==, 4 * TW_TILE_SIZE - 1);
  g_assert_cmpint (footing_line (s, id, 0, 9), ==, 9 * TW_TILE_SIZE);
  g_assert_cmpint (footing_line (s, id, 0, 10), ==, 9 * TW_TILE_SIZE);
  g_assert_cmpint (footing_line (s, id, 1, 9), ==, -1);
  g_assert_cmpint (footing_line (s, id, 2, 7), ==, -1);
  g_assert_cmpint (footing_line (s, id, 2, 9), ==, 9 * TW_TILE_SIZE);
  g_assert_cmpint (footing_line (s, id, 3, 8), ==, 8 * TW_TILE_SIZE + TW_TILE_SIZE / 2);
  g_assert_cmpint (footing_line (s, id, 0, -1), ==, -1);
  g_assert_cmpint (footing_line (s, id, 19, 3), ==, -1);
}

/* The second build numbers everything differently, and has an actor that starts hidden. */
static void
test_carry_over (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) old = start (s, add_setup (s, &game, 3, game.alarm, TW_ID_NONE));
  g_auto (Watch) new = { 0 };
  const TwGameState *played = after (s, &old, RIGHT, 540), *state;
  TwActor *guard = edit (s, TW_KIND_ACTOR, game.guard);

  guard->hidden = TRUE;
  keep (s, guard);
  add_item (s, "Coin");
  set_game_scripts (s, add_script (s, "b = count \"Coin\" + flag \"Unused\" + is_open \"Door\""),
                    tw_snapshot_game (tw_test_snapshot (s->world))->on_tick);
  add_door (s, game.cellar);
  new = start (s, TW_ID_NONE);
  g_assert_true (tw_game_carry_over (new.map, &new.memory, played, NULL));
  teleport (s, &new, s->area, (TwPoint){ 66 * TILE, FLOOR * TILE });
  state = after (s, &new, 0, 10);
  g_assert_false (g_bytes_equal (state->bits, played->bits));
  g_assert_true (tw_game_state_has_flag (state, game.opened));
  g_assert_cmpuint (state->flags->len, ==, 1);
  g_assert_cmpint (tw_game_state_count_item (state, game.key), ==, 2);
  g_assert_cmpint (global (s->machine, "a"), ==, 7);
  g_assert_null (find_actor (state, game.gun));
  teleport (s, &new, s->area, (TwPoint){ 5 * TILE, FLOOR * TILE });
  g_assert_null (find_actor (after (s, &new, 0, 10), game.guard_type));
}

static void
test_setup (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_auto (Watch) watch = start (s, add_setup (s, &game, 3, game.alarm, game.gun));
  g_auto (Watch) again = { 0 };
  const TwGameState *state;

  after (s, &watch, 0, 30);
  after (s, &watch, FIRE, 2);
  state = after (s, &watch, 0, 40);
  g_assert_true (tw_game_state_has_flag (state, game.opened));
  g_assert_cmpint (find_actor (state, game.guard_type)->health, ==, 4);

  again = start (s, keep (s, tw_game_state_make_setup (state, "Saved")));
  state = after (s, &again, 0, 0);
  g_assert_cmpuint (state->weapon, ==, game.gun);
  g_assert_cmpint (tw_game_state_count_item (state, game.key), ==, 2);
  g_assert_true (tw_game_state_has_flag (state, game.opened));
  g_assert_false (tw_game_state_has_flag (state, game.alarm));
}

static void
test_disarm_after_setup (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  TwActorType *first = tw_test_new_weapon (s->world, 2, FALSE);
  TwGame *settings = edit (s, TW_KIND_GAME, TW_ID_GAME);
  const TwId pistol = first->base.id;
  g_auto (Watch) watch = { 0 };

  tw_record_set_name (first, "Pistol");
  settings->weapon = keep (s, first);
  keep (s, settings);
  set_entry_script (s, s->area, add_script (s, "wait 10\ntake \"Gun\""));
  watch = start (s, add_setup (s, &game, 1, game.alarm, game.gun));
  g_assert_cmpuint (after (s, &watch, 0, 2)->weapon, ==, game.gun);
  g_assert_cmpuint (after (s, &watch, 0, 20)->weapon, ==, pistol);
}

static void
test_setup_and_saved_game (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  TwGame *settings = edit (s, TW_KIND_GAME, TW_ID_GAME);
  g_auto (Watch) watch = { 0 };

  settings->save_slots = 1;
  keep (s, settings);
  set_entry_script (s, s->area, add_script (s, "wait 4\ngive \"Key <b>&\", 10\nsave"));
  watch = start (s, add_setup (s, &game, 1, game.alarm, TW_ID_NONE));
  after (s, &watch, 0, 20);
  g_assert_cmpuint (s->machine->medium.writes, >, 0);
  tw_machine_restart (s->machine, 0);
  g_assert_cmpint (tw_game_state_count_item (after (s, &watch, 0, 0), game.key), ==, 1);
}

static TwBuild *
build (Scene *s, TwId setup)
{
  return tw_build (tw_test_snapshot (s->world), &(TwBuildOptions){ TW_TARGET_EASYFLASH, .setup = setup });
}

static void
test_setup_problems (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_autoptr (TwBuild) plain = build (s, TW_ID_NONE);
  const TwId setup = add_setup (s, &game, 1, game.unused, TW_ID_NONE);
  g_autoptr (TwBuild) unchosen = build (s, TW_ID_NONE);
  g_autoptr (TwBuild) chosen = build (s, setup);
  g_autoptr (TwBuild) missing = build (s, game.key);

  g_assert_true (g_bytes_equal (plain->image, unchosen->image));
  g_assert_null (tw_test_find_problem (unchosen->problems, "setup-left-out"));
  g_assert_cmpstr (tw_test_find_problem (chosen->problems, "setup-left-out")->message, ==,
                   "Nothing in the game uses \"Unused\", so set-up \"Late_game\" leaves it out.");
  g_assert_nonnull (chosen->image);
  g_assert_nonnull (tw_test_find_problem (missing->problems, "missing-setup"));
  g_assert_null (missing->image);
}

static void
test_command_line (Scene *s, gconstpointer data)
{
  const Game game = make_game (s);
  g_autoptr (TwBuild) expected = build (s, add_setup (s, &game, 3, game.alarm, game.gun));
  g_autofree char *project = tw_test_path ("game.twp"), *image = tw_test_path ("game.crt");
  g_autoptr (GBytes) written = NULL;

  g_assert_true (tw_project_save_as (s->world->project, project, NULL));
  for (int found = FALSE; found <= TRUE; found++) {
    g_auto (TwTestRun) run = tw_test_run (TW_BUILD_DIR "/tilewright-cli", "build", project, "--target", "easyflash",
                                          "-o", image, "--setup", found ? "Late_game" : "Early", NULL);

    g_assert_cmpint (run.status, ==, !found);
    g_assert_cmpint (strstr (run.err, "There is no set-up \"Early\"") == NULL, ==, found);
    g_assert_cmpint (g_file_test (image, G_FILE_TEST_EXISTS), ==, found);
  }
  written = tw_test_read (image);
  g_assert_true (g_bytes_equal (written, expected->image));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/state/read", test_read);
  ADD_SCENE ("/state/no-actors", test_no_actors);
  ADD_SCENE ("/state/write", test_write);
  ADD_SCENE ("/state/refusals", test_refusals);
  ADD_SCENE ("/state/teleport", test_teleport);
  ADD_SCENE ("/state/teleport-in-dialogue", test_teleport_in_dialogue);
  ADD_SCENE ("/state/footing", test_footing);
  ADD_SCENE ("/state/carry-over", test_carry_over);
  ADD_SCENE ("/setup/starts-a-game", test_setup);
  ADD_SCENE ("/setup/disarm", test_disarm_after_setup);
  ADD_SCENE ("/setup/saved-game", test_setup_and_saved_game);
  ADD_SCENE ("/setup/problems", test_setup_problems);
  ADD_SCENE ("/setup/command-line", test_command_line);
  return g_test_run ();
}
