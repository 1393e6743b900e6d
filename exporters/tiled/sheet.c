/* A .tsx file and its picture, all untranslated. */
#include <string.h>

#include "exporters/tiled/writing.h"
#include "model/graphics/render.h"
#include "model/store/json.h"
#include "model/world/tiled-terms.h"

#define COLUMNS 16

TwTiledSheetPlan *
tw_tiled_sheet_new (TwSnapshot *snapshot, const TwArea *area, const char *stem)
{
  TwTiledSheetPlan *sheet = g_new (TwTiledSheetPlan, 1);

  *sheet =
      (TwTiledSheetPlan){ area, g_strdup (stem), g_ptr_array_new (), g_hash_table_new (g_int64_hash, g_int64_equal) };
  TW_EACH (TwRecord, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, area->tileset))
    tw_tiled_sheet_number (sheet, snapshot, tile->id);
  return sheet;
}

void
tw_tiled_sheet_free (gpointer data)
{
  TwTiledSheetPlan *sheet = data;

  g_free (sheet->stem);
  g_ptr_array_unref (sheet->tiles);
  g_hash_table_unref (sheet->numbers);
  g_free (sheet);
}

guint
tw_tiled_sheet_number (TwTiledSheetPlan *sheet, TwSnapshot *snapshot, TwId tile)
{
  const TwRecord *record = tw_snapshot_get (snapshot, TW_KIND_TILE, tile);

  if (record == NULL)
    return TW_TILED_EMPTY_TILE;
  if (!g_hash_table_contains (sheet->numbers, &tile)) {
    g_ptr_array_add (sheet->tiles, (gpointer) record);
    g_hash_table_insert (sheet->numbers, (gpointer) &record->id,
                         GUINT_TO_POINTER (TW_TILED_EMPTY_TILE + sheet->tiles->len));
  }
  return GPOINTER_TO_UINT (g_hash_table_lookup (sheet->numbers, &tile));
}

/* In tiles. A very large tileset gets more columns, since an image may be only so high. */
static TwPoint
measure (const TwTiledSheetPlan *sheet)
{
  const int count = (int) sheet->tiles->len + 1, columns = COLUMNS * (1 + count / (COLUMNS * 512));

  return (TwPoint){ columns, (count + columns - 1) / columns };
}

void
tw_tiled_sheet_draw (const TwTiledSheetPlan *sheet, TwPicture *picture)
{
  const TwPoint size = measure (sheet);

  tw_picture_reset (picture, size.x * TW_TILE_SIZE, size.y * TW_TILE_SIZE);
  for (int i = 0; i < size.x * size.y; i++)
    tw_render_tile (i > 0 && i <= (int) sheet->tiles->len ? sheet->tiles->pdata[i - 1] : NULL, sheet->area,
                    picture->pixels + ((gsize) (i / size.x) * picture->width + i % size.x) * TW_TILE_SIZE,
                    picture->width);
}

static void
write_shapes (GString *xml, TwSnapshot *snapshot, TwId tileset)
{
  g_autoptr (cJSON) root = cJSON_CreateObject ();
  cJSON *list = cJSON_AddArrayToObject (root, "shapes");
  char *printed;

  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset)) {
    g_autoptr (GString) cells = g_string_new ("");
    cJSON *item = cJSON_CreateObject ();

    for (int i = 0; i < shape->grid.width * shape->grid.height; i++)
      g_string_append (cells, tw_id_to_text (shape->grid.cells[i]).text);
    cJSON_AddStringToObject (item, "id", tw_id_to_text (shape->base.id).text);
    cJSON_AddStringToObject (item, "name", shape->base.name);
    cJSON_AddNumberToObject (item, "width", shape->grid.width);
    cJSON_AddNumberToObject (item, "height", shape->grid.height);
    cJSON_AddStringToObject (item, "cells", cells->str);
    cJSON_AddItemToArray (list, item);
  }
  printed = cJSON_PrintUnformatted (root);
  tw_tiled_write_property (xml, 2, TW_TILED_SHAPES, NULL, printed);
  cJSON_free (printed);
}

static void
write_tile (GString *xml, guint id, const TwTile *tile)
{
  const TwField *fields = tw_kind_info (TW_KIND_TILE)->fields;
  const char *const *collisions = tw_fields_find (fields, "collision")->names;
  g_autofree char *stamp = tw_tiled_stamp_tile (tile);

  g_string_append_printf (xml, " <tile id=\"%u\">\n  <properties>\n", id);
  for (int bit = 0; collisions[bit] != NULL; bit++)
    tw_tiled_write_property (xml, 3, collisions[bit], "bool", tile->collision >> bit & 1 ? "true" : "false");
  tw_tiled_write_property (xml, 3, "slope", NULL, tw_fields_find (fields, "slope")->names[tile->slope]);
  tw_tiled_write_property (xml, 3, TW_TILED_STAMP, NULL, stamp);
  g_string_append (xml, "  </properties>\n </tile>\n");
}

GString *
tw_tiled_write_sheet (const TwExportJob *job, const TwTiledSheetPlan *sheet)
{
  const TwRecord *tileset = tw_snapshot_get (job->snapshot, TW_KIND_TILESET, sheet->area->tileset);
  const TwPoint size = measure (sheet);
  g_autofree char *stamp = tw_tiled_stamp_area (sheet->area);
  g_autofree char *image = g_strconcat (sheet->stem, ".png", NULL);
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\"");

  tw_tiled_write_attribute (xml, "name", tileset != NULL ? tileset->name : sheet->stem);
  g_string_append_printf (xml, " tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n <properties>\n",
                          TW_TILE_SIZE, TW_TILE_SIZE, size.x * size.y, size.x);
  tw_tiled_write_property (xml, 2, TW_TILED_STAMP, NULL, stamp);
  write_shapes (xml, job->snapshot, sheet->area->tileset);
  g_string_append (xml, " </properties>\n <image");
  tw_tiled_write_attribute (xml, "source", image);
  g_string_append_printf (xml, " width=\"%d\" height=\"%d\"/>\n", size.x * TW_TILE_SIZE, size.y * TW_TILE_SIZE);
  for (guint i = 0; i < sheet->tiles->len; i++)
    write_tile (xml, i + 1, sheet->tiles->pdata[i]);
  return g_string_append (xml, "</tileset>\n");
}
