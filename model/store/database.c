#include "model/store/database.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"
#include "model/store/schema.h"

/* The header of an SQLite file. */
#define HEADER_MAGIC "SQLite format 3" /* untranslated */
#define HEADER_SIZE 100
#define HEADER_JOURNAL 18 /* two bytes: 1 for the rollback journal, the only kind that works in memory */
#define HEADER_COUNTER 24
#define HEADER_APPLICATION_ID 68

#define JOURNAL_MAGIC "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"

#define BUSY_MILLISECONDS 5000
#define MAX_ROW_BYTES (64 * 1024 * 1024)

gboolean
tw_database_damaged (TwDatabase *database, const char *detail, GError **error)
{
  g_autofree char *name = g_filename_display_name (database->path);

  return tw_fail (error, TW_ERROR_DAMAGED, "“%s” is damaged or cut off. %s", name, detail);
}

static const char *
explain (sqlite3 *handle)
{
  switch (sqlite3_errcode (handle)) {
  case SQLITE_READONLY:
    if (sqlite3_extended_errcode (handle) == SQLITE_READONLY_DBMOVED)
      return _ ("another program has just replaced it");
    return _ ("it or its folder is read-only. Save a copy somewhere else");
  case SQLITE_FULL:
    return _ ("the disk is full. Make room, or save a copy somewhere else");
  case SQLITE_BUSY:
    return _ ("another program is keeping it locked");
  case SQLITE_CANTOPEN:
  case SQLITE_IOERR:
    return sqlite3_system_errno (handle) != 0 ? g_strerror (sqlite3_system_errno (handle))
                                              : _ ("the disk is full or failing");
  default:
    return sqlite3_errmsg (handle);
  }
}

gboolean
tw_database_fail (TwDatabase *database, GError **error)
{
  const int code = sqlite3_errcode (database->handle);
  g_autofree char *name = g_filename_display_name (database->path);
  g_autofree char *message = g_utf8_make_valid (sqlite3_errmsg (database->handle), -1); /* it may quote the file */
  g_autofree char *detail = g_strdup_printf (_ ("SQLite says: %s."), message);

  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == SQLITE_TOOBIG)
    return tw_database_damaged (database, detail, error);
  if (code == SQLITE_READONLY || code == SQLITE_FULL)
    return tw_fail (error, TW_ERROR_STORE, "“%s” could not be written: %s.", name, explain (database->handle));
  return tw_fail (error, TW_ERROR_STORE, "“%s” could not be read or written: %s.", name, explain (database->handle));
}

/* Through SQLite's own descriptor: closing a second one would drop its locks. */
static gint64
read_header (TwDatabase *database, guint8 header[HEADER_SIZE])
{
  sqlite3_file *file = NULL;
  sqlite3_int64 size = 0;

  memset (header, 0, HEADER_SIZE);
  sqlite3_file_control (database->handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  file->pMethods->xFileSize (file, &size);
  file->pMethods->xRead (file, header, HEADER_SIZE, 0);
  return size;
}

static guint32
big_endian (const guint8 *bytes)
{
  guint32 value;

  memcpy (&value, bytes, sizeof value);
  return GUINT32_FROM_BE (value);
}

guint32
tw_database_image_counter (const guint8 *image)
{
  return big_endian (image + HEADER_COUNTER);
}

guint32
tw_database_counter (TwDatabase *database)
{
  guint8 header[HEADER_SIZE];

  read_header (database, header);
  return tw_database_image_counter (header);
}

gint64
tw_database_length (TwDatabase *database)
{
  guint8 header[HEADER_SIZE];

  return read_header (database, header);
}

static gboolean
check_header (TwDatabase *database, const char *name, GError **error)
{
  static const guint8 zeros[HEADER_SIZE];
  guint8 header[HEADER_SIZE];
  const gint64 size = read_header (database, header);
  const gboolean is_sqlite = memcmp (header, HEADER_MAGIC, MIN ((gsize) size, sizeof HEADER_MAGIC)) == 0;

  if (size == 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "“%s” is an empty file, not a Tilewright project.", name);
  if (memcmp (header, zeros, HEADER_SIZE) == 0)
    return tw_fail (error, TW_ERROR_DAMAGED,
                    "“%s” is not a Tilewright project: it starts with nothing but zeros, as a file can after a crash.",
                    name);
  if (is_sqlite && size < HEADER_SIZE)
    return tw_database_damaged (database, _ ("It ends within its header."), error);
  if (!is_sqlite || big_endian (header + HEADER_APPLICATION_ID) != TW_APPLICATION_ID)
    return tw_fail (error, TW_ERROR_DAMAGED, "“%s” is not a Tilewright project.", name);
  return TRUE;
}

/* A journal that ends so names a further journal, anywhere, which SQLite deletes after playing it back. Only a write to
 * several databases at once leaves one, and Tilewright makes none. A pipe would make SQLite wait for ever. */
static gboolean
check_journal (TwDatabase *database, GError **error)
{
  const char *path = sqlite3_filename_journal (sqlite3_db_filename (database->handle, "main"));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);
  g_autoptr (GFileInputStream) stream = type == G_FILE_TYPE_REGULAR ? g_file_read (file, NULL, NULL) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  char end[sizeof JOURNAL_MAGIC] = "";

  if (stream != NULL &&
      g_seekable_seek (G_SEEKABLE (stream), -(goffset) strlen (JOURNAL_MAGIC), G_SEEK_END, NULL, NULL))
    g_input_stream_read_all (G_INPUT_STREAM (stream), end, strlen (JOURNAL_MAGIC), NULL, NULL, NULL);
  return (type != G_FILE_TYPE_SPECIAL && !g_str_equal (end, JOURNAL_MAGIC)) ||
         tw_fail (error, TW_ERROR_DAMAGED, "“%s” is not a journal that Tilewright wrote. Remove it.", name);
}

