/* Chasers on the 6502 core, against the editor's search of the same map. */
#include "model/world/navigation/edit.h"
#include "model/world/navigation/route.h"
#include "tests/c64runtime/cast.h"
#include "tests/features/navigation/maps.h"

#define CHASERS 12
#define TARGETS 6
#define MODE_REST 1 /* as in ground.s */
#define MODE_WALK 0x80

typedef struct {
  TwTestWorld *world;
  TwMachine *machine;
  const TwNavigation *navigation;
  TwPoint posts[CHASERS];
  int speed;
} Maze;

typedef struct {
  int found, apart, junctions[TW_N_JUNCTION_KINDS];
} Tally;

static TwPoint
any_tile (const Maze *maze)
{
  const GArray *platforms = maze->navigation->platforms;
  const TwPlatform *platform =
      &g_array_index (platforms, TwPlatform, g_rand_int_range (maze->world->rand, 0, (int) platforms->len));

  return tw_platform_tile (maze->navigation, platform,
                           g_rand_int_range (maze->world->rand, platform->left, platform->right + 1));
}

static void
amend (TwTestWorld *world, TwId area, int width, int height)
{
  for (int i = 0; i < width * height / 12; i++) {
    const TwPoint at = { g_rand_int_range (world->rand, 0, width), g_rand_int_range (world->rand, 0, height) };

    if (i % 2 == 0)
      tw_junction_toggle (world->project, area, at, NULL);
    else
      tw_junction_add (world->project, area, g_rand_int_range (world->rand, 0, TW_N_JUNCTION_KINDS), at,
                       g_rand_boolean (world->rand), NULL);
  }
}

static void
maze_init (Maze *maze, guint32 seed)
{
  static const int speeds[] = { 64, 48, 37, 64, 16 };
  TwTestWorld *world = maze->world = tw_test_world_new (seed);
  const int width = seed == 0 ? 128 : 40, height = seed == 1 ? 48 : 18;
  const TwId area = tw_test_add_maze (world, width, height);
  TwActorType *type = tw_test_new_type (world, "Hound", TW_BEHAVIOUR_CHASER);
  TwId hound;

  type->range = 127;
  type->speed = maze->speed = speeds[seed % G_N_ELEMENTS (speeds)];
  hound = tw_test_put (world->project, type);
  if (seed % 2 == 1)
    amend (world, area, width, height);
  for (int i = 0; i < CHASERS; i++) {
    maze->navigation = tw_project_navigation (world->project, area);
    tw_test_place (world, area, hound, maze->posts[i] = any_tile (maze));
  }
  maze->navigation = tw_project_navigation (world->project, area);
  maze->machine = tw_machine_new (tw_test_snapshot (world), area, maze->posts[0]);

  /* All are live, wherever the camera is, and each in the slot of its number. */
  tw_machine_call (maze->machine, "leave_actors", 0, 0, 0);
  ((C64Area *) tw_machine_at (maze->machine, "area"))->reach[0] = 110;
  tw_put_word (tw_machine_at (maze->machine, "camera_x"), 112 * TW_TILE_SIZE);
  tw_put_word (tw_machine_at (maze->machine, "camera_y"), 112 * TW_TILE_SIZE);
  tw_machine_call (maze->machine, "start_placed", 0, 0, 0);
  g_assert_cmpint (count_of (maze->machine, "Hound"), ==, CHASERS);
}

static int
route_length (const Maze *maze, TwPoint from, TwPoint to)
{
  g_autoptr (TwRoute) route = tw_route_find (maze->navigation, from, to);

  return route->outcome == TW_ROUTE_FOUND ? route->length : -1;
}

typedef struct {
  TwPoint start, last;
  int length; /* of the shortest way, or -1 */
  gboolean placed, turned, arrived;
} Chase;

static Chase
start_chase (Maze *maze, int actor, TwPoint target, Tally *tally)
{
  const gboolean placed = g_rand_boolean (maze->world->rand);
  TwPoint start = maze->posts[actor - 1];
  g_autoptr (TwRoute) route = NULL;

  /* Most tiles of a maze have no way to each other. */
  for (int i = 0; !placed && i < 12 && (i == 0 || route_length (maze, start, target) < 0); i++)
    start = any_tile (maze);
  route = tw_route_find (maze->navigation, start, target);
  tw_machine_call (maze->machine, "place_actor", start.x, actor, start.y);
  tw_machine_at (maze->machine, "actor_mode")[actor] = 0;
  for (guint i = 0; route->outcome == TW_ROUTE_FOUND && i < route->steps->len; i++) {
    const TwFoundJunction *by = g_array_index (route->steps, TwRouteStep, i).by;

    if (by != NULL)
      tally->junctions[by->kind]++;
  }
  ++*(route->outcome == TW_ROUTE_FOUND ? &tally->found : &tally->apart);
  return (Chase){ start, start, route->outcome == TW_ROUTE_FOUND ? route->length : -1, placed, FALSE, FALSE };
}

