/* The movement search against the whole engine: what it finds can be played, and what can be played it finds. */
#include "exporters/reach/arc.h"
#include "exporters/reach/graph-private.h"
#include "model/error.h"
#include "tests/c64runtime/machine.h"
#include "tests/features/moves/rooms.h"
#include "tests/support/cast.h"
#include "tests/support/support.h"

#define ORIGIN ((TwPoint){ 0, 0 })
#define START ((TwPoint){ 0, 9 })
#define RANDOM_START ((TwPoint){ 0, 14 })

static void
arm (TwTestWorld *world)
{
  tw_test_arm_player (world, 3, tw_test_put (world->project, tw_test_new_weapon (world, 1, FALSE)));
}

/* The rows' `*` is the goal. If the graph reaches it, so must the pilot. */
static gboolean
reaches (gboolean armed, const char *const *rows)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_auto (GStrv) plain = g_strdupv ((char **) rows);
  const int count = (int) g_strv_length (plain), top = MAX (TW_SCREEN_HEIGHT - count, 0);
  g_autoptr (TwTestReach) reach = NULL;
  g_autoptr (TwPilot) pilot = NULL;
  TwPoint goal = { 0 }, start = { 0 };
  TwId area;

  for (int y = 0; y < count; y++) {
    for (char *mark; (mark = strpbrk (plain[y], "*@")) != NULL; *mark = ' ')
      *(*mark == '*' ? &goal : &start) = (TwPoint){ (int) (mark - plain[y]), top + y };
  }
  if (armed)
    arm (world);
  area = tw_test_add_drawn_area (world, "Room", ORIGIN, (const char *const *) plain);
  reach = tw_test_reach_new (tw_test_snapshot (world), area, start);
  if (!tw_test_can_stand (reach, area, goal.x, goal.y))
    return FALSE;
  pilot = tw_pilot_new (reach->machine, reach->moves);
  tw_test_go (pilot, tw_test_reach_area (reach, area), goal, TRUE);
  return TRUE;
}

static void
test_obstacles (void)
{
  // clang-format off
  for (int armed = FALSE; armed <= TRUE; armed++) {
    g_assert_true (reaches (armed, TW_ROWS ("   *", "   #", "   #", "@  #", "####")));
    g_assert_false (reaches (armed, TW_ROWS ("   *", "   #", "   #", "   #", "@  #", "####")));
    g_assert_true (reaches (armed, TW_ROWS ("@      *", "##     #", "##^^^^^#", "########")));
    g_assert_false (reaches (armed, TW_ROWS ("@       *", "##      #", "##^^^^^^#", "#########")));
    g_assert_true (reaches (armed, TW_ROWS ("@             *", "#  #   #   #  #", "#^^#^^^#^^^#^^#", "###############")));
    g_assert_true (reaches (armed, TW_ROWS ("*", "##", "", "@", "##", "", "^^^^^^^^", "########")));
    g_assert_true (reaches (armed, TW_ROWS ("@", "##", "", "", "*", "##", "", "^^^^^^^^", "########")));
    g_assert_false (reaches (armed, TW_ROWS ("   #", "   #", "   #", "   #", "@    *", "######")));
    g_assert_true (reaches (armed, TW_ROWS ("    *", "   T#", "   H", "   H", "   H", "   H", "", "@", "######")));
    g_assert_true (reaches (armed, TW_ROWS ("      *", "     s=", "    s", "   s", "  s", "@s", "#######")));
    g_assert_true (reaches (armed, TW_ROWS ("     *", "     #", "~~~~~#", "~~~~~#", "~~~~~#", "~~~~~#", "@~~~~#", "######")));
    g_assert_true (reaches (armed, TW_ROWS ("@     *", "<<<<<<<")));
    g_assert_true (reaches (armed, TW_ROWS (" ^#", "  #", " *#", "@##", "###")));
    /* A shaft that needs steering twice */
    g_assert_true (reaches (armed, TW_ROWS ("@", "#    #", "#    #", "#    #", "#    #", "#^^^ #", "#### #", "#    #", "#    #", "#    #",
                                            "#    #", "#    #", "#    #", "#    #", "#    #", "#    #", "# ^^^#", "# ####", "#    #", "#    #", "#  * #", "######")));
  }
  /* Only fire jumps off a ladder. */
  g_assert_true (reaches (FALSE, TW_ROWS ("  #", "  #", "  H", "  H  *", "  H  #", "  H", "  H", "  H", "@ H", "######")));
  g_assert_false (reaches (TRUE, TW_ROWS ("  #", "  #", "  H", "  H  *", "  H  #", "  H", "  H", "  H", "@ H", "######")));
  // clang-format on
}

