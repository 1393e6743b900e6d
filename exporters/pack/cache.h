/* Packs many things at once, and remembers the results between builds. */
#pragma once

#include <glib.h>

/* The Doynamite stream of each GBytes in `items`, in the same order. The cache changes no result. */
GPtrArray *tw_pack_all (const GPtrArray *items, gboolean use_cache);
