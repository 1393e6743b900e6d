/* A .tmx file, all untranslated. */
#include "exporters/tiled/writing.h"
#include "model/geometry.h"
#include "model/graphics/palette.h"
#include "model/world/placed.h"
#include "model/world/things/placing.h"
#include "model/world/tiled-digest.h"
#include "model/world/tiled-terms.h"

#define HALF_TILE (TW_TILE_SIZE / 2)

enum {
  MAP_LAYER = 1,
  FRAMES_LAYER,
  THINGS_LAYER,
  NEXT_LAYER
};

typedef struct {
  TwSnapshot *snapshot;
  const TwArea *area;
  TwTiledSheetPlan *sheet;
  GString *xml;
  GPtrArray *things;
  GHashTable *numbers; /* from a thing's id to its object's */
} Map;

/* `holes` leaves a cell with no tile bare, rather than filling it with the background. */
static void
write_cells (const Map *map, const TwGrid *grid, gboolean holes)
{
  const int count = grid->width * grid->height;

  g_string_append (map->xml, "  <data encoding=\"csv\">\n");
  for (int i = 0; i < count; i++) {
    const TwId tile = grid->cells[i];

    g_string_append_printf (map->xml, "%u%s%s",
                            holes && tile == TW_ID_NONE ? 0 : tw_tiled_sheet_number (map->sheet, map->snapshot, tile),
                            i < count - 1 ? "," : "", (i + 1) % grid->width == 0 ? "\n" : "");
  }
  g_string_append (map->xml, "</data>\n </layer>\n");
}

static void
open_layer (const Map *map, int id, const char *name)
{
  g_string_append_printf (map->xml, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n", id, name,
                          map->area->grid.width, map->area->grid.height, id == FRAMES_LAYER ? " locked=\"1\"" : "");
}

/* Each object's first frame, as the game shows it at its start. */
static void
write_frames (const Map *map)
{
  TwGrid grid = { 0 };
  gboolean any = FALSE;

  tw_grid_reset (&grid, map->area->grid.width, map->area->grid.height);
  TW_EACH (TwObject, object, tw_snapshot_children (map->snapshot, TW_KIND_OBJECT, map->area->base.id)) {
    const TwId first = object->frames->len > 0 ? g_array_index (object->frames, TwObjectFrame, 0).shape : TW_ID_NONE;
    const TwShape *shape = tw_snapshot_get (map->snapshot, TW_KIND_SHAPE, first);

    for (int i = 0; shape != NULL && i < shape->grid.width * shape->grid.height; i++) {
      const TwPoint at = { object->bounds.x + i % shape->grid.width, object->bounds.y + i / shape->grid.width };

      if (shape->grid.cells[i] != TW_ID_NONE && tw_rect_contains ((TwRect){ 0, 0, grid.width, grid.height }, at))
        grid.cells[at.y * grid.width + at.x] = shape->grid.cells[i];
      any = TRUE;
    }
  }
  if (any) {
    open_layer (map, FRAMES_LAYER, "Object frames");
    g_string_append (map->xml, "  <properties>\n");
    tw_tiled_write_property (map->xml, 3, TW_TILED_STAMP, NULL, "Only a picture: edits of this layer are not imported");
    g_string_append (map->xml, "  </properties>\n");
    write_cells (map, &grid, TRUE);
  }
  g_free (grid.cells);
}

static void
open_object (const Map *map, guint id, const char *name, const char *class, TwRect pixels)
{
  g_string_append_printf (map->xml, "  <object id=\"%u\"", id);
  tw_tiled_write_attribute (map->xml, "name", name);
  tw_tiled_write_attribute (map->xml, "type", class);
  g_string_append_printf (map->xml, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n", pixels.x, pixels.y,
                          pixels.width, pixels.height);
}

static TwRect
to_pixels (TwRect tiles)
{
  return (TwRect){ tiles.x * TW_TILE_SIZE, tiles.y * TW_TILE_SIZE, tiles.width * TW_TILE_SIZE,
                   tiles.height * TW_TILE_SIZE };
}

static void
write_path (const Map *map, const GArray *path, TwRect from)
{
  g_string_append (map->xml, "   <polyline points=\"");
  for (guint i = 0; i < path->len; i++) {
    const TwPoint tile = g_array_index (path, TwPoint, i);

    g_string_append_printf (map->xml, "%s%d,%d", i > 0 ? " " : "", tile.x * TW_TILE_SIZE + HALF_TILE - from.x,
                            tile.y * TW_TILE_SIZE + HALF_TILE - from.y);
  }
  g_string_append (map->xml, "\"/>\n");
}

