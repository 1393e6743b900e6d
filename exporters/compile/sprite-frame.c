/* A frame's parts, boxes and muzzle, as offsets from its hotspot. */
#include "exporters/compile/sprite.h"
#include "model/sprites/compose.h"
#include "model/sprites/multiplex.h"

typedef struct {
  TwSpriteCompiler *compiler;
  const TwFrame *frame;
  TwComposedFrame composed;
  TwSpriteImage images[C64_MAX_SPRITES];
  guint part_count; /* 0 if they cannot be shown */
  TwPoint muzzle;
  int excess; /* the most that an offset is too large by */
} FrameCompiler;

gboolean
tw_check_frame_parts (const TwSprite *sprite, const TwFrame *frame, gboolean shows, GPtrArray *problems)
{
  TwSeverity severity = shows ? TW_SEVERITY_ERROR : TW_SEVERITY_WARNING;
  guint count = frame->parts->len;
  int tops[C64_MAX_SPRITES];
  guint peak;
  int line;

  if (count > C64_MAX_SPRITES) {
    tw_problems_add (problems, severity, "too-many-parts", frame,
                     "Frame \"%s\" of \"%s\" has %u parts, %u more than the limit of %d. Make it smaller, or use fewer "
                     "colours side by side.",
                     frame->base.name, sprite->base.name, count, count - C64_MAX_SPRITES, C64_MAX_SPRITES);
    return FALSE;
  }
  for (guint i = 0; i < count; i++)
    tops[i] = g_array_index (frame->parts, TwPart, i).y;
  if ((peak = tw_multiplex_peak (tops, count, &line)) > C64_HARDWARE_SPRITES) {
    tw_problems_add (problems, severity, "too-many-parts-on-a-line", frame,
                     "Frame \"%s\" of \"%s\" has %u parts on line %d of its canvas, %u more than the %d that a C64 "
                     "can show.",
                     frame->base.name, sprite->base.name, peak, line, peak - C64_HARDWARE_SPRITES,
                     C64_HARDWARE_SPRITES);
    return FALSE;
  }
  if (tw_multiplex_peak_load (tops, count, &line) > C64_HARDWARE_SPRITES)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "crowded-line", frame,
                     "Frame \"%s\" of \"%s\" has so many parts ending and starting near line %d of its canvas that the "
                     "game will drop one.",
                     frame->base.name, sprite->base.name, line);
  return TRUE;
}

static guint8
bias (FrameCompiler *self, int offset)
{
  self->excess = MAX (self->excess, MAX (-C64_OFFSET_BIAS - offset, offset - (C64_OFFSET_BIAS - 1)));
  return (guint8) (offset + C64_OFFSET_BIAS);
}

/* A rectangle of the canvas, from the hotspot, with the frame facing that way. */
static TwRect
from_hotspot (FrameCompiler *self, TwRect rect, gboolean left)
{
  TwFigure *figure = &self->compiler->sprite.figure;
  int furthest;

  rect.x -= self->frame->hotspot.x;
  rect.y -= self->frame->hotspot.y;
  if (left)
    rect.x = tw_mirror_span (0, rect.x, rect.width);
  furthest = MAX (MAX (-rect.x, rect.x + rect.width), MAX (-rect.y, rect.y + rect.height));
  figure->reach = MAX (figure->reach, (furthest + TW_TILE_SIZE - 1) / TW_TILE_SIZE);
  return rect;
}

static void
add_parts (FrameCompiler *self, GByteArray *record, gboolean left)
{
  for (guint i = 0; i < self->part_count; i++) {
    const TwPart *part = &g_array_index (self->frame->parts, TwPart, i);
    TwSpriteImage image = left ? tw_mirror_image (&self->images[i], part->multicolour) : self->images[i];
    TwRect bounds;
    C64Part compiled;

    if (memcmp (&image, &(TwSpriteImage){ 0 }, sizeof image) == 0)
      continue;
    bounds = from_hotspot (self, tw_part_bounds (part), left);
    compiled = (C64Part){
      .y_offset = { bias (self, bounds.y) },
      .x_offset = { bias (self, bounds.x) },
      .colour = { (guint8) (part->colour | (part->multicolour ? C64_PART_MULTICOLOUR : 0) |
                            (part->expanded ? C64_PART_EXPANDED : 0)) },
      .key = { tw_sprite_images_add (self->compiler->images, &image, part->multicolour) },
    };
    g_byte_array_append (record, (const guint8 *) &compiled, sizeof compiled);
    ((C64Frame *) record->data)->part_count[0]++;
  }
}

