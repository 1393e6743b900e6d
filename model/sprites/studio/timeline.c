#include "model/sprites/studio/timeline.h"

#include <glib/gi18n.h>

#include "model/editing.h"

static TwAnimationStep *
step_of (const TwAnimation *animation, guint index)
{
  return &g_array_index (animation->steps, TwAnimationStep, index);
}

/* A copy to change, which has at least this many steps; or NULL. */
static TwAnimation *
open_animation (TwProject *project, TwId id, guint steps, GError **error)
{
  const TwAnimation *animation = tw_editing_require (project, TW_KIND_ANIMATION, id, error);

  if (animation != NULL && animation->steps->len >= steps)
    return tw_record_copy (animation);
  if (animation != NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "The animation has no step %u.", steps);
  return NULL;
}

gboolean
tw_animation_insert_step (TwProject *project, TwId animation, guint position, TwId frame, GError **error)
{
  TwAnimation *changed =
      tw_editing_require (project, TW_KIND_FRAME, frame, error) ? open_animation (project, animation, 0, error) : NULL;
  TwAnimationStep step = { frame, TW_USUAL_DURATION };

  if (changed == NULL)
    return FALSE;
  position = MIN (position, changed->steps->len);
  if (position > 0)
    step.duration = step_of (changed, position - 1)->duration;
  g_array_insert_val (changed->steps, position, step);
  return tw_editing_put (project, _ ("Add Step"), changed, error);
}

gboolean
tw_animation_remove_step (TwProject *project, TwId animation, guint step, GError **error)
{
  TwAnimation *changed = open_animation (project, animation, step + 1, error);

  if (changed == NULL)
    return FALSE;
  g_array_remove_index (changed->steps, step);
  return tw_editing_put (project, _ ("Remove Step"), changed, error);
}

static void
move (TwAnimation *animation, guint from, guint to)
{
  const TwAnimationStep moved = *step_of (animation, from);

  g_array_remove_index (animation->steps, from);
  g_array_insert_vals (animation->steps, MIN (to, animation->steps->len), &moved, 1);
}

gboolean
tw_animation_move_step (TwProject *project, TwId animation, guint step, guint position, GError **error)
{
  TwAnimation *changed = open_animation (project, animation, step + 1, error);

  if (changed == NULL)
    return FALSE;
  move (changed, step, position);
  return tw_editing_put (project, _ ("Move Step"), changed, error);
}

gboolean
tw_animation_reverse (TwProject *project, TwId animation, GError **error)
{
  TwAnimation *changed = open_animation (project, animation, 0, error);

  if (changed == NULL)
    return FALSE;
  for (guint i = 1; i < changed->steps->len; i++)
    move (changed, i, 0);
  return tw_editing_put (project, _ ("Reverse Steps"), changed, error);
}

gboolean
tw_animation_set_durations (TwProject *project, TwId animation, int duration, GError **error)
{
  TwAnimation *changed = open_animation (project, animation, 0, error);

  if (changed == NULL)
    return FALSE;
  for (guint i = 0; i < changed->steps->len; i++)
    step_of (changed, i)->duration = duration;
  return tw_editing_put (project, _ ("Change Durations"), changed, error);
}

/* A ping-pong shows its first and last steps once a round, and the others twice. */
static guint
count_turns (const TwAnimation *animation)
{
  const guint count = animation->steps->len;

  return animation->repeat == TW_REPEAT_PING_PONG && count > 2 ? 2 * count - 2 : count;
}

static guint
step_of_turn (const TwAnimation *animation, guint turn)
{
  return turn < animation->steps->len ? turn : count_turns (animation) - turn;
}

int
tw_animation_length (const TwAnimation *animation)
{
  int length = 0;

  for (guint turn = 0; turn < count_turns (animation); turn++)
    length += step_of (animation, step_of_turn (animation, turn))->duration;
  return length;
}

int
tw_animation_step_at (const TwAnimation *animation, gint64 time)
{
  const int length = tw_animation_length (animation);
  guint turn = 0;

  if (length == 0)
    return -1;
  time = animation->repeat == TW_REPEAT_ONCE ? MIN (time, length - 1) : time % length;
  while ((time -= step_of (animation, step_of_turn (animation, turn))->duration) >= 0)
    turn++;
  return (int) step_of_turn (animation, turn);
}
