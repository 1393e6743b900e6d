/* Measures by how much a ledge is too high: the same jumps are run again, taking off one pixel higher each time. */
#include "exporters/reach/graph-private.h"

typedef struct {
  TwGraph *graph;
  const guint8 *reached;
  guint count;
  const TwSpot *from;
  GArray *misses;
  gboolean any;
} Search;

static void
add_miss (Search *search, TwNearMiss miss)
{
  for (guint i = 0; i < search->misses->len; i++) {
    TwNearMiss *other = &g_array_index (search->misses, TwNearMiss, i);

    if (other->spot != miss.spot)
      continue;
    if (miss.pixels < other->pixels ||
        (miss.pixels == other->pixels && ABS (miss.from.x - miss.ledge.x) < ABS (other->from.x - miss.ledge.x)))
      *other = miss;
    return;
  }
  g_array_append_val (search->misses, miss);
}

static void
on_found (const TwRepertoire *repertoire, TwTechnique technique, const TwOutcome *outcome)
{
  Search *search = repertoire->data;
  const TwMove move = tw_outcome_move (outcome, repertoire->course, &repertoire->from);
  TwNearMiss miss = { .from = search->from->tile, .pixels = repertoire->lift };

  if (move.kind != TW_MOVE_WITHIN || move.body.state != C64_STATE_GROUND || move.body.y >= repertoire->from.y)
    return;
  miss.spot = tw_graph_locate (search->graph, &move.body);
  if (miss.spot < search->count && search->reached[miss.spot])
    return;
  miss.ledge = ((const TwSpot *) search->graph->spots->pdata[miss.spot])->tile;
  add_miss (search, miss);
  search->any = TRUE;
}

static int
compare_misses (gconstpointer left, gconstpointer right)
{
  const TwNearMiss *a = left, *b = right;

  return a->pixels != b->pixels     ? a->pixels - b->pixels
         : a->ledge.y != b->ledge.y ? b->ledge.y - a->ledge.y
                                    : a->ledge.x - b->ledge.x;
}

GArray *
tw_graph_find_near_misses (TwGraph *graph, const guint8 *reached, guint count)
{
  Search search = { graph, reached, count, NULL, g_array_new (FALSE, FALSE, sizeof (TwNearMiss)), FALSE };

  for (guint i = 0; i < count; i++) {
    search.from = graph->spots->pdata[i];
    search.any = reached[i] && search.from->kind == TW_SPOT_GROUND && search.from->tile.y > 0;
    for (int lift = TW_NEAR_MISS_PIXELS; lift > 0 && search.any; lift--) {
      search.any = FALSE;
      tw_repertoire_try (&(TwRepertoire){ graph->memo, graph->course, search.from->body, lift, on_found, &search });
    }
  }
  g_array_sort (search.misses, compare_misses);
  return search.misses;
}