static GArray *
near_misses (const TwTestReach *reach, TwId area)
{
  TwGraph *graph = tw_moves_graph (reach->moves, reach->machine->game, tw_test_reach_area (reach, area), NULL);
  const guint count = tw_graph_count_spots (graph);
  g_autofree guint8 *reached = g_malloc (count);

  for (guint i = 0; i < count; i++)
    reached[i] = g_hash_table_contains (reach->reached, tw_graph_spot (graph, i));
  return tw_graph_find_near_misses (graph, reached, count);
}

static void
put_platform (TwTestWorld *world, TwId id, TwPoint at, TwSlope slope)
{
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);

  area->grid.cells[at.y * area->grid.width + at.x] =
      tw_test_add_tile (world, (TwChar[4]){ 0 }, TW_COLLISION_GROUND, slope);
  tw_test_put (world->project, area);
}

/* Whether the whole game lands on a platform after a jump from under it, with the take-off this much higher. */
static gboolean
lands_from (TwTestWorld *world, TwId area, TwPoint tile, int lift)
{
  g_autoptr (TwMachine) machine = tw_machine_new (tw_test_snapshot (world), area, tile);
  const int floor = tw_machine_word (machine, "player_y");

  tw_put_word (tw_machine_at (machine, "player_y"), floor - lift * C64_PIXEL);
  for (int i = 0; i < 60; i++)
    tw_machine_frame (machine, C64_JOY_FIRE);
  return tw_machine_word (machine, "player_y") < floor;
}

static void
test_one_pixel_too_high (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId area = tw_test_add_drawn_area (world, "Room", ORIGIN, TW_ROWS ("###################"));
  g_autoptr (TwTestReach) reach = NULL, repaired = NULL;
  g_autoptr (GArray) misses = NULL, none = NULL;
  const TwNearMiss *miss;

  put_platform (world, area, (TwPoint){ 8, 6 }, TW_SLOPE_HALF); /* 56 pixels up */
  g_assert_false (lands_from (world, area, (TwPoint){ 8, 9 }, 0));
  g_assert_true (lands_from (world, area, (TwPoint){ 8, 9 }, 1));
  reach = tw_test_reach_new (tw_test_snapshot (world), area, START);
  g_assert_false (tw_test_can_stand (reach, area, 8, 6));
  misses = near_misses (reach, area);
  g_assert_cmpuint (misses->len, ==, 1);
  miss = &g_array_index (misses, TwNearMiss, 0);
  g_assert_cmpint (miss->pixels, ==, 1);
  g_assert_true (tw_point_equal (miss->ledge, (TwPoint){ 8, 6 }));
  g_assert_true (tw_point_equal (miss->from, (TwPoint){ 8, 9 }));

  put_platform (world, area, (TwPoint){ 8, 6 }, TW_SLOPE_DOWN_LOW); /* which falls from 56 to 49 */
  repaired = tw_test_reach_new (tw_test_snapshot (world), area, START);
  g_assert_true (tw_test_can_stand (repaired, area, 8, 6));
  none = near_misses (repaired, area);
  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_wall_too_high (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId area = tw_test_add_drawn_area (world, "Room", ORIGIN, TW_ROWS ("   #", "   #", "   #", "   #", "####"));
  g_autoptr (TwTestReach) reach = tw_test_reach_new (tw_test_snapshot (world), area, START);
  g_autoptr (GArray) misses = near_misses (reach, area);

  g_assert_cmpuint (misses->len, ==, 1);
  g_assert_cmpint (g_array_index (misses, TwNearMiss, 0).pixels, ==, 4);
}

static void
test_arc (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId id = tw_test_add_drawn_area (world, "Room", ORIGIN, TW_ROWS ("#", "#  ^^", "###################"));
  const TwArea *area = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_AREA, id);
  g_autoptr (TwJumps) jumps = tw_jumps_new (tw_test_snapshot (world), area, (TwPoint){ 9, 2 });
  g_autoptr (TwMachine) machine = tw_machine_new (tw_test_snapshot (world), id, (TwPoint){ 9, 9 });
  const GArray *right = jumps->arcs[2].points;

  g_assert_cmpint (jumps->height, ==, 53);
  g_assert_true (jumps->arcs[0].hazard);
  g_assert_true (jumps->arcs[2].lands);
  g_assert_cmpuint (right->len, >, 40);
  for (guint i = 1; i < right->len; i++) {
    const TwPoint point = g_array_index (right, TwPoint, i);

    tw_machine_frame (machine, C64_JOY_RIGHT | (point.y < jumps->feet.y ? C64_JOY_FIRE : 0));
    g_assert_cmpint (tw_machine_word (machine, "player_x") / C64_PIXEL, ==, point.x);
    g_assert_cmpint (tw_machine_word (machine, "player_y") / C64_PIXEL, ==, point.y);
  }
  g_assert_null (tw_jumps_new (tw_test_snapshot (world), area, (TwPoint){ 0, 9 }));
  g_assert_null (tw_jumps_new (tw_test_snapshot (world), area, (TwPoint){ -1, 0 }));
}

