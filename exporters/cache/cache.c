/* The cache is a fixed number of slots, so it needs no pruning. A key has two of them, so that two results of one game
 * do not keep replacing each other. A file is a Header, the key and the result. */
#include <glib/gstdio.h>
#include <string.h>
#include <zlib.h>

#include "exporters/cache/key.h"

#define FOLDER "steps"
#define SLOTS 16381
#define CHOICES 2

typedef struct {
  guint32 key_size, result_size;
  guint32 result_sum;
} Header;

static guint32
sum_of (gconstpointer data, gsize size)
{
  return (guint32) crc32_z (0, data, size);
}

static char *
folder_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "tilewright", name, NULL);
}

static char *
slot_path (guint32 key_sum, guint choice)
{
  char name[sizeof FOLDER G_DIR_SEPARATOR_S G_STRINGIFY (SLOTS)];

  g_snprintf (name, sizeof name, FOLDER G_DIR_SEPARATOR_S "%u", (choice == 0 ? key_sum : key_sum / SLOTS) % SLOTS);
  return folder_path (name);
}

static GBytes *
read_slot (const char *path, const GByteArray *key)
{
  g_autofree char *file = NULL;
  const char *result;
  gsize size = 0;
  Header header;

  if (!g_file_get_contents (path, &file, &size, NULL) || size < sizeof header + key->len)
    return NULL;
  memcpy (&header, file, sizeof header);
  result = file + sizeof header + key->len;
  if (header.key_size != key->len || header.result_size != size - sizeof header - key->len ||
      memcmp (file + sizeof header, key->data, key->len) != 0 ||
      header.result_sum != sum_of (result, header.result_size))
    return NULL;
  return g_bytes_new (result, header.result_size);
}

GBytes *
tw_cache_find (const TwCacheKey *key)
{
  const guint32 sum = key != NULL ? sum_of (key->inputs->data, key->inputs->len) : 0;
  GBytes *result = NULL;

  for (guint choice = 0; key != NULL && result == NULL && choice < CHOICES; choice++) {
    g_autofree char *path = slot_path (sum, choice);

    result = read_slot (path, key->inputs);
  }
  return result;
}

/* An empty one, or else the one that was written longer ago. */
static char *
choose_slot (const GByteArray *key)
{
  const guint32 sum = sum_of (key->data, key->len);
  g_autofree char *first = slot_path (sum, 0), *second = slot_path (sum, 1);
  GStatBuf of_first, of_second;

  if (g_stat (first, &of_first) == 0 && (g_stat (second, &of_second) != 0 || of_second.st_mtime < of_first.st_mtime))
    return g_steal_pointer (&second);
  return g_steal_pointer (&first);
}

void
tw_cache_keep (const TwCacheKey *key, GBytes *result)
{
  g_autofree char *folder = key != NULL ? tw_cache_folder (FOLDER) : NULL;
  g_autofree char *path = folder != NULL ? choose_slot (key->inputs) : NULL;
  g_autoptr (GBytes) contents = NULL;
  gsize size = 0;
  gconstpointer data = g_bytes_get_data (result, &size);
  GByteArray *file;
  Header header;

  if (path == NULL)
    return;
  header = (Header){ key->inputs->len, (guint32) size, sum_of (data, size) };
  file = g_byte_array_append (g_byte_array_new (), (const guint8 *) &header, sizeof header);
  g_byte_array_append (file, key->inputs->data, key->inputs->len);
  contents = g_byte_array_free_to_bytes (g_byte_array_append (file, data, (guint) size));
  tw_cache_write (path, contents);
}

char *
tw_cache_folder (const char *name)
{
  g_autofree char *folder = folder_path (name);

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
