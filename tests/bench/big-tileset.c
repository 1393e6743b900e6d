/* The big world's art. Backdrops have one colour, rocks one a tile, and props one a char; half of the props' chars
 * share a colour, which is more than there are codes for. So a build needs all four colour methods. */
#include "tests/bench/generator.h"

#define SOLID (TW_COLLISION_GROUND | TW_COLLISION_WALL)
#define MAX_POOL 160

/* Chars to make tiles of. Each is dealt once before any is dealt again. */
typedef struct {
  TwChar chars[MAX_POOL];
  int count, dealt;
} Pool;

typedef struct {
  TwGenerator *generator;
  TwKit *kit;
  const char *style; /* starts each shape's name */
} Artist;

/* A speckle of `ink` on `paper`, which are pairs of bits. */
static TwChar
speckle (Artist *artist, int paper, int ink, int percent, int colour)
{
  TwChar drawn = { .colour = (guint8) (colour | TW_MULTICOLOUR) };

  for (int i = 0; i < TW_CHAR_SIZE * 4; i++)
    drawn.rows[i / 4] |= (tw_roll (artist->generator, 1, 100) <= percent ? ink : paper) << i % 4 * 2;
  return drawn;
}

static Pool
pool_new (Artist *artist, int count, int paper, int ink, int percent, int colour)
{
  Pool pool = { .count = count };

  for (int i = 0; i < count; i++)
    pool.chars[i] = speckle (artist, paper, ink, percent, colour);
  return pool;
}

static TwChar
deal (Artist *artist, Pool *pool)
{
  return pool->chars[pool->dealt < pool->count ? pool->dealt++ : tw_roll (artist->generator, 0, pool->count - 1)];
}

static TwTile *
tile_new (Artist *artist, Pool *top, Pool *bottom, TwCollision collision)
{
  TwTile *tile = tw_generate_record (artist->generator, TW_KIND_TILE, artist->kit->tileset, "");

  for (int corner = 0; corner < 4; corner++) {
    Pool *pool = corner < 2 ? top : bottom;

    if (pool != NULL)
      tile->chars[corner] = deal (artist, pool);
  }
  tile->collision = collision;
  return tile;
}

static TwShape *
add_shape (Artist *artist, const char *name, int width, int height, const TwId *cells)
{
  g_autofree char *styled = g_strconcat (artist->style, " ", name, NULL);
  TwShape *shape = tw_generate_record (artist->generator, TW_KIND_SHAPE, artist->kit->tileset, styled);

  tw_grid_reset (&shape->grid, width, height);
  memcpy (shape->grid.cells, cells, sizeof *cells * width * height);
  tw_project_put (artist->generator->project, shape);
  return shape;
}

static const TwShape *
add_single (Artist *artist, const char *name, TwTile *tile, TwId *id)
{
  *id = tw_project_put (artist->generator->project, tile);
  return add_shape (artist, name, 1, 1, id);
}

static void
add_variants (Artist *artist, const char *name, Pool *top, Pool *bottom, TwCollision collision, TwId *ids)
{
  for (int i = 0; i < TW_KIT_VARIANTS; i++) {
    g_autofree char *numbered = g_strdup_printf ("%s %d", name, i + 1);

    add_single (artist, numbered, tile_new (artist, top, bottom, collision), &ids[i]);
  }
}

static const TwShape *
add_picture (Artist *artist, const char *name, int width, int height, Pool *pool)
{
  TwId cells[9];

  for (int i = 0; i < width * height; i++)
    cells[i] = tw_project_put (artist->generator->project, tile_new (artist, pool, pool, 0));
  return add_shape (artist, name, width, height, cells);
}

static void
add_rocks (Artist *artist, int colour)
{
  static const char *const names[TW_KIT_ROCKS][2] = { { "Turf", "Soil" }, { "Crust", "Rock" }, { "Paving", "Brick" } };

  for (int i = 0; i < TW_KIT_ROCKS; i++) {
    Pool top = pool_new (artist, 5, 3, 2, 20, (colour + i) % 7 + 1);
    Pool inside = pool_new (artist, 9, 1, 3, 15 + 10 * i, (colour + i) % 7 + 1);

    add_variants (artist, names[i][0], &top, &inside, SOLID, artist->kit->surface[i]);
    add_variants (artist, names[i][1], &inside, &inside, SOLID, artist->kit->rock[i]);
  }
}

static void
add_slopes (Artist *artist, int colour)
{
  static const char *const names[TW_N_SLOPES] = {
    NULL, "Steep Rise", "Rise, High", "Rise, Low", "Step", "Steep Fall", "Fall, High", "Fall, Low",
  };

  for (TwSlope slope = TW_SLOPE_UP; slope < TW_N_SLOPES; slope++) {
    TwTile *tile = tile_new (artist, NULL, NULL, SOLID);

    tile->slope = slope;
    for (int y = 0; y < TW_TILE_SIZE; y++) {
      for (int x = 0; x < TW_TILE_SIZE; x += 2) {
        TwChar *drawn = &tile->chars[y / TW_CHAR_SIZE * 2 + x / TW_CHAR_SIZE];
        int depth = y - tw_slope_depth (slope, x);

        drawn->colour = (guint8) (colour | TW_MULTICOLOUR);
        drawn->rows[y % TW_CHAR_SIZE] |= (depth < 0 ? 0 : depth < 4 ? 3 : 1) << (6 - x % TW_CHAR_SIZE);
      }
    }
    add_single (artist, names[slope], tile, &artist->kit->slopes[slope]);
  }
}

