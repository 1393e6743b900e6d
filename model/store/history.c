#include "model/store/history.h"

#include "model/field.h"
#include "model/store/changes.h"
#include "model/store/edit.h"

static void
drop (TwHistory *history, TwStep *step)
{
  history->bytes -= step->bytes;
  g_array_unref (step->changes);
  g_free (step->label);
  g_free (step);
}

static void
drop_all (TwHistory *history, GQueue *steps)
{
  while (steps->length > 0)
    drop (history, g_queue_pop_tail (steps));
}

void
tw_history_add (TwHistory *history, const char *label, GArray *changes)
{
  TwStep *step = g_new0 (TwStep, 1);

  step->label = g_strdup (label);
  step->changes = g_array_ref (changes);
  step->time = g_get_real_time ();
  /* What a step leaves is in the project, or is what a later step started from, so it is not counted here. */
  for (guint i = 0; i < changes->len; i++)
    step->bytes += sizeof (TwChange) + tw_record_weigh (g_array_index (changes, TwChange, i).before);

  drop_all (history, &history->redo);
  g_queue_push_head (&history->undo, step);
  history->bytes += step->bytes;
  while (history->undo.length > TW_MAX_HISTORY_STEPS ||
         (history->undo.length > 1 && history->bytes > TW_MAX_HISTORY_BYTES))
    drop (history, g_queue_pop_tail (&history->undo));
}

gboolean
tw_history_join (TwHistory *history)
{
  g_autoptr (TwEdit) both = NULL;
  g_autoptr (GArray) changes = NULL;

  g_return_val_if_fail (history->undo.length >= 2, FALSE);

  both = tw_edit_new (((const TwStep *) g_queue_peek_head (&history->undo))->label, NULL);
  for (guint n = 2; n-- > 0;) {
    TwStep *step = g_queue_pop_nth (&history->undo, n);

    for (guint i = 0; i < step->changes->len; i++)
      tw_edit_note (both, &g_array_index (step->changes, TwChange, i), TW_CHECK_NOTHING);
    drop (history, step);
  }
  changes = tw_edit_changes (both);
  if (changes->len > 0)
    tw_history_add (history, both->label, changes);
  return changes->len > 0;
}

void
tw_history_clear (TwHistory *history)
{
  drop_all (history, &history->undo);
  drop_all (history, &history->redo);
}

static void
list_step (GArray *list, const TwStep *step)
{
  TwStepInfo info = { step->label, "", step->time };

  for (guint i = 0; i < step->changes->len && info.subject[0] == '\0'; i++) {
    const TwChange *change = &g_array_index (step->changes, TwChange, i);
    const TwRecord *record = change->after != NULL ? change->after : change->before;

    info.subject = record->name;
  }
  g_array_append_val (list, info);
}

GArray *
tw_history_list (const TwHistory *history)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (TwStepInfo));

  for (const GList *link = history->undo.tail; link != NULL; link = link->prev)
    list_step (list, link->data);
  for (const GList *link = history->redo.head; link != NULL; link = link->next)
    list_step (list, link->data);
  return list;
}

GArray *
tw_history_changes_to (const TwHistory *history, TwSnapshot *state, guint position)
{
  const guint now = history->undo.length;
  const GList *link = position < now ? history->undo.head : history->redo.head;
  g_autoptr (TwSnapshot) goal = tw_snapshot_ref (state);

  for (guint left = MAX (now, position) - MIN (now, position); left > 0; left--, link = link->next) {
    const TwStep *step = link->data;
    g_autoptr (GArray) changes = position < now ? tw_changes_invert (step->changes) : g_array_ref (step->changes);

    tw_changes_apply (changes, &goal);
  }
  return tw_changes_between (state, goal);
}

void
tw_history_seek (TwHistory *history, guint position)
{
  while (history->undo.length > position)
    g_queue_push_head (&history->redo, g_queue_pop_head (&history->undo));
  while (history->undo.length < position)
    g_queue_push_head (&history->undo, g_queue_pop_head (&history->redo));
}
