#include "editor/world/tile-cache.h"

#include "editor/canvas/draw.h"
#include "model/graphics/palette.h"
#include "model/graphics/render.h"

#define BUDGET ((gsize) 16 << 20) /* bytes */

typedef struct {
  TwId tile;
  guint look;
  int detail;
} Key;

typedef struct {
  Key key;
  guint32 pixels[];
} Entry;

struct TwTileCache {
  GHashTable *entries; /* a set of Entry */
  gsize size;          /* of all that were made since it was last empty */
  guint32 palette[TW_N_COLOURS];
};

static guint
key_hash (gconstpointer data)
{
  const Key *key = data;

  return (guint) key->tile ^ key->look << 3 ^ (guint) key->detail;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  const Key *first = a, *second = b;

  return first->tile == second->tile && first->look == second->look && first->detail == second->detail;
}

TwTileCache *
tw_tile_cache_new (void)
{
  TwTileCache *cache = g_new0 (TwTileCache, 1);

  cache->entries = g_hash_table_new_full (key_hash, key_equal, g_free, NULL);
  for (int colour = 0; colour < TW_N_COLOURS; colour++)
    cache->palette[colour] = tw_colour_to_pixel (colour);
  return cache;
}

void
tw_tile_cache_free (TwTileCache *cache)
{
  g_hash_table_unref (cache->entries);
  g_free (cache);
}

guint
tw_area_look (const TwArea *area)
{
  return (area->hires ? 1U << 12 : 0) | area->colours[0] << 8 | area->colours[1] << 4 | area->colours[2];
}

/* The mean of a square of 2^detail C64 colours a side, within a tile. Red and blue are summed in one word. */
static guint32
blend (const TwTileCache *cache, const guint8 *square, int detail)
{
  guint32 red_blue = 0, green = 0;

  for (int y = 0; y < 1 << detail; y++) {
    for (int x = 0; x < 1 << detail; x++) {
      guint32 pixel = cache->palette[square[y * TW_TILE_SIZE + x]];

      red_blue += pixel & 0xff00ff;
      green += pixel & 0x00ff00;
    }
  }
  return 0xff000000 | (red_blue >> 2 * detail & 0xff00ff) | (green >> 2 * detail & 0x00ff00);
}

static Entry *
add_entry (TwTileCache *cache, Key key, const TwTile *tile, const TwArea *area)
{
  int side = TW_TILE_SIZE >> key.detail;
  gsize size = sizeof (Entry) + sizeof (guint32) * side * side;
  Entry *entry = g_malloc (size);
  guint8 colours[TW_TILE_SIZE * TW_TILE_SIZE];

  entry->key = key;
  tw_render_tile (tile, area, colours, TW_TILE_SIZE);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      entry->pixels[y * side + x] = blend (cache, colours + ((y * TW_TILE_SIZE + x) << key.detail), key.detail);
  if (cache->size + size > BUDGET) {
    g_hash_table_remove_all (cache->entries);
    cache->size = 0;
  }
  cache->size += size;
  g_hash_table_add (cache->entries, entry);
  return entry;
}

const guint32 *
tw_tile_cache_get (TwTileCache *cache, TwSnapshot *snapshot, const TwArea *area, TwId tile, int detail)
{
  Key key = { tile, tw_area_look (area), detail };
  Entry *entry = g_hash_table_lookup (cache->entries, &key);

  if (entry == NULL)
    entry = add_entry (cache, key, tw_snapshot_get (snapshot, TW_KIND_TILE, tile), area);
  return entry->pixels;
}

static gboolean
is_among (gpointer key, gpointer entry, gpointer tiles)
{
  return g_hash_table_contains (tiles, &((Key *) key)->tile);
}

void
tw_tile_cache_forget (TwTileCache *cache, GHashTable *tiles)
{
  g_hash_table_foreach_remove (cache->entries, is_among, tiles);
}
