/* Remembers the results of the build's slow steps, in the user's cache folder. Any thread may use it.
 *
 *     g_autoptr (TwCacheKey) key = use_cache ? tw_cache_key_new ("pack") : NULL;
 *
 *     tw_cache_key_add (key, data, size);      // everything that the result depends on
 *     result = tw_cache_find (key);
 *     if (result == NULL)
 *       tw_cache_keep (key, result = make (data, size));
 *
 * A result is found only by the build of Tilewright that kept it, and only if its file is undamaged. So a step need not
 * check what it finds, nor change its name when its code changes. A NULL key takes, finds and keeps nothing.
 */
#pragma once

#include <glib.h>

typedef struct TwCacheKey TwCacheKey;

TwCacheKey *tw_cache_key_new (const char *step);
void tw_cache_key_free (TwCacheKey *key);

void tw_cache_key_add (TwCacheKey *key, gconstpointer data, gsize size);
void tw_cache_key_add_bytes (TwCacheKey *key, GBytes *bytes);
void tw_cache_key_add_number (TwCacheKey *key, gint64 number);

/* Its id, its owner's and every field. `record` may be NULL. */
void tw_cache_key_add_record (TwCacheKey *key, gconstpointer record);

/* NULL if there is none. */
GBytes *tw_cache_find (const TwCacheKey *key);
void tw_cache_keep (const TwCacheKey *key, GBytes *result);

/* For files that are no step's result: makes a folder beside those, and returns its path. NULL if it cannot be made. */
char *tw_cache_folder (const char *name);

/* A cache that cannot be written only costs time. */
void tw_cache_write (const char *path, GBytes *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCacheKey, tw_cache_key_free)
