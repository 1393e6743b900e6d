#include "importers/tiled/map.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#include "importers/tiled/cells.h"
#include "importers/tiled/inherit.h"
#include "importers/tiled/surface.h"
#include "model/geometry.h"
#include "model/world/tiled-digest.h"
#include "model/world/tiled-terms.h"

#define MAX_CELL_SIDE 1024        /* pixels */
#define MAX_SIDE (64 * 1024)      /* cells */
#define MAX_CHUNK_DISTANCE 100000 /* cells from 0,0 */
#define CHUNK 16                  /* cells a side, by which Tiled sizes the picture of an infinite map */

typedef struct {
  TwTiledMap *map;
  gint64 cells;
  int depth;
} Reading;

static void
clear_layer (gpointer layer)
{
  g_free (((TwTiledLayer *) layer)->cells);
}

static void
clear_object (gpointer object)
{
  cJSON_Delete (((TwTiledObject *) object)->node);
}

static TwTiledMap
new_map (const TwTiledFile *file)
{
  TwTiledMap map = {
    .file = file,
    .tiles = tw_tiled_tiles_new (file),
    .layers = g_array_new (FALSE, FALSE, sizeof (TwTiledLayer)),
    .objects = g_array_new (FALSE, FALSE, sizeof (TwTiledObject)),
  };

  map.digest = cJSON_GetStringValue (tw_tiled_property (file->root, TW_TILED_DIGEST));
  map.stamped = tw_tiled_parse_area (cJSON_GetStringValue (tw_tiled_property (file->root, TW_TILED_STAMP)), &map.stamp);
  map.scale = file->tiled->job->sprite.wide == TW_CHOICE_YES && !map.stamped ? 2 : 1;
  g_array_set_clear_func (map.layers, clear_layer);
  g_array_set_clear_func (map.objects, clear_object);
  return map;
}

void
tw_tiled_map_clear (TwTiledMap *map)
{
  tw_tiled_tiles_clear (&map->tiles);
  g_array_unref (map->layers);
  g_array_unref (map->objects);
}

static void
check_size (const TwTiledMap *map)
{
  const gint64 width = (gint64) map->bounds.width * map->cell.x * map->scale;
  const gint64 height = (gint64) map->bounds.height * map->cell.y;
  const int most = TW_MAX_AREA_SIDE * TW_TILE_SIZE;

  if (MAX (width, height) > most || width * height > TW_TILED_MAX_PIXELS)
    tw_tiled_fail (map->file, TW_ERROR_TOO_LARGE,
                   "it has %" PRId64 "x%" PRId64 " pixels, but the limit is %d a side and %d in all", width, height,
                   most, TW_TILED_MAX_PIXELS);
}

static TwRect
read_size (const TwTiledFile *file, const cJSON *node)
{
  const int width = tw_tiled_int (file, node, "width", 1, MAX_SIDE, 0);

  return (TwRect){ 0, 0, width, tw_tiled_int (file, node, "height", 1, MAX_SIDE, 0) };
}

static void
add_cells (Reading *reading, TwTiledLayer layer, const cJSON *holder)
{
  const TwTiledFile *file = reading->map->file;

  layer.bounds = read_size (file, holder);
  layer.bounds.x = tw_tiled_int (file, holder, "x", -MAX_CHUNK_DISTANCE, MAX_CHUNK_DISTANCE, 0);
  layer.bounds.y = tw_tiled_int (file, holder, "y", -MAX_CHUNK_DISTANCE, MAX_CHUNK_DISTANCE, 0);
  reading->cells += (gint64) layer.bounds.width * layer.bounds.height;
  if (reading->cells > TW_TILED_MAX_CELLS)
    tw_tiled_fail (file, TW_ERROR_TOO_LARGE, "its layers have more than %d cells in all", TW_TILED_MAX_CELLS);
  if (!tw_tiled_spend (file, (gint64) layer.bounds.width * layer.bounds.height))
    return;
  layer.cells = tw_tiled_read_cells (file, layer.node, holder, (gsize) layer.bounds.width * layer.bounds.height);
  g_array_append_val (reading->map->layers, layer);
}

