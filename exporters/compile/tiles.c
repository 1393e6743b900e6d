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

guint16
tw_engine_collision (const TwTile *tile)
{
  static const struct {
    TwCollision flag;
    int bit;
  } bits[] = {
    { TW_COLLISION_GROUND, C64_COLLISION_GROUND },
    { TW_COLLISION_WALL, C64_COLLISION_WALL },
    { TW_COLLISION_LADDER, C64_COLLISION_LADDER },
    { TW_COLLISION_ANCHOR, C64_COLLISION_ANCHOR },
    { TW_COLLISION_WATER, C64_SURFACE_WATER << 8 },
    { TW_COLLISION_HAZARD, C64_SURFACE_HAZARD << 8 },
    { TW_COLLISION_CONVEYOR_LEFT, C64_SURFACE_CONVEYOR_LEFT << 8 },
    { TW_COLLISION_CONVEYOR_RIGHT, C64_SURFACE_CONVEYOR_RIGHT << 8 },
  };
  guint16 collision = tile->slope << C64_COLLISION_SLOPE_SHIFT;

  for (gsize i = 0; i < G_N_ELEMENTS (bits); i++)
    collision |= tile->collision & bits[i].flag ? bits[i].bit : 0;
  return collision;
}

static guint
hash_words (gconstpointer data, gsize size)
{
  guint64 hash = 0;

  for (gsize at = 0; at < size; at += sizeof hash) {
    guint64 word;

    memcpy (&word, (const guint8 *) data + at, sizeof word);
    hash = (hash ^ hash >> 32 ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  }
  return (guint) (hash >> 32);
}

static guint
look_hash (gconstpointer look)
{
  return hash_words (look, sizeof (TwTileLook) / sizeof (guint64) * sizeof (guint64));
}

static gboolean
look_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (TwTileLook)) == 0;
}

static guint
image_hash (gconstpointer key)
{
  const TwCharImage *image = key;

  return hash_words (image->steps, image->length * sizeof image->steps[0]);
}

static gboolean
image_equal (gconstpointer a, gconstpointer b)
{
  const TwCharImage *first = a;
  const TwCharImage *second = b;

  return first->animation == second->animation && first->length == second->length &&
         memcmp (first->steps, second->steps, first->length * sizeof first->steps[0]) == 0;
}

/* `steps` holds the tile's chars at each step of the animation, which is NULL if there is one step. */
static void
derive_char (Deriver *deriver, TwEngineTile *tile, int corner, const TwCharAnimation *animation, const TwChar *steps,
             guint length)
{
  g_autofree TwCharImage *image = g_malloc (sizeof *image + length * sizeof image->steps[0]);
  gboolean moves = FALSE;

  tile->look.accepts[corner] = ANY_COLOUR;
  tile->colours[corner] = steps[corner].colour;
  for (guint step = 0; step < length; step++) {
    const TwChar *shown = &steps[step * TW_N_CORNERS + corner];

    memcpy (&image->steps[step], shown->rows, sizeof shown->rows);
    moves |= image->steps[step] != image->steps[0];
    tile->look.accepts[corner] &= accepted_colours (deriver, image->steps[step], shown->colour);
    tile->later_colours[corner] |= 1U << shown->colour;
  }
  image->animation = moves ? animation : NULL;
  image->length = moves ? length : 1;
  tile->look.images[corner] = g_hash_table_lookup (deriver->derived->images, image);
  if (tile->look.images[corner] == NULL) {
    tile->look.images[corner] = image;
    g_hash_table_add (deriver->derived->images, g_steal_pointer (&image));
  }
}

static TwEngineTile *
derive_tile (Deriver *deriver, TwId id)
{
  static const TwTile empty = { 0 };
  const TwTile *art = tw_snapshot_get (deriver->snapshot, TW_KIND_TILE, id);
  const TwAnimatedTile *animated = g_hash_table_lookup (deriver->derived->animated, &id);
  const TwCharAnimation *animation = animated != NULL ? animated->animation : NULL;
  int length = animation != NULL ? tw_char_animation_length (deriver->snapshot, animation) : 1;
  g_autofree TwChar *steps = g_new (TwChar, (gsize) length * TW_N_CORNERS);
  TwEngineTile *tile = g_new0 (TwEngineTile, 1);

  if (art == NULL)
    art = &empty;
  memcpy (steps, art->chars, sizeof art->chars);
  for (int step = 0; animation != NULL && step < length; step++)
    tw_char_animation_show (deriver->snapshot, animation, step, animated->cell, &steps[step * TW_N_CORNERS]);
  for (int corner = 0; corner < TW_N_CORNERS; corner++) {
    derive_char (deriver, tile, corner, animation, steps, length);
    if (tile->look.accepts[corner] == 0)
      tile->look.recoloured = animated;
  }
  if (tile->look.recoloured == NULL)
    memset (tile->later_colours, 0, sizeof tile->later_colours);
  tile->look.collision = tw_engine_collision (art);
  tile->number = -1;
  return tile;
}

