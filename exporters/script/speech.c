/* One letter can change every pair, so all is packed and cached as a whole: the pairs, and then each node, each after
 * its size. */
#include "exporters/script/speech.h"

#include <string.h>

#include "c64runtime/include/layout.h"
#include "exporters/cache/cache.h"
#include "exporters/parallel.h"
#include "exporters/script/pairs.h"
#include "exporters/script/text.h"

struct TwSpeech {
  GBytes *all, *pairs;
  GHashTable *offsets; /* TwNode -> where its size is */
};

static void
list_nodes (GPtrArray *nodes, const TwNode *node)
{
  if (node->type == TW_NODE_TEXT || node->type == TW_NODE_CHOOSE)
    g_ptr_array_add (nodes, (gpointer) node);
  for (guint i = 0; i < node->n_children; i++)
    list_nodes (nodes, node->children[i]);
}

static void
add_text (TwCacheKey *key, const TwNode *text)
{
  tw_cache_key_add_number (key, text->n_children);
  for (guint i = 0; i < text->n_children; i++) {
    if (text->children[i]->type == TW_NODE_WORDS)
      tw_cache_key_add (key, text->children[i]->text, strlen (text->children[i]->text));
    else
      tw_cache_key_add_number (key, -1); /* a number is shown here */
  }
}

static TwCacheKey *
key_of (const GPtrArray *nodes, GBytes *pairs)
{
  TwCacheKey *key = tw_cache_key_new (pairs != NULL ? "speech-with-pairs" : "speech");

  if (pairs != NULL)
    tw_cache_key_add_bytes (key, pairs);
  for (guint i = 0; i < nodes->len; i++) {
    const TwNode *node = nodes->pdata[i];

    tw_cache_key_add_number (key, node->type == TW_NODE_CHOOSE ? node->n_children : 0);
    if (node->type == TW_NODE_TEXT)
      add_text (key, node);
    for (guint j = 0; node->type == TW_NODE_CHOOSE && j < node->n_children; j += 2)
      add_text (key, node->children[j]);
  }
  return key;
}

static GBytes *
learn (const GPtrArray *nodes)
{
  g_autoptr (GByteArray) codes = g_byte_array_new ();

  for (guint i = 0; i < nodes->len; i++) {
    if (((const TwNode *) nodes->pdata[i])->type == TW_NODE_TEXT)
      tw_speech_put_line (codes, nodes->pdata[i]);
  }
  return tw_pairs_learn (codes);
}

typedef struct {
  const GPtrArray *nodes;
  GBytes *pairs;
  GBytes **packed;
} Batch;

static void
pack_one (guint index, gpointer data)
{
  const Batch *batch = data;

  batch->packed[index] = tw_speech_pack (batch->pairs, batch->nodes->pdata[index]);
}

static void
append_item (GByteArray *all, GBytes *item)
{
  const guint size = (guint) g_bytes_get_size (item);

  g_byte_array_append (all, (const guint8 *) &size, sizeof size);
  g_byte_array_append (all, g_bytes_get_data (item, NULL), size);
}

static GBytes *
pack_all (const GPtrArray *nodes, GBytes *given)
{
  g_autoptr (GBytes) pairs = given != NULL ? g_bytes_ref (given) : learn (nodes);
  g_autofree GBytes **packed = g_new (GBytes *, nodes->len);
  GByteArray *all = g_byte_array_new ();

  tw_parallel_for (nodes->len, pack_one, &(Batch){ nodes, pairs, packed });
  append_item (all, pairs);
  for (guint i = 0; i < nodes->len; i++) {
    append_item (all, packed[i]);
    g_bytes_unref (packed[i]);
  }
  return g_byte_array_free_to_bytes (all);
}

static guint
size_at (const TwSpeech *speech, gsize offset)
{
  guint size;

  memcpy (&size, (const guint8 *) g_bytes_get_data (speech->all, NULL) + offset, sizeof size);
  return size;
}

static GBytes *
item_at (const TwSpeech *speech, gsize offset)
{
  return g_bytes_new_from_bytes (speech->all, offset + sizeof (guint), size_at (speech, offset));
}

TwSpeech *
tw_speech_new (const GPtrArray *scripts, GBytes *pairs, gboolean use_cache)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (TwCacheKey) key = NULL;
  TwSpeech *speech = g_new (TwSpeech, 1);
  gsize offset = 0;

  for (guint i = 0; i < scripts->len; i++) {
    const TwScript *script = scripts->pdata[i];

    list_nodes (nodes, script->main->body);
    for (guint j = 0; j < script->functions->len; j++)
      list_nodes (nodes, ((const TwScriptFunction *) script->functions->pdata[j])->body);
  }
  key = use_cache && nodes->len > 0 ? key_of (nodes, pairs) : NULL;
  speech->all = tw_cache_find (key);
  if (speech->all == NULL) {
    speech->all = pack_all (nodes, pairs);
    tw_cache_keep (key, speech->all);
  }
  speech->pairs = item_at (speech, 0);
  speech->offsets = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < nodes->len; i++) {
    offset += sizeof (guint) + size_at (speech, offset);
    g_hash_table_insert (speech->offsets, nodes->pdata[i], GSIZE_TO_POINTER (offset));
  }
  return speech;
}

void
tw_speech_free (TwSpeech *speech)
{
  g_hash_table_unref (speech->offsets);
  g_bytes_unref (speech->pairs);
  g_bytes_unref (speech->all);
  g_free (speech);
}

GBytes *
tw_speech_get_pairs (const TwSpeech *speech)
{
  return speech->pairs;
}

GBytes *
tw_speech_packed (const TwSpeech *speech, const TwNode *node)
{
  const gsize offset = GPOINTER_TO_SIZE (g_hash_table_lookup (speech->offsets, node));

  g_assert (offset != 0);
  return item_at (speech, offset);
}

GBytes *
tw_speech_packed_with_portrait (const TwSpeech *speech, const TwNode *text)
{
  static const guint8 rest_of_far[sizeof (C64Far) - 1]; /* the line's first byte is the Far's last */

  return g_byte_array_free_to_bytes (
      g_byte_array_prepend (g_bytes_unref_to_array (tw_speech_packed (speech, text)), rest_of_far, sizeof rest_of_far));
}
