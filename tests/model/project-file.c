/* Opening, migrating and sharing a project file. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#include "model/store/database.h"
#include "model/store/schema.h"
#include "model/store/store.h"
#include "tests/model/sample.h"

typedef struct {
  char *path;
  TwProject *project;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->path = tw_test_path ("Höhle?#%20.twp");
  f->project = tw_sample_project (1);
  tw_sample_save (f->project, f->path);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->project);
  g_free (f->path);
}

static void
run_sql (const char *path, const char *sql)
{
  sqlite3 *handle = NULL;

  sqlite3_open (path, &handle);
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);
}

static gint64
ask (const char *path, const char *sql)
{
  g_auto (TwDatabase) database = { 0 };
  gint64 number = 0;

  g_assert_true (tw_database_open (&database, path, NULL) && tw_database_number (&database, sql, &number, NULL));
  return number;
}

static void
assert_holds (const char *path, GBytes *wanted)
{
  g_autoptr (GBytes) present = tw_test_read (path);

  g_assert_true (g_bytes_equal (present, wanted));
}

static void
assert_refused (const char *path, TwError code, const char *words)
{
  g_autoptr (GBytes) before = tw_test_read (path);
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_project_open (path, &error));
  tw_assert_fault (&error, (int) code, words);
  assert_holds (path, before);
}

static void
test_not_a_project (Fixture *f, gconstpointer data)
{
  g_autofree char *path = tw_test_path ("other.twp");
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (65536), 65536);
  g_autoptr (GError) error = NULL;

  tw_project_open (path, &error);
  tw_assert_fault (&error, TW_ERROR_NOT_FOUND, "does not exist");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  tw_project_open (g_get_home_dir (), &error);
  tw_assert_fault (&error, TW_ERROR_INVALID, "folder");

  run_sql (path, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
  assert_refused (path, TW_ERROR_DAMAGED, "is not a Tilewright project.");
  tw_sample_write (path, "Dear diary");
  assert_refused (path, TW_ERROR_DAMAGED, "is not a Tilewright project.");
  tw_sample_write (path, "");
  assert_refused (path, TW_ERROR_DAMAGED, "empty");
  tw_sample_replace (path, zeros);
  assert_refused (path, TW_ERROR_DAMAGED, "zeros");
}

static void
test_cut_off (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) whole = tw_test_read (f->path);
  const gsize size = g_bytes_get_size (whole);
  const gsize lengths[] = { 10, 99, 100, 4096, size / 2, size - 4096, size - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autoptr (GBytes) start = g_bytes_new_from_bytes (whole, 0, lengths[i]);

    tw_sample_replace (f->path, start);
    assert_refused (f->path, TW_ERROR_DAMAGED, "damaged or cut off");
  }
}

static void
test_bad_values (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "UPDATE areas SET background = 16", "“background”" },
    { "UPDATE areas SET x = 4294967296", "“x”" },
    { "UPDATE areas SET y = 'high'", "“y”" },
    { "UPDATE areas SET width = 2000000000", "limit" },
    { "UPDATE areas SET cells = x'00'", "wrong length" },
    { "UPDATE areas SET name = NULL", "“name”" },
    { "UPDATE areas SET name = CAST (x'ff' AS TEXT)", "UTF-8" },
    { "UPDATE tiles SET id = -id", "id is not valid" },
    { "UPDATE frames SET parts = '[{\"colour\": 99}]'", "“colour”" },
    { "UPDATE frames SET boxes = '[['", "JSON" },
    { "DELETE FROM sprites", "the sprite that it belongs to" },
    { "DELETE FROM game", "settings are missing" },
    { "DROP TABLE actors", "actors" },
    { "ALTER TABLE levels DROP COLUMN name", "name" },
    { "ALTER TABLE levels RENAME TO old; CREATE VIEW levels AS SELECT * FROM old", "levels" },
    { "ALTER TABLE areas DROP COLUMN cells; UPDATE areas SET width = 1024, height = 1024;"
      "ALTER TABLE areas ADD COLUMN cells AS (zeroblob (8 * width * height))",
      "far more" },
    { "PRAGMA user_version = -1", "version" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    tw_sample_save (f->project, f->path);
    run_sql (f->path, cases[i][0]);
    assert_refused (f->path, TW_ERROR_DAMAGED, cases[i][1]);
  }
}

/* Two threads read a large file. Whichever meets a fault first, the earlier kind's is told. */
static void
test_large (Fixture *f, gconstpointer data)
{
  run_sql (f->path, "CREATE TABLE padding AS SELECT zeroblob (1000000)");
  for (int i = 0; i < 10; i++)
    tw_sample_assert_on_disk (f->project);
  run_sql (f->path, "DELETE FROM sprites");
  assert_refused (f->path, TW_ERROR_DAMAGED, "the sprite that it belongs to");
  run_sql (f->path, "UPDATE areas SET background = 16; UPDATE objects SET name = NULL");
  for (int i = 0; i < 10; i++)
    assert_refused (f->path, TW_ERROR_DAMAGED, "“background”");
}

