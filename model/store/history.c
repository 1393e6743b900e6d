#include "model/store/history.h"

#include "model/field.h"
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
