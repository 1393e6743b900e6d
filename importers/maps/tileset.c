#include "importers/maps/tileset.h"

#include <glib/gi18n.h>
#include <string.h>

#define CARRYING (TW_COLLISION_GROUND | TW_COLLISION_WALL)

/* It has no padding. */
typedef struct {
  TwChar chars[4];
  TwCollision collision;
  TwSlope slope;
} Content;

struct TwMapTileset {
  TwProject *project;
  TwId id;
  GHashTable *tiles;  /* a Content's GBytes -> TwId * */
  GHashTable *shapes; /* a set of GBytes: a width, then cells */
  GHashTable *loose;  /* a set of the TwId * in `tiles` that no shape has */
};

TwMapTileset *
tw_map_tileset_new (TwImportJob *job, const char *name)
{
  TwMapTileset *tileset = g_new (TwMapTileset, 1);

  tileset->project = job->project;
  tileset->id = tw_project_put (job->project, tw_import_new_record (job, TW_KIND_TILESET, name));
  tileset->tiles = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  tileset->shapes = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  tileset->loose = g_hash_table_new (g_int64_hash, g_int64_equal);
  return tileset;
}

void
tw_map_tileset_free (TwMapTileset *tileset)
{
  g_hash_table_unref (tileset->loose);
  g_hash_table_unref (tileset->shapes);
  g_hash_table_unref (tileset->tiles);
  g_free (tileset);
}

TwId
tw_map_tileset_id (const TwMapTileset *tileset)
{
  return tileset->id;
}

static Content
join (const TwMapChar *const chars[4])
{
  const gboolean upper_carries = ((chars[0]->collision | chars[1]->collision) & CARRYING) != 0;
  Content content = { 0 };

  for (int i = 0; i < 4; i++) {
    content.chars[i] = chars[i]->look;
    content.collision |= chars[i]->collision;
    content.slope = MAX (content.slope, chars[i]->slope);
  }
  if (content.slope == TW_SLOPE_FLAT && !upper_carries && (content.collision & CARRYING) != 0)
    content.slope = TW_SLOPE_HALF;
  return content;
}

TwId
tw_map_tileset_tile (TwMapTileset *tileset, const TwMapChar *const chars[4])
{
  static const Content empty;
  const Content content = join (chars);
  g_autoptr (GBytes) key = g_bytes_new (&content, sizeof content);
  TwId *id = g_hash_table_lookup (tileset->tiles, key);
  TwTile *tile;

  if (id != NULL)
    return *id;
  if (memcmp (&content, &empty, sizeof content) == 0)
    return TW_ID_NONE;
  tile = tw_record_new (TW_KIND_TILE, tileset->id, "");
  memcpy (tile->chars, content.chars, sizeof tile->chars);
  tile->collision = content.collision;
  tile->slope = content.slope;
  id = g_memdup2 (&tile->base.id, sizeof *id);
  g_hash_table_insert (tileset->tiles, g_steal_pointer (&key), id);
  g_hash_table_add (tileset->loose, id);
  return tw_project_put (tileset->project, tile);
}

void
tw_map_tileset_add_shape (TwMapTileset *tileset, const char *name, const TwGrid *grid)
{
  const int count = grid->width * grid->height;
  g_autofree char *numbered = g_strdup_printf (_ ("shape %u"), g_hash_table_size (tileset->shapes));
  g_autofree TwId *key = g_new (TwId, count + 1);
  gboolean empty = TRUE;
  TwShape *shape;

  key[0] = grid->width;
  for (int i = 0; i < count; i++) {
    key[i + 1] = grid->cells[i];
    empty = empty && grid->cells[i] == TW_ID_NONE;
    g_hash_table_remove (tileset->loose, &grid->cells[i]);
  }
  if (empty || !g_hash_table_add (tileset->shapes, g_bytes_new (key, (count + 1) * sizeof *key)))
    return;
  shape = tw_record_new (TW_KIND_SHAPE, tileset->id, name[0] != '\0' ? name : numbered);
  tw_grid_reset (&shape->grid, grid->width, grid->height);
  memcpy (shape->grid.cells, grid->cells, count * sizeof (TwId));
  tw_project_put (tileset->project, shape);
}

void
tw_map_tileset_shape_the_rest (TwMapTileset *tileset)
{
  g_autoptr (TwSnapshot) snapshot = tw_project_snapshot (tileset->project);

  TW_EACH (TwRecord, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, tileset->id)) {
    if (g_hash_table_contains (tileset->loose, &tile->id))
      tw_map_tileset_add_shape (tileset, "", &(TwGrid){ 1, 1, &(TwId){ tile->id } });
  }
}