/* A gate of wall that a lever takes away, and behind it a door that a second lever unlocks. */
static void
test_objects (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId hall = tw_test_add_drawn_area (world, "Hall", ORIGIN, TW_ROWS ("######", "", "", "###################"));
  const TwId vault = tw_test_add_drawn_area (world, "Vault", (TwPoint){ 40, 0 }, TW_ROWS ("###################"));
  const TwId wall = tw_test_add_tile (world, (TwChar[4]){ 0 }, TW_COLLISION_WALL, TW_SLOPE_FLAT);
  const TwId air = tw_test_add_tile (world, (TwChar[4]){ 0 }, 0, TW_SLOPE_FLAT);
  const TwId gate = tw_test_add_object (world, hall, TW_OBJECT_SCENERY, (TwRect){ 5, 8, 1, 2 });
  const TwId door = tw_test_add_object (world, hall, TW_OBJECT_DOOR, (TwRect){ 15, 8, 1, 2 });
  const TwShapeFrame frames[] = { { tw_test_add_shape (world, 1, 2, (TwId[]){ wall, wall }) },
                                  { tw_test_add_shape (world, 1, 2, (TwId[]){ air, air }) } };
  TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, gate);
  const TwPoint levers[] = { { 2, 9 }, { 9, 9 } };
  g_autoptr (TwTestReach) reach = NULL;
  g_autoptr (TwPilot) pilot = NULL;

  g_array_append_vals (object->frames, frames, G_N_ELEMENTS (frames));
  tw_test_put (world->project, object);
  tw_test_link (world, door, tw_test_add_object (world, vault, TW_OBJECT_DOOR, (TwRect){ 3, 8, 1, 2 }));
  for (int i = 0; i < 2; i++) {
    object = tw_test_edit (world->project, TW_KIND_OBJECT,
                           tw_test_add_object (world, hall, TW_OBJECT_SWITCH, (TwRect){ levers[i].x, 9, 1, 1 }));
    object->activation = TW_ACTIVATION_MANUAL;
    object->target = i == 0 ? gate : door;
    tw_test_put (world->project, object);
  }
  arm (world);
  reach = tw_test_reach_new (tw_test_snapshot (world), hall, START);
  g_assert_true (tw_object_changes_moves (tw_test_reach_area (reach, hall),
                                          tw_snapshot_get (reach->machine->snapshot, TW_KIND_OBJECT, gate)));
  g_assert_false (tw_object_changes_moves (tw_test_reach_area (reach, hall),
                                           tw_snapshot_get (reach->machine->snapshot, TW_KIND_OBJECT, door)));
  g_assert_false (tw_test_can_stand (reach, hall, 9, 9));

  pilot = tw_pilot_new (reach->machine, reach->moves);
  for (int i = 0; i < 2; i++) {
    const guint turns = tw_pilot_joystick (pilot)->len;
    g_autofree TwCpu *before = g_memdup2 (reach->machine->cpu, sizeof *before);
    g_autoptr (GError) error = NULL;

    g_assert_false (tw_pilot_go (pilot, tw_test_reach_area (reach, vault), (TwRect){ 12, 9, 1, 1 }, TRUE, &error));
    g_assert_error (error, TW_ERROR, TW_ERROR_NOT_FOUND);
    g_assert_cmpuint (tw_pilot_joystick (pilot)->len, ==, turns);
    g_assert_cmpmem (before->memory, TW_CPU_MEMORY_SIZE, reach->machine->cpu->memory, TW_CPU_MEMORY_SIZE);
    tw_test_go (pilot, tw_test_reach_area (reach, hall), levers[i], TRUE);
    g_assert_true (tw_pilot_hold (pilot, C64_JOY_UP, 1, NULL));
  }
  tw_test_go (pilot, tw_test_reach_area (reach, vault), (TwPoint){ 12, 9 }, TRUE);
}

