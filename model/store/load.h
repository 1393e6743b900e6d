/* Checks a project file's pages, and reads and validates every record. A large file is read by two threads. */
#pragma once

#include "model/snapshot.h"
#include "model/store/database.h"

/* Opens a second connection that sees what the first does. It is called on another thread, and may fail. */
typedef gboolean (*TwTwinOpener) (TwDatabase *twin, gconstpointer data);

/* Within the caller's transaction. */
TwSnapshot *tw_load (TwDatabase *database, TwTwinOpener open_twin, gconstpointer data, GError **error);

/* The same for a copy in memory of a file whose pages have been checked. */
TwSnapshot *tw_load_copy (TwDatabase *database, GError **error);
