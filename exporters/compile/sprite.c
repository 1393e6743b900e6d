#include "exporters/compile/sprite.h"

#include "exporters/compile/sprite-cost.h"
#include "exporters/compile/sprite-roles.h"

#define WORD 2
#define LONGEST_STEP 255

/* The animations that the engine asks for by name */
static const struct {
  const char *names[2];
  int fallback; /* an earlier one, for a sprite that lacks this */
} standard[C64_ANIMATION_COUNT] = {
  [C64_ANIMATION_STAND] = { { "stand", "idle" }, -1 },
  [C64_ANIMATION_RUN] = { { "run", "walk" }, C64_ANIMATION_STAND },
  [C64_ANIMATION_JUMP] = { { "jump" }, C64_ANIMATION_STAND },
  [C64_ANIMATION_FALL] = { { "fall" }, C64_ANIMATION_JUMP },
  [C64_ANIMATION_CLIMB] = { { "climb" }, C64_ANIMATION_STAND },
  [C64_ANIMATION_ATTACK] = { { "attack" }, C64_ANIMATION_STAND },
  [C64_ANIMATION_DIE] = { { "die" }, C64_ANIMATION_STAND },
  [C64_ANIMATION_FAINT] = { { "faint" }, C64_ANIMATION_DIE },
};

typedef struct {
  TwSpriteCompiler base;
  GHashTable *frames; /* TwFrame -> the offsets of its two records */
} Compiler;

/* Returns its offset. */
static guint
add_step (Compiler *self, const TwFrame *frame, int duration)
{
  TwModule *module = self->base.sprite.module;
  guint *facings = g_hash_table_lookup (self->frames, frame);
  guint step;

  if (facings == NULL) {
    facings = g_new (guint, 2);
    tw_compile_frame (&self->base, frame, facings);
    g_hash_table_insert (self->frames, (gpointer) frame, facings);
  }
  step = tw_module_add (module, &(C64Step){ .duration = { (guint8) duration } }, sizeof (C64Step));
  tw_module_point (module, step + offsetof (C64Step, frames), facings[0]);
  tw_module_point (module, step + offsetof (C64Step, frames) + C64_FACING_LEFT, facings[1]);
  return step;
}

static guint
add_still (Compiler *self)
{
  const TwFrame *frame = tw_snapshot_children (self->base.snapshot, TW_KIND_FRAME, self->base.source->base.id).items[0];
  guint step = add_step (self, frame, LONGEST_STEP);

  tw_module_point (self->base.sprite.module, step + offsetof (C64Step, next), step);
  return step;
}

/* Returns the offset of its first step, or 0 if it has none. */
static guint
add_animation (Compiler *self, const TwAnimation *animation)
{
  TwModule *module = self->base.sprite.module;
  guint count = animation->steps->len;
  guint total = animation->repeat == TW_REPEAT_PING_PONG && count > 2 ? 2 * count - 2 : count;
  guint first = 0, last = 0;

  for (guint i = 0; i < total; i++) {
    const TwAnimationStep *step = &g_array_index (animation->steps, TwAnimationStep, i < count ? i : total - i);
    const TwFrame *frame = tw_snapshot_get (self->base.snapshot, TW_KIND_FRAME, step->frame);
    guint before = last;

    if (frame == NULL) {
      if (i < count)
        tw_problems_add (self->base.problems, TW_SEVERITY_ERROR, "missing-frame", animation,
                         "Step %u of animation \"%s\" shows a frame that the project no longer has.", i + 1,
                         animation->base.name);
      continue;
    }
    last = add_step (self, frame, step->duration);
    if (before == 0)
      first = last;
    else
      tw_module_point (module, before + offsetof (C64Step, next), last);
  }
  if (last != 0)
    tw_module_point (module, last + offsetof (C64Step, next), animation->repeat == TW_REPEAT_ONCE ? last : first);
  return first;
}

/* The engine's animations, each NULL if the sprite lacks it, and then the sprite's others. */
static GPtrArray *
order_animations (TwSnapshot *snapshot, const TwSprite *sprite)
{
  GPtrArray *ordered = g_ptr_array_new ();

  g_ptr_array_set_size (ordered, C64_ANIMATION_COUNT);
  TW_EACH (TwAnimation, animation, tw_snapshot_children (snapshot, TW_KIND_ANIMATION, sprite->base.id)) {
    guint place = ordered->len;

    for (guint i = 0; i < 2 * C64_ANIMATION_COUNT; i++) {
      const char *name = standard[i / 2].names[i % 2];

      if (name != NULL && ordered->pdata[i / 2] == NULL && g_ascii_strcasecmp (animation->base.name, name) == 0)
        place = i / 2;
    }
    g_ptr_array_set_size (ordered, (int) MAX (ordered->len, place + 1));
    ordered->pdata[place] = (gpointer) animation;
  }
  return ordered;
}

