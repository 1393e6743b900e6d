/* The first move of a shortest way from a stop to every tile, in as few runs as ties allow. The engine then only looks
 * up, and never searches. */
#include "exporters/compile/navigation-stops.h"

#define FAR (G_MAXINT / 2)
#define BIT(move) (1U << (move))

typedef guint Moves; /* a bit for each */

typedef struct {
  int distance;
  Moves moves; /* that begin a way of that length */
  GSequenceIter *queued;
} Node;

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  return ((const Node *) a)->distance - ((const Node *) b)->distance;
}

/* Returns whether it is nearer than it was. */
static gboolean
offer (Node *node, int distance, Moves moves)
{
  const gboolean nearer = distance < node->distance;

  if (distance <= node->distance)
    node->moves = moves | (nearer ? 0 : node->moves);
  node->distance = MIN (node->distance, distance);
  return nearer;
}

/* Dijkstra's. */
static void
search (const TwStop *stops, Node *nodes, guint from)
{
  g_autoptr (GSequence) queue = g_sequence_new (NULL);

  nodes[from].distance = 0;
  for (g_sequence_append (queue, &nodes[from]); !g_sequence_is_empty (queue);) {
    const Node *node = g_sequence_get (g_sequence_get_begin_iter (queue));
    const TwStop *stop = &stops[node - nodes];

    g_sequence_remove (g_sequence_get_begin_iter (queue));
    for (guint i = 0; i < stop->edge_count; i++) {
      const TwStopEdge *edge = &stop->edges[i];
      Node *next = &nodes[edge->to];

      if (!offer (next, node->distance + edge->length, node->distance == 0 ? BIT (edge->move) : node->moves))
        continue;
      if (next->queued != NULL)
        g_sequence_sort_changed (next->queued, compare_distances, NULL);
      else
        next->queued = g_sequence_insert_sorted (queue, next, compare_distances, NULL);
    }
  }
}

/* For the tile that is `along` from the stop `index`, and before the next. */
static Moves
find_moves (const TwStop *stops, const Node *nodes, guint from, guint index, int along)
{
  Node tile = { nodes[index].distance + along, nodes[index].moves, NULL };

  /* The engine walks to these without asking. From the tiles to its left, it asks only whether to come this way. */
  if (index == from)
    return (BIT (C64_TILE_NUMBER) - 1) & ~(BIT (C64_MOVE_NONE) | BIT (C64_MOVE_LEFT));
  if (along > 0)
    offer (&tile, nodes[index + 1].distance + stops[index + 1].number - stops[index].number - along,
           index + 1 == from ? BIT (C64_MOVE_LEFT) : nodes[index + 1].moves);
  return tile.distance < FAR ? tile.moves : BIT (C64_MOVE_NONE);
}

static void
append_run (GByteArray *bytes, int end, Moves moves)
{
  guint8 word[2];

  tw_put_word (word, end * C64_TILE_NUMBER | g_bit_nth_lsf (moves, -1));
  g_byte_array_append (bytes, word, sizeof word);
}

void
tw_append_routes (GByteArray *bytes, const TwStop *stops, guint count, guint from)
{
  g_autofree Node *nodes = g_new (Node, count + 1);
  Moves run = G_MAXUINT;

  for (guint i = 0; i <= count; i++)
    nodes[i] = (Node){ FAR, 0, NULL };
  search (stops, nodes, from);
  for (guint i = 0; i < count; i++) {
    for (int number = stops[i].number; number < stops[i + 1].number; number++) {
      const Moves moves = find_moves (stops, nodes, from, i, number - stops[i].number);

      if ((run & moves) == 0) {
        append_run (bytes, number, run);
        run = G_MAXUINT;
      }
      run &= moves;
    }
  }
  append_run (bytes, stops[count].number, run);
}
