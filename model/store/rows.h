/* Records as the rows of their kinds' tables. */
#pragma once

#include "model/snapshot.h"
#include "model/store/database.h"

/* Reads and validates every record. */
TwSnapshot *tw_rows_read (TwDatabase *database, GError **error);

/* Writes a set of changes.h, within the caller's transaction. */
gboolean tw_rows_write (TwDatabase *database, const GArray *changes, GError **error);
