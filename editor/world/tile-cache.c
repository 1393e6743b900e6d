#include "editor/world/tile-cache.h"

#include "editor/canvas/draw.h"
#include "model/graphics/render.h"

#define MAX_ENTRIES 16384 /* 23 MB: three sets of colours for each of 21 full tilesets */

static const int detail_offsets[TW_N_DETAILS] = { 0, 256, 320, 336, 340 };

typedef struct {
  TwId tile;
  guint look;
} Key;

typedef struct {
  Key key;
  guint32 pixels[341];
} Entry;

struct TwTileCache {
  GHashTable *entries; /* a set of Entry */
};

static guint
key_hash (gconstpointer data)
{
  const Key *key = data;

  return (guint) key->tile ^ key->look;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  const Key *first = a, *second = b;

  return first->tile == second->tile && first->look == second->look;
}

TwTileCache *
tw_tile_cache_new (void)
{
  TwTileCache *cache = g_new0 (TwTileCache, 1);

  cache->entries = g_hash_table_new_full (key_hash, key_equal, g_free, NULL);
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

/* The mean of the 2x2 opaque pixels at `block`. */
static guint32
blend (const guint32 *block, int stride)
{
  const guint32 four[] = { block[0], block[1], block[stride], block[stride + 1] };
  guint32 red_blue = 0, green = 0;

  for (int i = 0; i < 4; i++) {
    red_blue += four[i] & 0xff00ff;
    green += four[i] & 0x00ff00;
  }
  return 0xff000000 | (red_blue >> 2 & 0xff00ff) | (green >> 2 & 0x00ff00);
}

static Entry *
entry_new (Key key, const TwTile *tile, const TwArea *area)
{
  Entry *entry = g_new (Entry, 1);
  guint8 colours[TW_TILE_SIZE * TW_TILE_SIZE];

  entry->key = key;
  tw_render_tile (tile, area, colours, TW_TILE_SIZE);
  for (gsize i = 0; i < sizeof colours; i++)
    entry->pixels[i] = tw_colour_to_pixel (colours[i]);
  for (int detail = 1; detail < TW_N_DETAILS; detail++) {
    const guint32 *larger = entry->pixels + detail_offsets[detail - 1];
    guint32 *smaller = entry->pixels + detail_offsets[detail];
    int side = TW_TILE_SIZE >> detail;

    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++)
        *smaller++ = blend (larger + 4 * y * side + 2 * x, 2 * side);
  }
  return entry;
}

const guint32 *
tw_tile_cache_get (TwTileCache *cache, TwSnapshot *snapshot, const TwArea *area, TwId tile, int detail)
{
  Key key = { tile, tw_area_look (area) };
  Entry *entry = g_hash_table_lookup (cache->entries, &key);

  if (entry == NULL) {
    if (g_hash_table_size (cache->entries) >= MAX_ENTRIES)
      g_hash_table_remove_all (cache->entries);
    entry = entry_new (key, tw_snapshot_get (snapshot, TW_KIND_TILE, tile), area);
    g_hash_table_add (cache->entries, entry);
  }
  return entry->pixels + detail_offsets[detail];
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
