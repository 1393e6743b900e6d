/* Each map is packed in each order. Then all are tried with a dictionary, in the order that suits most of the level. */
#include "exporters/pack/level.h"

#include "exporters/pack/dictionary.h"
#include "exporters/pack/doynamite.h"

#define TRAILER 3 /* after a dictionary's stream */
#define MOST_DICTIONARY_PAGES 6
#define DICTIONARY_SHARE 5 /* it holds about this fraction of the level's tiles */
#define PAGE_PRICE 16      /* the bytes that a page of the heap must save, but for the first, which rows need */
#define AMPLE_PAGES 8      /* a room that is smaller may grow for a dictionary */

static guint
pages_of (gsize bytes)
{
  return (guint) ((bytes + TW_PAGE - 1) / TW_PAGE);
}

static void
stream_clear (gpointer data)
{
  TwMapStream *stream = data;

  g_clear_pointer (&stream->data, g_bytes_unref);
  g_clear_pointer (&stream->history, g_bytes_unref);
  g_clear_pointer (&stream->stream, g_bytes_unref);
}

static GArray *
streams_new (void)
{
  GArray *streams = g_array_new (FALSE, FALSE, sizeof (TwMapStream));

  g_array_set_clear_func (streams, stream_clear);
  return streams;
}

static void
append_copy (GArray *streams, const TwMapStream *stream)
{
  g_bytes_ref (stream->data);
  g_bytes_ref (stream->stream);
  if (stream->history != NULL)
    g_bytes_ref (stream->history);
  g_array_append_vals (streams, stream, 1);
}

static guint
price (guint pages, const TwPackOptions *options)
{
  return (pages - MIN (pages, options->pages + 1)) * PAGE_PRICE;
}

static guint
size_of (const TwMapStream *stream)
{
  return stream->stream != NULL ? (guint) g_bytes_get_size (stream->stream) : G_MAXUINT16;
}

/* The engine rearranges rows from a page ahead, but columns only from beyond the whole map. */
static guint
first_page (const TwEngineMap *map, TwMapOrder order)
{
  return order == TW_MAP_COLUMNS ? pages_of (tw_engine_map_size (map)) : order == TW_MAP_ROWS;
}

static guint8
method_of (TwMapOrder order, guint page)
{
  return (guint8) (page | (order == TW_MAP_COLUMNS ? TW_METHOD_COLUMNS : 0));
}

static void
pack_if_room (TwMapStream *stream, const TwLzWidths *widths, guint most_pages)
{
  if (stream->pages <= most_pages)
    stream->stream = tw_doynamite_pack_with (stream->data, stream->history, widths);
}

/* Adds the map in its best order to the plan, and its size in each to `totals`. */
static void
add_alone (TwLevelPlan *plan, const TwEngineMap *map, const TwPackOptions *options, guint *totals)
{
  TwMapStream ways[TW_N_MAP_ORDERS] = { 0 }, *best = ways;

  for (TwMapOrder order = 0; order < TW_N_MAP_ORDERS; order++) {
    TwMapStream *way = &ways[order];

    way->data = tw_map_in_order (map, order);
    way->method = method_of (order, first_page (map, order));
    way->pages = first_page (map, order) + pages_of (g_bytes_get_size (way->data));
    pack_if_room (way, &options->widths, options->most_pages);
    totals[order] += MIN (size_of (way), 2 * size_of (ways));
    if (size_of (way) + price (way->pages, options) < size_of (best) + price (best->pages, options))
      best = way;
  }
  append_copy (plan->maps, best);
  g_ptr_array_add (plan->plain, memcmp (&options->widths, &TW_LZ_DEFAULT_WIDTHS, sizeof options->widths) == 0
                                    ? g_bytes_ref (ways->stream)
                                    : tw_doynamite_pack (ways->data));
  for (TwMapOrder order = 0; order < TW_N_MAP_ORDERS; order++)
    stream_clear (&ways[order]);
}

typedef struct {
  GBytes *bytes;
  TwMapOrder order;
  guint pages;
  guint room; /* in pages */
} Dictionary;

/* The map follows the dictionary, or overwrites as much of its end as the room demands. */
static TwMapStream
after_dictionary (const TwEngineMap *map, GBytes *text, const Dictionary *dictionary)
{
  const guint own = pages_of (g_bytes_get_size (text));
  const guint page = MAX (first_page (map, dictionary->order),
                          MIN (dictionary->pages, dictionary->room - MIN (own, dictionary->room)));

  return (TwMapStream){
    .data = g_bytes_ref (text),
    .history = g_bytes_new_from_bytes (dictionary->bytes, 0, (gsize) MIN (page, dictionary->pages) * TW_PAGE),
    .method = method_of (dictionary->order, page) | TW_METHOD_SHARES,
    .pages = MAX (page + own, dictionary->pages),
  };
}

static TwMapStream
as_host (const TwEngineMap *map, GBytes *text, const Dictionary *dictionary)
{
  const gsize size = g_bytes_get_size (text), held = MIN (size, g_bytes_get_size (dictionary->bytes));
  const guint first = first_page (map, dictionary->order);

  return (TwMapStream){
    .data = g_bytes_new_from_bytes (text, held, size - held),
    .history = g_bytes_ref (dictionary->bytes),
    .method = method_of (dictionary->order, first + dictionary->pages) | TW_METHOD_SHARES | TW_METHOD_HOST,
    .pages = first + MAX (pages_of (size), dictionary->pages),
  };
}

