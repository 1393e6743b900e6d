#include "tests/support/sprites.h"

#include "model/sprites/parts.h"

TwId
tw_test_add_sprite (TwTestWorld *world, const char *name)
{
  return tw_test_put (world->project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, name));
}

static void
scribble_part (TwTestWorld *world, TwPicture *picture, const TwPart *part)
{
  const int *shared = tw_snapshot_game (tw_test_snapshot (world))->sprite_colours;
  const guint8 colours[] = { TW_TRANSPARENT, part->colour, shared[0], shared[1] };
  int span = (part->multicolour ? 2 : 1) * (part->expanded ? 2 : 1);
  TwRect bounds = tw_part_bounds (part);

  for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (int x = bounds.x; x < bounds.x + bounds.width; x += span)
      memset (&picture->pixels[y * picture->width + x],
              colours[g_rand_int_range (world->rand, 0, part->multicolour ? 4 : 2)], span);
  }
}

TwFrame *
tw_test_scribble_frame (TwTestWorld *world, TwId sprite, const TwPart *parts, guint count, TwPoint hotspot)
{
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, sprite, "Scribble");
  TwPoint size = { 1, 1 };

  for (guint i = 0; i < count; i++) {
    TwRect bounds = tw_part_bounds (&parts[i]);

    size = (TwPoint){ MAX (size.x, bounds.x + bounds.width), MAX (size.y, bounds.y + bounds.height) };
  }
  tw_picture_reset (&frame->picture, size.x, size.y);
  frame->hotspot = hotspot;
  g_array_append_vals (frame->parts, parts, count);
  for (guint i = 0; i < count; i++)
    scribble_part (world, &frame->picture, &parts[i]);
  return frame;
}

TwId
tw_test_animate (TwTestWorld *world, TwId sprite, const char *name, TwRepeat repeat, int duration)
{
  TwAnimation *animation = tw_record_new (TW_KIND_ANIMATION, sprite, name);

  animation->repeat = repeat;
  TW_EACH (TwFrame, frame, tw_snapshot_children (tw_test_snapshot (world), TW_KIND_FRAME, sprite))
    g_array_append_val (animation->steps, ((TwAnimationStep){ frame->base.id, duration }));
  return tw_test_put (world->project, animation);
}

TwId
tw_test_add_scribbled_sprite (TwTestWorld *world, const char *name, const TwPart *parts, guint count, TwPoint hotspot,
                              int frames)
{
  TwId sprite = tw_test_add_sprite (world, name);

  for (int i = 0; i < frames; i++)
    tw_test_put (world->project, tw_test_scribble_frame (world, sprite, parts, count, hotspot));
  tw_test_animate (world, sprite, "stand", TW_REPEAT_LOOP, 12);
  return sprite;
}

TwId
tw_test_add_type (TwTestWorld *world, TwId sprite)
{
  const TwRecord *source = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SPRITE, sprite);
  TwActorType *type = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, source->name);

  type->sprite = sprite;
  return tw_test_put (world->project, type);
}

TwId
tw_test_place (TwTestWorld *world, TwId area, TwId type, TwPoint at)
{
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, area, "");

  actor->type = type;
  actor->at = at;
  return tw_test_put (world->project, actor);
}

void
tw_test_set_player (TwTestWorld *world, TwId sprite, TwId shot)
{
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);

  game->player = sprite;
  game->shot = shot;
  tw_test_put (world->project, game);
}
