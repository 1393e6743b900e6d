#include "model/store/store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/snapshot-private.h"
#include "model/store/changes.h"
#include "model/store/load.h"
#include "model/store/rows.h"
#include "model/store/schema.h"

TwStore *
tw_store_new (const char *path, const char *const *migrations)
{
  g_autofree char *folder = g_get_current_dir ();
  TwStore *store = g_new0 (TwStore, 1);

  /* Being absolute, it cannot be taken for ":memory:" or a URI. */
  store->path = g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (folder, path, NULL);
  store->migrations = migrations;
  return store;
}

void
tw_store_free (TwStore *store)
{
  g_free (store->path);
  g_free (store);
}

static int
newest_version (const TwStore *store)
{
  return (int) g_strv_length ((char **) store->migrations);
}

static gboolean
read_version (const TwStore *store, TwDatabase *database, gint64 *version, GError **error)
{
  g_autofree char *name = g_filename_display_name (store->path);

  if (!tw_database_number (database, "PRAGMA user_version", version, error))
    return FALSE;
  if (*version > newest_version (store))
    return tw_fail (
        error, TW_ERROR_VERSION,
        "“%s” is from a newer version of Tilewright: its format is version %d, and this one reads up to %d.", name,
        (int) *version, newest_version (store));
  return *version > 0 || tw_database_damaged (database, _ ("It has no version number."), error);
}

static gboolean
migrate (const TwStore *store, TwDatabase *database, gint64 version, GError **error)
{
  for (; version < newest_version (store); version++) {
    g_autofree char *pragma = g_strdup_printf ("PRAGMA user_version = %d", (int) version + 1);

    if (!tw_database_run (database, store->migrations[version], error) || !tw_database_run (database, pragma, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_token (TwDatabase *database, TwStamp *stamp, GError **error)
{
  return tw_database_number (database, "SELECT token FROM revision", &stamp->token, error);
}

static gboolean
read_stamp (TwDatabase *database, TwStamp *stamp, GError **error)
{
  if (!read_token (database, stamp, error))
    return FALSE;
  stamp->counter = tw_database_counter (database);
  return TRUE;
}

static gboolean
has_stamp (const TwStore *store, const TwStamp *stamp)
{
  return stamp->token == store->stamp.token && stamp->counter == store->stamp.counter;
}

/* Ends a transaction that wrote, and brings `stamp` up to date. */
static gboolean
commit (TwDatabase *database, TwStamp *stamp, GError **error)
{
  stamp->counter++;
  return tw_database_run (database, "UPDATE revision SET token = random ()", error) &&
         read_token (database, stamp, error) && tw_database_run (database, "COMMIT", error);
}

static void
adopt (TwStore *store, const TwStamp *stamp)
{
  store->stamp = *stamp;
  store->outdated = FALSE;
}

/* It never waits for a writer, which may itself be waiting for the first connection. */
static gboolean
open_twin (TwDatabase *twin, gconstpointer data)
{
  const TwStore *original = data;
  TwStamp stamp = { 0 };

  return tw_database_open (twin, original->path, NULL) &&
         tw_database_run (twin, "PRAGMA busy_timeout = 0; BEGIN", NULL) && read_stamp (twin, &stamp, NULL) &&
         has_stamp (original, &stamp);
}

TwSnapshot *
tw_store_load (TwStore *store, GError **error)
{
  g_auto (TwDatabase) database = { 0 };
  g_autoptr (TwSnapshot) snapshot = NULL;
  TwStamp stamp = { 0 };
  gint64 version = 0;

  if (!tw_database_open (&database, store->path, error) || !tw_database_run (&database, "BEGIN", error) ||
      !read_version (store, &database, &version, error) || !tw_database_check_length (&database, error) ||
      !read_stamp (&database, &stamp, error))
    return NULL;
  if (version == newest_version (store))
    snapshot = tw_load (&database, open_twin, &(TwStore){ .path = store->path, .stamp = stamp }, error);
  else if (tw_database_check_pages (&database, error) && tw_database_detach (&database, error) &&
           migrate (store, &database, version, error))
    snapshot = tw_load_copy (&database, error);
  if (snapshot == NULL)
    return NULL;
  adopt (store, &stamp);
  return g_steal_pointer (&snapshot);
}

gboolean
tw_store_is_current (TwStore *store)
{
  g_auto (TwDatabase) database = { 0 };
  TwStamp stamp = { 0 };

  return tw_database_open (&database, store->path, NULL) && tw_database_run (&database, "BEGIN", NULL) &&
         read_stamp (&database, &stamp, NULL) && has_stamp (store, &stamp);
}

gboolean
tw_store_write (TwStore *store, const GArray *changes, GError **error)
{
  g_autofree char *name = g_filename_display_name (store->path);
  g_auto (TwDatabase) database = { 0 };
  TwStamp stamp = { 0 };
  gint64 version = 0;

  if (!tw_database_open (&database, store->path, error) ||
      !tw_database_run (&database, "PRAGMA journal_mode = DELETE; BEGIN IMMEDIATE", error) ||
      !read_stamp (&database, &stamp, error))
    return FALSE;
  store->outdated = !has_stamp (store, &stamp);
  if (store->outdated)
    return tw_fail (error, TW_ERROR_STORE, "Another program has changed “%s”, so this edit was not made. Try it again.",
                    name);
  if (!read_version (store, &database, &version, error) || !migrate (store, &database, version, error) ||
      !tw_rows_write (&database, changes, error) || !commit (&database, &stamp, error))
    return FALSE;
  adopt (store, &stamp);
  return TRUE;
}

/* The journal of an edit that was cut short would be played back into the new file. The old file gets it first, in
 * case the new one cannot be written. */
static void
settle_journal (TwStore *store)
{
  g_autofree char *journal = g_strconcat (store->path, "-journal", NULL);

  if (g_file_test (journal, G_FILE_TEST_EXISTS)) {
    tw_store_is_current (store);
    g_remove (journal);
  }
}

static gboolean
write_image (TwStore *store, TwDatabase *database, TwStamp *stamp, GError **error)
{
  g_autofree char *name = g_filename_display_name (store->path);
  g_autoptr (GError) fault = NULL;
  sqlite3_int64 size = 0;
  guint8 *image = sqlite3_serialize (database->handle, "main", &size, 0);

  if (image == NULL)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "There is not enough memory to write “%s”.", name);
  stamp->counter = tw_database_image_counter (image);
  settle_journal (store);
  g_file_set_contents_full (store->path, (const char *) image, size,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, &fault);
  sqlite3_free (image);
  return fault == NULL || tw_fail (error, TW_ERROR_STORE, "“%s” could not be written. %s.", name, fault->message);
}

gboolean
tw_store_create (TwStore *store, TwSnapshot *snapshot, GError **error)
{
  g_autofree char *start = g_strdup_printf ("BEGIN; PRAGMA application_id = %d", TW_APPLICATION_ID);
  g_autofree char *tables = tw_migrations_fold (store->migrations);
  g_autoptr (TwSnapshot) nothing = tw_snapshot_new ();
  g_autoptr (GArray) everything = tw_changes_between (nothing, snapshot);
  g_auto (TwDatabase) database = { 0 };
  TwStamp stamp = { 0 };

  if (!tw_database_open_memory (&database, store->path, error) || !tw_database_run (&database, start, error) ||
      !tw_database_run (&database, tables, error) || !tw_rows_write (&database, everything, error) ||
      !commit (&database, &stamp, error) || !write_image (store, &database, &stamp, error))
    return FALSE;
  adopt (store, &stamp);
  return TRUE;
}
