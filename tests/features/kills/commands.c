/* Kills of tilewright-cli during imports, builds, exports and keeping in step. */
#include <glib/gstdio.h>

#include "model/script/module-text.h"
#include "model/script/source.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/kills/killer.h"
#include "tests/model/sample.h"

#define CLI TW_BUILD_DIR "/tilewright-cli"

typedef struct {
  const char *name, *line;
  int quick, slow;
  const char *outputs; /* a pattern for the files that it writes */
  gboolean cold;
  gboolean together; /* they change all at once, though the folder is absent for a moment */
} Build;

typedef struct {
  const Build *build;
  TwTree *before, *after;
} Building;

/* A command that changes a project or a text form. */
typedef struct {
  const char *line;
  const char *path;
  TwProject *before, *after; /* NULL: there is none */
} Change;

static void
rename_all (TwProject *project, TwKind kind)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  TW_EACH (TwRecord, record, tw_snapshot_list (before, kind)) {
    g_autofree char *name = g_strconcat ("New ", record->name, NULL);
    TwRecord *copy = tw_record_copy (record);

    tw_record_set_name (copy, name);
    tw_sample_put (project, copy);
  }
}

/* The starter game, with a module. */
static TwProject *
new_game (void)
{
  g_autofree char *path = tw_test_path ("a.twp");
  TwSource *module = tw_record_new (TW_KIND_MODULE, TW_ID_NONE, "Hover");
  TwProject *project;

  tw_test_cli (0, "new a.twp", NULL);
  project = tw_sample_open (path);
  g_free (module->text);
  module->text = g_strdup (tw_module_text_example ());
  tw_sample_put (project, module);
  return project;
}

/* It changes every image, and adds, removes and changes files of the text form. */
static void
revise (TwProject *project)
{
  TwArea *area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, 0));

  area->colours[0] ^= 1;
  tw_project_begin (project, "Revise");
  tw_sample_put (project, area);
  rename_all (project, TW_KIND_GAME);
  rename_all (project, TW_KIND_LEVEL);
  rename_all (project, TW_KIND_MODULE);
  tw_sample_add (project, TW_KIND_SCRIPT, TW_ID_NONE, "Afterthought");
  tw_sample_commit (project);
}

static void
note_outputs (gpointer data)
{
  Building *building = data;

  building->after = tw_tree_read (building->build->outputs);
  g_assert_false (tw_tree_equal (building->before, building->after));
}

static void
check_outputs (int steps, gpointer data)
{
  const Building *building = data;
  g_autoptr (TwTree) left = tw_tree_read (building->build->outputs), again = NULL;
  GHashTableIter files;
  gpointer path;

  if (building->build->together) {
    g_assert_true (g_hash_table_size (left) == 0 || tw_tree_equal (left, building->before) ||
                   tw_tree_equal (left, building->after));
  } else {
    for (g_hash_table_iter_init (&files, building->after); g_hash_table_iter_next (&files, &path, NULL);)
      g_assert_true (tw_tree_agree (left, building->before, path) || tw_tree_agree (left, building->after, path));
  }
  g_free (tw_test_cli_output (0, building->build->line, "")); /* with what the kill left in the cache */
  again = tw_tree_read (building->build->outputs);
  g_assert_true (tw_tree_equal (again, building->after));
}

static void
test_build (gconstpointer data)
{
  const Build *build = data;
  g_autoptr (TwProject) project = new_game ();
  TwLevel *last = tw_record_copy (tw_test_nth (project, TW_KIND_LEVEL, tw_sample_count (project, TW_KIND_LEVEL) - 1));
  Building building = { .build = build };

  last->side = 2;
  tw_sample_put (project, last);
  g_free (tw_test_cli_output (0, build->line, ""));
  building.before = tw_tree_read (build->outputs);
  g_assert_cmpuint (g_hash_table_size (building.before), >=, strchr (build->outputs, '*') != NULL ? 2 : 1);
  revise (project);
  tw_kill_repeatedly (
      &(TwKills){ CLI, build->line, build->quick, build->slow, build->cold, note_outputs, check_outputs, &building });
  g_hash_table_unref (building.before);
  g_hash_table_unref (building.after);
}

static TwProject *
load (const char *name)
{
  g_autofree char *path = tw_test_path (name);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return tw_sample_load_text (path);
  return g_file_test (path, G_FILE_TEST_EXISTS) ? tw_sample_open (path) : NULL;
}

static gboolean
holds (const char *name, TwProject *wanted)
{
  g_autoptr (TwProject) found = load (name);

  return found == NULL || wanted == NULL ? found == wanted : tw_sample_equal (found, wanted);
}

