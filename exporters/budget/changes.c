/* The change since the last build. */
#include "exporters/budget/history.h"
#include "exporters/budget/measure.h"
#include "exporters/link/link.h"

#define MEMORY "memory" /* beside the targets' names */

void
tw_budget_remember (const TwBudget *budget, const char *project_path)
{
  tw_past_build_write (project_path, MEMORY, budget->target, budget->areas);
  tw_past_build_write (project_path, tw_target_info (budget->target)->name, budget->target, budget->media);
}

static void
take_away (TwBudgetSpace *space, TwBudgetPart old)
{
  TwBudgetPart *part = tw_budget_find_part (space, old.key);

  if (part != NULL) {
    part->change -= old.size;
    return;
  }
  old.key = g_strdup (old.key);
  old.name = g_strdup (old.name);
  old.change = -old.size;
  old.size = 0;
  g_array_append_val (space->parts, old);
}

static void
compare_space (TwBudgetSpace *space, const GArray *earlier)
{
  space->compared = TRUE;
  for (guint i = 0; i < space->parts->len; i++)
    g_array_index (space->parts, TwBudgetPart, i).change = tw_budget_part (space, i)->size;
  for (guint i = 0; earlier != NULL && i < earlier->len; i++)
    take_away (space, g_array_index (earlier, TwBudgetPart, i));
  for (guint i = 0; i < space->parts->len; i++) {
    if (tw_budget_part_counts (tw_budget_part (space, i)))
      space->change += tw_budget_part (space, i)->change;
  }
}

/* What only one of two targets needs is no change to the game. */
static void
overlook_sides (TwBudgetSpace *space)
{
  TwBudgetPart *part = tw_budget_find_part (space, TW_SIDES_PIECE);
  TwBudgetPart *gap = tw_budget_find_part (space, TW_FREE_PART);

  if (part == NULL)
    return;
  space->change -= part->change;
  gap->change += part->change;
  part->change = 0;
  if (part->size == 0)
    g_array_remove_index (space->parts, (guint) (part - tw_budget_part (space, 0)));
}

static void
compare (const TwBudget *budget, const GPtrArray *spaces, const char *project_path, const char *subject)
{
  g_autoptr (TwPastBuild) past = tw_past_build_read (project_path, subject);

  for (guint i = 0; past != NULL && i < spaces->len; i++) {
    TwBudgetSpace *space = spaces->pdata[i];

    compare_space (space, g_hash_table_lookup (past->spaces, space->key));
    if (past->target != budget->target)
      overlook_sides (space);
  }
}

void
tw_budget_compare (TwBudget *budget, const char *project_path)
{
  compare (budget, budget->areas, project_path, MEMORY);
  compare (budget, budget->media, project_path, tw_target_info (budget->target)->name);
}
