/* Routes, against a search that goes tile by tile. */
#include "model/world/navigation/edit.h"
#include "model/world/navigation/route.h"
#include "tests/features/navigation/maps.h"

#define WIDTH 28
#define HEIGHT 18
#define UNREACHED G_MAXINT

static gboolean
is_barred (const TwNavigation *navigation, TwPoint at, gboolean leftward)
{
  for (guint i = 0; i < navigation->records->len; i++) {
    const TwJunction *record = navigation->records->pdata[i];

    if (!record->disabled && tw_junction_kind_stops (record->kind) && record->leftward == leftward &&
        tw_point_equal (record->at, at))
      return TRUE;
  }
  return FALSE;
}

static gboolean
can_walk (const TwNavigation *navigation, TwPoint from, TwPoint to, gboolean reckless)
{
  return ABS (to.x - from.x) == 1 &&
         tw_navigation_platform_at (navigation, from) == tw_navigation_platform_at (navigation, to) &&
         (reckless || !is_barred (navigation, from, to.x < from.x));
}

static gboolean
can_take (const TwFoundJunction *junction, gboolean reckless)
{
  return junction->leads && (reckless || !(junction->disabled || junction->kind == TW_JUNCTION_HIGH_DROP));
}

static int
span (const TwFoundJunction *junction)
{
  return ABS (junction->to.x - junction->at.x) + ABS (junction->to.y - junction->at.y);
}

static gboolean
relax (int lengths[HEIGHT][WIDTH], TwPoint from, TwPoint to, int length)
{
  if (lengths[from.y][from.x] == UNREACHED || lengths[from.y][from.x] + length >= lengths[to.y][to.x])
    return FALSE;
  lengths[to.y][to.x] = lengths[from.y][from.x] + length;
  return TRUE;
}

/* Tries every move from every tile until nothing improves. */
static void
flood (const TwNavigation *navigation, TwPoint start, gboolean reckless, int lengths[HEIGHT][WIDTH])
{
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    lengths[i / WIDTH][i % WIDTH] = UNREACHED;
  lengths[start.y][start.x] = 0;
  for (gboolean improved = TRUE; improved;) {
    improved = FALSE;
    for (int i = 0; i < WIDTH * HEIGHT * 9; i++) {
      TwPoint from = { i / 9 % WIDTH, i / 9 / WIDTH };
      TwPoint to = { from.x + i % 3 - 1, from.y + i / 3 % 3 - 1 };

      if (lengths[from.y][from.x] != UNREACHED && can_walk (navigation, from, to, reckless))
        improved |= relax (lengths, from, to, 1);
    }
    for (guint i = 0; i < navigation->junctions->len; i++) {
      const TwFoundJunction *junction = tw_test_junction (navigation, i);

      if (can_take (junction, reckless))
        improved |= relax (lengths, junction->at, junction->to, span (junction));
    }
  }
}

static void
assert_steps (const TwNavigation *navigation, const TwRoute *route)
{
  const TwRouteStep *steps = (const TwRouteStep *) route->steps->data;
  int length = 0;

  g_assert_true (tw_point_equal (steps[0].tile, route->from));
  for (guint i = 1; i < route->steps->len; i++) {
    const TwFoundJunction *by = steps[i].by;

    if (by != NULL)
      g_assert_true (can_take (by, FALSE) && tw_point_equal (by->at, steps[i - 1].tile) &&
                     tw_point_equal (by->to, steps[i].tile));
    else
      g_assert_true (can_walk (navigation, steps[i - 1].tile, steps[i].tile, FALSE));
    length += by != NULL ? span (by) : 1;
  }
  g_assert_cmpint (length, ==, route->length);
  g_assert_true (
      tw_point_equal (steps[route->steps->len - 1].tile, route->obstacle != NULL ? route->obstacle->at : route->to));
}

static TwPoint
random_tile (GRand *rand, const TwNavigation *navigation)
{
  for (;;) {
    int cell = g_rand_int_range (rand, 0, WIDTH * HEIGHT);

    if (navigation->owners[cell] >= 0)
      return (TwPoint){ cell % WIDTH, cell / WIDTH };
  }
}