static void
check_changed (gpointer data)
{
  const Change *change = data;

  g_assert_true (holds (change->path, change->after));
}

static void
check_all_or_nothing (int steps, gpointer data)
{
  const Change *change = data;

  g_assert_true (holds (change->path, change->after) || holds (change->path, change->before));
  g_free (tw_test_cli_output (0, change->line, ""));
  check_changed (data);
}

static void
write_text (TwProject *project, const char *name)
{
  g_autofree char *folder = tw_test_path (name);

  tw_sample_export (project, folder);
}

static void
test_import (gconstpointer path)
{
  g_autoptr (TwProject) game = new_game (), before = load (path);
  g_autoptr (TwProject) after = tw_project_new_scratch (tw_project_peek (game));
  g_autofree char *line = g_strdup_printf ("import %s text", (const char *) path);
  Change change = { line, path, before, after };

  rename_all (after, TW_KIND_GAME);
  rename_all (after, TW_KIND_LEVEL);
  tw_sample_add (after, TW_KIND_SCRIPT, TW_ID_NONE, "Afterthought");
  for (int i = 0; i < 20; i++) {
    g_autofree char *name = g_strdup_printf ("Wing %d", i);

    tw_sample_add (after, TW_KIND_AREA, TW_ID_NONE, name);
  }
  write_text (after, "text");
  tw_kill_repeatedly (
      &(TwKills){ CLI, line, 4, before != NULL ? 120 : 30, FALSE, check_changed, check_all_or_nothing, &change });
}

static void
test_text_export (void)
{
  g_autoptr (TwProject) project = new_game (), before = load ("a.twp");
  Change change = { "export a.twp --format text -o text", "text", before, project };

  write_text (project, "text");
  revise (project);
  tw_kill_repeatedly (&(TwKills){ CLI, change.line, 3, 70, FALSE, check_changed, check_all_or_nothing, &change });
}

static void
check_in_step (int steps, gpointer data)
{
  check_all_or_nothing (steps, data);
  g_assert_true (holds ("a", ((Change *) data)->after));
}

/* As a teammate may have named them. An export removes these, and writes them again under the usual names. */
static void
rename_area_files (void)
{
  g_autoptr (TwTree) files = tw_tree_read ("a/areas/*");
  GHashTableIter each;
  gpointer name;

  for (g_hash_table_iter_init (&each, files); g_hash_table_iter_next (&each, &name, NULL);) {
    g_autofree char *from = tw_test_path (name), *to = g_strconcat (from, ".json", NULL);

    g_assert_cmpint (g_rename (from, to), ==, 0);
  }
}

static void
test_sync (void)
{
  g_autoptr (TwProject) project = new_game (), before = NULL, after = NULL;
  g_autoptr (TwProject) theirs = tw_project_new_scratch (tw_project_peek (project));
  const TwId flag = tw_sample_add (theirs, TW_KIND_FLAG, TW_ID_NONE, "Pulled");
  Change change = { .line = "sync a.twp", .path = "a.twp" };

  g_free (tw_test_cli_output (0, change.line, ""));
  write_text (theirs, "a");
  rename_area_files ();
  revise (project);
  change.before = before = tw_project_new_scratch (tw_project_peek (project));
  change.after = after = tw_project_new_scratch (tw_project_peek (project));
  tw_sample_put (after, tw_sample_copy (theirs, TW_KIND_FLAG, flag));
  tw_kill_repeatedly (&(TwKills){ CLI, change.line, 4, 100, FALSE, check_changed, check_in_step, &change });
}

int
main (int argc, char **argv)
{
  static const Build builds[] = {
    { "/kills/image-and-cache", "build a.twp --target easyflash -o out.crt", 2, 60, "out.crt", .cold = TRUE },
    { "/kills/sides", "build a.twp --target d64 -o out.d64", 4, 30, "out*.d64", .cold = FALSE },
    { "/kills/files", "build a.twp --target files -o out", 0, 25, "out/*", .together = TRUE },
    { "/kills/release", "export a.twp --format release -o out", 0, 25, "out/*", .together = TRUE },
  };

  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/kills/import", "a.twp", test_import);
  if (g_test_slow ())
    g_test_add_data_func ("/kills/import-as-new", "new.twp", test_import);
  g_test_add_func ("/kills/text-export", test_text_export);
  g_test_add_func ("/kills/sync", test_sync);
  for (gsize i = 0; i < G_N_ELEMENTS (builds); i++) {
    if (g_test_slow () || builds[i].quick > 0)
      g_test_add_data_func (builds[i].name, &builds[i], test_build);
  }
  return g_test_run ();
}