static gboolean
connect_to (TwDatabase *database, const char *file, GError **error)
{
  if (sqlite3_open_v2 (file, &database->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
    return tw_database_fail (database, error);
  sqlite3_db_config (database->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (database->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (database->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_limit (database->handle, SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES);
  sqlite3_busy_timeout (database->handle, BUSY_MILLISECONDS);
  return TRUE;
}

gboolean
tw_database_open (TwDatabase *database, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  database->path = path;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The project “%s” does not exist.", name);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return tw_fail (error, TW_ERROR_INVALID, "“%s” is a folder or a device, not a Tilewright project file.", name);
  return connect_to (database, path, error) && check_header (database, name, error) &&
         check_journal (database, error) && tw_database_run (database, "PRAGMA cell_size_check = ON", error);
}

gboolean
tw_database_open_memory (TwDatabase *database, const char *path, GError **error)
{
  database->path = path;
  return connect_to (database, ":memory:", error);
}

gboolean
tw_database_detach (TwDatabase *database, GError **error)
{
  g_autofree char *name = g_filename_display_name (database->path);
  sqlite3_int64 size = 0;
  guint8 *image = sqlite3_serialize (database->handle, "main", &size, 0);

  if (image == NULL)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "There is not enough memory to read “%s”.", name);
  memset (image + HEADER_JOURNAL, 1, 2);
  sqlite3_exec (database->handle, "ROLLBACK", NULL, NULL, NULL);
  return sqlite3_deserialize (database->handle, "main", image, size, size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE) == SQLITE_OK ||
         tw_database_fail (database, error);
}

void
tw_database_close (TwDatabase *database)
{
  g_clear_pointer (&database->handle, sqlite3_close);
}

gboolean
tw_database_run (TwDatabase *database, const char *sql, GError **error)
{
  return sqlite3_exec (database->handle, sql, NULL, NULL, NULL) == SQLITE_OK || tw_database_fail (database, error);
}

sqlite3_stmt *
tw_database_prepare (TwDatabase *database, const char *sql, GError **error)
{
  sqlite3_stmt *statement = NULL;

  if (sqlite3_prepare_v2 (database->handle, sql, -1, &statement, NULL) != SQLITE_OK)
    tw_database_fail (database, error);
  return statement;
}

gboolean
tw_database_number (TwDatabase *database, const char *sql, gint64 *number, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = tw_database_prepare (database, sql, error);
  int result;

  if (statement == NULL)
    return FALSE;
  result = sqlite3_step (statement);
  if (result == SQLITE_DONE)
    return tw_database_damaged (database, _ ("A row is missing."), error);
  if (result != SQLITE_ROW)
    return tw_database_fail (database, error);
  *number = sqlite3_column_int64 (statement, 0);
  return TRUE;
}

gboolean
tw_database_check_length (TwDatabase *database, GError **error)
{
  gint64 page_size = 1;

  if (!tw_database_number (database, "PRAGMA page_size", &page_size, error))
    return FALSE;
  /* SQLite notices missing pages, but would fill a last page that is cut short with zeros. */
  return tw_database_length (database) % page_size == 0 ||
         tw_database_damaged (database, _ ("Its end is missing."), error);
}

gboolean
tw_database_check_pages (TwDatabase *database, GError **error)
{
  gint64 sound = FALSE;

  if (!tw_database_number (database, "SELECT quick_check = 'ok' FROM pragma_quick_check (1)", &sound, error))
    return FALSE;
  return sound || tw_database_damaged (database, _ ("Some of its pages make no sense."), error);
}