/* What stands is a point at its feet. A thing with no name shows its title, which its stamp repeats. */
static void
write_thing (const Map *map, guint id, const TwRecord *thing)
{
  const GArray *path = thing->kind == TW_KIND_WAVE ? ((const TwWave *) thing)->path : NULL;
  const gboolean point = path != NULL || thing->kind == TW_KIND_ACTOR || thing->kind == TW_KIND_SPAWN_POINT;
  g_autofree char *title = thing->name[0] == '\0' ? tw_thing_english_title (map->snapshot, thing) : NULL;
  g_autofree char *stamp = g_strjoin (" ", tw_id_to_text (thing->id).text, title, NULL);
  TwRect pixels = to_pixels (tw_placed_bounds (thing));

  if (point)
    pixels = (TwRect){ pixels.x + HALF_TILE, pixels.y, 0, 0 };
  open_object (map, id, title != NULL ? title : thing->name, tw_tiled_thing_class (thing), pixels);
  g_string_append (map->xml, "   <properties>\n");
  tw_tiled_write_fields (map->xml, 4, map->snapshot, thing, map->numbers);
  tw_tiled_write_property (map->xml, 4, TW_TILED_STAMP, NULL, stamp);
  g_string_append (map->xml, "   </properties>\n");
  if (path != NULL && path->len > 0)
    write_path (map, path, pixels);
  else if (point)
    g_string_append (map->xml, "   <point/>\n");
  g_string_append (map->xml, "  </object>\n");
}

static void
write_things (const Map *map)
{
  const TwGame *game = tw_snapshot_game (map->snapshot);

  g_string_append_printf (map->xml, " <objectgroup id=\"%d\" name=\"Objects\">\n", THINGS_LAYER);
  for (guint i = 0; i < map->things->len; i++)
    write_thing (map, i + 1, map->things->pdata[i]);
  if (game->start_area == map->area->base.id) {
    open_object (map, map->things->len + 1, "Start", TW_TILED_START,
                 to_pixels ((TwRect){ game->start.x, game->start.y, 1, 1 }));
    g_string_append (map->xml, "  </object>\n");
  }
  g_string_append (map->xml, " </objectgroup>\n");
}

static void
list_things (const Map *map)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, thing, tw_snapshot_children (map->snapshot, kind, map->area->base.id)) {
      g_ptr_array_add (map->things, (gpointer) thing);
      g_hash_table_insert (map->numbers, (gpointer) &thing->id, GUINT_TO_POINTER (map->things->len));
    }
  }
}

GString *
tw_tiled_write_map (const TwExportJob *job, const TwArea *area, TwTiledSheetPlan *sheet)
{
  g_autoptr (GPtrArray) things = g_ptr_array_new ();
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree char *stamp = tw_tiled_stamp_area (area), *digest = tw_tiled_digest (job->snapshot, area);
  g_autofree char *source = g_strconcat (sheet->stem, ".tsx", NULL);
  const Map map = { job->snapshot, area, sheet, g_string_new (NULL), things, numbers };

  list_things (&map);
  g_string_printf (
      map.xml,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
      "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"#%06x\" nextlayerid=\"%d\" "
      "nextobjectid=\"%u\">\n <properties>\n",
      area->grid.width, area->grid.height, TW_TILE_SIZE, TW_TILE_SIZE, tw_palette_default ()->rgb[area->colours[0]],
      NEXT_LAYER, things->len + 2);
  tw_tiled_write_fields (map.xml, 2, job->snapshot, area, numbers);
  tw_tiled_write_property (map.xml, 2, TW_TILED_STAMP, NULL, stamp);
  tw_tiled_write_property (map.xml, 2, TW_TILED_DIGEST, NULL, digest);
  g_string_append (map.xml, " </properties>\n <tileset firstgid=\"1\"");
  tw_tiled_write_attribute (map.xml, "source", source);
  g_string_append (map.xml, "/>\n");
  open_layer (&map, MAP_LAYER, "Map");
  write_cells (&map, &area->grid, FALSE);
  write_frames (&map);
  write_things (&map);
  return g_string_append (map.xml, "</map>\n");
}
