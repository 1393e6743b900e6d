/* Packs many things at once, and remembers the results between builds in the user's cache folder. */
#pragma once

#include <glib.h>

/* The Doynamite stream of each GBytes in `items`, in the same order. The cache changes no result. */
GPtrArray *tw_pack_all (const GPtrArray *items, gboolean use_cache);

/* Makes one of the cache's folders, and returns its path. NULL if it cannot be made. */
char *tw_cache_folder (const char *name);

/* A cache that cannot be written only costs time. */
void tw_cache_write (const char *path, GBytes *contents);
