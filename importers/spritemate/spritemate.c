#include "importers/spritemate/spritemate.h"

#include <glib/gi18n.h>
#include <math.h>

#include "importers/sprites/json.h"
#include "importers/sprites/layers.h"
#include "model/graphics/palette.h"

#define VIDEO_RATE 50

static const struct {
  const char *number, *word;
  guint bits;
} pens[] = { { "0", "t", 0 }, { "1", "i", 2 }, { "2", "m1", 1 }, { "3", "m2", 3 } };

static guint
read_bits (TwReader *reader, const cJSON *value)
{
  for (gsize i = 0; cJSON_IsString (value) && i < G_N_ELEMENTS (pens); i++) {
    if (g_str_equal (value->valuestring, pens[i].word))
      return pens[i].bits;
  }
  return pens[tw_json_whole (reader, value, 0, G_N_ELEMENTS (pens) - 1, _ ("a pixel"))].bits;
}

static gboolean
check_list (TwReader *reader, const cJSON *list, int length)
{
  if (!cJSON_IsArray (list) || cJSON_GetArraySize (list) != length)
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "a sprite's \"pixels\" must be %d rows of %d", TW_PART_HEIGHT,
                    TW_PART_WIDTH);
  return reader->error == NULL;
}

/* In multicolour only the even columns count. */
static void
read_row (TwReader *reader, const cJSON *row, gboolean multicolour, guint8 *bytes)
{
  int x = 0;

  TW_EACH_JSON (pixel, row) {
    if (!multicolour)
      bytes[x / 8] |= (read_bits (reader, pixel) != 0) << (7 - x % 8);
    else if (x % 2 == 0)
      bytes[x / 8] |= read_bits (reader, pixel) << (6 - x % 8);
    x++;
  }
}

static TwLayer
read_layer (TwReader *reader, const cJSON *sprite)
{
  const cJSON *rows = tw_json_member (sprite, "pixels");
  TwLayer layer = { .tall = tw_json_flag (reader, sprite, "double_y") };
  guint8 *bytes = layer.image.bytes;

  layer.part.colour =
      tw_json_whole (reader, tw_json_member (sprite, "color"), 0, TW_N_COLOURS - 1, _ ("a sprite's \"color\""));
  layer.part.multicolour = tw_json_flag (reader, sprite, "multicolor");
  layer.part.expanded = tw_json_flag (reader, sprite, "double_x");
  if (!check_list (reader, rows, TW_PART_HEIGHT))
    return layer;
  TW_EACH_JSON (row, rows) {
    if (check_list (reader, row, TW_PART_WIDTH))
      read_row (reader, row, layer.part.multicolour, bytes);
    bytes += TW_PART_ROW_BYTES;
  }
  return layer;
}

/* A sprite that is only the overlay of the one before makes no frame of its own. */
static void
add_frames (TwReader *reader, TwSpriteDraft *draft, const cJSON *sprites, int *frame_of)
{
  gboolean is_overlay = FALSE;

  TW_EACH_JSON (sprite, sprites) {
    const gboolean has_overlay = tw_json_flag (reader, sprite, "overlay") && sprite->next != NULL;
    TwLayer layers[2] = { read_layer (reader, sprite) };

    if (has_overlay)
      layers[1] = read_layer (reader, sprite->next);
    if (reader->error != NULL)
      return;
    *frame_of = is_overlay && !has_overlay ? -1 : (int) draft->frames->len;
    if (*frame_of++ >= 0)
      tw_draft_add_layers (draft, cJSON_GetStringValue (tw_json_member (sprite, "name")), layers, has_overlay ? 2 : 1,
                           &reader->error);
    is_overlay = has_overlay;
  }
}

static void
add_animation (TwReader *reader, TwSpriteDraft *draft, const cJSON *animation, const int *frame_of, int count)
{
  const int first =
      tw_json_whole (reader, tw_json_member (animation, "startSprite"), 0, G_MAXUINT16, "\"startSprite\"");
  const int last = tw_json_whole (reader, tw_json_member (animation, "endSprite"), 0, G_MAXUINT16, "\"endSprite\"");
  const double rate = cJSON_GetNumberValue (tw_json_member (animation, "fps"));
  const char *mode = cJSON_GetStringValue (tw_json_member (animation, "mode"));

  if (reader->error == NULL && first != last)
    tw_draft_add_range (draft, frame_of, count, first, last,
                        rate > 0 ? (int) lround (fmin (VIDEO_RATE / rate, G_MAXUINT8)) : TW_DRAFT_DURATION,
                        g_strcmp0 (mode, "pingpong") == 0);
}

static void
read_sprites (TwReader *reader, TwSpriteDraft *draft, const cJSON *json)
{
  const cJSON *colours = tw_json_member (json, "colors"), *sprites = tw_json_member (json, "sprites");
  const cJSON *animation = tw_json_member (json, "animation");
  const int count = cJSON_GetArraySize (sprites);
  g_autofree int *frame_of = g_new (int, count);

  if (!cJSON_IsArray (sprites) || !cJSON_IsObject (colours)) {
    tw_fail (&reader->error, TW_ERROR_DAMAGED, "\"%s\" is not a Spritemate file: it needs \"colors\" and \"sprites\".",
             draft->file_name);
    return;
  }
  for (int i = 0; i < 2; i++) {
    const cJSON *colour = tw_json_member (colours, pens[i + 2].number);

    draft->shared[i] = tw_json_whole (reader, colour != NULL ? colour : tw_json_member (colours, pens[i + 2].word), 0,
                                      TW_N_COLOURS - 1, _ ("a shared colour"));
  }
  add_frames (reader, draft, sprites, frame_of);
  if (animation != NULL)
    add_animation (reader, draft, animation, frame_of, count);
}

TwSpriteDraft *
tw_spritemate_read (GFile *file, const TwSpriteOptions *options, GError **error)
{
  g_autoptr (TwSpriteDraft) draft = tw_sprite_draft_new (file, TW_SOURCE_HARDWARE, options);
  g_autoptr (cJSON) json = tw_json_file_read (file, error);
  g_auto (TwReader) reader = { .file_name = draft->file_name };

  if (json == NULL)
    return NULL;
  read_sprites (&reader, draft, json);
  return tw_reader_finish (&reader, error) ? g_steal_pointer (&draft) : NULL;
}
