#include "tests/features/budget/art.h"

TwId
tw_art_tile (TwTestWorld *world, guint first)
{
  TwChar chars[4];

  for (guint corner = 0; corner < 4; corner++)
    chars[corner] = tw_test_char (first + corner, 10);
  return tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT);
}

TwId
tw_art_shape (TwTestWorld *world, const char *name, int width, int height, const TwId *tiles)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, name);

  tw_grid_reset (&shape->grid, width, height);
  memcpy (shape->grid.cells, tiles, sizeof *tiles * width * height);
  return tw_test_put (world->project, shape);
}

TwId
tw_art_animation (TwTestWorld *world, TwId shape, TwMotion motion, TwId frame)
{
  TwCharAnimation *animation = tw_record_new (TW_KIND_CHAR_ANIMATION, world->tileset, "Flow");

  animation->shape = shape;
  animation->motion = motion;
  if (frame != TW_ID_NONE)
    g_array_append_vals (animation->frames, &(TwShapeFrame){ frame }, 1);
  return tw_test_put (world->project, animation);
}

TwId
tw_art_object (TwTestWorld *world, TwId area, TwPoint at, TwId first, TwId second)
{
  TwId id = tw_test_add_object (world, area, TW_OBJECT_SCENERY, (TwRect){ at.x, at.y, 1, 1 });
  TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, id);

  g_array_append_vals (object->frames, (TwShapeFrame[]){ { first }, { second } }, 2);
  return tw_test_put (world->project, object);
}

TwId
tw_art_area (TwTestWorld *world, guint chars, guint tiles)
{
  g_autofree TwId *ids = g_new (TwId, tiles);

  g_assert_cmpuint (chars, <=, 4 * tiles);
  for (guint i = 0; i < tiles; i++) {
    TwChar four[4];

    /* Each time that the chars run out, the top right ones shift, so that no tile comes twice. */
    for (guint corner = 0; corner < 4; corner++) {
      guint index = 4 * i + corner;

      four[corner] = tw_test_char ((index + (corner == 1 ? index / chars : 0)) % chars, 10);
    }
    ids[i] = tw_test_add_tile (world, four, TW_COLLISION_GROUND, TW_SLOPE_FLAT);
  }
  return tw_test_add_random_area (world, 40, (int) MAX (tiles / 40 + 1, 14), ids, tiles);
}
