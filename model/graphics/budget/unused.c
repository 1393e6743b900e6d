#include "model/graphics/budget/unused.h"

#include <glib/gi18n.h>

#include "model/graphics/budget/ids.h"
#include "model/graphics/budget/uses.h"

#define TRIAL_AREA_WIDTH 256

static void
add_pieces (GHashTable *tiles, TwList terrains)
{
  TW_EACH (TwTerrain, terrain, terrains) {
    for (guint i = 0; i < terrain->pieces->len; i++)
      tw_ids_add (tiles, g_array_index (terrain->pieces, TwTerrainPiece, i).tile);
  }
}

/* The tiles of all maps and terrains. */
static GHashTable *
painted_tiles (TwSnapshot *snapshot)
{
  GHashTable *tiles = tw_ids_new ();

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    tw_ids_add_grid (tiles, &area->grid);
  add_pieces (tiles, tw_snapshot_list (snapshot, TW_KIND_TERRAIN));
  return tiles;
}

/* From each tile of a shape to that shape, or to TW_ID_NONE if several hold it. */
static GHashTable *
find_holders (TwSnapshot *snapshot)
{
  GHashTable *holders = tw_ids_new ();

  TW_EACH (TwShape, shape, tw_snapshot_list (snapshot, TW_KIND_SHAPE)) {
    for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
      TwId tile = shape->grid.cells[i];

      if (tw_ids_lookup (holders, tile) != shape->base.id)
        tw_ids_map (holders, tile, tw_ids_contain (holders, tile) ? TW_ID_NONE : shape->base.id);
    }
  }
  return holders;
}

static void
add_frames (GHashTable *shapes, const GArray *frames)
{
  for (guint i = 0; i < frames->len; i++)
    tw_ids_add (shapes, g_array_index (frames, TwShapeFrame, i).shape);
}

static GHashTable *
find_frames (TwSnapshot *snapshot)
{
  GHashTable *shapes = tw_ids_new ();

  TW_EACH (TwCharAnimation, animation, tw_snapshot_list (snapshot, TW_KIND_CHAR_ANIMATION))
    add_frames (shapes, animation->frames);
  TW_EACH (TwObject, object, tw_snapshot_list (snapshot, TW_KIND_OBJECT))
    add_frames (shapes, object->frames);
  return shapes;
}

/* Most shapes are decided by their tiles alone, without a search of the maps. */
static gboolean
is_painted (TwSnapshot *snapshot, const TwShape *shape, GHashTable *painted, GHashTable *holders)
{
  g_autoptr (GPtrArray) uses = NULL;
  gboolean all = TRUE;

  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    TwId tile = shape->grid.cells[i];

    if (!tw_ids_contain (painted, tile))
      all &= tile == TW_ID_NONE;
    else if (tw_ids_lookup (holders, tile) == shape->base.id)
      return TRUE;
  }
  if (!all)
    return FALSE;
  uses = tw_shape_find_uses (snapshot, shape->base.id);
  return uses->len > 0;
}

GPtrArray *
tw_tileset_find_unused (TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (GHashTable) painted = painted_tiles (snapshot);
  g_autoptr (GHashTable) holders = find_holders (snapshot);
  g_autoptr (GHashTable) named = find_frames (snapshot);
  GPtrArray *unused = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);

  TW_EACH (TwCharAnimation, animation, tw_snapshot_list (snapshot, TW_KIND_CHAR_ANIMATION))
    tw_ids_add (named, animation->shape);
  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset)) {
    if (!tw_ids_contain (named, shape->base.id) && !is_painted (snapshot, shape, painted, holders))
      g_ptr_array_add (unused, (gpointer) tw_record_ref (shape));
  }
  TW_EACH (TwTile, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, tileset)) {
    if (!tw_ids_contain (painted, tile->base.id) && !tw_ids_contain (holders, tile->base.id))
      g_ptr_array_add (unused, (gpointer) tw_record_ref (tile));
  }
  return unused;
}

gboolean
tw_remove_unused (TwProject *project, const GPtrArray *records, GError **error)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (TwId));
  g_autoptr (GHashTable) painted = painted_tiles (tw_project_peek (project));
  g_autoptr (GHashTable) holders = NULL;

  tw_project_begin (project, _ ("Remove Unused"));
  for (guint i = 0; i < records->len; i++) {
    const TwRecord *record = records->pdata[i];
    const TwShape *shape = tw_snapshot_get (tw_project_peek (project), TW_KIND_SHAPE, record->id);

    if (shape != NULL) {
      g_array_append_vals (tiles, shape->grid.cells, (guint) (shape->grid.width * shape->grid.height));
      tw_project_delete (project, TW_KIND_SHAPE, record->id);
    } else {
      g_array_append_val (tiles, record->id);
    }
  }
  holders = find_holders (tw_project_peek (project));
  for (guint i = 0; i < tiles->len; i++) {
    TwId tile = g_array_index (tiles, TwId, i);

    if (!tw_ids_contain (painted, tile) && !tw_ids_contain (holders, tile))
      tw_project_delete (project, TW_KIND_TILE, tile);
  }
  return tw_project_commit (project, error);
}

static GHashTable *
placeable_tiles (TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (GHashTable) frames = find_frames (snapshot);
  GHashTable *tiles = tw_ids_new ();

  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset)) {
    if (!tw_ids_contain (frames, shape->base.id))
      tw_ids_add_grid (tiles, &shape->grid);
  }
  add_pieces (tiles, tw_snapshot_children (snapshot, TW_KIND_TERRAIN, tileset));
  return tiles;
}

TwSnapshot *
tw_tileset_place_all (TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (TwProject) scratch = tw_project_new_scratch (snapshot);
  g_autoptr (GHashTable) placeable = placeable_tiles (snapshot, tileset);
  g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_AREA, "everything");
  guint count;
  g_autofree const TwId **tiles = (const TwId **) g_hash_table_get_keys_as_array (placeable, &count);
  TwArea *area;

  if (count == 0)
    return tw_snapshot_ref (snapshot);
  area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, name);
  area->tileset = tileset;
  TW_EACH (TwArea, other, tw_snapshot_list (snapshot, TW_KIND_AREA))
    area->hires |= other->tileset == tileset && other->hires;

  /* It is at least a screen and has no gaps, as empty space would count as one more tile. */
  tw_grid_reset (&area->grid, TRIAL_AREA_WIDTH, (int) count / TRIAL_AREA_WIDTH + TW_SCREEN_HEIGHT);
  for (guint i = 0; i < (guint) (area->grid.width * area->grid.height); i++)
    area->grid.cells[i] = *tiles[i % count];
  tw_project_begin (scratch, "");
  tw_project_put (scratch, area);
  tw_project_commit (scratch, NULL);
  return tw_project_snapshot (scratch);
}
