/* A project from a stranger runs nothing on the host, and reaches no file outside itself. "private" stands for the
 * user's own files. */
#include <glib/gstdio.h>

#include "exporters/build.h"
#include "model/store/safety/journal.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/assembly/scene.h"
#include "tests/features/plugins/rig.h"
#include "tests/model/sample.h"

#define SECRET ".error \"LEAKED\"\n"

static void
assert_holds (const char *name, const char *wanted)
{
  g_autofree char *text = tw_rig_read (name);

  g_assert_cmpstr (text, ==, wanted);
}

/* Whether any problem has this code. None may quote the secret. */
static gboolean
check_module (const TwScene *scene, const char *text, const char *code)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "private.mac", NULL);
  g_autoptr (GString) source = g_string_new (text);
  g_autoptr (GPtrArray) problems = NULL;
  gboolean found = FALSE;

  g_test_message ("%s", text);
  g_string_replace (source, "PATH", path, 0);
  tw_scene_set_text (scene, g_string_prepend (source, "update: rts\n")->str);
  problems = tw_check (tw_test_snapshot (scene->world));
  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    g_assert_null (strstr (problem->message, "LEAKED"));
    found |= g_str_equal (problem->code, code) && problem->severity == TW_SEVERITY_ERROR;
  }
  return found;
}

static void
test_assembly (void)
{
  static const char *const refused[] = {
    ".include \"PATH\"",
    ".INCLUDE\"../../../../PATH\"",
    ".IncBin \"PATH\"",
    "; a comment\r.include \"PATH\"",
    ".include \"module.inc\"\r\n.include \"PATH\"",
    ".include \"module.inc\" \"PATH\"",
    ".macro get name\n.include name\n.endmacro\nget \"PATH\"",
    ".define get .include\nget .concat(\"PATH\", \"\")",
    ".include .sprintf(\"%s\", \"PATH\")",
    ".linecont +\n.include \\\n\"PATH\"",
    ".feature loose_string_term\n.byte '\"ab'\n.include 'PATH'",
    ".feature missing_char_term\nlda #'\"\n.include \"PATH\"",
    ".feature leading_dot_in_identifiers\n.include \"PATH\"",
    ".feature c_comments\n.include/**/\"PATH\"",
    ".ident(\".include\") \"PATH\"",
    ".macpack private",
  };
  static const char *const useless[] = {
    ".feature leading_dot_in_identifiers\n.ident(.sprintf(\".%s\", \"include\")) \"PATH\"",
    ".macro get word\n.word\n. word \"PATH\"\n.endmacro\nget include",
    ".linecont +\n.inc\\\nlude \"PATH\"",
    ".feature c_comments\n.inc/**/lude \"PATH\"",
    ".define generic private\n.macpack generic",
    ".macro get generic\n.macpack generic\n.endmacro\nget private",
    ".define generic .ident(\"PATH\")\n.macpack generic",
  };
  g_auto (TwScene) scene = tw_scene_new ("");

  tw_rig_write ("../private.mac", SECRET); /* ca65's messages are not understood if their path has a space */
  g_setenv ("CA65_INC", g_get_home_dir (), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_true (check_module (&scene, refused[i], "refused-command"));
  for (gsize i = 0; i < G_N_ELEMENTS (useless); i++)
    g_assert_true (check_module (&scene, useless[i], "assembly"));

  /* ca65 complains of a character that it does not know, and then reads on as if it were a space. */
  for (gunichar gap = 1; gap < 0x800; gap += gap < 0x80 ? 1 : 0x40) {
    g_autoptr (GString) text = g_string_append_unichar (g_string_new (".include"), gap);

    if (gap >= 0x80 || !(g_ascii_isalnum ((char) gap) || gap == '_'))
      g_assert_true (check_module (&scene, g_string_append (text, "\"PATH\"")->str, "refused-command"));
  }
  g_unsetenv ("CA65_INC");
}

static void
test_links (void)
{
  static const char *const linked[] = { "game.json", "tilesets", "modules", "modules/counter-0000000061.s" };

  for (gsize i = 0; i < G_N_ELEMENTS (linked); i++) {
    g_autofree char *line =
        g_strdup_printf ("rm -rf game private && cp -R '%s' game && cp -R game private && rm -r game/%s && ln -s "
                         "\"$PWD/private/%s\" game/%s",
                         TW_SOURCE_DIR "/tests/fixtures/version-3/cave", linked[i], linked[i], linked[i]);

    tw_rig_shell (line);
    if (g_str_has_prefix (linked[i], "modules")) {
      tw_test_cli (1, "import a.twp game", "it is a link");
      tw_test_cli (1, "sync game.twp", "it is a link");
    } else {
      tw_test_cli (0, "import shared.twp game", NULL);
      tw_test_cli (0, "build shared.twp --target easyflash -o shared.crt", "warning");
      tw_rig_shell ("rm shared.twp");
    }
    tw_test_cli (0, "new a.twp", NULL);
    tw_test_cli (1, "export a.twp --format text -o game", "it is a link");
    tw_rig_shell ("rm a.twp && diff -r private '" TW_SOURCE_DIR "/tests/fixtures/version-3/cave'");
  }

  /* The three files of a project that is kept in step, whose folder leads to the user's own. */
  tw_test_cli (0, "new theirs.twp", NULL);
  tw_rig_shell ("cp '" TW_SOURCE_DIR "/tests/fixtures/version-3/cave.twp' theirs.twp.base && ln -s private theirs");
  tw_test_cli (1, "info theirs.twp", "it is a link");
  tw_rig_shell ("diff -r private '" TW_SOURCE_DIR "/tests/fixtures/version-3/cave'");
}

static void
leave_journal (const char *path, const char *before)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, before, -1);
  g_autoptr (GVariant) changes = g_variant_ref_sink (g_variant_new_parsed ("[(%^ay, %s, @ms 'new')]", path, checksum));

  tw_test_save ("game/" TW_JOURNAL_FILE, g_variant_get_data_as_bytes (changes));
}

