#include "tests/support/animated.h"

#include "model/graphics/char-animation.h"
#include "model/graphics/render.h"

static TwId
add_random_shape (TwTestWorld *world, int width)
{
  g_autofree TwId *tiles = g_new (TwId, width);

  for (int x = 0; x < width; x++) {
    TwChar chars[4];

    for (int corner = 0; corner < 4; corner++)
      chars[corner] = tw_test_char (g_rand_int_range (world->rand, 2000, 60000), g_rand_int_range (world->rand, 1, 16));
    tiles[x] = tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT);
  }
  return tw_test_add_shape (world, width, 1, tiles);
}

TwAnimatedWorld
tw_animated_world_new (TwMotion motion, int width, int duration, gboolean ping_pong)
{
  TwTestWorld *world = tw_test_world_new (motion);
  TwId area_id = tw_test_add_painted_area (world, 40, TW_SCREEN_HEIGHT, TW_ART_TILE_COLOURS);
  TwCharAnimation *animation = tw_record_new (TW_KIND_CHAR_ANIMATION, world->tileset, "Water");
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, area_id);
  const TwShape *shape;

  animation->shape = add_random_shape (world, width);
  animation->motion = motion;
  animation->duration = duration;
  animation->ping_pong = ping_pong;
  for (int i = 0; i < 3; i++) {
    g_array_append_vals (animation->frames, &(TwShapeFrame){ add_random_shape (world, width) }, 1);
    g_array_append_vals (animation->colours, &(TwColourStep){ 2 + 5 * i }, 1);
  }
  shape = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, animation->shape);
  for (int at = 2 * area->grid.width + 2; at < area->grid.width * (area->grid.height - 1); at += 33)
    memcpy (&area->grid.cells[at], shape->grid.cells, sizeof (TwId) * width);
  tw_test_put (world->project, area);
  tw_test_put (world->project, animation);
  return (TwAnimatedWorld){ world, area, animation };
}

void
tw_animated_world_clear (TwAnimatedWorld *animated)
{
  tw_test_world_free (animated->world);
}

void
tw_animated_world_render (const TwAnimatedWorld *animated, int step, TwPicture *picture)
{
  TwProject *project = animated->world->project;
  g_autoptr (TwSnapshot) still = tw_project_snapshot (project);
  const TwShape *shape = tw_snapshot_get (still, TW_KIND_SHAPE, animated->animation->shape);

  tw_project_begin (project, "Step");
  for (int x = 0; x < shape->grid.width; x++) {
    TwTile *tile = tw_test_edit (project, TW_KIND_TILE, shape->grid.cells[x]);

    tw_char_animation_show (still, animated->animation, step, (TwPoint){ x, 0 }, tile->chars);
    tw_project_put (project, tile);
  }
  tw_render_area (tw_project_peek (project), animated->area, picture);
  tw_project_abort (project);
}
