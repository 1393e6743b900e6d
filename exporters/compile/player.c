/* Compiles the player's animations, each frame facing both ways. */
#include "exporters/compile/steps.h"
#include "model/sprites/parts.h"
#include "model/store/text.h"

#define DEFAULT_PLAYER "resource:///org/tilewright/projects/default-player"

/* Frames are mirrored about the multicolour pixel at the hotspot, which is two pixels wide. */
#define MIRROR_WIDTH 2

static const struct {
  const char *name;
  int fallback; /* an earlier animation, for a sprite that lacks this one */
} animations[C64_ANIMATION_COUNT] = {
  [C64_ANIMATION_STAND] = { "stand", -1 },
  [C64_ANIMATION_RUN] = { "run", C64_ANIMATION_STAND },
  [C64_ANIMATION_JUMP] = { "jump", C64_ANIMATION_STAND },
  [C64_ANIMATION_FALL] = { "fall", C64_ANIMATION_JUMP },
  [C64_ANIMATION_CLIMB] = { "climb", C64_ANIMATION_STAND },
};

typedef struct {
  TwSnapshot *snapshot;
  const TwSprite *sprite;
  TwCompiledPlayer *player;
  GHashTable *frames; /* TwFrame -> C64Step */
  GHashTable *images; /* GBytes -> its number */
  GPtrArray *problems;
} Compiler;

static guint8
number_image (Compiler *compiler, const TwSpriteImage *image)
{
  g_autoptr (GBytes) key = g_bytes_new (image, sizeof *image);
  gpointer number = NULL;

  if (!g_hash_table_lookup_extended (compiler->images, key, NULL, &number)) {
    number = GUINT_TO_POINTER (g_hash_table_size (compiler->images));
    g_hash_table_insert (compiler->images, g_steal_pointer (&key), number);
    g_byte_array_append (compiler->player->images, image->bytes, sizeof image->bytes);
    g_byte_array_append (compiler->player->images, (guint8[]){ 0 }, 1);
  }
  return (guint8) GPOINTER_TO_UINT (number);
}

static gboolean
put_part (Compiler *compiler, guint8 *to, const TwPart *part, int x, int y, const TwSpriteImage *image)
{
  C64Part record = {
    .x_offset = { (guint8) (x + C64_PART_BIAS) },
    .y_offset = { (guint8) (y + C64_PART_BIAS) },
    .image = { number_image (compiler, image) },
    .colour = { (guint8) (part->colour | (part->multicolour ? C64_PART_MULTICOLOUR : 0) |
                          (part->expanded ? C64_PART_EXPANDED : 0)) },
  };

  memcpy (to, &record, sizeof record);
  return ABS (x) < C64_PART_BIAS && ABS (y) < C64_PART_BIAS;
}

static void
compile_frame (Compiler *compiler, const TwFrame *frame, C64Step *step)
{
  const char *sprite = compiler->sprite->base.name;
  TwSpriteImage images[C64_MAX_PLAYER_PARTS];
  guint count = frame->parts->len;
  gboolean near = TRUE;
  guint wrong;

  if (count > C64_MAX_PLAYER_PARTS) {
    tw_problems_add (compiler->problems, TW_SEVERITY_ERROR, "too-many-parts", frame,
                     "Frame \"%s\" of the player, \"%s\", has %u parts, %u more than the limit of %d.",
                     frame->base.name, sprite, count, count - C64_MAX_PLAYER_PARTS, C64_MAX_PLAYER_PARTS);
    return;
  }
  wrong =
      tw_cut_parts (&frame->picture, frame->parts, tw_snapshot_game (compiler->snapshot)->sprite_colours, images, NULL);
  step->part_count[0] = (guint8) count;
  for (guint i = 0; i < count; i++) {
    const TwPart *part = &g_array_index (frame->parts, TwPart, i);
    TwSpriteImage mirrored = tw_mirror_image (&images[i], part->multicolour);
    int x = part->x - frame->hotspot.x;
    int y = part->y - frame->hotspot.y;
    int width = TW_PART_WIDTH * (part->expanded ? 2 : 1);

    near &= put_part (compiler, &step->facing_right[i * sizeof (C64Part)], part, x, y, &images[i]);
    near &= put_part (compiler, &step->facing_left[i * sizeof (C64Part)], part, MIRROR_WIDTH - x - width, y, &mirrored);
  }
  if (!near)
    tw_problems_add (compiler->problems, TW_SEVERITY_ERROR, "part-too-far", frame,
                     "Frame \"%s\" of the player, \"%s\", has a part more than %d pixels from its hotspot.",
                     frame->base.name, sprite, C64_PART_BIAS - 1);
  if (wrong > 0)
    tw_problems_add (compiler->problems, TW_SEVERITY_WARNING, "pixels-not-shown", frame,
                     "The parts of frame \"%s\" of the player, \"%s\", cannot show %u of its pixels as drawn.",
                     frame->base.name, sprite, wrong);
}

