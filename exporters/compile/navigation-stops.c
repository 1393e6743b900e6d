/* An area's Stops, their Exits, and the Stretches by which a tile is found. */
#include "exporters/compile/navigation-stops.h"

#include <glib/gi18n.h>
#include <math.h>

#define WORD 2
#define END_OF_ROW 0xff
#define HOP_HEIGHT 3 /* pixels that a leap rises above its higher end */

typedef struct {
  const TwNavigationJob *job;
  const TwNavigation *navigation;
  GArray *stops; /* TwStop */
  int *indices;  /* for each tile of the area: 0, or its stop's index plus 1 */
} Graph;

static int *
index_at (const Graph *graph, TwPoint tile)
{
  return &graph->indices[tile.y * graph->job->area->grid.width + tile.x];
}

static TwStop *
stop_at (const Graph *graph, TwPoint tile)
{
  return &g_array_index (graph->stops, TwStop, *index_at (graph, tile) - 1);
}

static gboolean
is_way_on (const Graph *graph, const TwFoundJunction *junction)
{
  return junction->leads && !junction->disabled && !tw_junction_kind_stops (junction->kind) &&
         tw_navigation_platform_at (graph->navigation, junction->at) >= 0;
}

/* Whether it is a designer's, and turns back a walk to the tile `beyond`. */
static gboolean
is_barrier (const Graph *graph, const TwFoundJunction *junction, TwPoint *beyond)
{
  const int index = tw_navigation_platform_at (graph->navigation, junction->at);
  const int x = junction->at.x + (junction->leftward ? -1 : 1);
  const TwPlatform *platform;

  if (!junction->added || !tw_junction_kind_stops (junction->kind) || index < 0)
    return FALSE;
  platform = &g_array_index (graph->navigation->platforms, TwPlatform, index);
  if (x < platform->left || x > platform->right)
    return FALSE;
  *beyond = tw_platform_tile (graph->navigation, platform, x);
  return TRUE;
}

static void
mark_junctions (const Graph *graph, gboolean routes)
{
  for (guint i = 0; i < graph->navigation->junctions->len; i++) {
    const TwFoundJunction *junction = &g_array_index (graph->navigation->junctions, TwFoundJunction, i);
    TwPoint other = junction->to;

    if ((routes && is_way_on (graph, junction)) || is_barrier (graph, junction, &other))
      *index_at (graph, junction->at) = *index_at (graph, other) = 1;
  }
}

/* So that their first turn is the shortest way's. */
static void
mark_starts (const Graph *graph)
{
  const TwNavigationJob *job = graph->job;

  TW_EACH (TwActor, actor, tw_snapshot_children (job->snapshot, TW_KIND_ACTOR, job->area->base.id)) {
    const TwActorType *type = tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
    TwPoint tile = actor->at;

    if (type != NULL && tw_actor_type_behaviour (type) == TW_BEHAVIOUR_CHASER &&
        tw_navigation_settle (graph->navigation, &tile))
      *index_at (graph, tile) = 1;
  }
}

/* Returns the count of tiles. */
static int
list_stops (const Graph *graph)
{
  int number = 0;

  for (guint i = 0; i < graph->navigation->platforms->len; i++) {
    const TwPlatform *platform = &g_array_index (graph->navigation->platforms, TwPlatform, i);

    for (int x = platform->left; x <= platform->right; x++, number++) {
      const TwStop stop = { tw_platform_tile (graph->navigation, platform, x), number, .left = x > platform->left,
                            .right = x < platform->right };

      if (!stop.left || !stop.right || *index_at (graph, stop.at) != 0 ||
          tw_platform_tile (graph->navigation, platform, x - 1).y +
                  tw_platform_tile (graph->navigation, platform, x + 1).y !=
              2 * stop.at.y) {
        g_array_append_val (graph->stops, stop);
        *index_at (graph, stop.at) = (int) graph->stops->len;
      }
    }
  }
  return number;
}

static int
choose_way (const TwFoundJunction *junction)
{
  const int across = ABS (junction->to.x - junction->at.x), up = junction->at.y - junction->to.y;
  int height;

  if (junction->kind != TW_JUNCTION_LEDGE && junction->kind != TW_JUNCTION_DROP)
    return across == 1 && ABS (up) <= 1 ? C64_EXIT_WALK : C64_EXIT_GLIDE;
  height = HOP_HEIGHT + (junction->kind == TW_JUNCTION_DROP ? 0 : MAX (MAX (up, across - 2), 0) * TW_TILE_SIZE + 8);
  return (int) sqrt (2 * C64_GRAVITY * C64_PIXEL * height) + C64_GRAVITY;
}

static gboolean
add_exit (const Graph *graph, const TwFoundJunction *junction)
{
  TwStop *stop = stop_at (graph, junction->at);
  const TwStopEdge edge = { (guint) *index_at (graph, junction->to) - 1,
                            ABS (junction->to.x - junction->at.x) + ABS (junction->to.y - junction->at.y),
                            C64_MOVE_EXIT + (int) stop->exits, choose_way (junction) };

  for (guint i = 0; i < stop->exits; i++) {
    if (stop->edges[i].to == edge.to)
      return TRUE;
  }
  if (!tw_navigation_check_count (graph->job, graph->job->area, stop->at, "too-many-junctions",
                                  _ ("ways on from one tile"), stop->exits + 1, C64_MAX_EXITS))
    return FALSE;
  stop->edges[stop->edge_count++] = edge;
  stop->exits++;
  return TRUE;
}

