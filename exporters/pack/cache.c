#include "exporters/pack/cache.h"

#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/cache/cache.h"
#include "exporters/pack/doynamite.h"
#include "exporters/parallel.h"

typedef struct {
  const GPtrArray *items;
  GPtrArray *streams;
  gboolean use_cache;
} Batch;

static void
pack_one (guint index, gpointer data)
{
  Batch *batch = data;
  GBytes *item = batch->items->pdata[index];
  g_autoptr (TwCacheKey) key = batch->use_cache ? tw_cache_key_new ("pack") : NULL;
  GBytes *stream;

  if (key != NULL)
    tw_cache_key_add_bytes (key, item);
  stream = tw_cache_find (key);
  if (stream == NULL) {
    stream = tw_doynamite_pack (item);
    tw_cache_keep (key, stream);
  }
  batch->streams->pdata[index] = stream;
}

GPtrArray *
tw_pack_all (const GPtrArray *items, gboolean use_cache)
{
  Batch batch = { items, g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref), use_cache };

  g_ptr_array_set_size (batch.streams, (int) items->len);
  tw_activity_step (N_ ("packing"));
  tw_parallel_for (items->len, pack_one, &batch);
  return batch.streams;
}
