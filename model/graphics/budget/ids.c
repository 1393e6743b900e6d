#include "model/graphics/budget/ids.h"

GHashTable *
tw_ids_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

void
tw_ids_map (GHashTable *ids, TwId id, TwId value)
{
  const TwId pair[] = { id, value };

  if (id != TW_ID_NONE)
    g_hash_table_add (ids, g_memdup2 (pair, sizeof pair));
}

void
tw_ids_add (GHashTable *ids, TwId id)
{
  if (!tw_ids_contain (ids, id))
    tw_ids_map (ids, id, id);
}

void
tw_ids_add_grid (GHashTable *ids, const TwGrid *grid)
{
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (i == 0 || grid->cells[i] != grid->cells[i - 1])
      tw_ids_add (ids, grid->cells[i]);
  }
}

gboolean
tw_ids_contain (GHashTable *ids, TwId id)
{
  return g_hash_table_contains (ids, &id);
}

TwId
tw_ids_lookup (GHashTable *ids, TwId id)
{
  const TwId *pair = g_hash_table_lookup (ids, &id);

  return pair != NULL ? pair[1] : TW_ID_NONE;
}
