#include "model/world/brushes/replace.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/world/brushes/patch.h"

typedef struct {
  const TwReplacement *request;
  const TwShape *from, *to;
} Job;

static gboolean
prepare (TwSnapshot *snapshot, const TwReplacement *request, Job *job, GError **error)
{
  *job = (Job){ request, tw_snapshot_get (snapshot, TW_KIND_SHAPE, request->from),
                tw_snapshot_get (snapshot, TW_KIND_SHAPE, request->to) };
  if (job->from == NULL || job->to == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "That shape no longer exists.");
  if (job->from->base.owner != job->to->base.owner)
    return tw_fail (error, TW_ERROR_INVALID, "The shapes “%s” and “%s” are in different tilesets.",
                    job->from->base.name, job->to->base.name);
  return TRUE;
}

static TwId
map_tile (const TwArea *area, TwPoint cell)
{
  return tw_grid_get (&area->grid, cell.x, cell.y);
}

static guint
replace_tiles (const Job *job, const TwArea *area, TwPatch *patch)
{
  const TwGrid *from = &job->from->grid, *to = &job->to->grid;
  const gboolean same_size = from->width == to->width && from->height == to->height;
  const TwRect cells = tw_patch_bounds (patch);
  g_autoptr (GHashTable) places = g_hash_table_new (g_int64_hash, g_int64_equal); /* a tile -> its first cell */
  guint count = 0;

  for (int i = from->width * from->height; i-- > 0;)
    if (from->cells[i] != TW_ID_NONE)
      g_hash_table_insert (places, &from->cells[i], &from->cells[i]);
  TW_EACH_CELL (cell, cells) {
    const TwId old = map_tile (area, cell);
    const TwId *place = g_hash_table_lookup (places, &old);

    if (place == NULL)
      continue;

    const TwId tile =
        same_size ? to->cells[place - from->cells] : tw_grid_get (to, cell.x % to->width, cell.y % to->height);

    tw_patch_set (patch, cell, tile != TW_ID_NONE ? tile : TW_PATCH_EMPTY);
    count += tile != old;
  }
  return count;
}

/* Cells that the patch empties belong to an earlier copy. */
static gboolean
has_copy_at (const TwGrid *shape, const TwArea *area, const TwPatch *patch, TwPoint at)
{
  const TwRect copy = { at.x, at.y, shape->width, shape->height };
  gboolean any = FALSE;

  TW_EACH_CELL (cell, copy) {
    const TwId tile = tw_grid_get (shape, cell.x - at.x, cell.y - at.y);

    if (tile != TW_ID_NONE && (map_tile (area, cell) != tile || tw_patch_get (patch, cell) != TW_ID_NONE))
      return FALSE;
    any |= tile != TW_ID_NONE;
  }
  return any;
}

static void
put_copy (const TwGrid *shape, TwPoint at, gboolean erase, TwPatch *patch)
{
  const TwRect copy = { at.x, at.y, shape->width, shape->height };

  TW_EACH_CELL (cell, copy) {
    const TwId tile = tw_grid_get (shape, cell.x - at.x, cell.y - at.y);

    if (tile != TW_ID_NONE)
      tw_patch_set (patch, cell, erase ? TW_PATCH_EMPTY : tile);
  }
}

static guint
replace_copies (const Job *job, const TwArea *area, TwPatch *patch)
{
  const TwGrid *from = &job->from->grid, *to = &job->to->grid;
  const TwRect corners = { patch->at.x, patch->at.y, patch->grid.width - from->width + 1,
                           patch->grid.height - from->height + 1 };
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (TwPoint));

  TW_EACH_CELL (corner, corners) {
    if (has_copy_at (from, area, patch, corner)) {
      put_copy (from, corner, TRUE, patch);
      g_array_append_val (found, corner);
    }
  }
  for (guint i = 0; i < found->len; i++) {
    const TwPoint corner = g_array_index (found, TwPoint, i);

    put_copy (to, (TwPoint){ corner.x, corner.y + from->height - to->height }, FALSE, patch);
  }
  return found->len;
}

static guint
replace_in (const Job *job, const TwArea *area, TwPatch *patch)
{
  const TwReplacement *request = job->request;
  TwRect cells = tw_grid_bounds (&area->grid);

  if (job->from == job->to || area->tileset != job->from->base.owner ||
      (request->area != TW_ID_NONE && request->area != area->base.id))
    return 0;
  if (request->area != TW_ID_NONE && request->cells.width > 0)
    cells = tw_rect_intersect (cells, request->cells);
  *patch = tw_patch_new (cells, TW_FLIP_NONE);
  return request->by_tile ? replace_tiles (job, area, patch) : replace_copies (job, area, patch);
}

TwReplaceCount
tw_replace_count (TwSnapshot *snapshot, const TwReplacement *replacement)
{
  TwReplaceCount count = { 0 };
  Job job;

  if (!prepare (snapshot, replacement, &job, NULL))
    return count;
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    g_auto (TwPatch) patch = { 0 };
    const guint places = replace_in (&job, area, &patch);

    count.places += places;
    count.areas += places > 0;
  }
  return count;
}

gboolean
tw_replace (TwProject *project, const TwReplacement *replacement, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  gboolean done = TRUE;
  Job job;

  if (!prepare (before, replacement, &job, error))
    return FALSE;
  tw_project_begin (project, _ ("Replace"));
  TW_EACH (TwArea, area, tw_snapshot_list (before, TW_KIND_AREA)) {
    g_auto (TwPatch) patch = { 0 };

    if (done && replace_in (&job, area, &patch) > 0)
      done = tw_area_apply (project, area->base.id, &patch, _ ("Replace"), error);
  }
  return tw_editing_finish (project, done, error);
}
