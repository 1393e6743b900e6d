#include "tests/importers/importing.h"

#include <glib/gstdio.h>

void
tw_test_save (const char *name, GBytes *contents)
{
  g_autofree char *path = tw_test_path (name);

  /* The damage tests write thousands of files. Unlike tw_test_write, this way does not wait for the disk. */
  g_remove (path);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), NULL));
  g_bytes_unref (contents);
}

void
tw_test_save_text (const char *name, const char *text)
{
  tw_test_save (name, g_bytes_new (text, strlen (text)));
}

static GFile *
resolve (const char *file)
{
  g_autofree char *folder = tw_test_path (".");

  return g_file_new_for_commandline_arg_and_cwd (file, folder);
}

char *
tw_test_import (TwProject *project, const char *file, const char *name)
{
  return tw_test_import_with (project, file, (TwImportOptions){ .name = name });
}

char *
tw_test_import_with (TwProject *project, const char *file, TwImportOptions options)
{
  g_autoptr (GFile) source = resolve (file);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  options.notes = notes;
  tw_import (project, source, &options, &error);
  g_assert_no_error (error);
  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

void
tw_test_import_cleanly (TwProject *project, const char *file)
{
  g_autofree char *notes = tw_test_import (project, file, NULL);

  g_assert_cmpstr (notes, ==, "");
}

void
tw_test_import_fails (const char *file, TwError code, const char *words)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GFile) source = resolve (file);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_import (project, source, &(TwImportOptions){ .notes = notes }, &error));
  g_assert_error (error, TW_ERROR, (int) code);
  tw_assert_contains (error->message, words);
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
  g_assert_null (tw_project_undo_label (project));
  g_assert_cmpuint (notes->len, ==, 0);
}

gconstpointer
tw_test_nth (TwProject *project, TwKind kind, guint index)
{
  TwList list = tw_snapshot_list (tw_project_peek (project), kind);

  g_assert_cmpuint (index, <, list.length);
  return list.items[index];
}

void
tw_test_assert_names (TwProject *project, TwKind kind, const char *names)
{
  g_autoptr (GString) found = g_string_new (NULL);

  TW_EACH (TwRecord, record, tw_snapshot_list (tw_project_peek (project), kind))
    g_string_append_printf (found, "%s%s", found->len > 0 ? ", " : "", record->name);
  g_assert_cmpstr (found->str, ==, names);
}
