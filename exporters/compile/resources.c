/* Puts sprites and behaviours into resources. Those that the same areas need share one, which wastes no memory. */
#include "exporters/compile/steps.h"

void
tw_compiled_resource_free (TwCompiledResource *resource)
{
  g_clear_pointer (&resource->file, g_bytes_unref);
  g_ptr_array_unref (resource->units);
  g_free (resource);
}

static void
fill (TwCompiledResource *resource)
{
  g_autoptr (TwModule) module = tw_resource_new ();

  for (guint i = 0; i < resource->units->len; i++) {
    TwUnit *unit = resource->units->pdata[i];

    unit->offset = tw_module_merge (module, unit->module);
  }
  resource->file = tw_resource_finish (module);
}

void
tw_compile_resources (TwCompiledGame *game, GPtrArray *problems)
{
  g_autoptr (GHashTable) by_areas =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  const guint limit = C64_LAST_RESOURCE_FILE - C64_GAME_FILE;

  for (guint i = 0; i < game->units->len; i++) {
    TwUnit *unit = game->units->pdata[i];
    g_autoptr (GBytes) areas = g_bytes_new_static (unit->areas->pdata, unit->areas->len * sizeof (gpointer));

    unit->resource = g_hash_table_lookup (by_areas, areas);
    if (unit->resource == NULL) {
      unit->resource = g_new0 (TwCompiledResource, 1);
      unit->resource->units = g_ptr_array_new ();
      g_ptr_array_add (game->resources, unit->resource);
      unit->resource->file_number = (guint8) (C64_GAME_FILE + game->resources->len);
      g_hash_table_insert (by_areas, g_steal_pointer (&areas), unit->resource);
    }
    g_ptr_array_add (unit->resource->units, unit);
  }
  for (guint i = 0; i < game->resources->len; i++)
    fill (game->resources->pdata[i]);
  if (game->resources->len > limit)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-resources", NULL,
                     "The game's sprites make %u files, %u more than the limit of %u. Sprites share a file where the "
                     "same areas show them.",
                     game->resources->len, game->resources->len - limit, limit);
}
