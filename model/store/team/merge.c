#include "model/store/team/merge.h"

#include <string.h>

#include "model/snapshot-private.h"
#include "model/world/placed.h"

typedef struct {
  TwSnapshot *base, *winner, *loser; /* the winner's change stands in a clash */
  TwSnapshot *result;
  GHashTable *whole; /* the ids of owners that come from the winner, with all that they own */
  GPtrArray *clashes;
} Merge;

void
tw_merge_locate (TwProblem *problem, gconstpointer record, gconstpointer owner, int cell)
{
  const TwKind kind = ((const TwRecord *) record)->kind;

  if (kind == TW_KIND_AREA && cell >= 0) {
    const int width = ((const TwArea *) record)->grid.width;

    tw_problem_locate (problem, record, (TwPoint){ cell % width, cell / width });
  } else {
    tw_placed_locate (problem, record, owner);
  }
}

/* `field` is NULL if one side deleted the record. */
static void
add_clash (Merge *merge, const TwRecord *record, const char *field, int cell)
{
  const TwKindInfo *info = tw_kind_info (record->kind);
  g_autofree char *name = tw_record_describe (record);
  TwProblem *problem =
      field != NULL
          ? tw_problems_add (merge->clashes, TW_SEVERITY_ERROR, "clash", record,
                             "The project and its text folder both changed “%s” in the %s. Choose which to keep.",
                             field, name)
          : tw_problems_add (
                merge->clashes, TW_SEVERITY_ERROR, "clash", record,
                "The project and its text folder disagree: one changed, and one deleted, the %s. Choose which to keep.",
                name);

  tw_merge_locate (problem, record, info->owned ? tw_snapshot_get (merge->result, info->owner, record->owner) : NULL,
                   cell);
}

static gboolean
have_one_size (const TwField *field, gconstpointer a, gconstpointer b)
{
  return tw_field_size (field, a).x == tw_field_size (field, b).x &&
         tw_field_size (field, a).y == tw_field_size (field, b).y;
}

/* Gives the first cell that clashes, or -1. */
static int
merge_cells (const TwField *field, gconstpointer base, gpointer result, gconstpointer loser)
{
  const gsize step = field->type == TW_FIELD_GRID ? sizeof (TwId) : 1;
  gsize length;
  const guint8 *was = tw_field_bytes (field, base, &length), *theirs = tw_field_bytes (field, loser, &length);
  guint8 *ours = tw_field_bytes (field, result, &length);
  int clash = -1;

  for (gsize at = 0; at < length; at += step) {
    if (memcmp (ours + at, was + at, step) == 0)
      memcpy (ours + at, theirs + at, step);
    else if (clash < 0 && memcmp (theirs + at, was + at, step) != 0 && memcmp (theirs + at, ours + at, step) != 0)
      clash = (int) (at / step);
  }
  return clash;
}

/* `base` is NULL if both sides added the record. */
static TwRecord *
merge_fields (Merge *merge, const TwRecord *base, const TwRecord *winner, const TwRecord *loser)
{
  TwRecord *result = tw_record_copy (winner);
  const char *clash = NULL;
  int clash_cell = -1;

  if (base != NULL && winner->owner == base->owner)
    result->owner = loser->owner;
  else if (winner->owner != loser->owner && (base == NULL || loser->owner != base->owner))
    clash = tw_kind_name (tw_kind_info (winner->kind)->owner);
  TW_EACH_FIELD (field, tw_kind_info (winner->kind)->fields) {
    int cell = -1;

    if (tw_field_equal (field, winner, loser) || (base != NULL && tw_field_equal (field, loser, base)))
      continue;
    if (base != NULL && tw_field_equal (field, winner, base)) {
      tw_field_copy (field, result, loser);
      continue;
    }
    if (base != NULL && tw_field_has_size (field) && have_one_size (field, base, winner) &&
        have_one_size (field, base, loser) && (cell = merge_cells (field, base, result, loser)) < 0)
      continue;
    if (clash == NULL) {
      clash = field->name;
      clash_cell = cell;
    }
  }
  if (clash != NULL)
    add_clash (merge, result, clash, clash_cell);
  return result;
}

static gboolean
children_changed (const Merge *merge, TwSnapshot *side, const TwRecord *owner)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_owns (owner->kind, kind))
      continue;
    TW_EACH (TwRecord, child, tw_snapshot_children (side, kind, owner->id))
      if (!tw_record_equal (child, tw_snapshot_get (merge->base, kind, child->id)))
        return TRUE;
  }
  return FALSE;
}

static gboolean
comes_whole (const Merge *merge, const TwRecord *record)
{
  return record != NULL && g_hash_table_contains (merge->whole, &record->owner);
}

static void
merge_record (Merge *merge, TwKind kind, TwId id)
{
  const TwRecord *base = tw_snapshot_get (merge->base, kind, id);
  const TwRecord *winner = tw_snapshot_get (merge->winner, kind, id), *loser = tw_snapshot_get (merge->loser, kind, id);
  const TwRecord *left = winner != NULL ? winner : loser;
  g_autoptr (TwRecord) merged = NULL;
  const TwRecord *result = winner;

  if (comes_whole (merge, winner) || comes_whole (merge, loser) || tw_record_equal (winner, loser)) {
    result = winner;
  } else if (base != NULL && (winner == NULL || loser == NULL) &&
             (!tw_record_equal (left, base) ||
              children_changed (merge, winner != NULL ? merge->winner : merge->loser, left))) {
    add_clash (merge, left, NULL, -1);
    g_hash_table_add (merge->whole, (gpointer) &left->id);
  } else if (tw_record_equal (winner, base)) {
    result = loser;
  } else if (winner != NULL && loser != NULL && !tw_record_equal (loser, base)) {
    result = merged = merge_fields (merge, base, winner, loser);
  }
  if (result != NULL)
    tw_snapshot_set (&merge->result, kind, id, result);
}

TwSnapshot *
tw_merge (TwSnapshot *base, TwSnapshot *project, TwSnapshot *folder, TwKeep keep, GPtrArray *problems)
{
  g_autoptr (GHashTable) whole = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GPtrArray) clashes = tw_problems_new ();
  Merge merge = { .base = base,
                  .winner = keep == TW_KEEP_FOLDER ? folder : project,
                  .loser = keep == TW_KEEP_FOLDER ? project : folder,
                  .result = tw_snapshot_new (),
                  .whole = whole,
                  .clashes = clashes };

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (merge.winner, kind))
      merge_record (&merge, kind, record->id);
    TW_EACH (TwRecord, record, tw_snapshot_list (merge.loser, kind))
      if (tw_snapshot_get (merge.winner, kind, record->id) == NULL)
        merge_record (&merge, kind, record->id);
  }
  if (keep == TW_KEEP_NEITHER && clashes->len > 0) {
    g_ptr_array_extend_and_steal (problems, g_steal_pointer (&clashes));
    g_clear_pointer (&merge.result, tw_snapshot_unref);
  }
  return merge.result;
}
