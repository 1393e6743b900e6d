#include "importers/tiled/own-tiles.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/tiled/properties.h"
#include "model/graphics/render.h"
#include "model/world/tiled-terms.h"

void
tw_tiled_refit (TwTile *tile, const guint8 *pixels, const TwArea *colours, TwClash clashes[4])
{
  TwScheme scheme = { { colours->colours[0], colours->colours[1], colours->colours[2] }, colours->hires, 0 };
  guint8 shown[TW_TILE_SIZE * TW_TILE_SIZE];

  tw_render_tile (tile, colours, shown, TW_TILE_SIZE);
  for (int i = 0; i < 4; i++) {
    guint8 wanted[TW_CHAR_PIXELS];
    gboolean same = TRUE;

    for (int at = 0; at < TW_CHAR_PIXELS; at++) {
      const int from =
          (i / 2 * TW_CHAR_SIZE + at / TW_CHAR_SIZE) * TW_TILE_SIZE + i % 2 * TW_CHAR_SIZE + at % TW_CHAR_SIZE;

      wanted[at] = pixels[from];
      same = same && pixels[from] == shown[from];
    }
    clashes[i] = (TwClash){ 0 };
    scheme.usual = tile->chars[i].colour;
    if (!same)
      tile->chars[i] = tw_fit_char (wanted, &scheme, &clashes[i]);
  }
}

static void
read_edits (const TwTiledTile *source, TwTile *tile)
{
  guint8 pixels[TW_TILE_SIZE][TW_TILE_SIZE];
  TwClash clashes[4];

  for (int y = 0; y < TW_TILE_SIZE; y++)
    memcpy (pixels[y], source->image->pixels + (gsize) (source->within.y + y) * source->image->width + source->within.x,
            TW_TILE_SIZE);
  tw_tiled_refit (tile, pixels[0], &source->sheet->stamp, clashes);
  for (int i = 0; i < 4; i++) {
    g_autofree char *text = NULL;

    clashes[i].at = (TwPoint){ source->within.x + i % 2 * TW_CHAR_SIZE, source->within.y + i / 2 * TW_CHAR_SIZE };
    text = clashes[i].changed != 0 ? tw_clash_describe (&clashes[i]) : NULL;
    if (text != NULL)
      tw_tiled_note (source->sheet->file, "%s", text);
  }
  tile->collision = source->surface.collision;
  tile->slope = source->surface.slope;
}

static void
apply_edits (TwTile *tile, const TwTile *exported, const TwTile *edited)
{
  const TwCollision toggled = exported->collision ^ edited->collision;

  for (int i = 0; i < 4; i++) {
    if (memcmp (&exported->chars[i], &edited->chars[i], sizeof (TwChar)) != 0)
      tile->chars[i] = edited->chars[i];
  }
  tile->collision = (tile->collision & ~toggled) | (edited->collision & toggled);
  if (exported->slope != edited->slope)
    tile->slope = edited->slope;
}

static void
take_tile (TwTiledOwnTiles *own, guint32 number, gboolean fresh)
{
  const TwTiledTile *source = tw_tiled_find_tile (&own->map->tiles, number);
  TwSnapshot *snapshot = tw_project_peek (own->project);
  TwTile exported = { 0 }, edited, *tile;
  const TwTile *old;

  if (source == NULL || source->within.width != TW_TILE_SIZE || source->within.height != TW_TILE_SIZE ||
      !tw_tiled_parse_tile (cJSON_GetStringValue (tw_tiled_property (source->node, TW_TILED_STAMP)), &exported))
    return;
  old = tw_snapshot_get (snapshot, TW_KIND_TILE, exported.base.id);
  tile = old != NULL ? tw_record_copy (old) : tw_record_new (TW_KIND_TILE, own->tileset, "");
  if (!tw_tiled_id_is_taken (snapshot, exported.base.id))
    tile->base.id = exported.base.id;
  if (old == NULL)
    apply_edits (tile, &(TwTile){ 0 }, &exported);
  edited = exported;
  read_edits (source, &edited);
  apply_edits (tile, &exported, &edited);
  if (old != NULL ? !tw_record_equal (old, tile) : fresh)
    tw_project_put (own->project, tw_record_copy (tile));
  g_hash_table_insert (own->tiles, GUINT_TO_POINTER (number), tile);
}

