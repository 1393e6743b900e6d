/* A beam search: layouts grow a part at a time, and the most promising of each size are followed up. */
#include "model/sprites/cover/steps.h"

#define FEWEST_MOVES 5 /* tried for each layout; a wider beam tries more */
#define LOAD_WEIGHT 8  /* against tw_cover_guess */

typedef struct {
  guint parent;
  TwPart part;
  int score;   /* lower is better */
  guint64 key; /* the same for layouts that can be completed in the same ways */
} Child;

typedef struct {
  TwBoard *board;
  TwBeam beam;
  TwBest *best;
  int most;
  GArray *layouts, *moves, *children;
  gboolean narrowed; /* something was left untried */
} Search;

/* The order of merit is: few parts, a low load, few new images, few different ys, few expanded parts. */
static guint64
make_cost (const TwLayout *layout, guint load, guint new_images)
{
  guint rows = 0, expanded = 0;

  for (int i = 0; i < layout->count; i++) {
    int first = 0;

    while (layout->parts[first].y != layout->parts[i].y)
      first++;
    rows += first == i;
    expanded += layout->parts[i].expanded;
  }
  return (guint64) layout->count << 32 | load << 24 | new_images << 16 | rows << 8 | expanded;
}

gboolean
tw_cover_offer (TwBoard *board, const TwLayout *layout, TwBest *best)
{
  const guint load = tw_layout_load (layout);
  guint64 cost;

  board->effort -= 8 * (gint64) layout->count;
  if (make_cost (layout, load, 0) >= best->cost || !tw_board_show (board, layout))
    return FALSE;
  cost = make_cost (layout, load, tw_cover_count_new_images (board));
  if (cost >= best->cost)
    return FALSE;
  *best = (TwBest){ *layout, cost };
  return TRUE;
}

static guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ hash >> 29;
}

static guint64
make_key (const Search *search, const TwLayout *layout)
{
  TwBoard *board = search->board;
  guint64 key = 0, faults = 0;

  for (int i = 0; i < board->words; i++) {
    if (board->needed[i] != 0)
      key = mix (key + i, board->needed[i]);
    faults |= board->faults[i];
  }
  for (int i = 0; i < layout->count && (faults != 0 || search->beam.thorough); i++) {
    const TwPart *part = &layout->parts[i];

    key += mix (mix (1, part->y),
                faults != 0 ? part->x * 64 + part->colour * 4 + part->multicolour * 2 + part->expanded : 0);
  }
  board->effort -= board->words / 4;
  return key;
}

static void
try_move (Search *search, guint parent, const TwPart *part)
{
  TwBoard *board = search->board;
  TwLayout layout = g_array_index (search->layouts, TwLayout, parent);

  tw_layout_add (&layout, part);
  board->effort -= 16 + 8 * layout.count;
  if (tw_board_show (board, &layout)) {
    tw_cover_offer (board, &layout, search->best);
    search->most = layout.count;
  } else if (layout.count < search->most && layout.count + tw_cover_fewest_more (board) <= search->most) {
    const int score = tw_cover_guess (board) + LOAD_WEIGHT * (int) tw_layout_load (&layout);

    g_array_append_vals (search->children, &(Child){ parent, *part, score, make_key (search, &layout) }, 1);
  }
}

static void
expand (Search *search, guint parent)
{
  guint count;

  tw_board_show (search->board, &g_array_index (search->layouts, TwLayout, parent));
  tw_cover_list_moves (search->board, search->beam.thorough, search->moves);
  count = search->beam.thorough ? search->moves->len : MIN (search->moves->len, FEWEST_MOVES + search->beam.width / 2);
  search->narrowed |= count < search->moves->len;
  for (guint i = 0; i < count && search->board->effort > 0; i++)
    try_move (search, parent, &g_array_index (search->moves, TwMove, i).part);
}

static int
compare_children (gconstpointer a, gconstpointer b)
{
  return ((const Child *) a)->score - ((const Child *) b)->score;
}

/* Replaces the layouts with the best of their children. */
static void
advance (Search *search)
{
  g_autoptr (GArray) parents = search->layouts;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);

  search->layouts = g_array_new (FALSE, FALSE, sizeof (TwLayout));
  g_array_sort (search->children, compare_children);
  for (guint i = 0; i < search->children->len; i++) {
    Child *child = &g_array_index (search->children, Child, i);

    if (!g_hash_table_add (seen, &child->key))
      continue;
    if (search->layouts->len == search->beam.width) {
      search->narrowed = TRUE;
      break;
    }
    g_array_append_val (search->layouts, g_array_index (parents, TwLayout, child->parent));
    tw_layout_add (&g_array_index (search->layouts, TwLayout, search->layouts->len - 1), &child->part);
  }
  g_array_set_size (search->children, 0);
}

gboolean
tw_cover_search (TwBoard *board, const TwLayout *start, int most, TwBeam beam, TwBest *best)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TwMove));
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Child));
  Search search = { board, beam, best, MIN (most, TW_LAYOUT_ROOM), NULL, moves, children, FALSE };

  if (tw_board_show (board, start)) {
    tw_cover_offer (board, start, best);
    return FALSE;
  }
  if (start->count + tw_cover_fewest_more (board) > search.most)
    return FALSE;
  search.layouts = g_array_new (FALSE, FALSE, sizeof (TwLayout));
  g_array_append_val (search.layouts, *start);
  for (int count = start->count; count < search.most; count++) {
    for (guint i = 0; i < search.layouts->len && board->effort > 0; i++)
      expand (&search, i);
    advance (&search);
  }
  g_array_unref (search.layouts);
  return search.narrowed;
}