static TwLevelPlan *
share (const TwLevelPlan *alone, const GPtrArray *maps, const GPtrArray *texts, Dictionary dictionary,
       const TwPackOptions *options)
{
  TwLevelPlan *plan = g_new0 (TwLevelPlan, 1);
  guint host = 0;

  dictionary.bytes = tw_dictionary_choose (texts, dictionary.pages * TW_PAGE, &host);
  plan->plain = g_ptr_array_ref (alone->plain);
  plan->maps = streams_new ();
  plan->dictionary = (TwMapStream){ .data = dictionary.bytes, .pages = dictionary.pages };
  pack_if_room (&plan->dictionary, &options->widths, dictionary.room);
  for (guint i = 0; i < maps->len; i++) {
    const TwMapStream *own = &g_array_index (alone->maps, TwMapStream, i);
    TwMapStream way = (i == host ? as_host : after_dictionary) (maps->pdata[i], texts->pdata[i], &dictionary);

    pack_if_room (&way, &options->widths, MAX (dictionary.room, own->pages));
    append_copy (plan->maps, size_of (&way) < size_of (own) ? &way : own);
    stream_clear (&way);
  }
  return plan;
}

/* NULL if the level is too small for one. */
static TwLevelPlan *
try_dictionary (const TwLevelPlan *alone, const GPtrArray *maps, TwMapOrder order, const TwPackOptions *options)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const guint wanted = options->pages + (options->pages < AMPLE_PAGES ? MOST_DICTIONARY_PAGES : 1);
  Dictionary dictionary = { .order = order, .room = MIN (wanted, options->most_pages) };
  guint tiles = 0;

  for (guint i = 0; i < maps->len; i++) {
    g_ptr_array_add (texts, tw_map_in_order (maps->pdata[i], order));
    tiles += g_bytes_get_size (texts->pdata[i]);
  }
  dictionary.pages = MIN (MIN (pages_of (tiles / DICTIONARY_SHARE), MOST_DICTIONARY_PAGES), dictionary.room - 1);
  if (maps->len < 2 || dictionary.pages == 0)
    return NULL;
  return share (alone, maps, texts, dictionary, options);
}

static guint
cost_of (const TwLevelPlan *plan, const TwPackOptions *options)
{
  return tw_level_plan_size (plan) + price (tw_level_plan_pages (plan), options);
}

TwLevelPlan *
tw_level_plan_new (const GPtrArray *maps, const TwPackOptions *options)
{
  g_autoptr (TwLevelPlan) alone = g_new0 (TwLevelPlan, 1);
  g_autoptr (TwLevelPlan) shared = NULL;
  guint totals[TW_N_MAP_ORDERS] = { 0 };

  alone->plain = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  alone->maps = streams_new ();
  for (guint i = 0; i < maps->len; i++)
    add_alone (alone, maps->pdata[i], options, totals);
  if (!options->no_dictionary)
    shared = try_dictionary (alone, maps, totals[TW_MAP_COLUMNS] < totals[TW_MAP_ROWS] ? TW_MAP_COLUMNS : TW_MAP_ROWS,
                             options);
  if (shared != NULL && cost_of (shared, options) < cost_of (alone, options))
    return g_steal_pointer (&shared);
  return g_steal_pointer (&alone);
}

void
tw_level_plan_free (TwLevelPlan *plan)
{
  g_ptr_array_unref (plan->plain);
  g_array_unref (plan->maps);
  stream_clear (&plan->dictionary);
  g_free (plan);
}

GBytes *
tw_level_plan_map (const TwLevelPlan *plan, guint index)
{
  const TwMapStream *map = &g_array_index (plan->maps, TwMapStream, index);

  return g_byte_array_free_to_bytes (
      g_byte_array_prepend (g_bytes_unref_to_array (g_bytes_ref (map->stream)), &map->method, 1));
}

GBytes *
tw_level_plan_ending (const TwLevelPlan *plan)
{
  const guint back = TW_PAGE - TRAILER - size_of (&plan->dictionary);
  const guint8 trailer[TRAILER] = { (guint8) back, (guint8) (back >> 8), (guint8) plan->dictionary.pages };

  if (plan->dictionary.stream == NULL)
    return g_bytes_new (NULL, 0);
  return g_byte_array_free_to_bytes (
      g_byte_array_append (g_bytes_unref_to_array (g_bytes_ref (plan->dictionary.stream)), trailer, TRAILER));
}

/* `widths` is NULL for those that it has. */
static guint
measure (const TwMapStream *stream, const TwLzWidths *widths)
{
  g_autoptr (GBytes) other = widths != NULL ? tw_doynamite_pack_with (stream->data, stream->history, widths) : NULL;

  return other != NULL ? (guint) g_bytes_get_size (other) : size_of (stream);
}

guint
tw_level_plan_size_with (const TwLevelPlan *plan, const TwLzWidths *widths)
{
  guint size = plan->dictionary.stream != NULL ? measure (&plan->dictionary, widths) + TRAILER : 0;

  for (guint i = 0; i < plan->maps->len; i++)
    size += 1 + measure (&g_array_index (plan->maps, TwMapStream, i), widths);
  return size;
}

guint
tw_level_plan_size (const TwLevelPlan *plan)
{
  return tw_level_plan_size_with (plan, NULL);
}

guint
tw_level_plan_pages (const TwLevelPlan *plan)
{
  guint pages = 0;

  for (guint i = 0; i < plan->maps->len; i++)
    pages = MAX (pages, g_array_index (plan->maps, TwMapStream, i).pages);
  return pages;
}
