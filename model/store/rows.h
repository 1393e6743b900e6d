/* Records as the rows of their kinds' tables. */
#pragma once

#include "model/snapshot.h"
#include "model/store/database.h"

/* Adds the records of one kind to a snapshot that nobody else holds, and checks all but their owners. Their bytes come
 * off `room`, and it fails once that is used up. Threads may fill different kinds at once. */
gboolean tw_rows_read (TwDatabase *database, TwKind kind, TwSnapshot *snapshot, gint64 *room, GError **error);

/* Writes a set of changes.h, within the caller's transaction. */
gboolean tw_rows_write (TwDatabase *database, const GArray *changes, GError **error);
