/* The top-down walker and the ship on the real engine: their moves, shots and enemies, the tools, and their templates.
 */
#include "editor/lab/expectations.h"
#include "exporters/kit/arms.h"
#include "exporters/kit/linked.h"
#include "exporters/live/patch.h"
#include "exporters/reach/body.h"
#include "importers/template.h"
#include "model/playtest/joystick.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/kit-movement/trial.h"
#include "tests/support/cast.h"

#define TILE TW_TILE_SIZE
#define RECORDING "To the ending"
#define FLOOR "###################"
#define HALL "         @", "", "", "", "", ""

#define SET(trial, field, value)                                                                                       \
  do {                                                                                                                 \
    TwGame *game = tw_test_edit ((trial)->world->project, TW_KIND_GAME, TW_ID_GAME);                                   \
                                                                                                                       \
    game->field = (value);                                                                                             \
    tw_test_put ((trial)->world->project, game);                                                                       \
  } while (0)

typedef struct {
  TwPlayerKind kind;
  int gravity;
} Kind;

static const Kind walker = { TW_PLAYER_TOP_DOWN, 0 }, ship = { TW_PLAYER_SHIP, 0 }, lander = { TW_PLAYER_SHIP, 6 };

#define TRIAL(kind, ...) trial_new (kind, ROWS (__VA_ARGS__))

static TwTrial
trial_new (const Kind *kind, const char *const *rows)
{
  TwTrial trial = tw_trial_new (rows);

  SET (&trial, vehicle.kind, kind->kind);
  SET (&trial, vehicle.gravity, kind->gravity);
  return trial;
}

static void
run (TwMachine *machine, guint joystick, int turns)
{
  for (int i = 0; i < turns; i++)
    g_assert_true (tw_machine_turn (machine, joystick, NULL));
}

static TwBody
body (const TwMachine *machine)
{
  return tw_body_read (machine->cpu->memory);
}

static int
of_actor (const TwMachine *machine, const char *label, int slot)
{
  return tw_machine_at (machine, label)[slot];
}

static void
place (TwTrial *trial, TwActorType *type, TwPoint tile)
{
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, trial->area, "Foe");

  actor->type = tw_test_put (trial->world->project, type);
  actor->at = (TwPoint){ tile.x, tile.y + 1 };
  tw_test_put (trial->world->project, actor);
}

static TwId
put_script (TwTrial *trial, const char *text)
{
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Script");

  g_free (script->text);
  script->text = g_strdup (text);
  return tw_test_put (trial->world->project, script);
}

static void
add_script (TwTrial *trial, const char *text)
{
  const TwId id = put_script (trial, text);

  SET (trial, on_start, id);
}

static void
test_walking (void)
{
  g_auto (TwTrial) trial = TRIAL (&walker, HALL);
  g_autoptr (TwMachine) machine = tw_trial_start (&trial);
  const TwBody start = body (machine);

  run (machine, 0, 20);
  g_assert_cmpint (body (machine).y, ==, start.y);
  run (machine, UP, 10);
  g_assert_cmpint (body (machine).y, ==, start.y - 10 * 24);
  run (machine, DOWN | LEFT, 10);
  g_assert_cmpint (body (machine).x, ==, start.x - 10 * 17);
  g_assert_cmpint (body (machine).y, ==, start.y - 10 * 24 + 10 * 17);
  g_assert_cmpint (tw_machine_byte (machine, "actor_facing"), ==, C64_FACING_LEFT);
  run (machine, UP | LEFT, 200);
  g_assert_cmpint (player_x (machine), <=, 6);
  g_assert_cmpint (player_y (machine), >=, 12);
  g_assert_cmpint (player_y (machine), <=, 13);
}

static void
test_ground (void)
{
  g_auto (TwTrial) trial = TRIAL (&walker, "#^#", "#@~~~~>>>>>#", "############");
  const TwArea *area = tw_snapshot_get (tw_test_snapshot (trial.world), TW_KIND_AREA, trial.area);
  TwTile *belt = tw_test_edit (trial.world->project, TW_KIND_TILE, tw_grid_get (&area->grid, 6, trial.start.y));
  g_autoptr (TwMachine) machine = NULL;
  int x, y;

  belt->collision = TW_COLLISION_CONVEYOR_RIGHT;
  tw_test_put (trial.world->project, belt);
  machine = tw_trial_start (&trial);
  y = player_y (machine);
  run (machine, UP, 8);
  g_assert_cmpint (player_y (machine), >=, y - 2); /* the hazard has sent them back */
  run (machine, RIGHT, 10);
  x = body (machine).x;
  run (machine, RIGHT, 10);
  g_assert_cmpint (body (machine).x, ==, x + 10 * 12);
  run (machine, RIGHT, 84);
  x = player_x (machine);
  run (machine, 0, 20);
  g_assert_cmpint (player_x (machine), ==, x + 20);
}

