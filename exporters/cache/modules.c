/* A result is the Counts, the bytes, the relocations and the facts. */
#include "exporters/cache/modules.h"

#include <string.h>

typedef struct {
  guint bytes, relocations;
} Counts;

static guint
size_of_relocations (const TwModule *module)
{
  return module->relocations->len * g_array_get_element_size (module->relocations);
}

TwModule *
tw_cache_find_module (const TwCacheKey *key, gpointer *facts)
{
  g_autoptr (GBytes) result = tw_cache_find (key);
  const guint8 *at, *end;
  TwModule *module;
  Counts counts;

  if (result == NULL)
    return NULL;
  at = g_bytes_get_data (result, NULL);
  end = at + g_bytes_get_size (result);
  memcpy (&counts, at, sizeof counts);
  at += sizeof counts;
  module = tw_module_new ();
  tw_module_add (module, at, counts.bytes);
  at += counts.bytes;
  g_array_append_vals (module->relocations, at, counts.relocations);
  at += size_of_relocations (module);
  *facts = g_memdup2 (at, (gsize) (end - at));
  return module;
}

void
tw_cache_keep_module (const TwCacheKey *key, const TwModule *module, gconstpointer facts, gsize size)
{
  const Counts counts = { module->bytes->len, module->relocations->len };
  GByteArray *parts = g_byte_array_append (g_byte_array_new (), (const guint8 *) &counts, sizeof counts);
  g_autoptr (GBytes) result = NULL;

  g_byte_array_append (parts, module->bytes->data, module->bytes->len);
  g_byte_array_append (parts, (const guint8 *) module->relocations->data, size_of_relocations (module));
  result = g_byte_array_free_to_bytes (g_byte_array_append (parts, facts, (guint) size));
  tw_cache_keep (key, result);
}
