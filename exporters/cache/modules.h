/* Results that are a module, and some `facts` about it in any form. */
#pragma once

#include "exporters/cache/cache.h"
#include "exporters/compile/module.h"

/* NULL if there is none. The caller frees `facts` with g_free. */
TwModule *tw_cache_find_module (const TwCacheKey *key, gpointer *facts);
void tw_cache_keep_module (const TwCacheKey *key, const TwModule *module, gconstpointer facts, gsize size);