static TwCharAnimation *
animation_new (Artist *artist, const TwShape *shape, TwMotion motion)
{
  TwCharAnimation *animation =
      tw_generate_record (artist->generator, TW_KIND_CHAR_ANIMATION, artist->kit->tileset, shape->base.name);

  animation->shape = shape->base.id;
  animation->motion = motion;
  return animation;
}

static void
add_animated (Artist *artist)
{
  TwKit *kit = artist->kit;
  Pool water = pool_new (artist, 4, 3, 2, 12, 6), flames = pool_new (artist, 4, 0, 3, 60, 7);
  const TwShape *pond =
      add_single (artist, "Water", tile_new (artist, &water, &water, TW_COLLISION_WATER), &kit->water);
  const TwShape *torch = add_single (artist, "Torch", tile_new (artist, NULL, &flames, 0), &kit->torch);
  TwId flicker;
  TwShapeFrame frame = { add_single (artist, "Torch 2", tile_new (artist, NULL, &flames, 0), &flicker)->base.id };
  TwCharAnimation *burning = animation_new (artist, torch, TW_MOTION_FRAMES);

  g_array_append_val (burning->frames, frame);
  tw_project_put (artist->generator->project, burning);
  tw_project_put (artist->generator->project, animation_new (artist, pond, TW_MOTION_LEFT));
}

static void
add_fittings (Artist *artist)
{
  TwKit *kit = artist->kit;
  Pool beam = pool_new (artist, 4, 2, 3, 25, 1), spikes = pool_new (artist, 2, 0, 3, 55, 2);
  Pool door = pool_new (artist, 6, 3, 1, 15, 4);
  Pool rungs = { .count = 2 };

  rungs.chars[0] = (TwChar){ { 0x30, 0x30, 0x3a, 0x30, 0x30, 0x30, 0x3a, 0x30 }, 7 | TW_MULTICOLOUR };
  rungs.chars[1] = (TwChar){ { 0x0c, 0x0c, 0xac, 0x0c, 0x0c, 0x0c, 0xac, 0x0c }, 7 | TW_MULTICOLOUR };
  for (int top = 0; top < 2; top++) {
    TwTile *tile = tile_new (artist, NULL, NULL, TW_COLLISION_LADDER | (top ? TW_COLLISION_GROUND : 0));

    for (int corner = 0; corner < 4; corner++)
      tile->chars[corner] = rungs.chars[corner % 2];
    add_single (artist, top ? "Ladder Top" : "Ladder", tile, top ? &kit->ladder_top : &kit->ladder);
  }
  add_single (artist, "Platform", tile_new (artist, &beam, NULL, TW_COLLISION_GROUND), &kit->platform);
  add_single (artist, "Conveyor", tile_new (artist, &beam, &beam, SOLID | TW_COLLISION_CONVEYOR_LEFT), &kit->conveyor);
  add_single (artist, "Spikes", tile_new (artist, NULL, &spikes, TW_COLLISION_HAZARD), &kit->spikes);
  kit->door = add_picture (artist, "Door", 2, 3, &door);
}

static void
add_props (Artist *artist)
{
  static const char *const names[] = { "Crate", "Statue", "Window", "Machine", "Shrub", "Banner" };
  static const TwPoint sizes[] = { { 1, 1 }, { 2, 3 }, { 2, 2 }, { 3, 3 }, { 2, 1 }, { 3, 2 } };
  int count = tw_roll (artist->generator, 122, 156);
  Pool pool = pool_new (artist, count, 2, 3, 55, tw_roll (artist->generator, 1, 7));

  for (int i = 0; i < pool.count; i++) {
    if (tw_one_in (artist->generator, 2))
      pool.chars[i].colour = (guint8) tw_roll (artist->generator, 1, 15);
  }
  for (guint i = 0; i < TW_KIT_PROPS; i++) {
    guint kind = i % G_N_ELEMENTS (names);
    g_autofree char *name = g_strdup_printf ("%s %u", names[kind], i / (guint) G_N_ELEMENTS (names) + 1);

    artist->kit->props[i] = add_picture (artist, name, sizes[kind].x, sizes[kind].y, &pool);
  }
}

void
tw_generate_kit (TwGenerator *generator, const char *name, gboolean hires, TwKit *kit)
{
  static const int schemes[][3] = { { 0, 9, 8 }, { 0, 11, 12 }, { 6, 11, 14 }, { 0, 2, 10 }, { 11, 9, 15 } };
  Artist artist = { generator, kit, strrchr (name, ' ') + 1 };
  int colour = tw_roll (generator, 0, 6);
  Pool backdrop = pool_new (&artist, 12, 0, 1, 18, colour + 1);

  *kit = (TwKit){ .hires = hires };
  kit->tileset = tw_project_put (generator->project, tw_generate_record (generator, TW_KIND_TILESET, TW_ID_NONE, name));
  memcpy (kit->colours, schemes[tw_roll (generator, 0, G_N_ELEMENTS (schemes) - 1)], sizeof kit->colours);
  add_variants (&artist, "Backdrop", &backdrop, &backdrop, 0, kit->backdrop);
  add_rocks (&artist, colour);
  add_slopes (&artist, colour + 1);
  add_fittings (&artist);
  add_animated (&artist);
  add_props (&artist);
}
