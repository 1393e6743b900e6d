/* A connection to a project file, with SQLite's failures put in a designer's words. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

typedef struct {
  sqlite3 *handle;
  const char *path; /* borrowed */
} TwDatabase;

/* Opens an existing file, once its header shows that it is a project. Nothing in the file is trusted. */
gboolean tw_database_open (TwDatabase *database, const char *path, GError **error);

/* An empty database that is to become the file at `path`. */
gboolean tw_database_open_memory (TwDatabase *database, const char *path, GError **error);

/* Ends the open transaction, and goes on with a copy in memory of what it saw. */
gboolean tw_database_detach (TwDatabase *database, GError **error);

/* Also rolls back an open transaction. */
void tw_database_close (TwDatabase *database);

gboolean tw_database_run (TwDatabase *database, const char *sql, GError **error);
sqlite3_stmt *tw_database_prepare (TwDatabase *database, const char *sql, GError **error);

/* Runs a query for one number. */
gboolean tw_database_number (TwDatabase *database, const char *sql, gint64 *number, GError **error);

/* That the file ends with a whole page; and that every page has a sound structure. */
gboolean tw_database_check_length (TwDatabase *database, GError **error);
gboolean tw_database_check_pages (TwDatabase *database, GError **error);

/* The file's length in bytes. */
gint64 tw_database_length (TwDatabase *database);

/* SQLite's count of the transactions that have changed a file, from the open file or from a file's bytes. */
guint32 tw_database_counter (TwDatabase *database);
guint32 tw_database_image_counter (const guint8 *image);

/* These set `error`, from SQLite's last failure or with a detail, and return FALSE. */
gboolean tw_database_fail (TwDatabase *database, GError **error);
gboolean tw_database_damaged (TwDatabase *database, const char *detail, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwDatabase, tw_database_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