static void
test_corners (void)
{
  g_auto (TwTrial) trial = TRIAL (&walker, "", "## ##", "  @");
  g_autoptr (TwMachine) machine = tw_trial_start (&trial);

  run (machine, RIGHT, 6);
  run (machine, UP, 30);
  g_assert_cmpint (player_y (machine), <, 9 * TILE);
}

static void
test_flying (void)
{
  g_auto (TwTrial) trial = TRIAL (&ship, HALL);
  g_autoptr (TwMachine) machine = NULL, dragged = tw_trial_start (&trial);

  SET (&trial, vehicle.drag, 0);
  machine = tw_trial_start (&trial);
  run (machine, UP, 8);
  run (machine, RIGHT, 16);
  g_assert_cmpint (body (machine).heading, ==, 64);
  g_assert_cmpint (body (machine).speed_y, ==, -8 * 20 / 16);
  g_assert_cmpint (body (machine).speed_x, ==, 0);
  run (machine, UP, 40);
  g_assert_cmpint (body (machine).speed_x, ==, 40); /* its top speed */

  run (dragged, UP, 8);
  run (dragged, 0, 60);
  g_assert_cmpint (body (dragged).speed_y, ==, -6);
}

static void
test_crashing (void)
{
  g_auto (TwTrial) high = TRIAL (&lander, "   @", "", "", "", "", "", "", "", FLOOR);
  g_auto (TwTrial) low = TRIAL (&lander, "   @", "", FLOOR);
  g_autoptr (TwMachine) hard = tw_trial_start (&high), soft = tw_trial_start (&low);
  const int health = tw_machine_byte (hard, "actor_health");
  int speed = 0;

  for (int i = 0; i < 200 && body (hard).speed_y >= 0; i++) {
    speed = (guint8) body (hard).speed_y;
    run (hard, 0, 1);
  }
  g_assert_cmpint (ABS (body (hard).speed_y + speed / 2), <=, 1);
  g_assert_cmpint (tw_machine_byte (hard, "actor_health"), ==, health - 1);
  run (soft, 0, 250);
  g_assert_cmpint (tw_machine_byte (soft, "actor_health"), ==, health);
  g_assert_cmpint (player_y (soft), ==, 10 * TILE);
}

static void
assert_shot (TwMachine *machine, guint joystick, int across, int down)
{
  const int slot = C64_FIRST_SHOT;

  run (machine, 0, 80);
  run (machine, joystick | FIRE, 1);
  g_assert_cmpint (of_actor (machine, "actor_sprite_high", slot), !=, 0);
  g_assert_cmpint ((gint8) of_actor (machine, "actor_speed_x", slot) * 10 / of_actor (machine, "actor_pace", slot), ==,
                   across);
  g_assert_cmpint ((gint8) of_actor (machine, "actor_speed_y", slot) * 10 / of_actor (machine, "actor_pace", slot), ==,
                   down);
}

static void
test_shots (gconstpointer combat)
{
  g_auto (TwTrial) trial = TRIAL (&walker, HALL);
  g_autoptr (TwMachine) walking = NULL, flying = NULL;

  tw_trial_arm (&trial, 8);
  SET (&trial, combat.on, combat != NULL);
  SET (&trial, vehicle.strafe, TRUE);
  walking = tw_trial_start (&trial);
  assert_shot (walking, DOWN, 0, 10);
  assert_shot (walking, UP | LEFT, -7, -7);
  assert_shot (walking, RIGHT, 10, 0);
  run (walking, FIRE | LEFT, 10);
  assert_shot (walking, 0, 10, 0);

  SET (&trial, vehicle.kind, TW_PLAYER_SHIP);
  flying = tw_trial_start (&trial);
  assert_shot (flying, 0, 0, -10);
  run (flying, LEFT, 20);
  assert_shot (flying, 0, -9, 3);
}

