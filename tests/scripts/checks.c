/* The project's own linters, on trees that break their rules. */

#include "tests/support/support.h"

static void
write_source (const char *name, const char *text)
{
  g_autofree char *path = tw_test_path (name), *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* What the script says of the test's folder, which must fail it. */
static char *
complaints_of (const char *script)
{
  g_autofree char *top = tw_test_path (".");
  g_auto (TwTestRun) run = tw_test_run (script, top, NULL);

  g_assert_cmpint (run.status, ==, 1);
  return g_strndup (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));
}

static void
test_layers (void)
{
  g_autofree char *complaints = NULL;

  write_source ("model/store/database.h", "#include <sqlite3.h>\n");
  write_source ("model/up.c", "#include \"exporters/build.h\"\n#include <gtk/gtk.h>\n");
  write_source ("importers/across.c", "#include \"exporters/build.h\"\n#include \"../editor/view.h\"\n");
  write_source ("exporters/build.h", "#include \"model/store/database.h\"\n");
  write_source ("plugins/fine.c", "#include \"importers/import.h\"\n#include <gio/gio.h>\n");
  write_source ("editor/view.h", "#include <adwaita.h>\n#include \"plugins/host.h\"\n");
  write_source ("editor/cli/main.c", "#include \"editor/view.h\"\n");
  complaints = complaints_of (TW_SOURCE_DIR "/scripts/layers");
  g_assert_cmpstr (complaints, ==,
                   "editor/cli/main.c: editor/view.h: only the window sees GTK\n"
                   "exporters/build.h: model/store/database.h: only model/store sees SQLite\n"
                   "importers/across.c: exporters/build.h: importers may not use exporters\n"
                   "importers/across.c: ../editor/view.h: paths start at the top of the tree\n"
                   "model/up.c: exporters/build.h: model may not use exporters\n"
                   "model/up.c: gtk/gtk.h: only the window sees GTK\n");
}

static void
test_strings (void)
{
  g_autofree char *complaints = NULL;
  g_auto (GStrv) lines = NULL;

  write_source ("a.c", "void f (void) {\n"
                       "  show (_ (\"Marked words\"), ngettext (\"%d tile\", \"%d tiles\", n), \"action-name\");\n"
                       "  tw_fail (error, code, \"It is \" \"in a format, with %s\", \"Forgotten\");\n"
                       "  g_warning (\"For the log\");\n"
                       "  /* untranslated */\n"
                       "  emit (\"lda value\",\n"
                       "        \"sta place\");\n"
                       "  show (\"%d left out\");\n"
                       "  tw_fail (error, code, first ? N_ (\"One format\") : \"Another format\");\n"
                       "}\n");
  write_source ("b.ui", "<interface><property name='label' translatable='yes'>Marked</property>\n"
                        "<property name='title'>Missed</property></interface>\n");
  complaints = complaints_of (TW_SOURCE_DIR "/scripts/strings");
  lines = g_strsplit (g_strchomp (complaints), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  g_assert_true (g_str_has_suffix (lines[0], "a.c:3: not marked for translation: \"Forgotten\""));
  g_assert_true (g_str_has_suffix (lines[1], "a.c:8: not marked for translation: \"%d left out\""));
  g_assert_true (g_str_has_suffix (lines[2], "a.c:9: not marked for translation: \"Another format\""));
  g_assert_true (g_str_has_suffix (lines[3], "b.ui:2: not marked for translation: Missed"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/scripts/layers", test_layers);
  g_test_add_func ("/scripts/strings", test_strings);
  return g_test_run ();
}
