#include "model/graphics/drawing/edits.h"

#include <string.h>

#include "model/field.h"
#include "model/graphics/budget/ids.h"

char *
tw_drawing_clean_name (TwKind kind, const char *name, GError **error)
{
  g_autofree char *clean = g_strstrip (g_strdup (name));

  if (clean[0] != '\0')
    return g_steal_pointer (&clean);
  /* Translators: %s is a kind of thing. English has two forms, by the word's first letter. */
  if (strchr ("aeio", tw_kind_info (kind)->name[0]) != NULL)
    tw_fail (error, TW_ERROR_INVALID, "An %s needs a name.", tw_kind_name (kind));
  else
    tw_fail (error, TW_ERROR_INVALID, "A %s needs a name.", tw_kind_name (kind));
  return NULL;
}

TwList
tw_drawing_siblings (TwSnapshot *snapshot, TwKind kind, TwId owner)
{
  return tw_kind_info (kind)->owned ? tw_snapshot_children (snapshot, kind, owner) : tw_snapshot_list (snapshot, kind);
}

/* The records trade the places that they have among all the project's, so that few of them change. */
void
tw_drawing_move (TwProject *project, TwKind kind, TwId id, guint position)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwRecord *moved = tw_snapshot_get (before, kind, id);
  const TwList siblings = tw_drawing_siblings (before, kind, moved->owner);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  int order = G_MININT;

  TW_EACH (TwRecord, sibling, siblings) {
    if (sibling != moved)
      g_ptr_array_add (wanted, (gpointer) sibling);
  }
  g_ptr_array_insert (wanted, (int) MIN (position, wanted->len), (gpointer) moved);
  for (guint i = 0; i < wanted->len; i++) {
    TwRecord *changed = tw_record_copy (wanted->pdata[i]);

    order = MAX (order + 1, ((const TwRecord *) siblings.items[i])->order);
    order += order == 0;
    changed->order = order;
    tw_project_put (project, changed);
  }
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
