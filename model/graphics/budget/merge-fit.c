/* Chooses just enough merges. Merging chars can make tiles equal and merging tiles can free chars, so this asks the
 * build's own count instead of predicting it. */
#include "model/graphics/budget/merge.h"

typedef struct {
  const TwMergePlan *plan;
  const TwMergeChoice *given;
  TwMergeChoice *choices;
} Fitter;

/* Chooses the kind's open merges before `end`, and none after. */
static void
choose_up_to (Fitter *fitter, TwArtKind kind, guint end)
{
  for (guint i = fitter->plan->first[kind]; i < fitter->plan->first[kind + 1]; i++)
    fitter->choices[i] = fitter->given[i] == TW_MERGE_OPEN && i < end ? TW_MERGE_CHOSEN : fitter->given[i];
}

static gboolean
fits (const Fitter *fitter, gboolean tiles_too)
{
  TwArtCount count = tw_merge_plan_count (fitter->plan, fitter->choices);
  TwArtCount limit = fitter->plan->budget->limit;

  return count.of[TW_ART_CHARS] <= limit.of[TW_ART_CHARS] &&
         (!tiles_too || count.of[TW_ART_TILES] <= limit.of[TW_ART_TILES]);
}

/* Chooses the fewest merges before `end` that fit, or else all of those. Returns where they end. */
static guint
choose_fewest (Fitter *fitter, TwArtKind kind, guint end, gboolean tiles_too)
{
  guint start = fitter->plan->first[kind];

  while (start < end) {
    guint middle = start + (end - start) / 2;

    choose_up_to (fitter, kind, middle);
    if (fits (fitter, tiles_too))
      end = middle;
    else
      start = middle + 1;
  }
  choose_up_to (fitter, kind, end);
  return end;
}

gboolean
tw_merge_plan_fit (const TwMergePlan *plan, TwMergeChoice *choices)
{
  g_autofree TwMergeChoice *given = g_memdup2 (choices, plan->length * sizeof *choices);
  Fitter fitter = { plan, given, choices };
  guint chars_end;

  /* Chars first, as theirs are the finer changes. The tiles' merges may then spare some of those. */
  chars_end = choose_fewest (&fitter, TW_ART_CHARS, plan->first[TW_ART_CHARS + 1], FALSE);
  choose_fewest (&fitter, TW_ART_TILES, plan->first[TW_ART_TILES + 1], TRUE);
  choose_fewest (&fitter, TW_ART_CHARS, fits (&fitter, TRUE) ? chars_end : plan->first[TW_ART_CHARS + 1], TRUE);
  if (fits (&fitter, TRUE))
    return TRUE;
  choose_up_to (&fitter, TW_ART_CHARS, 0);
  choose_up_to (&fitter, TW_ART_TILES, 0);
  return FALSE;
}