/* The only way onto the upper area's ledge is a jump through the edge, steered on the other side. */
static void
test_edges (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  // clang-format off
  const TwId low = tw_test_add_drawn_area (world, "Low", (TwPoint){ 0, 11 },
                                           TW_ROWS ("", "", "   T", "   H", "   H", "   H", "   H", "   H", "   H", "   H", "###################"));
  // clang-format on
  const TwId high = tw_test_add_drawn_area (world, "High", ORIGIN, TW_ROWS ("      #############"));
  const TwId side = tw_test_add_drawn_area (world, "Side", (TwPoint){ 19, 0 }, TW_ROWS ("  ###", "^^###"));
  g_autoptr (TwTestReach) reach = tw_test_reach_new (tw_test_snapshot (world), low, START);
  g_autoptr (TwPilot) pilot = tw_pilot_new (reach->machine, reach->moves);

  g_assert_true (tw_test_can_stand (reach, high, 6, 9));
  g_assert_true (tw_test_can_stand (reach, side, 3, 8));
  tw_test_go (pilot, tw_test_reach_area (reach, side), (TwPoint){ 3, 8 }, TRUE);
  tw_test_go (pilot, tw_test_reach_area (reach, low), (TwPoint){ 10, 7 }, FALSE);
}

typedef struct {
  guint visited, unknown; /* tiles of ground in random play, and those that the graph does not reach */
  guint spots, unplayed;  /* spots of ground, and those that the pilot does not get to */
} Tally;

static void
play_at_random (TwTestReach *reach, GRand *rand, int turns, Tally *tally)
{
  static const guint ways[] = { 0, C64_JOY_LEFT, C64_JOY_RIGHT, C64_JOY_LEFT, C64_JOY_RIGHT };
  TwMachine *machine = reach->machine;
  const TwCompiledArea *area = tw_machine_area (machine);
  TwGraph *graph = tw_moves_graph (reach->moves, machine->game, area, NULL);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  guint joystick = 0;

  for (int i = 0; i < turns; i++) {
    TwBody body;
    const TwSpot *spot;

    if (g_rand_int_range (rand, 0, 16) == 0)
      joystick = ways[g_rand_int_range (rand, 0, G_N_ELEMENTS (ways))];
    if (g_rand_int_range (rand, 0, 6) == 0)
      joystick ^=
          (guint[]){ C64_JOY_FIRE, C64_JOY_UP, C64_JOY_FIRE, C64_JOY_UP, C64_JOY_DOWN }[g_rand_int_range (rand, 0, 5)];
    tw_machine_call (machine, "step_player", joystick, 0, 0);
    body = tw_body_read (machine->cpu->memory);
    if (body.state != C64_STATE_GROUND || body.stance == C64_STANCE_ROLL) /* a low gap is passed, not stood in */
      continue;
    spot = tw_graph_spot (graph, tw_graph_locate (graph, &body));
    if (!g_hash_table_add (visited, (gpointer) spot))
      continue;
    tally->visited++;
    if (!g_hash_table_contains (reach->reached, spot)) {
      tally->unknown++;
      g_test_message ("The graph does not reach %d,%d", spot->tile.x, spot->tile.y);
    }
  }
}

