/* A bundle's sprites. */
#include "exporters/bytes.h"
#include "exporters/data/bundle.h"
#include "model/field.h"
#include "model/sprites/compose.h"
#include "model/sprites/parts.h"
#include "model/sprites/spritepad.h"

typedef struct {
  GByteArray *images, *places, *boxes, *frames;
  int n_parts, n_boxes;
  guint wrong; /* pixels that the parts do not show */
} Tables;

static void
add_frame (Tables *tables, TwSnapshot *snapshot, const TwFrame *frame)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
  g_autofree TwSpriteImage *images = g_new0 (TwSpriteImage, frame->parts->len);
  const TwPoint hotspot = frame->hotspot;

  tables->wrong +=
      tw_cut_parts (&composed.picture, frame->parts, tw_snapshot_game (snapshot)->sprite_colours, images, NULL);
  TW_APPEND_WORDS (tables->frames, tables->n_parts, frame->parts->len, tables->n_boxes, composed.boxes->len);
  for (guint i = 0; i < frame->parts->len; i++, tables->n_parts++) {
    const TwPart *part = &g_array_index (frame->parts, TwPart, i);

    g_byte_array_append (tables->images, images[i].bytes, sizeof images[i].bytes);
    tw_append_u8 (tables->images,
                  part->colour | (part->multicolour ? TW_SPD_MULTICOLOUR : 0) | (part->expanded ? TW_SPD_WIDE : 0));
    TW_APPEND_WORDS (tables->places, part->x - hotspot.x, part->y - hotspot.y);
  }
  for (guint i = 0; i < composed.boxes->len; i++, tables->n_boxes++) {
    const TwBox *box = &g_array_index (composed.boxes, TwBox, i);

    TW_APPEND_WORDS (tables->boxes, box->kind, box->x - hotspot.x, box->y - hotspot.y, box->width, box->height);
  }
}

/* Returns how many steps they have. */
static int
add_animations (TwBundle *bundle, const char *stem, TwId sprite)
{
  g_autofree char *prefix = g_strconcat (stem, "_anim", NULL);
  GByteArray *animations = tw_bundle_add_table (bundle, stem, "animations");
  GByteArray *steps = tw_bundle_add_table (bundle, stem, "steps");
  int n_steps = 0;

  TW_EACH (TwAnimation, animation, tw_snapshot_children (bundle->job->snapshot, TW_KIND_ANIMATION, sprite)) {
    tw_bundle_name (bundle, prefix, animation->base.name,
                    tw_bundle_place (bundle, TW_KIND_ANIMATION, animation->base.id));
    TW_APPEND_WORDS (animations, n_steps, animation->steps->len, animation->repeat);
    for (guint i = 0; i < animation->steps->len; i++, n_steps++) {
      const TwAnimationStep *step = &g_array_index (animation->steps, TwAnimationStep, i);

      TW_APPEND_WORDS (steps, tw_bundle_place (bundle, TW_KIND_FRAME, step->frame), step->duration);
    }
  }
  return n_steps;
}

static gboolean
add_sprite (TwBundle *bundle, const TwRecord *sprite, GError **error)
{
  const TwList frames = tw_snapshot_children (bundle->job->snapshot, TW_KIND_FRAME, sprite->id);
  const char *stem =
      tw_bundle_name (bundle, "sprite", sprite->name, tw_bundle_place (bundle, TW_KIND_SPRITE, sprite->id));
  g_autofree char *prefix = g_strconcat (stem, "_frame", NULL);
  Tables tables = {
    .images = tw_bundle_add_table (bundle, stem, "sprites"),
    .places = tw_bundle_add_table (bundle, stem, "parts"),
    .boxes = tw_bundle_add_table (bundle, stem, "boxes"),
    .frames = tw_bundle_add_table (bundle, stem, "frames"),
  };
  int n_steps;

  tw_bundle_define (bundle, prefix, "count", (int) frames.length);
  TW_EACH (TwFrame, frame, frames) {
    const char *name = frame->base.name;

    tw_bundle_name (bundle, prefix, g_str_has_prefix (name, "frame ") ? name + sizeof "frame" : name,
                    tw_bundle_place (bundle, TW_KIND_FRAME, frame->base.id));
    add_frame (&tables, bundle->job->snapshot, frame);
  }
  n_steps = add_animations (bundle, stem, sprite->id);
  if (tables.wrong > 0)
    tw_export_note (bundle->job, "The parts of sprite \"%s\" do not show %u of its pixels. Cover it again.",
                    sprite->name, tables.wrong);
  return MAX (MAX (tables.n_parts, tables.n_boxes), n_steps) <= G_MAXUINT16 ||
         tw_fail (error, TW_ERROR_TOO_LARGE,
                  "Sprite \"%s\" has %d parts, %d boxes and %d steps, and the format holds %d of each.", sprite->name,
                  tables.n_parts, tables.n_boxes, n_steps, G_MAXUINT16);
}

gboolean
tw_bundle_add_sprites (TwBundle *bundle, GError **error)
{
  const TwExportJob *job = bundle->job;
  const TwGame *game = tw_snapshot_game (job->snapshot);
  const TwField *boxes = tw_fields_find (tw_kind_info (TW_KIND_FRAME)->fields, "boxes");

  tw_bundle_define (bundle, "sprites", "shared_1", game->sprite_colours[0]);
  tw_bundle_define (bundle, "sprites", "shared_2", game->sprite_colours[1]);
  tw_bundle_name_values (bundle, "box", tw_fields_find (boxes->items, "kind")->names, FALSE);
  tw_bundle_name_values (bundle, "repeat", tw_fields_find (tw_kind_info (TW_KIND_ANIMATION)->fields, "repeat")->names,
                         FALSE);
  TW_EACH (TwRecord, sprite, tw_snapshot_list (job->snapshot, TW_KIND_SPRITE)) {
    if ((job->sprite != NULL && &job->sprite->base != sprite) ||
        (job->animation != NULL && job->animation->base.owner != sprite->id))
      continue;
    if (!add_sprite (bundle, sprite, error))
      return FALSE;
  }
  return TRUE;
}