static void
add_objects (TwTiledMap *map, const TwTiledLayer *layer)
{
  TW_TILED_EACH (node, map->file, layer->node, "objects") {
    TwTiledObject object = { tw_tiled_inherit (&map->tiles, node), tw_tiled_int (map->file, node, "id", 0, G_MAXINT, 0),
                             layer->offset, layer->surface };
    const TwCharSurface own = tw_tiled_read_surface (map->file, object.node);
    const char *class = tw_tiled_class (object.node);

    /* A door with the property "solid" is still a door. */
    if (tw_tiled_class_is_thing (class))
      object.surface.collision = 0;
    else if (own.collision != 0 && tw_json_member (object.node, "gid") == NULL)
      object.surface = own;
    g_array_append_val (map->objects, object);
    if (map->objects->len > TW_TILED_MAX_OBJECTS)
      tw_tiled_fail (map->file, TW_ERROR_TOO_LARGE, "it has more than %d objects", TW_TILED_MAX_OBJECTS);
  }
}

static void
note_effects (const TwTiledFile *file, const cJSON *node)
{
  static const struct {
    const char *key, *effect;
    double plain;
  } effects[] = {
    { "opacity", N_ ("opacity"), 1 },   { "parallaxx", N_ ("parallax"), 1 }, { "parallaxy", N_ ("parallax"), 1 },
    { "repeatx", N_ ("repeating"), 0 }, { "repeaty", N_ ("repeating"), 0 },
  };
  const char *name = tw_tiled_text (node, "name");

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++) {
    if (tw_tiled_number (file, node, effects[i].key, effects[i].plain) != effects[i].plain)
      tw_tiled_note (file, "the %s of the layer \"%s\" is not kept", _ (effects[i].effect), name);
  }
  if (tw_json_member (node, "tintcolor") != NULL)
    tw_tiled_note (file, "the tint of the layer \"%s\" is not kept", name);
}

static int
add_offset (const TwTiledFile *file, int outer, const cJSON *node, const char *key)
{
  const int sum = outer + (int) lround (tw_tiled_number (file, node, key, 0));

  if (ABS (sum) <= TW_TILED_MAX_COORDINATE)
    return sum;
  tw_tiled_fail (file, TW_ERROR_TOO_LARGE, "a layer's offset is more than %d pixels", TW_TILED_MAX_COORDINATE);
  return 0;
}

static TwTiledLayer
enter_layer (const TwTiledFile *file, const TwTiledLayer *group, const cJSON *node)
{
  TwTiledLayer layer = {
    .node = node,
    .offset = { add_offset (file, group->offset.x, node, "offsetx"),
                add_offset (file, group->offset.y, node, "offsety") },
    .visible = group->visible && tw_tiled_number (file, node, "visible", 1) != 0 &&
               tw_tiled_number (file, node, "opacity", 1) > 0,
    .surface = tw_tiled_read_surface (file, node),
  };

  if (layer.surface.collision == 0)
    layer.surface = group->surface;
  if (layer.surface.collision == 0 && tw_tiled_means_solid (tw_tiled_text (node, "name")))
    layer.surface.collision = TW_TILED_SOLID;
  return layer;
}

static void
add_picture_layer (Reading *reading, const TwTiledLayer *layer)
{
  const TwTiledFile *file = reading->map->file;

  if (layer->visible)
    note_effects (file, layer->node);
  else if (layer->surface.collision == 0)
    tw_tiled_note (file, "the hidden layer \"%s\" is not drawn", tw_tiled_text (layer->node, "name"));
  if (g_str_equal (tw_tiled_text (layer->node, "type"), "imagelayer")) {
    g_array_append_vals (reading->map->layers, layer, 1);
  } else if (tw_tiled_number (file, file->root, "infinite", 0) == 0) {
    add_cells (reading, *layer, layer->node);
  } else {
    TW_TILED_EACH (chunk, file, layer->node, "chunks")
      add_cells (reading, *layer, chunk);
  }
}

static void
add_layers (Reading *reading, const TwTiledLayer *group)
{
  const TwTiledFile *file = reading->map->file;

  if (++reading->depth > TW_TILED_MAX_DEPTH)
    tw_tiled_fail (file, TW_ERROR_TOO_LARGE, "its groups are nested more than %d deep", TW_TILED_MAX_DEPTH);
  TW_TILED_EACH (node, file, group->node, "layers") {
    const char *type = tw_tiled_text (node, "type");
    const TwTiledLayer layer = enter_layer (file, group, node);

    /* The layer that shows the objects' frames has a stamp. It is no part of the map. */
    if (tw_tiled_property (node, TW_TILED_STAMP) != NULL)
      continue;
    if (g_str_equal (type, "group")) {
      note_effects (file, node);
      add_layers (reading, &layer);
    } else if (g_str_equal (type, "objectgroup")) {
      add_objects (reading->map, &layer);
    } else if (g_str_equal (type, "tilelayer") || g_str_equal (type, "imagelayer")) {
      add_picture_layer (reading, &layer);
    } else {
      tw_tiled_fail (file, TW_ERROR_VERSION, "has a layer of the unknown type \"%s\"", type);
    }
  }
  reading->depth--;
}