static void
fly_everywhere (TwTestReach *reach, guint stride, Tally *tally)
{
  g_autofree TwCpu *start = g_memdup2 (reach->machine->cpu, sizeof *start);

  for (guint i = 0; i < reach->spots->len; i += stride) {
    const TwSpot *spot = reach->spots->pdata[i];
    g_autoptr (TwPilot) pilot = tw_pilot_new (reach->machine, reach->moves);

    if (spot->kind != TW_SPOT_GROUND)
      continue;
    tally->spots++;
    if (!tw_pilot_go (pilot, g_hash_table_lookup (reach->reached, spot), (TwRect){ spot->tile.x, spot->tile.y, 1, 1 },
                      FALSE, NULL)) {
      tally->unplayed++;
      g_test_message ("The pilot does not get to %d,%d", spot->tile.x, spot->tile.y);
    }
    *reach->machine->cpu = *start;
  }
}

/* All of the kit's movement but lifts, which random play does not move; half of the rooms are tuned at random. */
static void
add_kit (TwTestWorld *world, TwId id)
{
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);
  const TwId anchor = tw_test_add_tile (world, (TwChar[4]){ 0 }, TW_COLLISION_ANCHOR, TW_SLOPE_FLAT);
  TwMovement *movement = &game->movement;
  GRand *rand = world->rand;

  movement->crouch = movement->roll = movement->ledges = movement->fall_damage = movement->grapple = TRUE;
  movement->fall_wound = 0;
  movement->deadly_fall = 10;
  movement->tuned = g_rand_boolean (rand);
  movement->run_speed = g_rand_int_range (rand, 20, 49);
  movement->acceleration = g_rand_int_range (rand, 2, 12);
  movement->braking = g_rand_int_range (rand, 2, 12);
  movement->air_control = g_rand_int_range (rand, 2, 12);
  movement->jump_height = g_rand_int_range (rand, 24, 60);
  movement->gravity = g_rand_int_range (rand, 3, 6);
  movement->climb_speed = g_rand_int_range (rand, 8, 33);
  for (int i = 0; i < 3; i++)
    area->grid.cells[g_rand_int_range (rand, 0, 8 * area->grid.width)] = anchor;
  tw_test_put (world->project, game);
  tw_test_put (world->project, area);
}

static void
test_random_rooms (gconstpointer kit)
{
  const guint rooms = kit != NULL ? (g_test_slow () ? 12 : 2) : g_test_slow () ? 60 : 4;
  Tally tally = { 0 };

  for (guint seed = 1; seed <= rooms; seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    const TwId area = tw_test_add_random_room (world, ORIGIN);
    g_autoptr (TwTestReach) reach = NULL;

    if (seed % 2 == 0)
      arm (world);
    if (kit != NULL)
      add_kit (world, area);
    g_test_message ("Room %u", seed);
    reach = tw_test_reach_new (tw_test_snapshot (world), area, RANDOM_START);
    fly_everywhere (reach, g_test_slow () ? 3 : 8, &tally);
    play_at_random (reach, world->rand, g_test_slow () ? 50000 : 15000, &tally);
  }
  g_test_message ("Random play stood on %u tiles, of which the graphs lack %u. The pilot missed %u of %u.",
                  tally.visited, tally.unknown, tally.unplayed, tally.spots);
  g_assert_cmpuint (tally.visited, >, (kit != NULL ? 10 : 20) * rooms);
  g_assert_cmpuint (tally.unknown, <=, tally.visited / 200);
  g_assert_cmpuint (tally.unplayed, <=, tally.spots / (kit != NULL ? 100 : 200));
}

