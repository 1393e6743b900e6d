/* new, import, export, info and check. */
#include "model/script/library.h"
#include "tests/editor/cli/cli.h"
#include "tests/importers/covert-files.h"

static void
save_sources (void)
{
  tw_test_save ("wält.chr", tw_test_covert_charsets ());
  tw_test_save ("wält.map", tw_test_covert_framework_map ());
  tw_test_save ("fly.spr", tw_test_covert_ranger_sprite ());
}

static void
test_new (void)
{
  g_autofree char *verdict = NULL;
  g_autoptr (cJSON) starter = NULL;
  g_autoptr (cJSON) empty = NULL;
  g_autoptr (GBytes) before = NULL;

  tw_test_cli (0, "new game.twp", NULL);
  verdict = tw_test_cli_output (0, "check game.twp", NULL);
  g_assert_cmpstr (verdict, ==, "No problems.\n");
  starter = tw_test_cli_json (0, "check game.twp --json", NULL);
  tw_test_assert_json (starter, "problems", "[]");
  g_assert_true (cJSON_IsArray (cJSON_GetObjectItem (starter, "assumptions")));

  before = tw_test_load ("game.twp");
  tw_test_cli (1, "new game.twp --template empty", "\"game.twp\" already exists");
  tw_test_assert_file ("game.twp", before);
  tw_test_cli (1, "new nowhere/game.twp", "no folder \"nowhere\"");

  tw_test_cli (0, "new --template=empty -- -ガ.twp", NULL);
  empty = tw_test_cli_json (1, "check ./-ガ.twp --json", "-ガ.twp\" has 1 error");
  tw_test_assert_json (empty, "problems/0/severity", "\"error\"");
  tw_test_assert_json (empty, "problems/0/code", "\"no-areas\"");
  tw_test_assert_json (empty, "problems/0/where", "\"project\"");
  tw_test_assert_json (empty, "problems/1", NULL);
}

static void
test_line_and_column (void)
{
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) project = NULL;
  g_autoptr (cJSON) json = NULL;

  tw_test_cli (0, "new game.twp", NULL);
  project = tw_project_open (path, NULL);
  tw_source_add (project, TW_KIND_SCRIPT, "Unused", "wait 1\r\n  say \"Grüezi\"", NULL);
  json = tw_test_cli_json (0, "check game.twp --json", NULL);
  tw_test_assert_json (json, "problems/0/where", "\"script \\\"Unused\\\", line 2, column 10\"");
  tw_test_assert_json (json, "problems/0/line", "2");
  tw_test_assert_json (json, "problems/0/column", "10");
}

static void
test_import_and_info (void)
{
  g_autoptr (cJSON) info = NULL;
  g_autofree char *readable = NULL;

  save_sources ();
  tw_test_cli (0, "import a.twp wält.map", "note: The actor at 139,50 in \"wält.map\" lies outside every zone");
  tw_test_cli (0, "import a.twp fly.spr --name 'ガ \"1\"'", NULL);
  info = tw_test_cli_json (0, "info a.twp --json", NULL);
  tw_test_assert_json (info, "areas/0",
                       "{\"name\":\"wält 1\",\"width\":20,\"height\":11,\"x\":100,\"y\":50,\"level\":\"wält level 3\","
                       "\"tileset\":\"wält tileset 1\",\"objects\":6,\"actors\":1}");
  tw_test_assert_json (info, "areas/2/name", "\"wält 3\"");
  tw_test_assert_json (info, "tilesets/1", "{\"name\":\"wält tileset 2\",\"chars\":0,\"tiles\":0,\"shapes\":4}");
  tw_test_assert_json (info, "sprites", "[{\"name\":\"ガ \\\"1\\\"\",\"frames\":2}]");
  readable = tw_test_cli_output (0, "info a.twp", NULL);
  tw_assert_contains (readable, "Areas: 3\n  wält 1: width 20, height 11, x 100, y 50, level \"wält level 3\"");
  if (g_file_test ("/dev/full", G_FILE_TEST_EXISTS))
    tw_test_cli (1, "info a.twp >/dev/full", "standard output");
}