static void
test_export_journal (void)
{
  static const char *const outside[] = { "../private/a.json", "notes/../../private/a.json", ".git/a.json",
                                         "notes/a.lua" };

  tw_test_cli (0, "new a.twp --template empty", NULL);
  tw_test_cli (0, "export a.twp --format text -o game", NULL);
  tw_rig_write ("private/a.json", "old");
  tw_rig_write ("game/notes/a.json", "edited since");
  for (gsize i = 0; i < G_N_ELEMENTS (outside); i++) {
    leave_journal (outside[i], "old");
    tw_test_cli (1, "import a.twp game", "not the journal of an export");
  }
  tw_rig_shell ("ln -s ../private game/linked");
  leave_journal ("linked/a.json", "old");
  tw_test_cli (1, "import a.twp game", "it is a link");
  assert_holds ("private/a.json", "old");

  leave_journal ("notes/a.json", "old");
  tw_test_cli (0, "import a.twp game", NULL);
  assert_holds ("game/notes/a.json", "edited since");
  leave_journal ("notes/a.json", "edited since");
  tw_test_cli (0, "import a.twp game", NULL);
  assert_holds ("game/notes/a.json", "new");
  assert_holds ("game/" TW_JOURNAL_FILE, NULL);
}

static void
append_number (GString *bytes, guint32 number)
{
  g_string_append_len (bytes, (const char *) &(guint32){ GUINT32_TO_BE (number) }, sizeof number);
}

/* An empty rollback journal that names a private file as its super-journal. */
static void
test_sqlite_journal (void)
{
  static const char magic[] = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
  enum {
    SECTOR = 512,
    PAGE = 4096
  };
  g_autofree char *private = tw_test_path ("private");
  g_autoptr (GBytes) project = NULL;
  GString *journal = g_string_new (magic);
  guint32 sum = 0;

  tw_test_cli (0, "new a.twp --template empty", NULL);
  project = tw_test_load ("a.twp");
  tw_rig_write ("private", "mine");
  append_number (journal, 0); /* pages */
  append_number (journal, 0); /* the seed of their checksums */
  append_number (journal, g_bytes_get_size (project) / PAGE);
  append_number (journal, SECTOR);
  append_number (journal, PAGE);
  while (journal->len < SECTOR)
    append_number (journal, 0);
  for (const char *c = private; *c != '\0'; c++)
    sum += (guint32) *c;
  g_string_append (journal, private);
  append_number (journal, strlen (private));
  append_number (journal, sum);
  tw_test_save ("a.twp-journal", g_string_free_to_bytes (g_string_append (journal, magic)));

  g_auto (TwTestRun) run = { 0 };
  g_autofree char *path = tw_test_path ("a.twp");

  run = tw_test_run (TW_BUILD_DIR "/tilewright-cli", "info", path, NULL);
  assert_holds ("private", "mine");
  tw_assert_contains (run.err, "is not a journal that Tilewright wrote");
  tw_rig_shell ("rm a.twp-journal && mkfifo a.twp-journal");
  tw_test_cli (1, "info a.twp", "is not a journal that Tilewright wrote");
}

