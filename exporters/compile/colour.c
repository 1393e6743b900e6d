#include "exporters/compile/colour.h"

#define N_COLOURS 16
#define CORNER(name) (1U << TW_##name)

/* For two tile numbers, a bit for each corner of the second that ever touches the first. */
typedef struct {
  guint8 corners[C64_MAX_TILES][C64_MAX_TILES];
} Contacts;

/* Joined tiles that write no colour. */
typedef struct {
  TwColourSet reaching;
  TwColourSet accepted;
} Region;

static void
touch (Contacts *contacts, int a, guint a_corners, int b, guint b_corners)
{
  contacts->corners[a][b] |= b_corners;
  contacts->corners[b][a] |= a_corners;
}

static void
add_contacts (Contacts *contacts, const TwEngineMap *map, TwRect cells)
{
  for (int y = MAX (cells.y - 1, 0); y < cells.y + cells.height; y++) {
    for (int x = MAX (cells.x - 1, 0); x < cells.x + cells.width; x++) {
      int here = tw_engine_map_get (map, x, y);
      int right = tw_engine_map_get (map, x + 1, y);
      int below = tw_engine_map_get (map, x, y + 1);

      touch (contacts, here, CORNER (TOP_RIGHT) | CORNER (BOTTOM_RIGHT), right,
             CORNER (TOP_LEFT) | CORNER (BOTTOM_LEFT));
      touch (contacts, here, CORNER (BOTTOM_LEFT) | CORNER (BOTTOM_RIGHT), below,
             CORNER (TOP_LEFT) | CORNER (TOP_RIGHT));
      touch (contacts, here, CORNER (BOTTOM_RIGHT), tw_engine_map_get (map, x + 1, y + 1), CORNER (TOP_LEFT));
      touch (contacts, right, CORNER (BOTTOM_LEFT), below, CORNER (TOP_RIGHT));
    }
  }
}

static void
add_area_contacts (Contacts *contacts, const TwAreaArt *art, TwEngineMap *map, const TwDerivedTiles *derived)
{
  add_contacts (contacts, map, (TwRect){ 0, 0, map->width, map->height });
  for (guint i = 0; i < art->objects->len; i++) {
    const TwObjectArt *object = &g_array_index (art->objects, TwObjectArt, i);

    for (guint frame = object->count; frame-- > 0;) {
      tw_engine_map_show (map, object, frame, derived);
      add_contacts (contacts, map, object->cells);
    }
  }
}

/* Gives each tile that has a choice the colour that suits the most cells, so that neighbours tend to agree. */
static void
colour_plain_tiles (GPtrArray *tiles)
{
  guint votes[N_COLOURS] = { 0 };

  for (guint i = 0; i < tiles->len; i++) {
    const TwEngineTile *tile = tiles->pdata[i];

    for (int colour = 0; colour < N_COLOURS; colour++)
      votes[colour] += (tw_tile_common_colours (tile) >> colour & 1U) * tile->uses;
  }
  for (guint i = 0; i < tiles->len; i++) {
    TwEngineTile *tile = tiles->pdata[i];
    TwColourSet common = tw_tile_common_colours (tile);
    int best = g_bit_nth_lsf (common, -1);

    if (best < 0)
      continue;
    for (int colour = best; colour < N_COLOURS; colour++) {
      if (common >> colour & 1 && votes[colour] > votes[best])
        best = colour;
    }
    memset (tile->colours, best, sizeof tile->colours);
    tile->method = TW_COLOUR_PER_TILE;
  }
}

/* The region that the tile would make by writing no colour. `joined` marks the regions that it would take in. */
static Region
region_around (const GPtrArray *tiles, const TwEngineTile *tile, const Contacts *contacts, const Region *regions,
               const guint8 *region_of, gboolean *joined)
{
  Region region = { 1U << tile->colours[0], tw_tile_common_colours (tile) };

  for (guint i = 0; i < tiles->len; i++) {
    const TwEngineTile *other = tiles->pdata[i];
    guint corners = contacts->corners[tile->number][other->number];

    if (corners == 0)
      continue;
    for (int corner = 0; corner < TW_N_CORNERS; corner++) {
      if (corners >> corner & 1)
        region.reaching |= 1U << other->colours[corner] | other->later_colours[corner];
    }
    if (other->method == TW_COLOUR_NONE) {
      region.reaching |= regions[region_of[i]].reaching;
      region.accepted &= regions[region_of[i]].accepted;
      joined[region_of[i]] = TRUE;
    }
  }
  return region;
}

void
tw_choose_colours (TwDerivedTiles *derived, const GPtrArray *arts, const GPtrArray *maps)
{
  g_autofree Contacts *contacts = g_new0 (Contacts, 1);
  GPtrArray *tiles = derived->tiles;
  Region regions[C64_MAX_TILES] = { 0 };
  guint8 region_of[C64_MAX_TILES] = { 0 };

  colour_plain_tiles (tiles);
  for (guint i = 0; i < maps->len; i++)
    add_area_contacts (contacts, arts->pdata[i], maps->pdata[i], derived);

  /* The most used tiles choose first. */
  for (guint i = 0; i < tiles->len; i++) {
    TwEngineTile *tile = tiles->pdata[i];
    gboolean joined[C64_MAX_TILES] = { FALSE };

    if (tile->method != TW_COLOUR_PER_TILE)
      continue;
    regions[i] = region_around (tiles, tile, contacts, regions, region_of, joined);
    if ((regions[i].reaching & ~regions[i].accepted) != 0)
      continue;
    tile->method = TW_COLOUR_NONE;
    region_of[i] = (guint8) i;
    for (guint other = 0; other < i; other++) {
      if (joined[region_of[other]])
        region_of[other] = (guint8) i;
    }
  }
}
