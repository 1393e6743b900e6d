#include "exporters/pack/orders.h"

GBytes *
tw_map_in_order (const TwEngineMap *map, TwMapOrder order)
{
  const gsize size = (gsize) map->width * map->height;
  const int across = order == TW_MAP_ROWS ? 1 : map->height, down = order == TW_MAP_ROWS ? map->width : 1;
  guint8 *tiles;

  if (order == TW_MAP_PAIRS)
    return tw_engine_map_bytes (map);
  tiles = g_malloc (size);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      tiles[x * across + y * down] = tw_engine_map_get (map, x, y);
  return g_bytes_new_take (tiles, size);
}