static void
make_choices (TwTestWorld *world, TwId area)
{
  for (int i = 0; i < 24; i++) {
    TwPoint at = random_tile (world->rand, tw_project_navigation (world->project, area));
    int choice = g_rand_int_range (world->rand, 0, 3 * TW_N_JUNCTION_KINDS);

    if (choice < 2 * TW_N_JUNCTION_KINDS)
      tw_junction_add (world->project, area, choice / 2, at, choice % 2, NULL);
    else
      tw_junction_toggle (world->project, area, at, NULL);
  }
}

static void
compare_from (const TwNavigation *navigation, TwPoint from, guint outcomes[])
{
  int lengths[HEIGHT][WIDTH], reckless[HEIGHT][WIDTH];

  flood (navigation, from, FALSE, lengths);
  flood (navigation, from, TRUE, reckless);
  for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
    TwPoint to = { cell % WIDTH, cell / WIDTH };
    g_autoptr (TwRoute) route = navigation->owners[cell] >= 0 ? tw_route_find (navigation, from, to) : NULL;

    if (route == NULL)
      continue;
    outcomes[route->outcome]++;
    if (lengths[to.y][to.x] != UNREACHED) {
      g_assert_cmpint (route->outcome, ==, TW_ROUTE_FOUND);
      g_assert_cmpint (route->length, ==, lengths[to.y][to.x]);
    } else {
      g_assert_cmpint (route->outcome, ==, reckless[to.y][to.x] != UNREACHED ? TW_ROUTE_BLOCKED : TW_ROUTE_APART);
    }
    if (route->outcome != TW_ROUTE_APART)
      assert_steps (navigation, route);
  }
}

static void
test_against_brute_force (void)
{
  guint outcomes[TW_ROUTE_APART + 1] = { 0 };

  for (guint32 seed = 0; seed < 60; seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    TwId area = tw_test_add_maze (world, WIDTH, HEIGHT);
    const TwNavigation *navigation;

    make_choices (world, area);
    navigation = tw_project_navigation (world->project, area);
    for (int i = 0; i < 4; i++)
      compare_from (navigation, random_tile (world->rand, navigation), outcomes);
  }
  g_test_message ("%u found, %u blocked, %u apart", outcomes[TW_ROUTE_FOUND], outcomes[TW_ROUTE_BLOCKED],
                  outcomes[TW_ROUTE_APART]);
  g_assert_cmpuint (MIN (outcomes[TW_ROUTE_FOUND], MIN (outcomes[TW_ROUTE_BLOCKED], outcomes[TW_ROUTE_APART])), >, 500);
}

static void
assert_verdict (TwTestWorld *world, TwId area, TwPoint from, TwPoint to, const char *expected)
{
  g_autoptr (TwRoute) route = tw_route_find (tw_project_navigation (world->project, area), from, to);
  g_autofree char *verdict = tw_route_describe (route);

  g_assert_cmpstr (verdict, ==, expected);
}

static void
test_verdicts (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "T====", "H", "H", "H", "H", "H", "##########");
  const TwPoint top = { 4, 1 }, floor = { 6, 10 }, pit = { 15, 3 };

  assert_verdict (world, area, top, floor, "The route is 16 tiles long, and takes 1 junction.");
  assert_verdict (world, area, pit, floor, "No route: there is nothing to stand on at the start.");
  assert_verdict (world, area, top, pit, "No route: there is nothing to stand on at the end.");

  g_assert_true (tw_junction_add (world->project, area, TW_JUNCTION_DEAD_END, (TwPoint){ 3, 10 }, TRUE, NULL));
  assert_verdict (world, area, floor, top, "No route: enemies turn back at the dead end at 3, 10.");
  g_assert_true (tw_junction_toggle (
      world->project, area, tw_test_find_junction (world->project, area, TW_JUNCTION_LADDER_DOWN, 0, 4).mark, NULL));
  assert_verdict (world, area, top, floor, "No route: the drop at 4, 4 is too high.");
  assert_verdict (world, area, top, (TwPoint){ 1, 10 }, "No route: the junction at 0, 4 (ladder down) is disabled.");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/routes/against-brute-force", test_against_brute_force);
  g_test_add_func ("/routes/verdicts", test_verdicts);
  return g_test_run ();
}
