#include "importers/sprites/layers.h"

#include <stdlib.h>
#include <string.h>

#include "model/geometry.h"

static TwRect
layer_bounds (const TwLayer *layer)
{
  TwRect bounds = tw_part_bounds (&layer->part);

  bounds.height *= layer->tall ? 2 : 1;
  return bounds;
}

static void
draw_layer (TwPicture *picture, const TwLayer *layer, const int shared[2])
{
  const int colours[] = { TW_TRANSPARENT, shared[0], layer->part.colour, shared[1] };
  const TwRect bounds = layer_bounds (layer);

  for (int y = 0; y < bounds.height; y++) {
    for (int x = 0; x < bounds.width; x++) {
      const int column = x * TW_PART_WIDTH / bounds.width, row = y * TW_PART_HEIGHT / bounds.height;
      const guint byte = layer->image.bytes[row * TW_PART_ROW_BYTES + column / 8];
      const guint pen = layer->part.multicolour ? byte >> (6 - (column & 6)) & 3 : (byte >> (7 - column % 8) & 1) * 2;

      if (pen != 0)
        picture->pixels[(bounds.y + y) * picture->width + bounds.x + x] = (guint8) colours[pen];
    }
  }
}

gboolean
tw_draft_add_layers (TwSpriteDraft *draft, const char *name, const TwLayer *layers, guint count, GError **error)
{
  TwRect bounds = { 0 };
  TwFrame *frame;

  for (guint i = 0; i < count; i++)
    bounds = tw_rect_union (bounds, layer_bounds (&layers[i]));
  if (!tw_draft_check_frames (draft, draft->frames->len + 1, bounds.width, bounds.height, error))
    return FALSE;
  frame = tw_draft_add_frame (draft, name, bounds.width, bounds.height)->frame;
  for (guint i = 0; i < count; i++) {
    draw_layer (&frame->picture, &layers[i], draft->shared);
    if (count == 1 || memcmp (&layers[i].image, &(TwSpriteImage){ 0 }, sizeof (TwSpriteImage)) != 0)
      g_array_prepend_val (frame->parts, layers[i].part);
  }
  return TRUE;
}

void
tw_draft_add_range (TwSpriteDraft *draft, const int *frame_of, int count, int first, int last, int duration,
                    gboolean ping_pong)
{
  TwAnimation *animation = NULL;

  for (int i = 0; i <= abs (last - first); i++) {
    const int item = first + (last < first ? -i : i);

    if (item >= count || frame_of[item] < 0)
      continue;
    if (animation == NULL)
      animation = tw_draft_add_animation (draft, NULL, ping_pong ? TW_REPEAT_PING_PONG : TW_REPEAT_LOOP);
    tw_draft_add_step (draft, animation, frame_of[item], duration);
  }
  if (MAX (first, last) >= count)
    tw_draft_note (
        draft, "An animation of \"%s\" runs from %d to %d, but the file's pictures end at %d. The rest is left out.",
        draft->file_name, first, last, count - 1);
}