static void
add_step (Compiler *compiler, const TwFrame *frame, int duration)
{
  GArray *steps = compiler->player->steps;
  C64Step *compiled = g_hash_table_lookup (compiler->frames, frame);
  TwCompiledStep step = { .next_index = steps->len + 1 };

  if (compiled == NULL) {
    compiled = g_new0 (C64Step, 1);
    compile_frame (compiler, frame, compiled);
    g_hash_table_insert (compiler->frames, (gpointer) frame, compiled);
  }
  step.step = *compiled;
  step.step.duration[0] = (guint8) duration;
  g_array_append_val (steps, step);
}

static void
add_animation (Compiler *compiler, const TwAnimation *animation)
{
  guint count = animation->steps->len;
  guint total = animation->repeat == TW_REPEAT_PING_PONG && count > 2 ? 2 * count - 2 : count;

  for (guint i = 0; i < total; i++) {
    const TwAnimationStep *step = &g_array_index (animation->steps, TwAnimationStep, i < count ? i : total - i);
    const TwFrame *frame = tw_snapshot_get (compiler->snapshot, TW_KIND_FRAME, step->frame);

    if (frame != NULL)
      add_step (compiler, frame, step->duration);
    else if (i < count)
      tw_problems_add (compiler->problems, TW_SEVERITY_ERROR, "missing-frame", animation,
                       "Step %u of animation \"%s\" shows a frame that the project no longer has.", i + 1,
                       animation->base.name);
  }
}

static const TwAnimation *
find_animation (const Compiler *compiler, const char *name)
{
  TW_EACH (TwAnimation, animation,
           tw_snapshot_children (compiler->snapshot, TW_KIND_ANIMATION, compiler->sprite->base.id)) {
    if (g_ascii_strcasecmp (animation->base.name, name) == 0)
      return animation;
  }
  return NULL;
}

static void
add_animations (Compiler *compiler, const TwFrame *first_frame)
{
  TwCompiledPlayer *player = compiler->player;

  for (int i = 0; i < C64_ANIMATION_COUNT; i++) {
    const TwAnimation *animation = find_animation (compiler, animations[i].name);
    guint first = player->steps->len;
    guint last;

    if (animation != NULL)
      add_animation (compiler, animation);
    if (player->steps->len == 0)
      add_step (compiler, first_frame, 1);
    if (player->steps->len == first) {
      player->first_steps[i] = player->first_steps[animations[i].fallback];
      continue;
    }
    last = player->steps->len - 1;
    player->first_steps[i] = first;
    g_array_index (player->steps, TwCompiledStep, last).next_index =
        animation != NULL && animation->repeat == TW_REPEAT_ONCE ? last : first;
  }
}

static void
compile_sprite (TwSnapshot *snapshot, const TwSprite *sprite, TwCompiledPlayer *player, GPtrArray *problems)
{
  g_autoptr (GHashTable) frames = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) images =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Compiler compiler = { snapshot, sprite, player, frames, images, problems };
  const TwFrame *first_frame = tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->base.id).items[0];

  if (first_frame == NULL) {
    tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-frame", sprite, "The player, \"%s\", has no frames.",
                     sprite->base.name);
    return;
  }
  for (int i = 0; i < 2; i++)
    player->shared_colours[i] = (guint8) tw_snapshot_game (snapshot)->sprite_colours[i];
  add_animations (&compiler, first_frame);
  if (g_hash_table_size (images) > C64_MAX_PLAYER_IMAGES)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-parts", sprite,
                     "The player, \"%s\", needs %u different parts to face both ways, %u more than the limit of %d.",
                     sprite->base.name, g_hash_table_size (images), g_hash_table_size (images) - C64_MAX_PLAYER_IMAGES,
                     C64_MAX_PLAYER_IMAGES);
}

static void
compile_default_player (TwCompiledPlayer *player, GPtrArray *problems)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GFile) folder = g_file_new_for_uri (DEFAULT_PLAYER);
  g_autoptr (GError) error = NULL;
  TwSnapshot *snapshot;

  if (!tw_text_import (project, folder, &error))
    g_error ("%s", error->message);
  snapshot = tw_project_peek (project);
  compile_sprite (snapshot, tw_snapshot_list (snapshot, TW_KIND_SPRITE).items[0], player, problems);
}

void
tw_compile_player (TwSnapshot *snapshot, TwCompiledPlayer *player, GPtrArray *problems)
{
  TwId id = tw_snapshot_game (snapshot)->player;

  player->steps = g_array_new (FALSE, FALSE, sizeof (TwCompiledStep));
  player->images = g_byte_array_new ();
  player->sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, id);
  if (player->sprite != NULL) {
    compile_sprite (snapshot, player->sprite, player, problems);
    return;
  }
  if (id != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-player", NULL,
                     "The project no longer has the player's sprite, so the game uses the default player.");
  compile_default_player (player, problems);
}