static void
test_pictures (void)
{
  static const TwPart part = { 0 };
  g_auto (TwTrial) trial = TRIAL (&walker, HALL);
  const TwId sprite = tw_test_add_scribbled_sprite (trial.world, "Hero", &part, 1, (TwPoint){ 12, 21 }, 1);
  const char *const names[] = { "Walk-Up", "stand-down", "turn-0", "turn-4", "thrust-4" };
  g_autoptr (TwMachine) walking = NULL, flying = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    tw_test_animate (trial.world, sprite, names[i], TW_REPEAT_LOOP, 4);
  tw_test_set_player (trial.world, sprite, TW_ID_NONE);
#define ASSERT_SHOWS(machine, name)                                                                                    \
  g_assert_cmpint (tw_machine_byte (machine, "actor_animation"), ==, tw_find_pose ((machine)->snapshot, sprite, name))
  walking = tw_trial_start (&trial);
  run (walking, UP, 2);
  ASSERT_SHOWS (walking, "Walk-Up");
  run (walking, DOWN, 2);
  g_assert_cmpint (tw_machine_byte (walking, "actor_animation"), ==, C64_ANIMATION_RUN);
  run (walking, 0, 2);
  ASSERT_SHOWS (walking, "stand-down");

  SET (&trial, vehicle.kind, TW_PLAYER_SHIP);
  flying = tw_trial_start (&trial);
  run (flying, UP, 2);
  ASSERT_SHOWS (flying, "turn-0");
  run (flying, LEFT | UP, 12);
  ASSERT_SHOWS (flying, "thrust-4");
  g_assert_cmpint (tw_machine_byte (flying, "actor_facing"), ==, C64_FACING_LEFT);
}

/* The tiles that the first actor is in. It must keep off walls and hazards. */
static TwRect
watch (TwMachine *machine, int turns)
{
  const TwGrid *grid = &tw_machine_area (machine)->source->grid;
  TwRect seen = { 0 };

  run (machine, 0, 4);
  for (int i = 0; i < turns; i++) {
    const TwRect at = { of_actor (machine, "actor_x_high", 1), of_actor (machine, "actor_y_high", 1) - 1, 1, 1 };
    const TwTile *tile = tw_snapshot_get (machine->snapshot, TW_KIND_TILE, tw_grid_get (grid, at.x, at.y));

    g_assert_true (tile == NULL || tile->collision == 0);
    seen = i > 0 ? tw_rect_union (seen, at) : at;
    run (machine, 0, 1);
  }
  return seen;
}

static TwMachine *
start_with_enemy (TwTrial *trial, TwBehaviour behaviour, int range)
{
  TwActorType *type = tw_test_new_type (trial->world, "Foe", behaviour);

  type->speed = 32;
  type->range = range;
  type->damage = 1;
  tw_trial_arm (trial, 8);
  place (trial, type, trial->goal);
  return tw_trial_start (trial);
}

static void
test_enemies (void)
{
  g_auto (TwTrial) round = TRIAL (&walker, "######", "#*   ^  @", "#    #", "#    #", "######");
  g_auto (TwTrial) beat = TRIAL (&ship, "       *", "", "", "", "@");
  g_auto (TwTrial) maze = TRIAL (&walker, "", "      #", "  @   #   *", "      ^", "      #", "");
  g_autoptr (TwMachine) walking = start_with_enemy (&round, TW_BEHAVIOUR_WALKER, 1);
  g_autoptr (TwMachine) patrolling = start_with_enemy (&beat, TW_BEHAVIOUR_PATROLLER, 2);
  g_autoptr (TwMachine) chasing = start_with_enemy (&maze, TW_BEHAVIOUR_CHASER, 12);
  TwRect seen = watch (walking, 150);

  g_assert_true (seen.x == 1 && seen.y == 7 && seen.width == 4 && seen.height == 3);
  seen = watch (patrolling, 200);
  g_assert_true (seen.x == 5 && seen.y == 6 && seen.width == 5 && seen.height == 1);
  watch (chasing, 140);
  g_assert_cmpint (tw_machine_byte (chasing, "actor_health"), <, 8);
  g_assert_cmpstr (tw_trial_problems (&maze), ==, "");
}

static void
test_drops (void)
{
  g_auto (TwTrial) trial = TRIAL (&walker, "   *", "", "", "   @", "", "", "");
  TwActorType *type = tw_test_new_type (trial.world, "Foe", TW_BEHAVIOUR_TURRET);
  g_autoptr (TwMachine) machine = NULL;

  type->health = 1;
  tw_test_add_choice (
      type->drops, tw_test_put (trial.world->project, tw_test_new_type (trial.world, "Coin", TW_BEHAVIOUR_PICKUP)), 1);
  tw_trial_arm (&trial, 8);
  place (&trial, type, trial.goal);
  machine = tw_trial_start (&trial);
  run (machine, 0, 20);
  run (machine, FIRE, 120);
  g_assert_cmpint (of_actor (machine, "actor_flags", 1) & C64_TYPE_PICKUP, !=, 0);
  g_assert_cmpint (of_actor (machine, "actor_y_high", 1), ==, trial.goal.y + 1);
}

