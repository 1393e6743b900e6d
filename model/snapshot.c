#include "model/error.h"
#include "model/field.h"
#include "model/snapshot-private.h"
#include "model/table.h"

struct TwSnapshot {
  gatomicrefcount references;
  TwTable *tables[TW_N_KINDS];
};

static TwSnapshot *
snapshot_sharing (const TwSnapshot *original)
{
  TwSnapshot *snapshot = g_new (TwSnapshot, 1);

  g_atomic_ref_count_init (&snapshot->references);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    snapshot->tables[kind] = original != NULL ? tw_table_ref (original->tables[kind]) : tw_table_new ();
  return snapshot;
}

TwSnapshot *
tw_snapshot_new (void)
{
  return snapshot_sharing (NULL);
}

TwSnapshot *
tw_snapshot_ref (TwSnapshot *snapshot)
{
  g_atomic_ref_count_inc (&snapshot->references);
  return snapshot;
}

void
tw_snapshot_unref (TwSnapshot *snapshot)
{
  if (!g_atomic_ref_count_dec (&snapshot->references))
    return;
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    tw_table_unref (snapshot->tables[kind]);
  g_free (snapshot);
}

void
tw_snapshot_set (TwSnapshot **snapshot, TwKind kind, TwId id, gconstpointer record)
{
  if (!g_atomic_ref_count_compare (&(*snapshot)->references, 1)) {
    g_autoptr (TwSnapshot) shared = *snapshot;

    *snapshot = snapshot_sharing (shared);
  }
  tw_table_set (&(*snapshot)->tables[kind], id, record);
}

gconstpointer
tw_snapshot_get (TwSnapshot *snapshot, TwKind kind, TwId id)
{
  return tw_table_get (snapshot->tables[kind], id);
}

gconstpointer
tw_snapshot_find (TwSnapshot *snapshot, TwKind kind, const char *name)
{
  return tw_table_find (snapshot->tables[kind], name);
}

const TwGame *
tw_snapshot_game (TwSnapshot *snapshot)
{
  return tw_snapshot_get (snapshot, TW_KIND_GAME, TW_ID_GAME);
}

TwList
tw_snapshot_list (TwSnapshot *snapshot, TwKind kind)
{
  return tw_table_list (snapshot->tables[kind]);
}

TwList
tw_snapshot_children (TwSnapshot *snapshot, TwKind kind, TwId owner)
{
  return tw_table_children (snapshot->tables[kind], owner);
}

gboolean
tw_snapshot_equal (TwSnapshot *a, TwSnapshot *b)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (a->tables[kind] == b->tables[kind])
      continue;
    if (tw_snapshot_list (a, kind).length != tw_snapshot_list (b, kind).length)
      return FALSE;
    TW_EACH (TwRecord, record, tw_snapshot_list (a, kind)) {
      if (!tw_record_equal (record, tw_snapshot_get (b, kind, record->id)))
        return FALSE;
    }
  }
  return TRUE;
}

char *
tw_snapshot_unique_name (TwSnapshot *snapshot, TwKind kind, const char *wanted)
{
  return tw_table_unique_name (snapshot->tables[kind], wanted);
}

guint
tw_snapshot_count_named (TwSnapshot *snapshot, TwKind kind, const char *name)
{
  return tw_table_count_named (snapshot->tables[kind], name);
}

int
tw_snapshot_next_order (TwSnapshot *snapshot, TwKind kind)
{
  return MIN (tw_table_last_order (snapshot->tables[kind]), TW_MAX_ORDER - 1) + 1;
}

gboolean
tw_snapshot_check_owner (TwSnapshot *snapshot, gconstpointer record, GError **error)
{
  const TwRecord *base = record;
  const TwKindInfo *info = tw_kind_info (base->kind);

  if (!info->owned || tw_snapshot_get (snapshot, info->owner, base->owner) != NULL)
    return TRUE;
  tw_fail (error, TW_ERROR_INVALID, "the %s that it belongs to does not exist.", tw_kind_name (info->owner));
  return tw_record_blame (record, error);
}

gboolean
tw_snapshot_validate (TwSnapshot *snapshot, gconstpointer record, GError **error)
{
  return tw_record_validate (record, error) && tw_snapshot_check_owner (snapshot, record, error);
}
