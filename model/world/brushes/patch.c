#include "model/world/brushes/patch.h"

#include "model/editing.h"

TwPatch
tw_patch_new (TwRect bounds, TwFlip flip)
{
  TwPatch patch = { .at = { bounds.x, bounds.y }, .flip = flip };

  tw_grid_reset (&patch.grid, bounds.width, bounds.height);
  return patch;
}

void
tw_patch_clear (TwPatch *patch)
{
  g_free (patch->grid.cells);
  *patch = (TwPatch){ 0 };
}

TwRect
tw_patch_bounds (const TwPatch *patch)
{
  return (TwRect){ patch->at.x, patch->at.y, patch->grid.width, patch->grid.height };
}

TwId
tw_patch_get (const TwPatch *patch, TwPoint cell)
{
  return tw_grid_get (&patch->grid, cell.x - patch->at.x, cell.y - patch->at.y);
}

void
tw_patch_set (TwPatch *patch, TwPoint cell, TwId tile)
{
  if (tw_rect_contains (tw_patch_bounds (patch), cell))
    patch->grid.cells[(cell.y - patch->at.y) * patch->grid.width + cell.x - patch->at.x] = tile;
}

static gboolean
paint_cells (TwProject *project, TwArea *area, const TwPatch *patch, GError **error)
{
  const TwRect cells = tw_rect_intersect (tw_patch_bounds (patch), tw_grid_bounds (&area->grid));
  g_autoptr (GHashTable) mirrors = g_hash_table_new_full (NULL, NULL, NULL, g_free); /* TwTile * -> TwId * */

  TW_EACH_CELL (cell, cells) {
    const TwId id = tw_patch_get (patch, cell);
    const TwTile *tile = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, id);
    TwId *painted = &area->grid.cells[cell.y * area->grid.width + cell.x];
    const TwId *known = g_hash_table_lookup (mirrors, tile);

    if (id == TW_ID_NONE)
      continue;
    if (tile == NULL) {
      *painted = TW_ID_NONE;
    } else if (known != NULL) {
      *painted = *known;
    } else if (tile->base.owner == area->tileset) {
      *painted = tw_tile_ensure_mirror (project, area, tile, patch->flip);
      g_hash_table_insert (mirrors, (gpointer) tile, g_memdup2 (painted, sizeof *painted));
    } else {
      return tw_fail (error, TW_ERROR_INVALID, "Those tiles are not in the tileset of the area “%s”.", area->base.name);
    }
  }
  return TRUE;
}

gboolean
tw_area_apply (TwProject *project, TwId area, const TwPatch *patch, const char *label, GError **error)
{
  const TwArea *target = tw_editing_require (project, TW_KIND_AREA, area, error);
  TwArea *changed;
  gboolean painted;

  if (target == NULL)
    return FALSE;
  changed = tw_record_copy (target);
  tw_project_begin (project, label);
  painted = paint_cells (project, changed, patch, error);
  tw_project_put (project, changed);
  return tw_editing_finish (project, painted, error);
}

TwRect
tw_grid_bounds (const TwGrid *grid)
{
  return (TwRect){ 0, 0, grid->width, grid->height };
}

TwGrid
tw_grid_cut (const TwGrid *grid, TwRect cells, TwFlip flip)
{
  const TwRect all = { 0, 0, cells.width, cells.height };
  TwGrid cut = { 0 };

  tw_grid_reset (&cut, cells.width, cells.height);
  TW_EACH_CELL (cell, all) {
    const TwPoint from = tw_flip_point (flip, cell, (TwPoint){ cells.width, cells.height });

    cut.cells[cell.y * cut.width + cell.x] = tw_grid_get (grid, cells.x + from.x, cells.y + from.y);
  }
  return cut;
}

TwRect
tw_rect_spanning (TwPoint a, TwPoint b)
{
  return (TwRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}
