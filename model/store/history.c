#include "model/store/history.h"

#include "model/field.h"
#include "model/project.h"

static void
drop_farthest (TwHistory *history, GQueue *steps)
{
  TwStep *step = g_queue_pop_tail (steps);

  history->bytes -= step->bytes;
  g_array_unref (step->changes);
  g_free (step->label);
  g_free (step);
}

static void
drop_all (TwHistory *history, GQueue *steps)
{
  while (steps->length > 0)
    drop_farthest (history, steps);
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
    drop_farthest (history, &history->undo);
}

void
tw_history_clear (TwHistory *history)
{
  drop_all (history, &history->undo);
  drop_all (history, &history->redo);
}
