/* Files that the release of each format version made. They are never made again. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "exporters/build.h"
#include "model/store/json.h"
#include "model/store/safety/versions.h"
#include "model/store/text.h"
#include "tests/model/sample.h"

#define NOBODY 65534
#define VERSION_LINE "\"version\": " G_STRINGIFY (TW_TEXT_VERSION) ","

typedef struct {
  int version;
  TwKind last_kind; /* the fixture has records of this and all before it */
} Release;

static const Release releases[] = {
  { 1, TW_KIND_WAVE }, { 2, TW_KIND_MODULE }, { 3, TW_KIND_RECORDING }, { 4, TW_KIND_EFFECT }, { 5, TW_KIND_EFFECT },
};

typedef struct {
  char *path; /* a copy of the old file */
  GBytes *bytes;
  char *folder; /* of the old text form */
  TwProject *text;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autofree char *file = NULL;

  f->folder = g_strdup_printf ("%s/tests/fixtures/version-%d/cave", TW_SOURCE_DIR, ((const Release *) data)->version);
  file = g_strconcat (f->folder, ".twp", NULL);
  f->path = tw_test_path ("cave.twp");
  f->bytes = tw_test_read (file);
  f->text = tw_sample_load_text (f->folder);
  tw_test_write (f->path, f->bytes);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_free (f->path);
  g_free (f->folder);
  g_bytes_unref (f->bytes);
  g_object_unref (f->text);
}

static void
assert_untouched (const Fixture *f, const char *path)
{
  g_autoptr (GBytes) now = tw_test_read (path);

  g_assert_true (g_bytes_equal (now, f->bytes));
}

/* The file's new fields come from the defaults in SQL, and the text form's from those in kinds.c. */
static void
test_opens_and_builds (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) project = tw_sample_open (f->path);
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .no_cache = TRUE });

  for (TwKind kind = 0; kind <= ((const Release *) data)->last_kind; kind++)
    g_assert_cmpuint (tw_sample_count (project, kind), >, 0);
  g_assert_true (tw_sample_equal (project, f->text));
  g_assert_nonnull (build->image);
  assert_untouched (f, f->path);
}

static void
test_first_edit_upgrades (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) project = tw_sample_open (f->path);

  tw_sample_add (project, TW_KIND_SCRIPT, TW_ID_NONE, "Intro");
  tw_sample_assert_on_disk (project);
  g_assert_true (tw_project_undo (project, NULL));
  tw_sample_assert_on_disk (project);
  g_assert_true (tw_sample_equal (project, f->text));
}

static void
assert_edit_fails (TwProject *project, const char *words)
{
  g_autoptr (GError) error = NULL;
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Intro");

  g_free (script->text);
  script->text = g_strnfill (20000, '\n'); /* more than the file has room for */
  tw_project_begin (project, "Add");
  tw_project_put (project, script);
  tw_project_commit (project, &error);
  tw_assert_fault (&error, TW_ERROR_STORE, words);
}

static int
stop_growth (sqlite3 *handle, char **message, gconstpointer api)
{
  sqlite3_exec (handle, "PRAGMA max_page_count = 1", NULL, NULL, NULL);
  return SQLITE_OK;
}

static void
test_upgrade_on_full_disk (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) project = tw_sample_open (f->path);

  sqlite3_auto_extension (G_CALLBACK (stop_growth));
  assert_edit_fails (project, "the disk is full");
  sqlite3_reset_auto_extension ();
  assert_untouched (f, f->path);
  tw_sample_add (project, TW_KIND_SCRIPT, TW_ID_NONE, "Intro");
}

static void
test_left_in_wal_mode (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) project = NULL;
  sqlite3 *handle = NULL;

  sqlite3_open (f->path, &handle);
  g_assert_cmpint (sqlite3_exec (handle, "PRAGMA journal_mode = WAL", NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);
  project = tw_sample_open (f->path);
  g_assert_true (tw_sample_equal (project, f->text));
}

static void
test_read_only (Fixture *f, gconstpointer data)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "cave.twp", NULL);
  const uid_t user = geteuid ();

  tw_test_write (path, f->bytes);
  for (int whole_folder = 0; whole_folder < 2; whole_folder++) {
    g_assert_cmpint (g_chmod (folder, whole_folder ? 0555 : 0777) | g_chmod (path, whole_folder ? 0666 : 0444), ==, 0);
    if (user != 0 || (seteuid (NOBODY) == 0 && g_file_test (path, G_FILE_TEST_IS_REGULAR))) {
      g_autoptr (TwProject) project = tw_sample_open (path);

      assert_edit_fails (project, "read-only");
      g_assert_true (tw_sample_equal (project, f->text));
    } else {
      g_test_skip ("root can write anything, and no other user can reach the temporary folder");
    }
    g_assert_cmpint (seteuid (user), ==, 0);
  }
  assert_untouched (f, path);
  g_assert_cmpint (g_chmod (folder, 0700), ==, 0);
  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (g_remove (folder), ==, 0);
}

