/* The cache is a fixed number of slots, chosen by a hash of the content, so it needs no pruning. A stream is used only
 * if it unpacks to that content, so neither a shared slot nor a damaged file can change a build. */
#include "exporters/pack/cache.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "exporters/activity.h"
#include "exporters/pack/doynamite.h"
#include "exporters/parallel.h"

#define SLOTS 16381

/* Rename this whenever the packer's choice between equally small streams changes. */
#define FOLDER "doynamite-1"

typedef struct {
  const GPtrArray *items;
  GPtrArray *streams;
  const char *folder; /* NULL: no cache */
} Batch;

static GBytes *
read_stream (const char *path, GBytes *item)
{
  g_autoptr (GBytes) stream = NULL;
  g_autoptr (GBytes) unpacked = NULL;
  char *contents = NULL;
  gsize size = 0;

  if (!g_file_get_contents (path, &contents, &size, NULL))
    return NULL;
  stream = g_bytes_new_take (contents, size);
  unpacked = tw_doynamite_unpack (stream, NULL);
  return unpacked != NULL && g_bytes_equal (unpacked, item) ? g_steal_pointer (&stream) : NULL;
}

char *
tw_cache_folder (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tilewright", name, NULL);

  return g_mkdir_with_parents (folder, 0700) == 0 ? g_steal_pointer (&folder) : NULL;
}

/* Replacing a file would wait for the disk. */
void
tw_cache_write (const char *path, GBytes *contents)
{
  g_unlink (path);
  g_file_set_contents_full (path, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}

static void
pack_one (guint index, gpointer data)
{
  Batch *batch = data;
  GBytes *item = batch->items->pdata[index];
  g_autofree char *path = NULL;
  GBytes *stream = NULL;

  if (batch->folder != NULL) {
    path = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%u", batch->folder, g_bytes_hash (item) % SLOTS);
    stream = read_stream (path, item);
  }
  if (stream == NULL) {
    stream = tw_doynamite_pack (item);
    if (path != NULL)
      tw_cache_write (path, stream);
  }
  batch->streams->pdata[index] = stream;
}

GPtrArray *
tw_pack_all (const GPtrArray *items, gboolean use_cache)
{
  g_autofree char *folder = use_cache ? tw_cache_folder (FOLDER) : NULL;
  Batch batch = { items, g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref), folder };

  g_ptr_array_set_size (batch.streams, (int) items->len);
  tw_activity_step (N_ ("packing"));
  tw_parallel_for (items->len, pack_one, &batch);
  return batch.streams;
}