static void
restore_shape (TwTiledOwnTiles *own, const TwTiledFile *file, const cJSON *node)
{
  TwSnapshot *snapshot = tw_project_peek (own->project);
  const int width = tw_tiled_int (file, node, "width", 1, TW_MAX_SHAPE_SIDE, 0);
  const int height = tw_tiled_int (file, node, "height", 1, TW_MAX_SHAPE_SIDE, 0);
  const char *cells = tw_tiled_text (node, "cells"), *text = tw_tiled_text (node, "id");
  TwShape *shape;
  TwId id;

  if (strlen (cells) != (gsize) width * height * TW_ID_LENGTH || !tw_id_parse (text, strlen (text), &id)) {
    tw_tiled_fail (file, TW_ERROR_DAMAGED, "its property \"%s\" has been changed", TW_TILED_SHAPES);
    return;
  }
  if (tw_tiled_id_is_taken (snapshot, id))
    return;
  shape = tw_record_new (TW_KIND_SHAPE, own->tileset, tw_tiled_text (node, "name"));
  shape->base.id = id;
  tw_grid_reset (&shape->grid, width, height);
  for (int i = 0; i < width * height; i++) {
    if (tw_id_parse (cells + (gsize) i * TW_ID_LENGTH, TW_ID_LENGTH, &id) &&
        tw_snapshot_get (snapshot, TW_KIND_TILE, id) != NULL)
      shape->grid.cells[i] = id;
  }
  tw_project_put (own->project, shape);
}

static void
take_sheet (TwTiledOwnTiles *own, TwTiledSheet *sheet, gboolean fresh)
{
  g_autoptr (GArray) numbers = tw_tiled_list_tiles (sheet);
  const char *text = cJSON_GetStringValue (tw_tiled_property (sheet->node, TW_TILED_SHAPES));
  g_autoptr (cJSON) shapes = fresh && text != NULL ? tw_json_parse (text, strlen (text), NULL) : NULL;

  for (guint i = 0; i < numbers->len && tw_tiled_spend (sheet->file, (gint64) TW_TILE_SIZE * TW_TILE_SIZE); i++)
    take_tile (own, g_array_index (numbers, guint32, i), fresh);
  TW_TILED_EACH (shape, sheet->file, shapes, "shapes")
    restore_shape (own, sheet->file, shape);
}

static TwId
add_tileset (const TwTiledMap *map)
{
  TwImportJob *job = map->file->tiled->job;
  const TwTiledSheet *first = map->tiles.sheets->len > 0 ? map->tiles.sheets->pdata[0] : NULL;
  const char *name = first != NULL ? tw_tiled_text (first->node, "name") : "";
  TwRecord *tileset = tw_import_new_record (job, TW_KIND_TILESET, name[0] != '\0' ? name : job->stem);

  if (!tw_tiled_id_is_taken (tw_project_peek (job->project), map->stamp.tileset))
    tileset->id = map->stamp.tileset;
  return tw_project_put (job->project, tileset);
}

TwTiledOwnTiles
tw_tiled_own_tiles_new (TwTiledMap *map)
{
  TwProject *project = map->file->tiled->job->project;
  const gboolean fresh = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILESET, map->stamp.tileset) == NULL;
  TwTiledOwnTiles own = { map, project, fresh ? add_tileset (map) : map->stamp.tileset,
                          g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) tw_record_unref) };

  for (guint i = 0; i < map->tiles.sheets->len; i++) {
    TwTiledSheet *sheet = map->tiles.sheets->pdata[i];

    if (sheet->stamped && sheet->stamp.tileset == map->stamp.tileset)
      take_sheet (&own, sheet, fresh);
  }
  return own;
}

void
tw_tiled_own_tiles_clear (TwTiledOwnTiles *own)
{
  g_hash_table_unref (own->tiles);
}

TwId
tw_tiled_add_tile (TwTiledOwnTiles *own, TwTile *tile)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, own->tileset, _ ("from Tiled"));
  const TwId id = tw_project_put (own->project, tile);

  shape->grid.cells[0] = id;
  tw_project_put (own->project, shape);
  return id;
}

const TwTile *
tw_tiled_own_tile (TwTiledOwnTiles *own, guint32 number)
{
  const TwTile *tile = g_hash_table_lookup (own->tiles, GUINT_TO_POINTER (number));

  if (tile != NULL && tw_snapshot_get (tw_project_peek (own->project), TW_KIND_TILE, tile->base.id) == NULL)
    tw_tiled_add_tile (own, tw_record_copy (tile));
  return tile;
}
