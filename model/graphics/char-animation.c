#include "model/graphics/char-animation.h"

#include "model/graphics/palette.h"

static const TwGrid *
grid_of (TwSnapshot *snapshot, TwId shape_id)
{
  static const TwGrid none = { 0 };
  const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, shape_id);

  return shape != NULL ? &shape->grid : &none;
}

static const TwTile *
tile_at (TwSnapshot *snapshot, const TwGrid *grid, int x, int y)
{
  return tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (grid, x, y));
}

/* Multicolour pixels only keep their colours if they move by two. */
static int
sideways_pixels (TwSnapshot *snapshot, const TwGrid *grid)
{
  for (int i = 0; i < grid->width * grid->height; i++) {
    const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, grid->cells[i]);

    for (int corner = 0; tile != NULL && corner < 4; corner++) {
      if (tile->chars[corner].colour >= TW_MULTICOLOUR)
        return 2;
    }
  }
  return 1;
}

static int
one_way_length (TwSnapshot *snapshot, const TwCharAnimation *animation)
{
  const TwGrid *grid = grid_of (snapshot, animation->shape);

  switch (animation->motion) {
  case TW_MOTION_FRAMES:
    return (int) animation->frames->len + 1;
  case TW_MOTION_COLOURS:
    return (int) animation->colours->len;
  case TW_MOTION_LEFT:
  case TW_MOTION_RIGHT:
    return grid->width * TW_TILE_SIZE / sideways_pixels (snapshot, grid);
  default:
    return grid->height * TW_TILE_SIZE;
  }
}

gint64
tw_char_animation_step_time (const TwCharAnimation *animation)
{
  return animation->duration * G_TIME_SPAN_SECOND / TW_PAL_FRAME_RATE;
}

int
tw_char_animation_step_at (TwSnapshot *snapshot, const TwCharAnimation *animation, gint64 time)
{
  return (int) (time / tw_char_animation_step_time (animation) % tw_char_animation_length (snapshot, animation));
}

gint64
tw_char_animation_wait (const TwCharAnimation *animation, gint64 time)
{
  return tw_char_animation_step_time (animation) - time % tw_char_animation_step_time (animation);
}

int
tw_char_animation_length (TwSnapshot *snapshot, const TwCharAnimation *animation)
{
  int length = one_way_length (snapshot, animation);

  return MAX (animation->ping_pong ? 2 * length - 2 : length, 1);
}

/* A line of a char of the shape's picture, which repeats for ever. `column` counts chars, and `y` pixels. */
static guint
picture_byte (TwSnapshot *snapshot, const TwGrid *grid, int column, int y)
{
  g_assert (grid->width > 0 && grid->height > 0);

  const TwTile *tile = tile_at (snapshot, grid, column / 2 % grid->width, y / TW_TILE_SIZE % grid->height);

  return tile != NULL ? tile->chars[y / TW_CHAR_SIZE % 2 * 2 + column % 2].rows[y % TW_CHAR_SIZE] : 0;
}

static void
scroll (TwSnapshot *snapshot, const TwGrid *grid, TwMotion motion, int step, TwPoint cell, TwChar chars[4])
{
  TwPoint from = { cell.x * TW_TILE_SIZE, cell.y * TW_TILE_SIZE };

  if (motion == TW_MOTION_LEFT)
    from.x += step * sideways_pixels (snapshot, grid);
  else if (motion == TW_MOTION_RIGHT)
    from.x += grid->width * TW_TILE_SIZE - step * sideways_pixels (snapshot, grid);
  else
    from.y += motion == TW_MOTION_UP ? step : grid->height * TW_TILE_SIZE - step;

  for (int corner = 0; corner < 4; corner++) {
    for (int row = 0; row < TW_CHAR_SIZE; row++) {
      int column = from.x / TW_CHAR_SIZE + corner % 2;
      int y = from.y + corner / 2 * TW_CHAR_SIZE + row;
      guint two = picture_byte (snapshot, grid, column, y) << 8 | picture_byte (snapshot, grid, column + 1, y);

      chars[corner].rows[row] = (guint8) (two >> (TW_CHAR_SIZE - from.x % TW_CHAR_SIZE));
    }
  }
}