int
tw_sprite_find_animation (TwSnapshot *snapshot, const TwSprite *sprite, const char *name)
{
  g_autoptr (GPtrArray) ordered = order_animations (snapshot, sprite);

  for (guint i = 0; i < ordered->len; i++) {
    if (ordered->pdata[i] != NULL && g_ascii_strcasecmp (((const TwRecord *) ordered->pdata[i])->name, name) == 0)
      return (int) i;
  }
  for (int i = 0; i < 2 * C64_ANIMATION_COUNT; i++) {
    if (standard[i / 2].names[i % 2] != NULL && g_ascii_strcasecmp (standard[i / 2].names[i % 2], name) == 0)
      return i / 2;
  }
  return -1;
}

static void
time_animations (TwFigure *figure, const GPtrArray *animations)
{
  for (guint i = 0; i < C64_ANIMATION_COUNT; i++) {
    const TwAnimation *animation = animations->pdata[i];

    for (guint j = 0; animation != NULL && j < animation->steps->len; j++)
      figure->times[i] += g_array_index (animation->steps, TwAnimationStep, j).duration;
  }
  if (figure->times[C64_ANIMATION_FAINT] == 0)
    figure->times[C64_ANIMATION_FAINT] = figure->times[C64_ANIMATION_DIE];
}

static void
add_animations (Compiler *self, const GPtrArray *animations)
{
  g_autofree guint *starts = g_new0 (guint, animations->len);
  TwModule *module = self->base.sprite.module;

  tw_module_add (module, NULL, WORD * animations->len);
  for (guint i = 0; i < animations->len; i++)
    starts[i] = animations->pdata[i] != NULL ? add_animation (self, animations->pdata[i]) : 0;

  /* With nothing to stand in, it plays its first animation that has a name of its own, or shows its first frame. */
  for (guint i = C64_ANIMATION_COUNT; i < animations->len && starts[C64_ANIMATION_STAND] == 0; i++)
    starts[C64_ANIMATION_STAND] = starts[i];
  if (starts[C64_ANIMATION_STAND] == 0)
    starts[C64_ANIMATION_STAND] = add_still (self);
  for (guint i = 0; i < animations->len; i++) {
    if (starts[i] == 0)
      starts[i] = starts[i < C64_ANIMATION_COUNT ? standard[i].fallback : C64_ANIMATION_STAND];
    tw_module_point (module, WORD * i, starts[i]);
  }
}

TwCompiledSprite
tw_compile_sprite (TwSnapshot *snapshot, const TwSprite *sprite, gboolean shot, GPtrArray *problems)
{
  g_autoptr (GHashTable) frames = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) animations = order_animations (snapshot, sprite);
  TwModule *module = tw_module_new ();
  Compiler self = { { snapshot, sprite, shot, { .module = module }, tw_sprite_images_new (module), problems }, frames };

  if (animations->len > C64_MAX_ANIMATIONS)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-animations", sprite,
                     "Sprite \"%s\" has %u animations besides the engine's, %u more than the limit of %d.",
                     sprite->base.name, animations->len - C64_ANIMATION_COUNT, animations->len - C64_MAX_ANIMATIONS,
                     C64_MAX_ANIMATIONS - C64_ANIMATION_COUNT);
  add_animations (&self, animations);
  time_animations (&self.base.sprite.figure, animations);
  tw_sprite_images_finish (self.base.images);
  TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->base.id)) {
    if (!g_hash_table_contains (frames, frame))
      tw_check_frame_parts (sprite, frame, FALSE, problems);
  }
  return self.base.sprite;
}

gsize
tw_sprite_cost (TwSnapshot *snapshot, TwId sprite_id)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwModule) module = NULL;

  if (tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite_id).items[0] == NULL)
    return 0;
  module = tw_compile_sprite (snapshot, tw_snapshot_get (snapshot, TW_KIND_SPRITE, sprite_id), FALSE, problems).module;
  return tw_module_cost (module);
}

static const TwAnimation *
playable (const GPtrArray *animations, guint index)
{
  const TwAnimation *animation = animations != NULL ? animations->pdata[index] : NULL;

  return animation != NULL && animation->steps->len > 0 ? animation : NULL;
}

GArray *
tw_sprite_list_roles (TwSnapshot *snapshot, const TwSprite *sprite)
{
  g_autoptr (GPtrArray) animations = sprite != NULL ? order_animations (snapshot, sprite) : NULL;
  GArray *roles = g_array_new (FALSE, FALSE, sizeof (TwSpriteRole));

  for (guint i = 0; i < C64_ANIMATION_COUNT; i++) {
    TwSpriteRole role = { standard[i].names[0], playable (animations, i), playable (animations, i) != NULL };

    if (!role.own && standard[i].fallback >= 0)
      role.played = g_array_index (roles, TwSpriteRole, standard[i].fallback).played;
    for (guint other = C64_ANIMATION_COUNT;
         i == C64_ANIMATION_STAND && role.played == NULL && animations != NULL && other < animations->len; other++)
      role.played = playable (animations, other);
    g_array_append_val (roles, role);
  }
  return roles;
}