/* On foot it is on the surface of a platform. From where it was placed, its first turn is on a shortest way. */
static void
follow_chase (const Maze *maze, int actor, Chase *chase, TwPoint target)
{
  const int mode = of (maze->machine, "actor_mode", actor);
  const TwPoint tile = tile_of (maze->machine, actor), pixel = pixel_of (maze->machine, actor);

  if (mode != MODE_WALK && mode != MODE_REST)
    return;
  g_assert_cmpint (tw_navigation_platform_at (maze->navigation, tile), >=, 0);
  g_assert_cmpint (ABS (pixel.y - tw_navigation_feet (maze->navigation, tile).y), <=,
                   ABS (pixel.x % TW_TILE_SIZE - TW_TILE_SIZE / 2) + 1);
  if (chase->placed && chase->length >= 0 && !chase->turned && !tw_point_equal (tile, chase->start)) {
    g_assert_cmpint (route_length (maze, chase->start, tile) + route_length (maze, tile, target), ==, chase->length);
    chase->turned = TRUE;
  }
  chase->arrived = mode == MODE_REST && tw_point_equal (tile, target);
}

static void
chase_all (Maze *maze, TwPoint target, Tally *tally)
{
  Chase chases[CHASERS];
  int longest = 20, waiting = 1;

  put_player (maze->machine, target);
  for (int i = 0; i < CHASERS; i++) {
    chases[i] = start_chase (maze, i + 1, target, tally);
    longest = MAX (longest, chases[i].length);
  }
  /* A leap takes up to 12 ticks for each tile that it counts. */
  for (int tick = 0; waiting > 0 || tick < 100; tick++) {
    g_assert_cmpint (tick, <, longest * MAX (12, 256 / maze->speed));
    tw_machine_call (maze->machine, "tick_actors", 0, 0, 0);
    waiting = 0;
    for (int i = 0; i < CHASERS; i++) {
      if (!chases[i].arrived)
        follow_chase (maze, i + 1, &chases[i], target);
      g_assert_true (!chases[i].arrived || chases[i].length >= 0);
      waiting += chases[i].length >= 0 && !chases[i].arrived;
    }
  }
}

static void
test_mazes (void)
{
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < 40; seed++) {
    Maze maze;

    maze_init (&maze, seed);
    for (int i = 0; i < TARGETS; i++)
      chase_all (&maze, any_tile (&maze), &tally);
    tw_machine_free (maze.machine);
    tw_test_world_free (maze.world);
  }
  g_test_message ("%d targets reached, and %d rightly not", tally.found, tally.apart);
  g_assert_cmpint (MIN (tally.found, tally.apart), >, 400);
  for (TwJunctionKind kind = 0; kind < TW_N_JUNCTION_KINDS; kind++)
    g_assert_cmpint (tally.junctions[kind], >=, tw_junction_kind_stops (kind) ? 0 : 30);
}

static TwMachine *
start_with_hound (TwTestWorld *world, TwId area, TwPoint hound, TwPoint player)
{
  TwActorType *type = tw_test_new_type (world, "Hound", TW_BEHAVIOUR_CHASER);

  type->range = 6;
  tw_test_place (world, area, tw_test_put (world->project, type), hound);
  return tw_machine_new (tw_test_snapshot (world), area, player);
}

/* It follows from far behind the camera, where a walker would have been put away. */
static void
test_sees_then_follows (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autoptr (TwMachine) machine =
      start_with_hound (world, TW_DRAW (world, LONG_FLOOR), (TwPoint){ 2, 10 }, (TwPoint){ 10, 9 });

  play (machine, 0, 100);
  g_assert_cmpint (tile_of (machine, 1).x, ==, 2);
  play (machine, LEFT, 18);
  play (machine, 0, 10);
  play (machine, RIGHT, 560);
  g_assert_cmpint (player_x (machine) / TW_TILE_SIZE - tile_of (machine, 1).x, >, 30);
  play (machine, 0, 700);
  g_assert_cmpint (tile_of (machine, 1).x, ==, player_x (machine) / TW_TILE_SIZE);
}

static void
test_stops_at_a_barrier (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  const TwId area = TW_DRAW (world, "###################");
  const TwId wall = tw_test_add_tile (world, (TwChar[4]){ 0 }, TW_COLLISION_WALL, TW_SLOPE_FLAT);
  const TwId air = tw_test_add_tile (world, (TwChar[4]){ 0 }, 0, TW_SLOPE_FLAT);
  const TwId gate = tw_test_add_object (world, area, TW_OBJECT_BARRIER, (TwRect){ 6, 8, 1, 2 });
  TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, gate);
  g_autoptr (TwMachine) machine = NULL;

  g_array_append_val (object->frames, (TwObjectFrame){ tw_test_add_shape (world, 1, 2, (TwId[]){ wall, wall }) });
  g_array_append_val (object->frames, (TwObjectFrame){ tw_test_add_shape (world, 1, 2, (TwId[]){ air, air }) });
  tw_test_put (world->project, object);
  object = tw_test_edit (world->project, TW_KIND_OBJECT,
                         tw_test_add_object (world, area, TW_OBJECT_SWITCH, (TwRect){ 9, 9, 1, 1 }));
  object->activation = TW_ACTIVATION_MANUAL;
  object->target = gate;
  tw_test_put (world->project, object);
  machine = start_with_hound (world, area, (TwPoint){ 3, 10 }, (TwPoint){ 9, 9 });
  play (machine, 0, 200);
  g_assert_cmpint (tile_of (machine, 1).x, ==, 5);
  play (machine, UP, 2);
  play (machine, 0, 120);
  g_assert_cmpint (tile_of (machine, 1).x, ==, 9);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/chasing/mazes", test_mazes);
  g_test_add_func ("/chasing/sees-then-follows", test_sees_then_follows);
  g_test_add_func ("/chasing/stops-at-a-barrier", test_stops_at_a_barrier);
  return g_test_run ();
}