static TwEngineTile *
find_tile (Deriver *deriver, TwId id, gboolean replaced)
{
  TwIdMap *by_id = &deriver->derived->by_id[replaced];
  TwEngineTile *tile = (TwEngineTile *) tw_id_map_get (by_id, id);
  g_autofree TwEngineTile *fresh = NULL;

  if (tile != NULL)
    return tile;
  fresh = derive_tile (deriver, id);
  fresh->look.replaced = (guint16) replaced;
  tile = g_hash_table_lookup (deriver->by_look, &fresh->look);
  if (tile == NULL) {
    tile = g_steal_pointer (&fresh);
    g_ptr_array_add (deriver->derived->tiles, tile);
    g_hash_table_insert (deriver->by_look, &tile->look, tile);
  }
  tw_id_map_set (by_id, id, tile);
  return tile;
}

/* Also marks the cells that the object's frames decide. */
static void
count_object_uses (Deriver *deriver, const TwObjectArt *object, int map_width, guint8 *covered)
{
  TwRect cells = object->cells;

  for (int cell = 0; cell < cells.width * cells.height; cell++) {
    gboolean replaced = tw_object_art_changes (object, cell);

    covered[(cells.y + cell / cells.width) * map_width + cells.x + cell % cells.width] = TRUE;
    for (guint frame = 0; frame < object->count; frame++)
      find_tile (deriver, object->frames[frame * cells.width * cells.height + cell], replaced)->uses += frame == 0;
  }
}

static void
count_uses (Deriver *deriver, const TwAreaArt *art)
{
  const TwGrid *grid = &art->grid;
  g_autofree guint8 *covered = g_malloc0 ((gsize) grid->width * grid->height);
  TwEngineTile *tile = NULL;
  TwId last = TW_ID_NONE;

  for (guint i = 0; i < art->objects->len; i++)
    count_object_uses (deriver, &g_array_index (art->objects, TwObjectArt, i), grid->width, covered);
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (covered[i])
      continue;
    if (tile == NULL || grid->cells[i] != last)
      tile = find_tile (deriver, grid->cells[i], FALSE);
    last = grid->cells[i];
    tile->uses++;
  }
  if (grid->width < C64_MIN_AREA_WIDTH || grid->height < C64_MIN_AREA_HEIGHT)
    find_tile (deriver, TW_ID_NONE, FALSE);
}

static int
most_used_first (gconstpointer a, gconstpointer b)
{
  guint first = (*(TwEngineTile *const *) a)->uses;
  guint second = (*(TwEngineTile *const *) b)->uses;

  return (first < second) - (first > second);
}

TwDerivedTiles *
tw_derive_tiles (TwSnapshot *snapshot, TwId tileset, const GPtrArray *areas)
{
  g_autoptr (GHashTable) by_look = g_hash_table_new (look_hash, look_equal);
  TwDerivedTiles *derived = g_new0 (TwDerivedTiles, 1);
  Deriver deriver = { .snapshot = snapshot, .derived = derived, .by_look = by_look };

  derived->tiles = g_ptr_array_new_with_free_func (g_free);
  derived->images = g_hash_table_new_full (image_hash, image_equal, g_free, NULL);
  derived->animated = tw_tileset_animated_tiles (snapshot, tileset);
  for (guint i = 0; i < areas->len; i++)
    deriver.hires |= ((const TwAreaArt *) areas->pdata[i])->area->hires;
  for (guint i = 0; i < areas->len; i++)
    count_uses (&deriver, areas->pdata[i]);
  g_ptr_array_sort (derived->tiles, most_used_first);
  return derived;
}

void
tw_derived_tiles_free (TwDerivedTiles *derived)
{
  for (int i = 0; i < 2; i++)
    tw_id_map_clear (&derived->by_id[i]);
  g_hash_table_unref (derived->animated);
  g_hash_table_unref (derived->images);
  g_ptr_array_unref (derived->tiles);
  g_free (derived);
}

const TwEngineTile *
tw_derived_tile (const TwDerivedTiles *derived, TwId id)
{
  const TwEngineTile *tile = tw_id_map_get (&derived->by_id[FALSE], id);

  return tile != NULL ? tile : tw_id_map_get (&derived->by_id[TRUE], id);
}

const TwEngineTile *
tw_derived_object_tile (const TwDerivedTiles *derived, const TwObjectArt *art, guint frame, int cell)
{
  return tw_id_map_get (&derived->by_id[tw_object_art_changes (art, cell)],
                        art->frames[frame * art->cells.width * art->cells.height + cell]);
}

void
tw_number_tiles (TwDerivedTiles *derived, TwSnapshot *snapshot, TwId tileset)
{
  TwList drawn = tw_snapshot_children (snapshot, TW_KIND_TILE, tileset);
  gboolean taken[C64_MAX_TILES] = { FALSE };
  int spare = C64_MAX_TILES - 1;

  for (guint place = 0; place <= drawn.length; place++) {
    const TwId id = place == 0 ? TW_ID_NONE : ((const TwRecord *) drawn.items[place - 1])->id;
    TwEngineTile *tile = (TwEngineTile *) tw_id_map_get (&derived->by_id[FALSE], id);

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

  if (tile->look.replaced)
    return 0;
  return accepts[TW_TOP_LEFT] & accepts[TW_TOP_RIGHT] & accepts[TW_BOTTOM_LEFT] & accepts[TW_BOTTOM_RIGHT];
}
