/* Turns each char animation into a program of the changes from step to step: see ANIMATE_ in layout.def. */
#include "exporters/compile/contributors.h"
#include "exporters/compile/steps.h"

typedef struct {
  TwSnapshot *snapshot;
  const TwDerivedTiles *derived;
  const TwCharImage *const *images;
  const TwCharAnimation *animation;
  GByteArray *program;
} Writer;

static void
emit (GByteArray *program, int instruction, int operand, gconstpointer more, guint size)
{
  g_byte_array_append (program, (guint8[]){ (guint8) instruction, (guint8) operand }, 2);
  g_byte_array_append (program, more, size);
}

static void
colour_planes (const Writer *writer, const TwEngineTile *tile, int step, guint8 planes[TW_N_CORNERS])
{
  const guint8 flags[TW_N_CORNERS] = { C64_PER_CHAR, tile->look.collision >> 8, C64_WRITE_COLOUR, 0 };
  TwChar chars[TW_N_CORNERS];

  tw_char_animation_show (writer->snapshot, writer->animation, step, tile->look.recoloured->cell, chars);
  for (int corner = 0; corner < TW_N_CORNERS; corner++)
    planes[corner] = flags[corner] | chars[corner].colour;
}

/* Emits what differs at `step` from the step `before`, or everything if that is negative. Returns how many changes. */
static guint
emit_step (const Writer *writer, int step, int before)
{
  guint count = 0;

  for (int code = 0; code < C64_MAX_CHARS; code++) {
    const TwCharImage *image = writer->images[code];

    if (image != NULL && image->animation == writer->animation &&
        (before < 0 || image->steps[step] != image->steps[before])) {
      emit (writer->program, C64_ANIMATE_CHAR, code, &image->steps[step], TW_CHAR_SIZE);
      count++;
    }
  }
  for (guint i = 0; i < writer->derived->tiles->len; i++) {
    const TwEngineTile *tile = writer->derived->tiles->pdata[i];
    guint8 planes[TW_N_CORNERS], old[TW_N_CORNERS] = { 0 };

    if (tile->look.recoloured == NULL || tile->look.recoloured->animation != writer->animation)
      continue;
    colour_planes (writer, tile, step, planes);
    if (before >= 0)
      colour_planes (writer, tile, before, old);
    if (memcmp (planes, old, sizeof planes) != 0) {
      emit (writer->program, C64_ANIMATE_COLOURS, tile->number, planes, sizeof planes);
      count++;
    }
  }
  return count;
}

/* The fewest steps after which the animation repeats. A scrolling pattern often does before it has gone round. */
static int
find_period (const Writer *writer)
{
  g_autoptr (GByteArray) scratch = g_byte_array_new ();
  int length = tw_char_animation_length (writer->snapshot, writer->animation);
  Writer trial = *writer;

  trial.program = scratch;
  for (int period = 1; period < length; period++) {
    int step = period;

    while (length % period == 0 && step < length && emit_step (&trial, step, step - period) == 0)
      step++;
    if (step == length)
      return period;
  }
  return length;
}

/* Returns the changes that it makes in a hundred frames; 0 if it makes none, and so has no program. */
static guint
emit_animation (const Writer *writer)
{
  GByteArray *program = writer->program;
  int period = find_period (writer);
  guint start = program->len;
  guint changes = 0;
  guint8 back[2];
  guint loop;

  if (period == 1)
    return 0;
  g_byte_array_set_size (program, start + 2);
  emit_step (writer, 0, -1);
  loop = program->len;
  for (int step = 1; step <= period; step++) {
    emit (program, C64_ANIMATE_WAIT, writer->animation->duration, NULL, 0);
    changes += emit_step (writer, step % period, step - 1);
  }
  tw_put_word (back, (int) (loop - program->len));
  emit (program, C64_ANIMATE_REPEAT, back[0], &back[1], 1);
  tw_put_word (&program->data[start], (int) (program->len - start));
  return MAX (changes * 100 / (period * writer->animation->duration), 1);
}

static void
check_shapes (TwSnapshot *snapshot, const TwCharAnimation *animation, GPtrArray *problems)
{
  gboolean whole = tw_snapshot_get (snapshot, TW_KIND_SHAPE, animation->shape) != NULL;

  for (guint i = 0; animation->motion == TW_MOTION_FRAMES && i < animation->frames->len; i++)
    whole &=
        tw_snapshot_get (snapshot, TW_KIND_SHAPE, g_array_index (animation->frames, TwShapeFrame, i).shape) != NULL;
  if (!whole)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-shape", animation,
                     "Char animation \"%s\" uses a shape that the project does not have.", animation->base.name);
}

void
tw_compile_animations (TwSnapshot *snapshot, TwCompiledTileset *tileset, const TwCharImage *const *images,
                       GPtrArray *problems)
{
  g_autoptr (GArray) playing = tw_contributors_new ();
  const char *name = tileset->source->base.name;
  g_autofree char *most = NULL;
  guint changes = 0;

  tileset->animations = g_byte_array_set_size (g_byte_array_new (), 1);
  TW_EACH (TwCharAnimation, animation,
           tw_snapshot_children (snapshot, TW_KIND_CHAR_ANIMATION, tileset->source->base.id)) {
    guint own = emit_animation (&(Writer){ snapshot, tileset->derived, images, animation, tileset->animations });

    check_shapes (snapshot, animation, problems);
    tw_contributors_add (playing, animation->base.name, animation->base.id, own);
    changes += own;
  }
  tileset->animations->data[0] = (guint8) playing->len;
  most = tw_contributors_describe (playing, TRUE);
  if (playing->len > C64_MAX_CHAR_ANIMATIONS)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-animations", tileset->source,
                     "The areas of tileset \"%s\" show %u char animations, %u more than the limit of %d.", name,
                     playing->len, playing->len - C64_MAX_CHAR_ANIMATIONS, C64_MAX_CHAR_ANIMATIONS);
  else if (changes > C64_ANIMATE_PER_FRAME * 100)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "slow-animation", tileset->source,
                     "The char animations of tileset \"%s\" will play slowly: they change %u chars in 100 frames, %u "
                     "more than the engine's %d. Lengthen their steps. The busiest: %s.",
                     name, changes, changes - C64_ANIMATE_PER_FRAME * 100, C64_ANIMATE_PER_FRAME * 100, most);
}