static void
test_scripts (void)
{
  g_auto (TwTrial) trial = TRIAL (&walker, "  *", "", "    ###", "", "  @", "");
  g_autoptr (TwMachine) machine = NULL;

  place (&trial, tw_test_new_type (trial.world, "Friend", TW_BEHAVIOUR_SCRIPT), trial.goal);
  add_script (&trial, "walk \"Foe\", 5, 10\nwalk player, 9, 9\nface player, left");
  machine = tw_trial_start (&trial);
  watch (machine, 300);
  g_assert_cmpint (of_actor (machine, "actor_x_high", 1), ==, 5);
  g_assert_cmpint (of_actor (machine, "actor_y_high", 1), ==, 10);
  g_assert_cmpint (player_x (machine) / TILE, ==, 9);
  g_assert_cmpint (body (machine).heading, ==, 192);
}

/* It comes from a spawn point, and chases like a placed one. */
static void
test_spawn_point (void)
{
  g_auto (TwTrial) trial = TRIAL (&walker, "            *", "", "", "   @", "", "");
  TwSpawnPoint *point = tw_record_new (TW_KIND_SPAWN_POINT, trial.area, "");
  TwActorType *type = tw_test_new_type (trial.world, "Foe", TW_BEHAVIOUR_CHASER);
  g_autoptr (TwMachine) machine = NULL;

  type->range = 15;
  type->damage = 1;
  point->at = trial.goal;
  point->respawn_distance = 0;
  tw_test_add_choice (point->enemies, tw_test_put (trial.world->project, type), 1);
  tw_test_put (trial.world->project, point);
  tw_trial_arm (&trial, 8);
  machine = tw_trial_start (&trial);
  run (machine, 0, 260);
  g_assert_cmpint (tw_machine_byte (machine, "actor_health"), <, 8);
}

static void
test_talking (gconstpointer kind)
{
  g_auto (TwTrial) trial = TRIAL (kind, "   @*", "", "");
  TwActorType *type = tw_test_new_type (trial.world, "Friend", TW_BEHAVIOUR_TALKER);
  const guint use = kind == &walker ? UP : DOWN;
  g_autoptr (TwMachine) machine = NULL;

  type->script = put_script (&trial, "say \"Hello\"");
  place (&trial, type, trial.goal);
  machine = tw_trial_start (&trial);
  run (machine, 0, 10);
  run (machine, use ^ (UP | DOWN), 1);
  run (machine, 0, 6);
  g_assert_cmpint (tw_machine_byte (machine, "panel_taken"), ==, 0);
  run (machine, use, 6);
  g_assert_cmpint (tw_machine_byte (machine, "panel_taken"), !=, 0);
}

static void
test_checkpoint (gconstpointer kind)
{
  g_auto (TwTrial) trial = TRIAL (kind, HALL);
  g_autoptr (TwMachine) machine = NULL;
  TwBody kept;

  add_script (&trial, "if not flag \"Kept\"\nwait 20\nset \"Kept\"\nsave\nwait 30\nhurt player, 255\nend");
  tw_test_put (trial.world->project, tw_record_new (TW_KIND_FLAG, TW_ID_NONE, "Kept"));
  SET (&trial, save_slots, 1);
  machine = tw_machine_start (tw_trial_snapshot (&trial), &(TwBuildOptions){ 0 }, NULL);
  run (machine, UP, 12);
  while (machine->medium.writes == 0)
    run (machine, 0, 1);
  kept = body (machine);
  run (machine, RIGHT | UP, 40);
  g_assert_cmpint (tw_machine_byte (machine, "player_down"), >, 0);
  run (machine, 0, 100);
  g_assert_cmpint (body (machine).x, ==, kept.x);
  g_assert_cmpint (ABS (body (machine).y - kept.y), <=, C64_PIXEL);
  g_assert_true (tw_machine_reset (machine, 0, NULL));
  run (machine, 0, 10);
  g_assert_cmpint (ABS (body (machine).y - kept.y), <=, C64_PIXEL);
  g_assert_cmpint (player_y (machine), <, trial.start.y * TILE + 10);
}