static void
add_boxes (FrameCompiler *self, GByteArray *record, gboolean left)
{
  static const guint8 kinds[] = {
    [TW_BOX_BODY] = C64_BOX_BODY, [TW_BOX_WEAK_POINT] = C64_BOX_WEAK_POINT, [TW_BOX_ATTACK] = C64_BOX_ATTACK
  };

  for (int kind = C64_BOX_ATTACK; kind >= C64_BOX_BODY; kind--) {
    for (guint i = 0; i < self->composed.boxes->len; i++) {
      const TwBox *box = &g_array_index (self->composed.boxes, TwBox, i);
      TwRect at;

      if (kinds[box->kind] != kind || box->width <= 0 || box->height <= 0)
        continue;
      at = from_hotspot (self, (TwRect){ box->x, box->y, box->width, box->height }, left);
      g_byte_array_append (record,
                           (const guint8 *) &(C64Box){ { (guint8) kind },
                                                       { bias (self, at.x), bias (self, at.x + at.width - 1),
                                                         bias (self, at.y), bias (self, at.y + at.height - 1) } },
                           sizeof (C64Box));
    }
  }
  g_byte_array_append (record, (guint8[]){ 0 }, 1);
}

static guint
add_facing (FrameCompiler *self, gboolean left)
{
  g_autoptr (GByteArray) record = g_byte_array_new ();
  TwRect muzzle = from_hotspot (self, (TwRect){ self->muzzle.x, self->muzzle.y, 2, 1 }, left);
  C64Frame head = { .muzzle = { bias (self, muzzle.x), bias (self, muzzle.y) } };
  TwCompiledSprite *sprite = &self->compiler->sprite;
  guint offset;

  g_byte_array_append (record, (const guint8 *) &head, sizeof head);
  add_parts (self, record, left);
  add_boxes (self, record, left);
  sprite->figure.most_parts = MAX (sprite->figure.most_parts, ((C64Frame *) record->data)->part_count[0]);
  offset = tw_module_add (sprite->module, record->data, record->len);
  tw_sprite_images_point (self->compiler->images, offset + offsetof (C64Frame, bank));
  return offset;
}

/* Whether it has an attack box, or else one to be hit in. */
static gboolean
has_box (const FrameCompiler *self, gboolean attack)
{
  for (guint i = 0; i < self->composed.boxes->len; i++) {
    if ((g_array_index (self->composed.boxes, TwBox, i).kind == TW_BOX_ATTACK) == attack)
      return TRUE;
  }
  return FALSE;
}

/* A frame with no boxes has one round its pixels, and one with no muzzle fires from the middle of that. */
static void
find_boxes_and_muzzle (FrameCompiler *self)
{
  const TwConnectPoint *muzzle = tw_composed_frame_find_point (&self->composed, "muzzle");
  TwBox outline = tw_picture_outline (&self->composed.picture, self->frame->hotspot);
  TwFigure *figure = &self->compiler->sprite.figure;

  self->muzzle = muzzle != NULL ? (TwPoint){ muzzle->x, muzzle->y }
                                : (TwPoint){ outline.x + outline.width / 2, outline.y + outline.height / 2 };
  figure->boxed |= has_box (self, FALSE);
  figure->strikes |= has_box (self, TRUE);
  if (figure->body.width == 0)
    figure->body = tw_composed_frame_body (&self->composed, self->frame->hotspot);
  if (self->compiler->shot)
    outline.kind = TW_BOX_ATTACK;
  if (self->compiler->shot ? !has_box (self, TRUE) : self->composed.boxes->len == 0)
    g_array_append_val (self->composed.boxes, outline);
}

void
tw_compile_frame (TwSpriteCompiler *compiler, const TwFrame *frame, guint offsets[2])
{
  FrameCompiler self = { .compiler = compiler, .frame = frame };
  const char *sprite = compiler->source->base.name;
  guint wrong = 0;

  self.composed = tw_frame_compose (compiler->snapshot, frame);
  if (tw_check_frame_parts (compiler->source, frame, TRUE, compiler->problems)) {
    self.part_count = frame->parts->len;
    wrong = tw_cut_parts (&self.composed.picture, frame->parts, tw_snapshot_game (compiler->snapshot)->sprite_colours,
                          self.images, NULL);
  }
  find_boxes_and_muzzle (&self);
  tw_sprite_images_reserve (compiler->images, self.part_count);
  for (int i = 0; i < 2; i++) {
    gboolean left = i != (frame->stored_mirrored != FALSE); /* the first is cached without mirroring */

    offsets[left] = add_facing (&self, left);
  }

  if (self.excess > 0)
    tw_problems_add (compiler->problems, TW_SEVERITY_ERROR, "part-too-far", frame,
                     "Frame \"%s\" of \"%s\" reaches %d pixels further from its hotspot than the limit of %d. Move the "
                     "hotspot towards its middle.",
                     frame->base.name, sprite, self.excess, C64_OFFSET_BIAS - 1);
  if (wrong > 0)
    tw_problems_add (compiler->problems, TW_SEVERITY_WARNING, "pixels-not-shown", frame,
                     "The parts of frame \"%s\" of \"%s\" cannot show %u of its pixels as drawn.", frame->base.name,
                     sprite, wrong);
  if (!self.composed.whole)
    tw_problems_add (compiler->problems, TW_SEVERITY_WARNING, "missing-limb", frame,
                     "Frame \"%s\" of \"%s\" is shown without a limb that is gone, holds the frame itself, or is past "
                     "the limit of %d.",
                     frame->base.name, sprite, TW_MAX_LIMBS);
  tw_composed_frame_clear (&self.composed);
}
