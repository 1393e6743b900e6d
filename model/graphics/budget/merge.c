/* What a selection of a plan's merges does. */
#include "model/graphics/budget/merge.h"

#include <glib/gi18n.h>

#include "model/graphics/budget/ids.h"

TwSample
tw_merge_plan_outcome (const TwMergePlan *plan, const TwMergeChoice *choices, const TwMerge *merge)
{
  while (merge->next != NULL && choices[merge->next - plan->merges] == TW_MERGE_CHOSEN)
    merge = merge->next;
  return merge->kept;
}

/* What stands in for a tile's id or a char's rows; no tile if it stays. */
static TwSample
stand_in (const TwMergePlan *plan, const TwMergeChoice *choices, GHashTable *merges, guint64 key)
{
  TwId index = tw_ids_lookup (merges, key);

  if (!tw_ids_contain (merges, key) || choices[index] != TW_MERGE_CHOSEN)
    return (TwSample){ 0 };
  return tw_merge_plan_outcome (plan, choices, &plan->merges[index]);
}

void
tw_merge_plan_show (const TwMergePlan *plan, const TwMergeChoice *choices, const TwTile *tile, TwChar chars[4])
{
  const TwTile *other = stand_in (plan, choices, plan->by_tile, tile->base.id).tile;

  memcpy (chars, (other != NULL ? other : tile)->chars, sizeof tile->chars);
  for (int corner = 0; corner < 4 && !tw_ids_contain (plan->locked, tile->base.id); corner++) {
    guint64 rows;
    TwSample kept;

    memcpy (&rows, chars[corner].rows, sizeof rows);
    kept = stand_in (plan, choices, plan->by_rows, rows);
    if (kept.tile != NULL)
      memcpy (chars[corner].rows, kept.tile->chars[kept.corner].rows, sizeof rows);
  }
}

static void
replace_id (GHashTable *replacements, TwId *id)
{
  TwId other = tw_ids_lookup (replacements, *id);

  if (other != TW_ID_NONE)
    *id = other;
}

static void
replace_in_grid (GHashTable *replacements, TwGrid *grid)
{
  for (int i = 0; i < grid->width * grid->height; i++)
    replace_id (replacements, &grid->cells[i]);
}

static gboolean
grid_holds (const TwGrid *grid, GHashTable *tiles)
{
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (tw_ids_contain (tiles, grid->cells[i]))
      return TRUE;
  }
  return FALSE;
}

static void
replace_tiles (const TwMergePlan *plan, GHashTable *replacements, TwProject *project)
{
  TW_EACH (TwArea, area, tw_snapshot_list (plan->snapshot, TW_KIND_AREA)) {
    if (grid_holds (&area->grid, replacements)) {
      TwArea *changed = tw_record_copy (area);

      replace_in_grid (replacements, &changed->grid);
      tw_project_put (project, changed);
    }
  }
  TW_EACH (TwShape, shape, tw_snapshot_children (plan->snapshot, TW_KIND_SHAPE, plan->tileset)) {
    TwShape *changed = tw_record_copy (shape);

    replace_in_grid (replacements, &changed->grid);
    tw_project_put (project, changed);
  }
  TW_EACH (TwTerrain, terrain, tw_snapshot_children (plan->snapshot, TW_KIND_TERRAIN, plan->tileset)) {
    TwTerrain *changed = tw_record_copy (terrain);

    for (guint i = 0; i < changed->pieces->len; i++)
      replace_id (replacements, &g_array_index (changed->pieces, TwTerrainPiece, i).tile);
    tw_project_put (project, changed);
  }
}

gboolean
tw_merge_plan_apply (const TwMergePlan *plan, const TwMergeChoice *choices, TwProject *project, GError **error)
{
  g_autoptr (GHashTable) replacements = tw_ids_new ();

  if (!tw_snapshot_equal (plan->snapshot, tw_project_peek (project)))
    return tw_fail (error, TW_ERROR_INVALID, "The project has changed since these merges were proposed.");
  tw_project_begin (project, _ ("Merge Near-Duplicates"));
  TW_EACH (TwTile, tile, tw_snapshot_children (plan->snapshot, TW_KIND_TILE, plan->tileset)) {
    const TwTile *other = stand_in (plan, choices, plan->by_tile, tile->base.id).tile;

    if (other != NULL) {
      tw_ids_map (replacements, tile->base.id, other->base.id);
      tw_project_delete (project, TW_KIND_TILE, tile->base.id);
    } else {
      TwTile *changed = tw_record_copy (tile);

      tw_merge_plan_show (plan, choices, tile, changed->chars);
      tw_project_put (project, changed);
    }
  }
  if (g_hash_table_size (replacements) > 0)
    replace_tiles (plan, replacements, project);
  return tw_project_commit (project, error);
}

TwArtCount
tw_merge_plan_count (const TwMergePlan *plan, const TwMergeChoice *choices)
{
  g_autoptr (TwProject) scratch = tw_project_new_scratch (plan->snapshot);

  if (!tw_merge_plan_apply (plan, choices, scratch, NULL))
    return plan->before;
  return plan->budget->count (tw_project_peek (scratch), plan->tileset);
}
