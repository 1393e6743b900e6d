/* The cache is a fixed number of slots, so it needs no pruning. A key has two of them, so that two results of one game
 * do not keep replacing each other. A file starts with a hash of its key and its result. */
#include "exporters/cache/cache.h"

#include <glib/gstdio.h>
#include <string.h>

#include "exporters/cache/stamp.h"

#define FOLDER "steps"
#define SLOTS 16381
#define CHOICES 2

struct TwCacheKey {
  GChecksum *hash;
};

typedef struct {
  guint32 words[8];
} Digest;

TwCacheKey *
tw_cache_key_new (const char *step)
{
  TwCacheKey *key = g_new (TwCacheKey, 1);

  key->hash = g_checksum_new (G_CHECKSUM_SHA256);
  tw_cache_key_add (key, tw_build_stamp, strlen (tw_build_stamp));
  tw_cache_key_add (key, step, strlen (step));
  return key;
}

void
tw_cache_key_add (TwCacheKey *key, gconstpointer data, gsize size)
{
  g_checksum_update (key->hash, (const guchar *) &size, sizeof size);
  g_checksum_update (key->hash, data, (gssize) size);
}

void
tw_cache_key_add_bytes (TwCacheKey *key, GBytes *bytes)
{
  tw_cache_key_add (key, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
tw_cache_key_free (TwCacheKey *key)
{
  g_checksum_free (key->hash);
  g_free (key);
}

static Digest
digest_with (const TwCacheKey *key, gconstpointer more, gsize size)
{
  g_autoptr (GChecksum) hash = g_checksum_copy (key->hash);
  Digest digest;

  g_checksum_update (hash, more, (gssize) size);
  g_checksum_get_digest (hash, (guint8 *) &digest, &(gsize){ sizeof digest });
  return digest;
}

static char *
folder_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "tilewright", name, NULL);
}

static char *
slot_path (const char *folder, const TwCacheKey *key, guint choice)
{
  return g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%u", folder, digest_with (key, NULL, 0).words[choice] % SLOTS);
}

static GBytes *
read_slot (const char *path, const TwCacheKey *key)
{
  g_autofree char *contents = NULL;
  gsize size = 0;
  Digest digest;

  if (!g_file_get_contents (path, &contents, &size, NULL) || size < sizeof digest)
    return NULL;
  digest = digest_with (key, contents + sizeof digest, size - sizeof digest);
  return memcmp (contents, &digest, sizeof digest) == 0 ? g_bytes_new (contents + sizeof digest, size - sizeof digest)
                                                        : NULL;
}

GBytes *
tw_cache_find (const TwCacheKey *key)
{
  g_autofree char *folder = key != NULL ? folder_path (FOLDER) : NULL;
  GBytes *result = NULL;

  for (guint choice = 0; folder != NULL && result == NULL && choice < CHOICES; choice++) {
    g_autofree char *path = slot_path (folder, key, choice);

    result = read_slot (path, key);
  }
  return result;
}

/* An empty one, or else the one that was written longest ago. */
static char *
choose_slot (const char *folder, const TwCacheKey *key)
{
  g_autofree char *oldest = NULL;
  gint64 oldest_time = G_MAXINT64;

  for (guint choice = 0; choice < CHOICES; choice++) {
    g_autofree char *path = slot_path (folder, key, choice);
    GStatBuf status;

    if (g_stat (path, &status) != 0)
      return g_steal_pointer (&path);
    if (status.st_mtime <= oldest_time) {
      oldest_time = status.st_mtime;
      g_free (oldest);
      oldest = g_steal_pointer (&path);
    }
  }
  return g_steal_pointer (&oldest);
}

void
tw_cache_keep (const TwCacheKey *key, GBytes *result)
{
  g_autofree char *folder = key != NULL ? tw_cache_folder (FOLDER) : NULL;
  g_autofree char *path = folder != NULL ? choose_slot (folder, key) : NULL;
  g_autoptr (GBytes) contents = NULL;
  gsize size = 0;
  gconstpointer data = g_bytes_get_data (result, &size);
  GByteArray *file;
  Digest digest;

  if (path == NULL)
    return;
  digest = digest_with (key, data, size);
  file = g_byte_array_append (g_byte_array_new (), (const guint8 *) &digest, sizeof digest);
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
