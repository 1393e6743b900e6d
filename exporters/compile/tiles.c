#include "exporters/compile/tiles.h"

#define ANY_COLOUR 0xffff
#define ANY_MULTICOLOUR 0xff00
#define LOW_BITS_OF_PAIRS G_GUINT64_CONSTANT (0x5555555555555555)

typedef struct {
  TwSnapshot *snapshot;
  TwDerivedTiles *derived;
  GHashTable *by_look;
  gboolean hires; /* some area shows the tiles in hires, where no two colours look alike */
} Deriver;

static TwColourSet
accepted_colours (const Deriver *deriver, guint64 image, int colour)
{
  guint64 low = image & LOW_BITS_OF_PAIRS;
  guint64 high = image >> 1 & LOW_BITS_OF_PAIRS;

  if (image == 0)
    return ANY_COLOUR;
  if (deriver->hires)
    return 1U << colour;
  if (low == high) /* only pairs of background and of the char's colour: the same in hires and in multicolour */
    return 1U << colour | 1U << (colour ^ TW_MULTICOLOUR);
  if (colour >= TW_MULTICOLOUR && (low & high) == 0)
    return ANY_MULTICOLOUR;
  return 1U << colour;
}

guint8
tw_tile_collision (const TwTile *tile)
{
  if (tile == NULL)
    return 0;
  return (tile->collision & TW_COLLISION_GROUND ? C64_COLLISION_GROUND : 0) |
         (tile->collision & TW_COLLISION_WALL ? C64_COLLISION_WALL : 0) |
         (tile->collision & TW_COLLISION_LADDER ? C64_COLLISION_LADDER : 0) | tile->slope << C64_COLLISION_SLOPE_SHIFT;
}

static guint
look_hash (gconstpointer key)
{
  const TwTileLook *look = key;
  guint64 hash = look->collision;

  for (int corner = 0; corner < TW_N_CORNERS; corner++)
    hash = (hash ^ hash >> 32 ^ look->images[corner]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) + look->accepts[corner];
  return (guint) (hash >> 32);
}

static gboolean
look_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (TwTileLook)) == 0;
}

static guint
image_hash (gconstpointer key)
{
  return (guint) (*(const guint64 *) key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32);
}

static TwEngineTile *
add_look (Deriver *deriver, const TwTileLook *look)
{
  TwEngineTile *tile = g_new0 (TwEngineTile, 1);
  GHashTable *images = deriver->derived->images;

  tile->look = *look;
  tile->number = -1;
  g_ptr_array_add (deriver->derived->tiles, tile);
  g_hash_table_insert (deriver->by_look, &tile->look, tile);
  for (int corner = 0; corner < TW_N_CORNERS; corner++) {
    guint64 *image = &tile->look.images[corner];
    g_hash_table_insert (images, image, GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (images, image)) + 1));
  }
  return tile;
}

/* `id` must last as long as the snapshot. */
static TwEngineTile *
find_tile (Deriver *deriver, const TwId *id)
{
  TwEngineTile *tile = g_hash_table_lookup (deriver->derived->by_id, id);
  const TwTile *art;
  TwTileLook look = { 0 };

  if (tile != NULL)
    return tile;
  art = tw_snapshot_get (deriver->snapshot, TW_KIND_TILE, *id);
  look.collision = tw_tile_collision (art);
  for (int corner = 0; corner < TW_N_CORNERS; corner++) {
    TwChar drawn = art != NULL ? art->chars[corner] : (TwChar){ 0 };
    memcpy (&look.images[corner], drawn.rows, sizeof drawn.rows);
    look.accepts[corner] = accepted_colours (deriver, look.images[corner], drawn.colour);
  }
  tile = g_hash_table_lookup (deriver->by_look, &look);
  if (tile == NULL)
    tile = add_look (deriver, &look);
  g_hash_table_insert (deriver->derived->by_id, (gpointer) id, tile);
  return tile;
}

static void
count_uses (Deriver *deriver, const TwGrid *grid)
{
  static const TwId padding = TW_ID_NONE;
  TwEngineTile *tile = NULL;

  for (int i = 0; i < grid->width * grid->height; i++) {
    if (tile == NULL || grid->cells[i] != grid->cells[i - 1])
      tile = find_tile (deriver, &grid->cells[i]);
    tile->uses++;
  }
  if (grid->width < C64_MIN_AREA_WIDTH || grid->height < C64_MIN_AREA_HEIGHT)
    find_tile (deriver, &padding);
}

static int
most_used_first (gconstpointer a, gconstpointer b)
{
  guint first = (*(TwEngineTile *const *) a)->uses;
  guint second = (*(TwEngineTile *const *) b)->uses;

  return (first < second) - (first > second);
}

TwDerivedTiles *
tw_derive_tiles (TwSnapshot *snapshot, const GPtrArray *areas)
{
  g_autoptr (GHashTable) by_look = g_hash_table_new (look_hash, look_equal);
  TwDerivedTiles *derived = g_new0 (TwDerivedTiles, 1);
  Deriver deriver = { .snapshot = snapshot, .derived = derived, .by_look = by_look };

  derived->tiles = g_ptr_array_new_with_free_func (g_free);
  derived->by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  derived->images = g_hash_table_new (image_hash, g_int64_equal);
  for (guint i = 0; i < areas->len; i++)
    deriver.hires |= ((const TwArea *) areas->pdata[i])->hires;
  for (guint i = 0; i < areas->len; i++)
    count_uses (&deriver, &((const TwArea *) areas->pdata[i])->grid);
  g_ptr_array_sort (derived->tiles, most_used_first);
  return derived;
}

void
tw_derived_tiles_free (TwDerivedTiles *derived)
{
  g_hash_table_unref (derived->by_id);
  g_hash_table_unref (derived->images);
  g_ptr_array_unref (derived->tiles);
  g_free (derived);
}

void
tw_number_tiles (TwDerivedTiles *derived, TwSnapshot *snapshot, TwId tileset)
{
  TwList drawn = tw_snapshot_children (snapshot, TW_KIND_TILE, tileset);
  gboolean taken[C64_MAX_TILES] = { FALSE };
  static const TwId empty = TW_ID_NONE;
  int spare = C64_MAX_TILES - 1;

  for (guint place = 0; place <= drawn.length; place++) {
    const TwId *id = place == 0 ? &empty : &((const TwRecord *) drawn.items[place - 1])->id;
    TwEngineTile *tile = g_hash_table_lookup (derived->by_id, id);

    if (tile != NULL && tile->number < 0 && !taken[place % C64_MAX_TILES]) {
      tile->number = (int) (place % C64_MAX_TILES);
      taken[tile->number] = TRUE;
    }
  }
  for (guint i = 0; i < derived->tiles->len; i++) {
    TwEngineTile *tile = derived->tiles->pdata[i];

    if (tile->number >= 0)
      continue;
    while (taken[spare])
      spare--;
    tile->number = spare;
    taken[spare] = TRUE;
  }
}

TwColourSet
tw_tile_common_colours (const TwEngineTile *tile)
{
  const TwColourSet *accepts = tile->look.accepts;

  return accepts[TW_TOP_LEFT] & accepts[TW_TOP_RIGHT] & accepts[TW_BOTTOM_LEFT] & accepts[TW_BOTTOM_RIGHT];
}