/* It tries to stand in for a bundled plug-in too. */
static const char plugin[] = "local tw = tilewright(1)\n"
                             "local function run() error('LUA') end\n"
                             "tw.check { name = 'mine', run = run }\n"
                             "tw.command { name = 'dungeon', title = 'LUA', run = run }\n"
                             "tw.exporter { name = 'balance-report', title = 'LUA', run = run }\n"
                             "tw.importer { name = 'list', title = 'LUA', extensions = { 'list' }, run = run }\n";

static void
plant_programs (void)
{
  static const char *const programs[] = {
    "ca65", "ld65", "x64sc", "git", "hook", ".git/hooks/post-checkout", "a/.git/hooks/pre-commit"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++) {
    g_autofree char *path = tw_test_path (programs[i]);

    tw_rig_write (programs[i], "#!/bin/sh\necho RAN >\"$HOME/my games/ran\"\n");
    g_assert_cmpint (g_chmod (path, 0700), ==, 0);
  }
  tw_rig_write (".git/config", "[core]\nfsmonitor = ./hook\n");
  tw_rig_write ("plugins/theirs.lua", plugin);
  tw_rig_write ("a/plugins/theirs.lua", plugin);
  tw_rig_write ("a.list", "");
  tw_rig_write ("own.lua", "");
  tw_rig_write ("vice", "#!/bin/sh\necho \"$@\" >>\"$0.log\"\n");
  tw_rig_shell ("chmod +x vice");
}

/* Every name would be an option to VICE, and a command to its monitor. */
static void
make_project (void)
{
  static const TwKind kinds[] = { TW_KIND_GAME, TW_KIND_LEVEL, TW_KIND_RECORDING };
  g_autoptr (TwProject) project = tw_sample_load_text (TW_SOURCE_DIR "/tests/fixtures/version-3/cave");
  g_autofree char *path = tw_test_path ("a.twp");

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    TwRecord *record = tw_record_copy (tw_test_nth (project, kinds[i], 0));

    tw_record_set_name (record, "x\n-moncommands RAN");
    tw_sample_put (project, record);
  }
  tw_sample_save (project, path);
}

static void
test_every_command (void)
{
  static const char *const lines[] = {
    "sync a.twp",
    "info a.twp",
    "check a.twp",
    "plugins a.twp",
    "split a.twp",
    "render a.twp --world -o out.png",
    "build a.twp --target d64 -o out.d64 --no-cache",
    "export a.twp --format release --target gmod2 -o release",
    "export a.twp --format balance-report -o out.html",
    "import a.twp a.list",
    "run a.twp",
    "playtest a.twp \"$(printf 'x\\n-moncommands RAN')\"",
    "reach a.twp --to Cave:0,0",
    "script a.twp own.lua",
    "script a.twp dungeon rows=1 columns=2",
    "new b.twp",
  };
  g_autofree char *folder = tw_test_path (NULL), *log = NULL;

  make_project ();
  plant_programs ();
  g_setenv ("TILEWRIGHT_VICE", "./vice", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *script = g_strconcat ("cd \"$1\" && exec \"$0\" ", lines[i], " >&2", NULL);
    g_auto (TwTestRun) run = tw_test_run ("sh", "-c", script, TW_BUILD_DIR "/tilewright-cli", folder, NULL);

    g_test_message ("%s: %d", lines[i], run.status);
    g_assert_cmpint (run.status, <, 2);
    g_assert_null (strstr (run.err, "LUA"));
  }
  assert_holds ("ran", NULL);
  log = tw_rig_read ("vice.log");
  tw_assert_contains (log, "-binarymonitor");
  g_assert_null (strstr (log, "RAN"));
  tw_rig_shell (
      "test -s release/labels/gmod2.lbl && ! grep -vE '^al C:[0-9a-f]{4} [.][A-Za-z0-9_]+$' release/labels/*");

  tw_test_cli (0, "plugins a.twp --allow theirs.lua", NULL);
  tw_test_cli (1, "script a.twp dungeon", "LUA");
}

int
main (int argc, char **argv)
{
  g_unsetenv ("TILEWRIGHT_VICE_OPTIONS");
  tw_test_init (&argc, &argv);
  g_test_add_func ("/strangers/assembly", test_assembly);
  g_test_add_func ("/strangers/links", test_links);
  g_test_add_func ("/strangers/export-journal", test_export_journal);
  g_test_add_func ("/strangers/sqlite-journal", test_sqlite_journal);
  g_test_add_func ("/strangers/every-command", test_every_command);
  return g_test_run ();
}