static void
test_live_link (gconstpointer kind)
{
  g_auto (TwTrial) trial = TRIAL (kind, HALL);
  g_autoptr (TwMachine) machine = tw_trial_start (&trial);
  g_autoptr (TwBuild) before = tw_build_draft (tw_trial_snapshot (&trial), &(TwBuildOptions){ 0 }, NULL), after = NULL;

  run (machine, UP, 4);
  SET (&trial, vehicle.walk_speed, 17);
  SET (&trial, vehicle.top_speed, 17);
  after = tw_build_draft (tw_trial_snapshot (&trial), &(TwBuildOptions){ 0 }, NULL);
  g_assert_cmpstr (tw_patch_game (before, after, machine->cpu), ==, NULL);
  run (machine, UP, 24);
  g_assert_cmpint (body (machine).speed_y, ==, -17);
}

static void
test_reach (gconstpointer kind)
{
  g_auto (TwTrial) open =
      TRIAL (kind, "#########", "#*#     #", "# # ### #", "# # #   #", "# # # ###", "#   #  @#", "#########");
  g_auto (TwTrial) shut = TRIAL (kind, "#######", "#*^   #", "#^#  @#", "#######");

  g_assert_true (tw_trial_reaches (&open));
  g_assert_false (tw_trial_reaches (&shut));
}

static void
test_weak_thrust (void)
{
  g_auto (TwTrial) trial = TRIAL (&lander, "   *", "", "", "   @", FLOOR);

  g_assert_true (tw_trial_reaches (&trial));
  SET (&trial, vehicle.thrust, lander.gravity);
  g_assert_false (tw_trial_reaches (&trial));
  tw_assert_contains (tw_trial_problems (&trial), "weak-thrust");
  trial.movement.grapple = TRUE;
  tw_assert_contains (tw_trial_problems (&trial), "side-on-only");
}

/* Through three areas by gaps of one tile, and back by a door. */
static void
test_ways_out (gconstpointer kind)
{
  g_auto (TwTrial) trial =
      TRIAL (kind, FLOOR, "#", "#", "#", "#                 #", "#               @", FLOOR, "", "", "", FLOOR);
  const TwId above = tw_test_add_drawn_area (trial.world, "Above", (TwPoint){ 19, -11 },
                                             ROWS ("#######", "#     #", "#     #", "### ###"));

  tw_test_add_drawn_area (
      trial.world, "Right", (TwPoint){ 19, 0 },
      ROWS ("### ###", "#     #", "#     #", "#     #", "#     #", "      #", "#######", "", "", "", FLOOR));
  tw_test_link (trial.world, tw_test_add_object (trial.world, above, TW_OBJECT_DOOR, (TwRect){ 5, 9, 1, 1 }),
                tw_test_add_object (trial.world, trial.area, TW_OBJECT_DOOR, (TwRect){ 3, 9, 1, 1 }));
  trial.goal = (TwPoint){ 6, 9 };
  g_assert_null (strstr (tw_trial_problems (&trial), "unreachable"));
  g_assert_true (tw_trial_reaches (&trial));
}