static void
test_noise (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) whole = tw_test_read (f->path);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  const gsize size = g_bytes_get_size (whole);
  int refused = 0;

  for (int i = 0; i < 300; i++) {
    guint8 *bytes = g_memdup2 (g_bytes_get_data (whole, NULL), size);
    g_autoptr (GBytes) noisy = g_bytes_new_take (bytes, size);
    g_autoptr (TwProject) project = NULL;
    g_autoptr (GError) error = NULL;

    for (int j = 0; j < 8; j++)
      bytes[g_rand_int_range (dice, 0, (int) size)] = g_rand_int (dice);
    tw_test_write (f->path, noisy);
    project = tw_project_open (f->path, &error);
    g_assert_true (project != NULL || g_utf8_validate (error->message, -1, NULL));
    refused += project == NULL;
    assert_holds (f->path, noisy);
  }
  g_assert_cmpint (refused, >, 50);
}

static void
test_triggers_do_not_run (Fixture *f, gconstpointer data)
{
  run_sql (f->path, "CREATE TRIGGER wipe AFTER INSERT ON levels BEGIN DELETE FROM tiles; END");
  g_assert_true (tw_project_refresh (f->project, NULL));
  tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "Bait");
  tw_sample_assert_on_disk (f->project);
}

static void
test_new_file_is_as_migrated (Fixture *f, gconstpointer data)
{
  sqlite3 *handle = NULL;
  char *attach = sqlite3_mprintf ("ATTACH %Q AS new", f->path);
  sqlite3_stmt *differences = NULL;

  sqlite3_open (":memory:", &handle);
  for (const char *const *migration = tw_migrations; *migration != NULL; migration++)
    g_assert_cmpint (sqlite3_exec (handle, *migration, NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (handle, attach, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_prepare_v2 (handle,
                      "SELECT sql FROM (SELECT sql FROM main.sqlite_master UNION ALL SELECT sql FROM new.sqlite_master)"
                      " GROUP BY sql HAVING count (*) != 2",
                      -1, &differences, NULL);
  if (sqlite3_step (differences) != SQLITE_DONE)
    g_test_fail_printf ("Only one of them has: %s", sqlite3_column_text (differences, 0));
  sqlite3_finalize (differences);
  sqlite3_free (attach);
  sqlite3_close (handle);
}

static const char **
migrations_and (const char *first, const char *second)
{
  GPtrArray *all = g_ptr_array_new ();

  for (const char *const *migration = tw_migrations; *migration != NULL; migration++)
    g_ptr_array_add (all, (gpointer) *migration);
  g_ptr_array_add (all, (gpointer) first);
  g_ptr_array_add (all, (gpointer) second);
  g_ptr_array_add (all, NULL);
  return (const char **) g_ptr_array_free (all, FALSE);
}

static void
test_migrations (Fixture *f, gconstpointer data)
{
  const guint version = g_strv_length ((char **) tw_migrations);
  g_autofree const char **broken = migrations_and ("UPDATE game SET name = 'Lost'", "DELETE FROM sprites");
  g_autofree const char **later = migrations_and ("ALTER TABLE game ADD COLUMN author TEXT DEFAULT 'Anon'",
                                                  "UPDATE game SET name = 'By ' || author");
  g_autofree char *refusal = g_strdup_printf ("newer version of Tilewright: its format is version %u", version + 2);
  g_autoptr (TwStore) failing = tw_store_new (f->path, broken), store = tw_store_new (f->path, later);
  g_autoptr (GBytes) before = tw_test_read (f->path);
  g_autoptr (GArray) no_changes = g_array_new (FALSE, FALSE, sizeof (TwChange));
  g_autoptr (TwSnapshot) migrated = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (ask (f->path, "PRAGMA user_version"), ==, version);
  g_assert_null (tw_store_load (failing, NULL));
  assert_holds (f->path, before);

  migrated = tw_store_load (store, NULL);
  g_assert_cmpstr (tw_snapshot_game (migrated)->base.name, ==, "By Anon");
  g_assert_cmpuint (tw_snapshot_list (migrated, TW_KIND_AREA).length, ==, tw_sample_count (f->project, TW_KIND_AREA));
  assert_holds (f->path, before);
  g_assert_true (tw_store_write (store, no_changes, NULL));
  g_assert_cmpint (ask (f->path, "PRAGMA user_version"), ==, version + 2);
  g_assert_true (tw_store_is_current (store));
  assert_refused (f->path, TW_ERROR_VERSION, refusal);

  /* The older program still has the file open. */
  tw_project_begin (f->project, "Too late");
  tw_project_put (f->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Level"));
  tw_project_commit (f->project, &error);
  tw_assert_fault (&error, TW_ERROR_VERSION, "newer version");
}

/* After something else has added the level "Theirs", the project's next edit must fail, and then work. */
static void
assert_notices (TwProject *project)
{
  g_autoptr (GError) error = NULL;

  tw_project_begin (project, "Mine");
  tw_project_put (project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Mine"));
  tw_project_commit (project, &error);
  tw_assert_fault (&error, TW_ERROR_STORE, "Another program has changed");
  g_assert_null (tw_snapshot_find (tw_project_peek (project), TW_KIND_LEVEL, "Mine"));
  g_assert_nonnull (tw_snapshot_find (tw_project_peek (project), TW_KIND_LEVEL, "Theirs"));
  g_assert_null (tw_project_undo_label (project));
  tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, "Mine");
  tw_sample_assert_on_disk (project);
}

static void
test_opened_twice (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) other = tw_sample_open (f->path);
  gconstpointer borrowed = tw_snapshot_game (tw_project_peek (other));

  tw_sample_add (other, TW_KIND_LEVEL, TW_ID_NONE, "Theirs");
  assert_notices (f->project);
  g_assert_false (tw_project_undo (other, NULL));
  g_assert_true (tw_sample_equal (f->project, other));

  g_assert_true (tw_project_undo (f->project, NULL));
  g_assert_true (tw_project_refresh (other, NULL));
  g_assert_true (tw_sample_equal (f->project, other));
  g_assert_true (borrowed == tw_snapshot_game (tw_project_peek (other)));
  g_assert_true (tw_project_refresh (f->project, NULL));
  g_assert_nonnull (tw_project_redo_label (f->project));
}

/* Both copies get one edit, so that SQLite's own counters agree. */
static void
test_replaced (Fixture *f, gconstpointer in_place)
{
  g_autofree char *path = tw_test_path ("branch.twp");
  g_autoptr (GBytes) before = tw_test_read (f->path), after = NULL;
  g_autoptr (TwProject) other = NULL;

  tw_test_write (path, before);
  other = tw_sample_open (path);
  tw_sample_add (other, TW_KIND_LEVEL, TW_ID_NONE, "Theirs");
  tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "Overwritten");
  after = tw_test_read (path);
  if (in_place != NULL)
    tw_test_write (f->path, after);
  else
    g_assert_cmpint (g_rename (path, f->path), ==, 0);
  assert_notices (f->project);
}

static void
test_edited_with_sql (Fixture *f, gconstpointer data)
{
  run_sql (f->path, "INSERT INTO levels (id, name, [order]) VALUES (99, 'Theirs', 0)");
  assert_notices (f->project);
}

static void
test_deleted (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "Kept");
  g_assert_cmpint (g_remove (f->path), ==, 0);
  tw_project_undo (f->project, &error);
  tw_assert_fault (&error, TW_ERROR_NOT_FOUND, "does not exist");
  g_assert_true (tw_project_save_copy (f->project, f->path, NULL));
  g_assert_true (tw_project_undo (f->project, NULL));
  tw_sample_assert_on_disk (f->project);
}

static void
test_save_copy (Fixture *f, gconstpointer data)
{
  g_autofree char *path = tw_test_path ("copy.twp"), *nowhere = tw_test_path ("no/such.twp");
  g_autoptr (TwProject) original = tw_sample_project (1), copy = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (tw_project_save_copy (f->project, path, NULL));
  tw_project_save_as (f->project, nowhere, &error);
  tw_assert_fault (&error, TW_ERROR_STORE, "such.twp");
  g_assert_cmpstr (tw_project_get_path (f->project), ==, f->path);
  tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "Later");
  tw_sample_assert_on_disk (f->project);
  copy = tw_sample_open (path);
  g_assert_true (tw_sample_equal (copy, original));
}

#define ADD(name, data, test) g_test_add ("/project-file/" name, Fixture, data, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD ("not-a-project", NULL, test_not_a_project);
  ADD ("cut-off", NULL, test_cut_off);
  ADD ("bad-values", NULL, test_bad_values);
  ADD ("large", NULL, test_large);
  ADD ("noise", NULL, test_noise);
  ADD ("triggers-do-not-run", NULL, test_triggers_do_not_run);
  ADD ("migrations", NULL, test_migrations);
  ADD ("new-file-is-as-migrated", NULL, test_new_file_is_as_migrated);
  ADD ("opened-twice", NULL, test_opened_twice);
  ADD ("replaced", NULL, test_replaced);
  ADD ("overwritten", "in place", test_replaced);
  ADD ("edited-with-sql", NULL, test_edited_with_sql);
  ADD ("deleted", NULL, test_deleted);
  ADD ("save-copy", NULL, test_save_copy);
  return g_test_run ();
}