int
tw_tileset_count_char_colours (TwSnapshot *snapshot, TwId tileset)
{
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->hires && area->tileset == tileset)
      return TW_N_COLOURS;
  }
  return TW_MULTICOLOUR;
}

static void
recolour (TwSnapshot *snapshot, TwId tileset, int colour, TwChar chars[4])
{
  int mask = tw_tileset_count_char_colours (snapshot, tileset) - 1;

  for (int corner = 0; corner < 4; corner++)
    chars[corner].colour = (guint8) ((chars[corner].colour & ~mask) | (colour & mask));
}

void
tw_char_animation_show (TwSnapshot *snapshot, const TwCharAnimation *animation, int step, TwPoint cell, TwChar chars[4])
{
  const TwGrid *grid = grid_of (snapshot, animation->shape);
  const TwTile *tile = tile_at (snapshot, grid, cell.x, cell.y);
  int one_way = one_way_length (snapshot, animation);

  g_return_if_fail (tile != NULL);
  memcpy (chars, tile->chars, sizeof tile->chars);
  step %= tw_char_animation_length (snapshot, animation);
  if (step >= one_way && step > 0)
    step = 2 * one_way - 2 - step;

  if (animation->motion == TW_MOTION_COLOURS) {
    if (one_way > 0)
      recolour (snapshot, tile->base.owner, g_array_index (animation->colours, TwColourStep, step).colour, chars);
  } else if (animation->motion != TW_MOTION_FRAMES) {
    scroll (snapshot, grid, animation->motion, step, cell, chars);
  } else if (step > 0) {
    /* Where a frame has no tile, the shape's own shows. */
    tile = tile_at (snapshot, grid_of (snapshot, g_array_index (animation->frames, TwShapeFrame, step - 1).shape),
                    cell.x, cell.y);
    if (tile != NULL)
      memcpy (chars, tile->chars, sizeof tile->chars);
  }
}

GHashTable *
tw_tileset_animated_tiles (TwSnapshot *snapshot, TwId tileset)
{
  GHashTable *tiles = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);

  TW_EACH (TwCharAnimation, animation, tw_snapshot_children (snapshot, TW_KIND_CHAR_ANIMATION, tileset)) {
    const TwGrid *grid = grid_of (snapshot, animation->shape);

    for (int i = 0; i < grid->width * grid->height; i++) {
      TwAnimatedTile animated = { animation, { i % grid->width, i / grid->width } };
      const TwId *id = &grid->cells[i];

      if (tw_snapshot_get (snapshot, TW_KIND_TILE, *id) != NULL && !g_hash_table_contains (tiles, id))
        g_hash_table_insert (tiles, g_memdup2 (id, sizeof *id), g_memdup2 (&animated, sizeof animated));
    }
  }
  return tiles;
}

int
tw_char_animation_count_listed (const TwCharAnimation *animation)
{
  if (animation->motion == TW_MOTION_FRAMES)
    return (int) animation->frames->len + 1;
  return animation->motion == TW_MOTION_COLOURS ? (int) animation->colours->len : 0;
}

TwId
tw_char_animation_frame (const TwCharAnimation *animation, int step)
{
  return step == 0 ? animation->shape : g_array_index (animation->frames, TwShapeFrame, step - 1).shape;
}

const TwCharAnimation *
tw_shape_find_animation (TwSnapshot *snapshot, const TwShape *shape, int *step)
{
  const TwCharAnimation *found = NULL;

  *step = 0;
  TW_EACH (TwCharAnimation, animation, tw_snapshot_children (snapshot, TW_KIND_CHAR_ANIMATION, shape->base.owner)) {
    if (animation->shape == shape->base.id) {
      *step = 0;
      return animation;
    }
    for (guint i = 1; found == NULL && animation->motion == TW_MOTION_FRAMES && i <= animation->frames->len; i++) {
      if (tw_char_animation_frame (animation, (int) i) == shape->base.id) {
        *step = (int) i;
        found = animation;
      }
    }
  }
  return found;
}
