#include "model/kit/effect.h"

#include <glib/gi18n.h>

#include "model/graphics/drawing/chars.h"
#include "model/graphics/flip.h"

#define PRESET_FRAMES 5

/* A frame is a char and a colour. In a preset of 2x2 chars, that is the top left, and the others mirror it. */
static const struct {
  const char *title;
  int side, frames;
  TwChar art[PRESET_FRAMES];
} presets[TW_N_EFFECT_PRESETS] = {
  [TW_EFFECT_BLANK] = { N_ ("Blank"), 2, 3 },
  [TW_EFFECT_SPARK] = { N_ ("Spark"),
                        1,
                        3,
                        {
                            { { 0x00, 0x10, 0x38, 0x7c, 0x38, 0x10, 0x00, 0x00 }, 1 },
                            { { 0x10, 0x54, 0x28, 0xc6, 0x28, 0x54, 0x10, 0x00 }, 7 },
                            { { 0x92, 0x00, 0x00, 0x82, 0x00, 0x00, 0x92, 0x00 }, 2 },
                        } },
  [TW_EFFECT_PUFF] = { N_ ("Puff"),
                       1,
                       3,
                       {
                           { { 0x00, 0x00, 0x18, 0x3c, 0x3c, 0x18, 0x00, 0x00 }, 1 },
                           { { 0x18, 0x76, 0x5a, 0xe7, 0xa5, 0x7e, 0x2c, 0x00 }, 3 },
                           { { 0x24, 0x42, 0x89, 0x00, 0x91, 0x42, 0x14, 0x00 }, 6 },
                       } },
  [TW_EFFECT_EXPLOSION] = { N_ ("Explosion"),
                            2,
                            5,
                            {
                                { { 0x00, 0x00, 0x01, 0x11, 0x0b, 0x07, 0x0f, 0x3f }, 1 },
                                { { 0x03, 0x2f, 0x7f, 0x3f, 0x7f, 0x7f, 0xff, 0xff }, 1 },
                                { { 0x03, 0x2f, 0x7f, 0x3f, 0x7f, 0x7f, 0xff, 0xff }, 7 },
                                { { 0x45, 0x9e, 0x3b, 0x6c, 0xd0, 0x70, 0xa0, 0x60 }, 7 },
                                { { 0x45, 0x9e, 0x3b, 0x6c, 0xd0, 0x70, 0xa0, 0x60 }, 2 },
                            } },
};

const char *
tw_effect_preset_title (TwEffectPreset preset)
{
  return _ (presets[preset].title);
}

int
tw_effect_count_cells (const TwEffect *effect)
{
  return effect->frames * effect->columns * effect->rows;
}

TwPoint
tw_effect_locate_cell (const TwEffect *effect, int cell)
{
  const int frame = cell / (effect->columns * effect->rows);

  return (TwPoint){ frame * effect->columns + cell % effect->columns, cell / effect->columns % effect->rows };
}

static void
reset_picture (TwEffect *effect)
{
  tw_picture_reset (&effect->picture, effect->frames * effect->columns * TW_CHAR_SIZE, effect->rows * TW_CHAR_SIZE);
}

TwEffect *
tw_effect_new (TwEffectPreset preset, const char *name)
{
  TwEffect *effect = tw_record_new (TW_KIND_EFFECT, TW_ID_NONE, name);
  const int side = presets[preset].side;

  effect->columns = effect->rows = side;
  effect->frames = presets[preset].frames;
  reset_picture (effect);
  for (int i = 0; i < tw_effect_count_cells (effect); i++) {
    const TwPoint cell = tw_effect_locate_cell (effect, i);

    tw_picture_put_char (&effect->picture, cell,
                         tw_char_flip (&presets[preset].art[cell.x / side], TRUE, cell.x % side, cell.y));
  }
  return effect;
}

guint
tw_effect_count_chars (const TwEffect *effect)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (int i = 0; i < tw_effect_count_cells (effect); i++) {
    const TwChar value = tw_picture_get_char (&effect->picture, tw_effect_locate_cell (effect, i), NULL);
    const guint64 pixels = tw_char_pixels (&value);

    if (pixels != 0)
      g_hash_table_add (seen, g_memdup2 (&pixels, sizeof pixels));
  }
  return g_hash_table_size (seen);
}

void
tw_effect_fit_picture (TwEffect *effect, const TwEffect *before)
{
  reset_picture (effect);
  for (int i = 0; i < tw_effect_count_cells (effect); i++) {
    const TwPoint cell = tw_effect_locate_cell (effect, i);
    const int frame = cell.x / effect->columns, column = cell.x % effect->columns;

    if (frame < before->frames && column < before->columns && cell.y < before->rows)
      tw_picture_put_char (
          &effect->picture, cell,
          tw_picture_get_char (&before->picture, (TwPoint){ frame * before->columns + column, cell.y }, NULL));
  }
}

void
tw_effect_render (const TwEffect *effect, int frame, TwPicture *picture)
{
  const int size = effect->columns * effect->rows;

  tw_picture_reset (picture, effect->columns * TW_CHAR_SIZE, effect->rows * TW_CHAR_SIZE);
  for (int i = 0; i < size; i++)
    tw_picture_put_char (
        picture, tw_effect_locate_cell (effect, i),
        tw_picture_get_char (&effect->picture, tw_effect_locate_cell (effect, frame * size + i), NULL));
}