static void
test_template (gconstpointer name)
{
  g_autofree char *line = g_strconcat ("new p.twp --template ", name, NULL);
  g_autoptr (TwProject) project = tw_template_load (name, NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwRecording *recording = tw_snapshot_find (snapshot, TW_KIND_RECORDING, RECORDING);
  g_autoptr (GByteArray) joystick = tw_joystick_read (recording->joystick, NULL);
  g_autoptr (TwBuild) build = tw_replay_build (snapshot, recording, TW_TARGET_EASYFLASH, NULL);
  g_autoptr (TwMachine) machine = tw_machine_start (snapshot, &build->options, NULL);
  const TwGameMemory memory = tw_game_memory_of_cpu (machine->cpu);
  g_autoptr (TwGameState) state = NULL;
  g_autoptr (cJSON) json = NULL;

  tw_test_cli (0, line, NULL);
  json = tw_test_cli_json (0, "check p.twp --json", NULL);
  tw_test_assert_json (json, "problems", "[]");
  for (guint i = 0; i < joystick->len; i++)
    run (machine, joystick->data[i], 1);
  state = tw_game_state_read (build->state_map, &memory, NULL);
  g_assert_true (tw_game_state_has_flag (state, tw_snapshot_game (snapshot)->ending));
}

/* Give or take a tenth. */
static void
test_bytes (void)
{
  static const struct {
    const char *template, *module;
    int bytes;
  } figures[] = {
    { "top-down", "top-down", 123 }, { "top-down", "free-move", 266 }, { "top-down", "heading", 297 },
    { "top-down", "roamer", 535 },   { "ship", "ship", 303 },          { "ship", "roamer", 0 },
    { "starter", "free-move", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++) {
    g_autoptr (TwProject) project = tw_template_load (figures[i].template, NULL);
    g_autoptr (GPtrArray) problems = tw_problems_new ();
    g_autoptr (TwCompiledGame) game = tw_compile (tw_project_peek (project), TW_ID_NONE, ORIGIN, problems);
    const int bytes = (int) tw_kit_module_size (game, figures[i].module);

    g_test_message ("%s in %s: %d bytes", figures[i].module, figures[i].template, bytes);
    g_assert_cmpint (ABS (bytes - figures[i].bytes), <=, figures[i].bytes / 10);
  }
}

/* The player's middle never gets out of the area, or into a wall. */
static void
test_random_play (gconstpointer name)
{
  g_autoptr (TwProject) project = tw_template_load (name, NULL);
  g_autoptr (TwMachine) machine = tw_machine_start (tw_project_peek (project), &(TwBuildOptions){ 0 }, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint joystick = 0;

  for (int i = 0; i < (g_test_slow () ? 200000 : 2000); i++) {
    const TwGrid *grid = &tw_machine_area (machine)->source->grid;
    const TwPoint at = { player_x (machine) / TILE, MAX (player_y (machine) - 6, 0) / TILE };
    const TwTile *tile = tw_snapshot_get (machine->snapshot, TW_KIND_TILE, tw_grid_get (grid, at.x, at.y));

    g_assert_true (at.x < grid->width && at.y < grid->height);
    g_assert_false (tile->collision & TW_COLLISION_WALL);
    joystick = g_rand_int_range (rand, 0, 16) == 0 ? g_rand_int (rand) & C64_JOY_ALL : joystick;
    run (machine, joystick, 1);
  }
}

static void
test_in_vice (gconstpointer name)
{
  g_autofree char *line = g_strconcat ("new p.twp --template ", name, NULL);

  tw_test_cli (0, line, NULL);
  for (int ntsc = 0; ntsc <= 1; ntsc++) {
    g_autoptr (cJSON) json = tw_test_cli_json (
        0, ntsc ? "playtest p.twp '" RECORDING "' --json --ntsc" : "playtest p.twp '" RECORDING "' --json", NULL);
    const int frames = cJSON_GetObjectItem (json, "frames")->valueint;

    tw_test_assert_json (json, "passed", "true");
    g_assert_cmpint (cJSON_GetArraySize (cJSON_GetObjectItem (json, "lost_frames")), <, ntsc ? frames / 100 : 1);
  }
}

static void
add_case (const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", group, name);

  g_test_add_data_func (path, data, test);
}

int
main (int argc, char **argv)
{
  const Kind *const kinds[] = { &walker, &ship, &lander };
  const char *const names[] = { "top-down", "ship", "lander" };

  tw_test_init (&argc, &argv);
  g_test_add_func ("/top-down/walking", test_walking);
  g_test_add_func ("/top-down/ground", test_ground);
  g_test_add_func ("/top-down/corners", test_corners);
  g_test_add_func ("/top-down/drops", test_drops);
  g_test_add_func ("/top-down/scripts", test_scripts);
  g_test_add_func ("/top-down/spawn-point", test_spawn_point);
  g_test_add_func ("/both/bytes", test_bytes);
  g_test_add_func ("/ship/flying", test_flying);
  g_test_add_func ("/lander/crashing", test_crashing);
  g_test_add_func ("/lander/weak-thrust", test_weak_thrust);
  g_test_add_func ("/both/pictures", test_pictures);
  g_test_add_func ("/both/enemies", test_enemies);
  add_case ("both", "shots", NULL, test_shots);
  add_case ("both", "combat", "on", test_shots);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    add_case (names[i], "reach", kinds[i], test_reach);
    add_case (names[i], "ways-out", kinds[i], test_ways_out);
    if (kinds[i] == &lander)
      continue;
    add_case (names[i], "talking", kinds[i], test_talking);
    add_case (names[i], "checkpoint", kinds[i], test_checkpoint);
    add_case (names[i], "live-link", kinds[i], test_live_link);
    add_case (names[i], "template", names[i], test_template);
    add_case (names[i], "random-play", names[i], test_random_play);
    if (g_test_slow ())
      add_case (names[i], "in-vice", names[i], test_in_vice);
  }
  return g_test_run ();
}