static gboolean
join_stops (const Graph *graph, gboolean routes)
{
  TwStop *stops = (TwStop *) graph->stops->data;

  for (guint i = 0; i < graph->navigation->junctions->len; i++) {
    const TwFoundJunction *junction = &g_array_index (graph->navigation->junctions, TwFoundJunction, i);
    TwPoint beyond;

    if (is_barrier (graph, junction, &beyond))
      *(junction->leftward ? &stop_at (graph, junction->at)->left : &stop_at (graph, junction->at)->right) = FALSE;
    else if (routes && is_way_on (graph, junction) && !add_exit (graph, junction))
      return FALSE;
  }
  for (guint i = 0; i < graph->stops->len; i++) {
    TwStop *stop = &stops[i];

    if (stop->left)
      stop->edges[stop->edge_count++] = (TwStopEdge){ i - 1, stop->number - stops[i - 1].number, C64_MOVE_LEFT, 0 };
    if (stop->right)
      stop->edges[stop->edge_count++] = (TwStopEdge){ i + 1, stops[i + 1].number - stop->number, C64_MOVE_RIGHT, 0 };
  }
  return TRUE;
}

/* What leads to a stop has the offset of the one before. `first` is that of the first. */
static int
lead_to (guint first, guint index)
{
  return (int) (first + index * sizeof (C64Stop) - sizeof (C64Stop));
}

static void
append_stops (const Graph *graph, gboolean routes)
{
  GByteArray *bytes = graph->job->bytes;
  const TwStop *stops = (const TwStop *) graph->stops->data;
  const guint first = bytes->len, count = graph->stops->len - 1;

  g_byte_array_set_size (bytes, first + graph->stops->len * sizeof (C64Stop));
  for (guint i = 0; i <= count; i++) {
    C64Stop record = { .column = { (guint8) stops[i].at.x }, .row = { (guint8) stops[i].at.y } };

    tw_put_word (record.number, stops[i].number * C64_TILE_NUMBER | (stops[i].left ? C64_STOP_LEFT : 0) |
                                    (stops[i].right ? C64_STOP_RIGHT : 0));
    for (guint j = stops[i].exits; j-- > 0;) {
      C64Exit exit = { .way = { (guint8) stops[i].edges[j].way } };

      tw_put_word (exit.stop, lead_to (first, stops[i].edges[j].to));
      TW_NAVIGATION_APPEND (graph->job, exit);
    }
    if (routes && i < count) {
      tw_put_word (record.routes, (int) bytes->len);
      tw_append_routes (bytes, stops, count, i);
    }
    memcpy (&bytes->data[first + i * sizeof record], &record, sizeof record);
  }
}

static guint
find_last_stop (const Graph *graph, int platform, int x)
{
  const TwPlatform *own = &g_array_index (graph->navigation->platforms, TwPlatform, platform);

  while (*index_at (graph, tw_platform_tile (graph->navigation, own, x)) == 0)
    x--;
  return (guint) *index_at (graph, tw_platform_tile (graph->navigation, own, x)) - 1;
}

static void
append_row (const Graph *graph, guint first_stop, int y)
{
  const int width = graph->job->area->grid.width;

  for (int left = 0, right; left < width; left = right + 1) {
    const int platform = tw_navigation_platform_at (graph->navigation, (TwPoint){ left, y });

    for (right = left;
         right + 1 < width && tw_navigation_platform_at (graph->navigation, (TwPoint){ right + 1, y }) == platform;)
      right++;
    if (platform >= 0) {
      C64Stretch record = { .left = { (guint8) left }, .right = { (guint8) right } };

      tw_put_word (record.stop, lead_to (first_stop, find_last_stop (graph, platform, left)));
      TW_NAVIGATION_APPEND (graph->job, record);
    }
  }
}

/* An empty row shares the end of the one before. */
static void
append_rows (const Graph *graph, guint first_stop)
{
  GByteArray *bytes = graph->job->bytes;
  const int height = graph->job->area->grid.height, rows = MAX (height, C64_MIN_AREA_HEIGHT);
  const guint table = bytes->len;

  tw_put_word (((C64Navigation *) bytes->data)->rows, (int) table);
  g_byte_array_set_size (bytes, table + WORD * (guint) rows);
  for (int y = 0; y < rows; y++) {
    guint start = bytes->len;

    if (y < height)
      append_row (graph, first_stop, y);
    if (bytes->len > start || y == 0)
      g_byte_array_append (bytes, (guint8[]){ END_OF_ROW }, 1);
    else
      start--;
    tw_put_word (&bytes->data[table + WORD * (guint) y], (int) start);
  }
}

static gboolean
check_size (const Graph *graph, int tiles)
{
  const TwNavigationJob *job = graph->job;
  const TwPoint last =
      graph->stops->len > 0 ? g_array_index (graph->stops, TwStop, graph->stops->len - 1).at : (TwPoint){ 0 };

  return tw_navigation_check_count (job, job->area, last, "too-many-junctions", _ ("junctions and ends of platforms"),
                                    graph->stops->len, C64_MAX_STOPS) &&
         tw_navigation_check_count (job, job->area, last, "too-many-platforms", _ ("tiles of platforms"), (guint) tiles,
                                    C64_MAX_PLATFORM_TILES);
}

void
tw_compile_stops (const TwNavigationJob *job, const TwNavigation *navigation, gboolean routes)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (TwStop));
  g_autofree int *indices = g_new0 (int, (gsize) job->area->grid.width * job->area->grid.height);
  const Graph graph = { job, navigation, stops, indices };
  const guint first = job->bytes->len;
  int tiles;

  mark_junctions (&graph, routes);
  mark_starts (&graph);
  tiles = list_stops (&graph);
  if (!check_size (&graph, tiles) || !join_stops (&graph, routes))
    return;
  g_array_append_val (stops, ((TwStop){ .at = { G_MAXUINT8, 0 }, .number = tiles }));
  append_stops (&graph, routes);
  append_rows (&graph, first);
}
