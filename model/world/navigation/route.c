/* Dijkstra's search over the junctions. An obstacle costs more than any detour, so one search also finds what is in
 * the way. */
#include "model/world/navigation/route.h"

#include <glib/gi18n.h>

#include "model/kind-count.h"

#define OBSTACLE_COST ((gint64) 1 << 40)

/* Having taken a junction; or, for the two that have none, the start and the end. */
typedef struct Node Node;

struct Node {
  const TwFoundJunction *junction;
  TwPoint tile;
  gint64 cost;
  Node *previous;
  const TwFoundJunction *obstacle; /* the first since `previous` */
  GSequenceIter *queued;
};

typedef struct {
  const TwNavigation *navigation;
  Node *nodes; /* one for each junction */
  Node start, end;
  GSequence *queue;
} Search;

static const TwPlatform *
platform_at (const TwNavigation *navigation, TwPoint tile)
{
  return &g_array_index (navigation->platforms, TwPlatform, tw_navigation_platform_at (navigation, tile));
}

static int
distance (TwPoint a, TwPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static int
compare_costs (gconstpointer a, gconstpointer b, gpointer data)
{
  gint64 difference = ((const Node *) a)->cost - ((const Node *) b)->cost;

  return (difference > 0) - (difference < 0);
}

/* The nearest added junction that turns back a walk along the platform, or NULL. */
static const TwFoundJunction *
find_barrier (const Search *search, const TwPlatform *platform, int from, int to)
{
  gboolean leftward = to < from;

  for (guint i = 0; i < platform->junctions && search->navigation->records->len > 0; i++) {
    const TwFoundJunction *junction =
        search->nodes[platform->first_junction + (leftward ? platform->junctions - 1 - i : i)].junction;

    g_assert (junction != NULL);

    const int x = junction->at.x;

    if (junction->added && tw_junction_kind_stops (junction->kind) && junction->leftward == leftward &&
        (leftward ? x <= from && x > to : x >= from && x < to))
      return junction;
  }
  return NULL;
}

static void
reach (Search *search, Node *from, const TwPlatform *platform, Node *node)
{
  const TwFoundJunction *junction = node->junction;
  TwPoint turn = junction != NULL ? junction->at : node->tile;
  const TwFoundJunction *barrier = find_barrier (search, platform, from->tile.x, turn.x);
  gboolean shut = junction != NULL && (junction->disabled || tw_junction_kind_stops (junction->kind));
  gint64 cost = from->cost + ABS (turn.x - from->tile.x) + distance (turn, node->tile) +
                ((barrier != NULL) + shut) * OBSTACLE_COST;

  if (node->previous != NULL && node->cost <= cost)
    return;
  if (node->queued != NULL)
    g_sequence_remove (node->queued);
  node->cost = cost;
  node->previous = from;
  node->obstacle = barrier == NULL && shut ? junction : barrier;
  node->queued = g_sequence_insert_sorted (search->queue, node, compare_costs, NULL);
}

static void
run (Search *search)
{
  const TwPlatform *goal = platform_at (search->navigation, search->end.tile);

  for (Node *from = &search->start; from != &search->end;) {
    const TwPlatform *platform = platform_at (search->navigation, from->tile);

    if (platform == goal)
      reach (search, from, platform, &search->end);
    for (guint i = 0; i < platform->junctions; i++) {
      Node *node = &search->nodes[platform->first_junction + i];

      g_assert (node->junction != NULL);
      if (node->junction->leads)
        reach (search, from, platform, node);
    }
    if (g_sequence_is_empty (search->queue))
      return;
    from = g_sequence_get (g_sequence_get_begin_iter (search->queue));
    g_sequence_remove (g_steal_pointer (&from->queued));
  }
}

static void
add_step (TwRoute *route, TwPoint tile, const TwFoundJunction *by)
{
  g_array_append_val (route->steps, ((TwRouteStep){ tile, by }));
}

static void
walk (TwRoute *route, const TwNavigation *navigation, TwPoint from, int to)
{
  const TwPlatform *platform = platform_at (navigation, from);

  route->length += ABS (to - from.x);
  for (int x = from.x; x != to;) {
    x += to < x ? -1 : 1;
    add_step (route, tw_platform_tile (navigation, platform, x), NULL);
  }
}

static void
retrace (TwRoute *route, Search *search)
{
  g_autoptr (GSList) nodes = NULL;

  for (Node *node = &search->end; node != &search->start; node = node->previous)
    nodes = g_slist_prepend (nodes, node);
  add_step (route, route->from, NULL);
  for (const GSList *each = nodes; each != NULL && route->obstacle == NULL; each = each->next) {
    const Node *node = each->data;
    const TwFoundJunction *junction = node->obstacle != NULL ? node->obstacle : node->junction;

    walk (route, search->navigation, node->previous->tile, junction != NULL ? junction->at.x : node->tile.x);
    route->obstacle = node->obstacle;
    if (junction != NULL && node->obstacle == NULL) {
      add_step (route, junction->to, junction);
      route->length += distance (junction->at, junction->to);
    }
  }
  route->outcome = route->obstacle != NULL ? TW_ROUTE_BLOCKED : TW_ROUTE_FOUND;
}

static void
search_route (TwRoute *route, const TwNavigation *navigation)
{
  g_autofree Node *nodes = g_new0 (Node, navigation->junctions->len + 1);
  g_autoptr (GSequence) queue = g_sequence_new (NULL);
  Search search = { navigation, nodes, { .tile = route->from }, { .tile = route->to }, queue };

  for (guint i = 0; i < navigation->junctions->len; i++) {
    nodes[i].junction = &g_array_index (navigation->junctions, TwFoundJunction, i);
    nodes[i].tile = nodes[i].junction->to;
  }
  run (&search);
  if (search.end.previous != NULL)
    retrace (route, &search);
}

TwRoute *
tw_route_find (const TwNavigation *navigation, TwPoint from, TwPoint to)
{
  TwRoute *route = g_new (TwRoute, 1);
  gboolean starts = tw_navigation_settle (navigation, &from);
  gboolean ends = tw_navigation_settle (navigation, &to);

  *route = (TwRoute){ TW_ROUTE_APART, from, to, .steps = g_array_new (FALSE, FALSE, sizeof (TwRouteStep)) };
  if (starts && ends)
    search_route (route, navigation);
  else
    route->outcome = starts ? TW_ROUTE_NO_END : TW_ROUTE_NO_START;
  return route;
}

void
tw_route_free (TwRoute *route)
{
  g_array_unref (route->steps);
  g_free (route);
}

static char *
describe_obstacle (const TwFoundJunction *obstacle)
{
  static const char *const nouns[TW_N_JUNCTION_KINDS] = {
    [TW_JUNCTION_STAIRS_UP] = N_ ("stairs up"), [TW_JUNCTION_STAIRS_DOWN] = N_ ("stairs down"),
    [TW_JUNCTION_LADDER_UP] = N_ ("ladder up"), [TW_JUNCTION_LADDER_DOWN] = N_ ("ladder down"),
    [TW_JUNCTION_DEAD_END] = N_ ("dead end"),   [TW_JUNCTION_LEDGE] = N_ ("ledge"),
    [TW_JUNCTION_DROP] = N_ ("drop"),
  };
  TwPoint at = obstacle->at;

  if (obstacle->kind == TW_JUNCTION_HIGH_DROP)
    return g_strdup_printf (_ ("No route: the drop at %d, %d is too high."), at.x, at.y);
  if (obstacle->disabled)
    return g_strdup_printf (_ ("No route: the junction at %d, %d (%s) is disabled."), at.x, at.y,
                            _ (nouns[obstacle->kind]));
  return g_strdup_printf (_ ("No route: enemies turn back at the dead end at %d, %d."), at.x, at.y);
}

static char *
describe_way (const TwRoute *route)
{
  int turns = 0;

  for (guint i = 0; i < route->steps->len; i++) {
    const TwFoundJunction *by = g_array_index (route->steps, TwRouteStep, i).by;

    turns += by != NULL && !by->implied;
  }

  g_autofree char *length = tw_kind_count (TW_KIND_TILE, (guint) route->length);
  g_autofree char *junctions = tw_kind_count (TW_KIND_JUNCTION, (guint) turns);

  /* Translators: such as "12 tiles" and "1 junction". */
  return g_strdup_printf (_ ("The route is %s long, and takes %s."), length, junctions);
}

char *
tw_route_describe (const TwRoute *route)
{
  switch (route->outcome) {
  case TW_ROUTE_FOUND:
    return describe_way (route);
  case TW_ROUTE_NO_START:
    return g_strdup (_ ("No route: there is nothing to stand on at the start."));
  case TW_ROUTE_NO_END:
    return g_strdup (_ ("No route: there is nothing to stand on at the end."));
  case TW_ROUTE_BLOCKED:
    return describe_obstacle (route->obstacle);
  default:
    return g_strdup (_ ("No route: no stairs, ladder, ledge or drop leads there."));
  }
}