static void
test_sample_has_only_warnings (void)
{
  g_autofree char *sample = tw_test_shared ("samples/covert/bg/world.map");
  g_autofree char *quoted = sample != NULL ? g_shell_quote (sample) : NULL;
  g_autofree char *line = g_strconcat ("import a.twp ", quoted, NULL);
  g_autofree char *problems = NULL;

  if (sample == NULL)
    return;
  tw_test_cli (0, line, NULL);
  problems = tw_test_cli_output (0, "check a.twp", NULL);
  tw_assert_contains (problems, "warning: actor type \"ENEMY\"");
}

static void
test_text_form (void)
{
  g_autofree char *first = tw_test_path ("a.twp");
  g_autofree char *second = tw_test_path ("b.twp");
  g_autoptr (TwProject) original = NULL;
  g_autoptr (TwProject) copy = NULL;

  save_sources ();
  tw_test_cli (0, "new a.twp", NULL);
  tw_test_cli (0, "import a.twp wält.map", "note: ");
  tw_test_cli (0, "export a.twp --format text -o 'tëxt form'", NULL);
  tw_test_cli (0, "import b.twp 'tëxt form/'", NULL);
  original = tw_project_open (first, NULL);
  copy = tw_project_open (second, NULL);
  g_assert_true (tw_snapshot_equal (tw_project_peek (original), tw_project_peek (copy)));
}

static void
cut_in_half (const char *name)
{
  g_autoptr (GBytes) whole = tw_test_load (name);

  tw_test_save (name, g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2));
}

static void
test_broken_input (void)
{
  static const char *const cases[][3] = {
    /* The file to cut, the file to import, and the message. */
    { NULL, "absent.map", "absent.map" },
    { NULL, "wält.chr", "Import the \"wält.map\"" },
    { NULL, "a.twp", "not a kind of file that can be imported" },
    { NULL, ".", "game.json" },
    { "fly.spr", "fly.spr", "\"fly.spr\" is cut off" },
    { "wält.chr", "wält.map", "\"wält.chr\" is cut off" },
    { "wält.map", "wält.map", "\"wält.map\" is cut off" },
    { "text/game.json", "text", "game.json" },
  };
  g_autoptr (GBytes) before = NULL;

  save_sources ();
  tw_test_cli (0, "new a.twp", NULL);
  tw_test_cli (0, "export a.twp --format text -o text", NULL);
  before = tw_test_load ("a.twp");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *into_old = g_strconcat ("import a.twp ", cases[i][1], NULL);
    g_autofree char *into_new = g_strconcat ("import b.twp ", cases[i][1], NULL);

    if (cases[i][0] != NULL)
      cut_in_half (cases[i][0]);
    tw_test_cli (1, into_old, cases[i][2]);
    tw_test_cli (1, into_new, cases[i][2]);
    tw_test_assert_file ("a.twp", before);
    tw_test_assert_file ("b.twp", NULL);
  }
}

static void
assert_every_command_refuses (GBytes *project)
{
  static const char *const lines[] = {
    "export a.twp --format text -o out", "info a.twp --json", "check a.twp --json", "render a.twp --world -o out",
    "build a.twp --target d64 -o out",   "run a.twp",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    tw_test_cli (1, lines[i], "a.twp");
    tw_test_assert_file ("a.twp", project);
    tw_test_assert_file ("out", NULL);
  }
}

static void
test_broken_project (void)
{
  g_autoptr (GBytes) half = NULL;

  assert_every_command_refuses (NULL);
  save_sources ();
  tw_test_cli (0, "new a.twp", NULL);
  cut_in_half ("a.twp");
  half = tw_test_load ("a.twp");
  tw_test_cli (1, "import a.twp fly.spr", "a.twp");
  assert_every_command_refuses (half);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cli/projects/new", test_new);
  g_test_add_func ("/cli/projects/line-and-column", test_line_and_column);
  g_test_add_func ("/cli/projects/import-and-info", test_import_and_info);
  g_test_add_func ("/cli/projects/sample-has-only-warnings", test_sample_has_only_warnings);
  g_test_add_func ("/cli/projects/text-form", test_text_form);
  g_test_add_func ("/cli/projects/broken-input", test_broken_input);
  g_test_add_func ("/cli/projects/broken-project", test_broken_project);
  return g_test_run ();
}
