#include "exporters/compile/map.h"

void
tw_engine_map_show (TwEngineMap *map, const TwObjectArt *object, guint frame, const TwDerivedTiles *derived)
{
  TwRect cells = object->cells;
  int stride = map->width + 1;

  for (int cell = 0; cell < cells.width * cells.height; cell++) {
    int y = cells.y + cell / cells.width;
    guint8 *number = &map->numbers[y * stride + cells.x + cell % cells.width];

    *number = (guint8) tw_derived_object_tile (derived, object, frame, cell)->number;
    if (y == map->height - 1)
      number[stride] = *number;
  }
}

void
tw_engine_map_init (TwEngineMap *map, const TwAreaArt *art, const TwDerivedTiles *derived)
{
  const TwGrid grid = art->grid;
  const TwEngineTile *tile = NULL;
  TwId last = TW_ID_NONE;
  guint8 *number;

  map->width = MAX (art->grid.width, C64_MIN_AREA_WIDTH);
  map->height = MAX (art->grid.height, C64_MIN_AREA_HEIGHT);
  number = map->numbers = g_malloc ((gsize) (map->width + 1) * (map->height + 1));
  for (int y = 0; y <= map->height; y++) {
    const int row = MIN (y, map->height - 1);

    for (int x = 0; x <= map->width; x++) {
      const int column = MIN (x, map->width - 1);
      const TwId id = column < grid.width && row < grid.height ? grid.cells[row * grid.width + column] : TW_ID_NONE;

      if (tile == NULL || id != last)
        tile = tw_derived_tile (derived, id);
      last = id;
      *number++ = (guint8) tile->number;
    }
  }
  for (guint i = 0; i < art->objects->len; i++)
    tw_engine_map_show (map, &g_array_index (art->objects, TwObjectArt, i), 0, derived);
}

void
tw_engine_map_clear (TwEngineMap *map)
{
  g_clear_pointer (&map->numbers, g_free);
}

guint
tw_engine_map_size (const TwEngineMap *map)
{
  return (guint) ((map->width + 1) * (map->height + map->height % 2));
}

GBytes *
tw_engine_map_bytes (const TwEngineMap *map)
{
  gsize size = tw_engine_map_size (map);
  guint8 *bytes = g_malloc (size);
  guint8 *next = bytes;

  for (int y = 0; y < map->height; y += 2) {
    for (int x = 0; x <= map->width; x++) {
      *next++ = tw_engine_map_get (map, x, y);
      *next++ = tw_engine_map_get (map, x, y + 1);
    }
  }
  return g_bytes_new_take (bytes, size);
}