static TwRect
bound_painted_cells (const TwTiledMap *map)
{
  TwRect bounds = { 0 };

  for (guint i = 0; i < map->layers->len; i++) {
    const TwTiledLayer *layer = &g_array_index (map->layers, TwTiledLayer, i);
    const TwRect chunk = layer->bounds;

    for (int at = 0; at < chunk.width * chunk.height; at++) {
      if (layer->cells[at] != 0)
        bounds = tw_rect_union (bounds, (TwRect){ chunk.x + at % chunk.width, chunk.y + at / chunk.width, 1, 1 });
    }
  }
  if (bounds.width == 0)
    return (TwRect){ 0, 0, CHUNK, CHUNK };
  if (map->stamped)
    return bounds;
  bounds = tw_rect_coarsen (bounds, CHUNK);
  return (TwRect){ bounds.x * CHUNK, bounds.y * CHUNK, bounds.width * CHUNK, bounds.height * CHUNK };
}

static int
compare_objects (gconstpointer a, gconstpointer b)
{
  return ((const TwTiledObject *) a)->id - ((const TwTiledObject *) b)->id;
}

TwTiledMap
tw_tiled_read_map (const TwTiledFile *file)
{
  const cJSON *root = file->root;
  const char *orientation = tw_tiled_text (root, "orientation");
  const gboolean infinite = tw_tiled_number (file, root, "infinite", 0) != 0;
  TwTiledMap map = new_map (file);

  if (orientation[0] != '\0' && !g_str_equal (orientation, "orthogonal"))
    tw_tiled_fail (file, TW_ERROR_INVALID, "is %s, and only an orthogonal map can be imported", orientation);
  map.cell.x = tw_tiled_int (file, root, "tilewidth", 1, MAX_CELL_SIDE, 0);
  map.cell.y = tw_tiled_int (file, root, "tileheight", 1, MAX_CELL_SIDE, 0);
  if (!infinite)
    map.bounds = read_size (file, root);
  check_size (&map);
  TW_TILED_EACH (sheet, file, root, "tilesets")
    tw_tiled_add_sheet (&map.tiles, sheet);
  add_layers (&(Reading){ .map = &map }, &(TwTiledLayer){ .node = root, .visible = TRUE });
  if (infinite)
    map.bounds = bound_painted_cells (&map);
  check_size (&map);
  g_array_sort (map.objects, compare_objects);
  return map;
}

/* Tiles of one char stay side by side, as they are in the sheet. Larger ones each start a tile of ours. */
static int
round_cell (int pixels, int scale)
{
  const int unit = (pixels * scale <= TW_CHAR_SIZE ? TW_CHAR_SIZE : TW_TILE_SIZE) / scale;

  return (pixels + unit - 1) / unit * unit;
}

TwTiledMap
tw_tiled_lay_out_sheet (const TwTiledFile *file)
{
  TwTiledMap map = new_map (file);
  TwTiledLayer layer = { .visible = TRUE };
  g_autoptr (GArray) numbers = NULL;
  TwTiledSheet *sheet;
  int columns;

  tw_tiled_add_sheet (&map.tiles, file->root);
  sheet = map.tiles.sheets->pdata[0];
  sheet->offset = (TwPoint){ 0 };
  numbers = tw_tiled_list_tiles (sheet);
  if (numbers->len == 0)
    tw_tiled_fail (file, TW_ERROR_INVALID, "has no tiles");
  columns = tw_tiled_int (file, file->root, "columns", 0, MAX_SIDE, 0);
  if (columns == 0)
    columns = (int) sqrt (numbers->len) + 1;
  map.cell = (TwPoint){ round_cell (sheet->size.x, map.scale), round_cell (sheet->size.y, 1) };
  map.bounds = layer.bounds = (TwRect){ 0, 0, columns, ((int) numbers->len + columns - 1) / columns };
  check_size (&map);
  while (numbers->len % columns != 0)
    g_array_append_vals (numbers, &(guint32){ 0 }, 1);
  layer.cells = g_array_steal (numbers, NULL);
  g_array_append_val (map.layers, layer);
  return map;
}

TwRect
tw_tiled_to_area (const TwTiledMap *map, const TwTiledObject *object, TwRect pixels)
{
  return (TwRect){ (pixels.x + object->offset.x - map->bounds.x * map->cell.x) * map->scale,
                   pixels.y + object->offset.y - map->bounds.y * map->cell.y, pixels.width * map->scale,
                   pixels.height };
}
