#include "model/graphics/drawing/edits.h"

#include "model/graphics/budget/ids.h"

gpointer
tw_drawing_clone (gconstpointer record, TwId owner)
{
  TwRecord *clone = tw_record_copy (record);

  clone->id = tw_id_new ();
  clone->owner = owner;
  clone->order = 0;
  return clone;
}

char *
tw_drawing_clean_name (TwKind kind, const char *name, GError **error)
{
  g_autofree char *clean = g_strstrip (g_strdup (name));

  if (clean[0] != '\0')
    return g_steal_pointer (&clean);
  tw_fail (error, TW_ERROR_INVALID, "A %s needs a name.", tw_kind_name (kind));
  return NULL;
}

static void
cross_off (GHashTable *ids, const TwGrid *grid)
{
  for (int i = 0; i < grid->width * grid->height && g_hash_table_size (ids) > 0; i++)
    g_hash_table_remove (ids, &grid->cells[i]);
}

void
tw_drawing_drop_unused_tiles (TwProject *project, const TwGrid *grid)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (GHashTable) unused = tw_ids_new ();

  tw_ids_add_grid (unused, grid);
  TW_EACH (TwShape, shape, tw_snapshot_list (snapshot, TW_KIND_SHAPE))
    cross_off (unused, &shape->grid);
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    cross_off (unused, &area->grid);
  TW_EACH (TwTerrain, terrain, tw_snapshot_list (snapshot, TW_KIND_TERRAIN)) {
    for (guint i = 0; i < terrain->pieces->len; i++)
      g_hash_table_remove (unused, &g_array_index (terrain->pieces, TwTerrainPiece, i).tile);
  }
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (tw_ids_contain (unused, grid->cells[i]))
      tw_project_delete (project, TW_KIND_TILE, grid->cells[i]);
  }
}
