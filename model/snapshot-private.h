/* Building snapshots. Only the model does this; everything else edits a TwProject. */
#pragma once

#include "model/snapshot.h"

/* A snapshot with no records, not even the game. */
TwSnapshot *tw_snapshot_new (void);

/* Adds or replaces the record with this id, or removes it if `record` is NULL, and takes a reference of its own.
 * If others hold the snapshot, `*snapshot` becomes a copy. */
void tw_snapshot_set (TwSnapshot **snapshot, TwKind kind, TwId id, gconstpointer record);

/* The order that puts a record after all others of its kind. */
int tw_snapshot_next_order (TwSnapshot *snapshot, TwKind kind);

guint tw_snapshot_count_named (TwSnapshot *snapshot, TwKind kind, const char *name);

/* Checks that the record's owner is in the snapshot. The second checks its values too. */
gboolean tw_snapshot_check_owner (TwSnapshot *snapshot, gconstpointer record, GError **error);
gboolean tw_snapshot_validate (TwSnapshot *snapshot, gconstpointer record, GError **error);