static void
assert_restores (Fixture *f, TwVersionKind kind)
{
  g_autofree char *folder = tw_versions_folder (f->path, kind);
  g_autofree char *path = g_build_filename (folder, "20260101T120000.000000Z Old.twp", NULL);
  g_autoptr (TwProject) project = tw_sample_open (f->path);
  g_autoptr (TwVersion) version = NULL;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  tw_test_write (path, f->bytes);
  tw_sample_add (project, TW_KIND_MODULE, TW_ID_NONE, "Later");
  version = tw_version_find_latest (f->path);
  g_assert_true (tw_version_restore (version, project, NULL));
  g_assert_true (tw_sample_equal (project, f->text));
  assert_untouched (f, path);
}

static void
test_checkpoint (Fixture *f, gconstpointer data)
{
  assert_restores (f, TW_VERSION_CHECKPOINT);
}

static void
test_backup (Fixture *f, gconstpointer data)
{
  assert_restores (f, TW_VERSION_BACKUP);
}

static char *
read_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return tw_sample_read (path);
}

static void
write_in (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  tw_sample_write (path, text);
}

/* Of all its files, from `folder`. `inner` is "" at first. */
static void
list_names (const char *folder, const char *inner, GPtrArray *names)
{
  g_autofree char *path = g_build_filename (folder, inner, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  if (dir == NULL)
    g_ptr_array_add (names, g_strdup (inner));
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *next = g_build_filename (inner, name, NULL);

    list_names (folder, next, names);
  }
}

static char *
copy_old_text (const Fixture *f, GPtrArray *names)
{
  char *folder = tw_test_path ("cave");

  list_names (f->folder, "", names);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *text = read_in (f->folder, names->pdata[i]);

    write_in (folder, names->pdata[i], text);
  }
  return folder;
}

static void
test_export_keeps_every_line (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = copy_old_text (f, names);
  g_autoptr (TwProject) project = tw_sample_open (f->path);

  tw_sample_export (project, folder);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *before = read_in (f->folder, names->pdata[i]), *after = read_in (folder, names->pdata[i]);
    g_auto (GStrv) lines = g_strsplit (before, "\n", -1);

    for (char **line = lines; *line != NULL; line++)
      tw_sample_assert_holds (after, strstr (*line, "\"version\"") != NULL ? VERSION_LINE : *line);
  }
}

static void
test_own_folders (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *path = copy_old_text (f, names);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (TwProject) project = tw_project_new ();
  const gboolean first = data == releases;

  if (first) {
    write_in (path, "scripts/package.json", "{\"private\": true}");
    write_in (path, "modules/music.s", "rts");
  } else {
    write_in (path, "sounds/credits.json", "[]");
  }
  g_assert_true (tw_text_import_with_notes (project, folder, notes, NULL));
  g_assert_true (tw_sample_equal (project, f->text));
  g_assert_cmpuint (notes->len, ==, 1);
  tw_sample_assert_holds (notes->pdata[0], first ? "“modules” was not read" : "“sounds” was not read");
}

static void
test_boss (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) project = tw_sample_open (f->path);
  const TwActorType *boss = tw_snapshot_find (tw_project_peek (project), TW_KIND_ACTOR_TYPE, "Warden");
  const TwSource *script = tw_sample_get (project, TW_KIND_SCRIPT, g_array_index (boss->phases, TwPhase, 0).script);

  g_assert_cmpuint (boss->phases->len, ==, 2);
  g_assert_cmpint (g_array_index (boss->phases, TwPhase, 1).speed, ==, 12);
  g_assert_cmpstr (script->text, ==, "say \"Now you have done it!\"\nshake 30\n");
}

static void
test_offset_widths (Fixture *f, gconstpointer data)
{
  g_autoptr (TwProject) project = tw_sample_open (f->path);

  g_assert_cmpstr (tw_snapshot_game (tw_project_peek (project))->offset_widths, ==, "2/5/7/9:3/6/9/12");
}

static void
add (const Release *release, const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/version-%d/%s", release->version, name);

  g_test_add (path, Fixture, release, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (const Release *release = releases; release < releases + G_N_ELEMENTS (releases); release++) {
    add (release, "opens-and-builds", test_opens_and_builds);
    add (release, "first-edit-upgrades", test_first_edit_upgrades);
    add (release, "upgrade-on-full-disk", test_upgrade_on_full_disk);
    add (release, "left-in-wal-mode", test_left_in_wal_mode);
    add (release, "read-only", test_read_only);
    add (release, "checkpoint", test_checkpoint);
    add (release, "backup", test_backup);
    add (release, "export-keeps-every-line", test_export_keeps_every_line);
  }
  add (&releases[0], "own-folders", test_own_folders);
  add (&releases[1], "own-folders", test_own_folders);
  add (&releases[1], "boss", test_boss);
  add (&releases[4], "offset-widths", test_offset_widths);
  return g_test_run ();
}