/* Spots are met in the same order, so their numbers agree. */
static void
assert_as_without_memo (TwMoves *moves, const TwCompiledGame *game, const TwCompiledArea *area)
{
  TwGraph *graph = tw_moves_graph (moves, game, area, NULL);
  g_autoptr (TwGraph) plain = tw_graph_new (tw_course_new (game, area, NULL), NULL);

  tw_graph_add_ground (plain);
  for (guint i = 0; i < tw_graph_count_spots (plain); i++) {
    const TwSpot *a = tw_graph_spot (plain, i), *b = tw_graph_spot (graph, i);

    g_assert_cmpmem (a->cells, a->cell_count * sizeof *a->cells, b->cells, b->cell_count * sizeof *b->cells);
    g_assert_cmpuint (a->move_count, ==, b->move_count);
    for (guint j = 0; j < a->move_count; j++) {
      g_assert_cmpuint (a->moves[j].kind, ==, b->moves[j].kind);
      g_assert_cmpuint (a->moves[j].to, ==, b->moves[j].to);
      g_assert_cmpuint (a->moves[j].frames, ==, b->moves[j].frames);
      g_assert_true (tw_body_equal (&a->moves[j].body, &b->moves[j].body));
    }
  }
}

static TwCompiledGame *
compile (TwTestWorld *world)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();

  return tw_compile (tw_test_snapshot (world), TW_ID_NONE, ORIGIN, problems);
}

static void
test_memo (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (7);
  g_autoptr (TwMoves) moves = tw_moves_new ();
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  const int rooms = g_test_slow () ? 40 : 4;
  TwCompiledGame *game;
  TwId area = TW_ID_NONE;
  guint runs;

  for (int i = 0; i < rooms; i++) {
    if (i % 8 == 7) /* each room brings its own tiles */
      world->tileset = tw_test_put (world->project,
                                    tw_record_new (TW_KIND_TILESET, TW_ID_NONE, (char[]){ (char) ('A' + i / 8), 0 }));
    area = tw_test_add_random_room (world, (TwPoint){ i / 2 * 24, i % 2 * 16 });
  }
  game = compile (world);
  g_cancellable_cancel (cancelled);
  g_assert_false (tw_moves_prepare (moves, game, cancelled));
  g_assert_true (tw_moves_prepare (moves, game, NULL));
  for (guint i = 0; i < game->areas->len; i++)
    assert_as_without_memo (moves, game, game->areas->pdata[i]);
  runs = tw_moves_count_runs (moves);
  g_assert_true (tw_moves_prepare (moves, game, NULL));
  g_assert_cmpuint (tw_moves_count_runs (moves), ==, runs);
  tw_compiled_game_free (game);

  put_platform (world, area, (TwPoint){ 0, 12 }, TW_SLOPE_FLAT);
  game = compile (world);
  g_assert_true (tw_moves_prepare (moves, game, NULL));
  g_assert_cmpuint (tw_moves_count_runs (moves), >, runs);
  g_assert_cmpuint (tw_moves_count_runs (moves) - runs, <, 500);
  assert_as_without_memo (moves, game, g_hash_table_lookup (game->by_id, &area));
  tw_compiled_game_free (game);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/moves/obstacles", test_obstacles);
  g_test_add_func ("/moves/one-pixel-too-high", test_one_pixel_too_high);
  g_test_add_func ("/moves/wall-too-high", test_wall_too_high);
  g_test_add_func ("/moves/arc", test_arc);
  g_test_add_func ("/moves/objects", test_objects);
  g_test_add_func ("/moves/edges", test_edges);
  g_test_add_func ("/moves/memo", test_memo);
  g_test_add_data_func ("/moves/random-rooms", NULL, test_random_rooms);
  g_test_add_data_func ("/moves/random-rooms-with-the-kit", "kit", test_random_rooms);
  return g_test_run ();
}
