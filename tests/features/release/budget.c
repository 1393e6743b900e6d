/* The budget and the exported release, through the command line. */
#include "importers/template.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/release/ballast.h"
#include "tests/support/worlds.h"

#define START "Forest Edge"
#define BUILD "build a.twp --json -o out --target "
#define EXPORT "export a.twp --format release -o "

static TwProject *
save_starter (void)
{
  TwProject *project = tw_template_load ("starter", NULL);
  g_autofree char *path = tw_test_path ("a.twp");

  g_assert_true (tw_project_save_as (project, path, NULL));
  return project;
}

/* The shell script must succeed in the test's folder, and print this. */
static void
assert_shell (const char *script, const char *wanted)
{
  g_autofree char *folder = tw_test_path (".");
  g_autofree char *whole = g_strconcat ("cd \"$0\" && export LC_ALL=C && ", script, NULL);
  g_auto (TwTestRun) run = tw_test_run ("sh", "-c", whole, folder, NULL);
  g_autofree char *output = g_strndup (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpstr (output != NULL ? g_strchomp (output) : "", ==, wanted);
}

static const cJSON *
member (const cJSON *json, const char *name)
{
  return cJSON_GetObjectItemCaseSensitive (json, name);
}

static int
number (const cJSON *json, const char *name)
{
  g_assert_true (cJSON_IsNumber (member (json, name)));
  return member (json, name)->valueint;
}

static gboolean
says (const cJSON *json, const char *name, const char *text)
{
  return g_str_equal (member (json, name)->valuestring, text);
}

static const cJSON *
spaces (const cJSON *build, const char *list)
{
  return member (member (build, "budget"), list);
}

static const cJSON *
area (const cJSON *build, const char *name)
{
  const cJSON *space = spaces (build, "areas")->child;

  while (!says (space, "name", name))
    space = space->next;
  return space;
}

static const cJSON *
part (const cJSON *space, const char *type, const char *name)
{
  for (const cJSON *each = member (space, "parts")->child; each != NULL; each = each->next) {
    if (says (each, "type", type) && says (each, "name", name))
      return each;
  }
  g_error ("There is no %s part \"%s\".", type, name);
}

/* Returns the sum of all parts, once that of those which count is right. */
static int
add_up (const cJSON *space)
{
  int all = 0, counted = 0;

  for (const cJSON *each = member (space, "parts")->child; each != NULL; each = each->next) {
    g_assert_true (g_ascii_isupper (member (each, "name")->valuestring[0]) || !says (each, "type", "engine"));
    if (cJSON_IsNumber (member (each, "address")))
      g_assert_cmpint (number (each, "address"), ==, all);
    all += number (each, "size");
    if (cJSON_IsFalse (member (each, "fixed")) && !says (each, "type", "free"))
      counted += number (each, "size");
  }
  g_assert_cmpint (counted, ==, number (space, "used"));
  g_assert_cmpint (counted + number (space, "free"), ==, number (space, "capacity"));
  return all;
}

static void
test_memory (void)
{
  g_autoptr (TwProject) project = save_starter ();
  g_autoptr (cJSON) build = tw_test_cli_json (0, BUILD "easyflash", NULL);
  const cJSON *start = area (build, START);
  int least = 0;

  g_assert_cmpint (cJSON_GetArraySize (spaces (build, "areas")), ==,
                   tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).length);
  for (const cJSON *space = spaces (build, "areas")->child; space != NULL; space = space->next) {
    g_assert_cmpint (add_up (space), ==, 0x10000);
    g_assert_cmpint (number (space, "free"), >=, least);
    least = number (space, "free");
  }
  g_assert_cmpint (number (part (start, "engine", "Engine core"), "address"), ==, 0x0800);
  g_assert_cmpint (number (part (start, "map", START), "address"), ==,
                   0xcb00); /* for the largest, of 1,280 bytes at most */
  g_assert_cmpint (number (part (start, "engine", "Sprite cache"), "address"), ==, 0xd000);
  part (start, "level", "Duskwood");
  part (start, "engine", "Script machine and dialogue");
  part (start, "saves", "Checkpoints");
  part (start, "saves", "State at the last checkpoint");
  part (start, "music", "The largest song");
  part (start, "sound", "Sound effects");
  part (start, "state", "Flags and variables");
}

/* The blocks of all the files that c1541 lists. */
static int
count_listed_blocks (const char *name)
{
  g_autofree char *path = tw_test_path (name);
  g_auto (TwTestRun) run = tw_test_run ("c1541", "-attach", path, "-list", NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  int blocks = 0;

  for (GStrv line = lines; *line != NULL; line++)
    blocks += strstr (*line, " prg") != NULL ? (int) g_ascii_strtoll (*line, NULL, 10) : 0;
  return blocks;
}

static void
assert_disk (const cJSON *space, const char *image, int blocks)
{
  g_assert_cmpint (add_up (space), ==, blocks);
  g_assert_cmpint (count_listed_blocks (image), ==,
                   blocks - number (space, "free") - number (part (space, "reserved", "Directory"), "size"));
}

static void
test_media (void)
{
  g_autoptr (TwProject) project = save_starter ();
  g_autoptr (cJSON) d64 = tw_test_cli_json (0, BUILD "d64 -o a.d64", NULL);
  g_autoptr (cJSON) d81 = tw_test_cli_json (0, BUILD "d81 -o a.d81", NULL);
  g_autoptr (cJSON) folder = tw_test_cli_json (0, BUILD "files -o folder", NULL);
  g_autoptr (cJSON) gmod2 = tw_test_cli_json (0, BUILD "gmod2", NULL);
  g_autoptr (cJSON) easyflash = tw_test_cli_json (0, BUILD "easyflash", NULL);
  const cJSON *flash = spaces (easyflash, "media")->child;
  const int banks = (number (easyflash, "size") - 64 + 0x2010) / (2 * 0x2010); /* by the CRT's chips */

  assert_disk (spaces (d64, "media")->child, "a.d64", 683);
  assert_disk (spaces (d81, "media")->child, "a.d81", 3200);
  tw_test_assert_json (folder, "budget/media/0/capacity", "null");
  g_assert_cmpint (number (spaces (folder, "media")->child, "used"), ==, number (spaces (d81, "media")->child, "used"));
  g_assert_cmpint (add_up (spaces (gmod2, "media")->child), ==, 512 * 1024);
  g_assert_cmpint (add_up (flash), ==, 1024 * 1024);
  g_assert_cmpint (number (part (flash, "free", "Free"), "first_bank"), ==, banks - 1);
  g_assert_cmpint (number (part (flash, "saves", "Saved games"), "first_bank"), ==, 56);
  g_assert_cmpint (number (part (spaces (d64, "media")->child, "saves", "Saved games"), "size"), ==, 3 * 2 * 4);
  part (flash, "saves", "Saving code");
  part (flash, "front-end", "Loading picture");
  part (flash, "front-end", "Title menu and fades");
  TW_EACH (TwRecord, song, tw_snapshot_list (tw_project_peek (project), TW_KIND_SONG))
    part (flash, "music", song->name);
  g_assert_true (cJSON_Compare (member (area (d64, START), "used"), member (area (gmod2, START), "used"), TRUE));
}

static void
test_sides (void)
{
  g_autoptr (TwProject) project = save_starter ();
  TwLevel *level = tw_record_copy (tw_test_nth (project, TW_KIND_LEVEL, 1));
  g_autoptr (cJSON) cartridge = NULL;
  g_autoptr (cJSON) disks = NULL;
  const cJSON *second;

  level->side = 2;
  tw_test_put (project, level);
  cartridge = tw_test_cli_json (0, BUILD "easyflash", NULL);
  disks = tw_test_cli_json (0, BUILD "d64 -o a.d64", NULL);
  second = spaces (disks, "media")->child->next;
  tw_test_assert_json (second, "name", "\"1541 disk, side 2\"");
  assert_disk (spaces (disks, "media")->child, "a.d64", 683);
  assert_disk (second, "a-2.d64", 683);
  part (second, "level", "Lantern Rock");
  g_assert_cmpint (add_up (area (disks, START)), ==, 0x10000);
  g_assert_cmpint (number (part (area (disks, START), "engine", "Asking for a side"), "size"), ==,
                   number (area (disks, START), "used") - number (area (cartridge, START), "used"));
  g_assert_cmpint (number (area (disks, START), "change"), ==, 0);
  tw_test_cli (0, EXPORT "gold --target d64", NULL);
  assert_shell ("cmp a-2.d64 gold/the-last-lantern-2.d64 && grep -c d64$ gold/SHA256SUMS", "2");
  assert_shell ("grep -A1 -x the-last-lantern-2.d64 gold/README.txt | grep -c 'Side 2\\.'", "1");
}

static void
test_changes (void)
{
  g_autoptr (TwProject) project = save_starter ();
  const TwId module = tw_test_add_ballast (project, TW_BALLAST, 100);
  g_autoptr (cJSON) first = tw_test_cli_json (0, BUILD "easyflash", NULL);
  g_autoptr (cJSON) same = tw_test_cli_json (0, BUILD "easyflash", NULL);
  g_autoptr (cJSON) grown = NULL;
  g_autoptr (cJSON) undone = NULL;

  tw_test_assert_json (first, "budget/areas/0/change", "null");
  tw_test_assert_json (first, "budget/media/0/parts/0/change", "null");
  for (const cJSON *each = member (area (same, START), "parts")->child; each != NULL; each = each->next)
    g_assert_cmpint (number (each, "change"), ==, 0);
  tw_test_assert_json (same, "budget/media/0/change", "0");

  tw_test_set_ballast (project, module, 1334);
  grown = tw_test_cli_json (0, BUILD "gmod2", NULL);
  g_assert_cmpint (number (part (area (grown, START), "module", TW_BALLAST), "change"), ==, 1234);
  g_assert_cmpint (number (area (grown, START), "change"), ==,
                   number (area (grown, START), "used") - number (area (same, START), "used"));
  g_assert_cmpint (number (area (grown, "Old Ruins"), "change"), ==, 0);
  tw_test_assert_json (grown, "budget/media/0/change", "null");

  for (int i = 0; i < 5; i++)
    g_assert_true (tw_project_undo (project, NULL));
  undone = tw_test_cli_json (0, BUILD "easyflash", NULL);
  g_assert_cmpint (number (part (area (undone, START), "module", TW_BALLAST), "size"), ==, 0);
  g_assert_cmpint (number (part (area (undone, START), "module", TW_BALLAST), "change"), ==,
                   -number (part (area (grown, START), "module", TW_BALLAST), "size"));
  g_assert_cmpint (number (spaces (undone, "media")->child, "change"), ==,
                   number (spaces (undone, "media")->child, "used") - number (spaces (same, "media")->child, "used"));
}

static void
test_damaged_history (void)
{
  g_autoptr (TwProject) project = save_starter ();
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ 0 });
  g_autofree char *folder = tw_budget_folder ();
  const TwBudgetSpace *space = build->budget->areas->pdata[0];
  g_autoptr (GDir) slots = NULL;

  tw_budget_remember (build->budget, "a.twp");
  tw_budget_compare (build->budget, "b.twp");
  g_assert_false (space->compared);
  slots = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (slots)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GBytes) whole = tw_test_read (path);
    g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);

    tw_test_write (path, cut);
  }
  tw_budget_compare (build->budget, "a.twp");
  g_assert_false (space->compared);
  tw_budget_remember (build->budget, "./a.twp");
  tw_budget_compare (build->budget, "a.twp");
  g_assert_true (space->compared);
}

/* Builds with that much ballast, and gives what the start area has free. */
static int
free_beside (TwProject *project, TwId module, int size)
{
  g_autoptr (TwBuild) build = NULL;
  int left;

  tw_test_set_ballast (project, module, size);
  build = tw_build (tw_project_peek (project), &(TwBuildOptions){ 0 });
  left = tw_budget_space_left (build->budget->areas->pdata[0]);
  g_assert_cmpint (build->image != NULL, ==, left >= 0);
  return left;
}

/* What the budget calls free is what the build lets an area take. */
static void
assert_one_over (const cJSON *problems)
{
  const char *message = cJSON_GetStringValue (cJSON_GetObjectItem (problems->child, "message"));

  g_assert_cmpint (cJSON_GetArraySize (problems), ==, 1);
  g_assert_true (
      g_regex_match_simple ("^Area \"" START "\" needs \\d+ bytes of memory, 1 more than the \\d+ ", message, 0, 0));
  tw_assert_contains (message, TW_BALLAST);
}

static void
test_exact_fit (void)
{
  g_autoptr (TwProject) project = save_starter ();
  const TwId module = tw_test_add_ballast (project, TW_BALLAST, 1);
  g_autoptr (cJSON) over = NULL;
  int size = 8000;

  tw_test_add_ballast (project, "More", 8000);
  for (int i = 0, left; i < 4 && (left = free_beside (project, module, size)) != 0; i++)
    size += left; /* the relocation tables change a little with it */
  g_assert_cmpint (free_beside (project, module, size), ==, 0);
  g_assert_cmpint (free_beside (project, module, size + 1), ==, -1);
  over = tw_test_cli_json (1, BUILD "d64", "cannot be built");
  tw_test_assert_json (over, "budget/areas/0/name", "\"" START "\"");
  tw_test_assert_json (over, "budget/areas/0/free", "-1");
  tw_test_assert_json (over, "budget/media", "[]");
  assert_one_over (cJSON_GetObjectItem (over, "problems"));
  tw_test_cli (1, EXPORT "gold", "1 more than");
  tw_test_assert_file ("gold", NULL);
}

static void
test_export (void)
{
  g_autoptr (TwProject) project = save_starter ();
  TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
  g_autoptr (cJSON) build = NULL;

  tw_record_set_name (game, "../Jörg's Höhle: 2\n");
  tw_test_put (project, game);
  tw_test_cli (0, EXPORT "'gold master/'", NULL);
  assert_shell (
      "cd gold* && echo * labels/*",
      "README.txt SHA256SUMS files jorgs-hohle-2-easyflash.crt jorgs-hohle-2-gmod2.crt jorgs-hohle-2.d64 "
      "jorgs-hohle-2.d81 labels labels/d64.lbl labels/d81.lbl labels/easyflash.lbl labels/files.lbl labels/gmod2.lbl");
  assert_shell ("cd gold* && find * -type f ! -name SHA256SUMS | sort | xargs sha256sum | diff - SHA256SUMS", "");
  assert_shell ("cut -d' ' -f3 gold*/labels/d64.lbl | sort | uniq -d", "");
  assert_shell ("grep -c -e ' .player_x$' -e ' .load_file$' -e 'C:3f00 .heap_actors_and_fights$' gold*/labels/d64.lbl",
                "3");
  build = tw_test_cli_json (0, BUILD "d64", NULL);
  tw_test_assert_json (build, "budget/media/0/change", "0");
  assert_shell ("cmp out gold*/*.d64", "");

  /* As it is once someone has looked at it, played it and checked it out on Windows. */
  assert_shell (
      "cd gold* && touch .DS_Store files/Thumbs.db && echo >>jorgs-hohle-2.d81 && sed -i 's/$/\\r/' SHA256SUMS", "");
  tw_test_cli (0, EXPORT "'gold master' --target 'gmod2, d64'", NULL);
  assert_shell ("echo gold* gold*/labels/*", "gold master gold master/labels/d64.lbl gold master/labels/gmod2.lbl");
  assert_shell ("cd gold* && ls -A | wc -l", "5");
  assert_shell ("grep -e Höhle -e jorgs gold*/README.txt | tr '\\n' '|'",
                "../Jörg's Höhle: 2|jorgs-hohle-2-gmod2.crt|jorgs-hohle-2.d64|");
}

static void
test_export_refusals (void)
{
  g_autoptr (TwProject) project = save_starter ();
  const char *listing = "find . | sort | cksum";
  g_autofree char *again = g_strconcat (listing, " | diff - before", NULL);
  g_autofree char *before = g_strconcat ("touch before && ", listing, " >before", NULL);

  tw_test_cli (0, EXPORT "gold --target gmod2", NULL);
  assert_shell ("echo mine >gold/labels/notes && mkdir theirs empty && ln -s empty link && "
                "cd theirs && echo theirs >a.d64 && sha256sum a.d64 >SHA256SUMS",
                "");
  assert_shell (before, "");
  tw_test_cli (1, EXPORT "gold --target gmod2", "it holds \"labels/notes\", which no export wrote");
  tw_test_cli (1, EXPORT "theirs --target gmod2", "is not replaced");
  tw_test_cli (1, EXPORT ". --target gmod2", "is not replaced");
  tw_test_cli (1, EXPORT "link --target gmod2", "not a folder");
  tw_test_cli (1, EXPORT "before --target gmod2", "not a folder");
  tw_test_cli (1, EXPORT "no/where --target gmod2", "\"no/where\" cannot be written");
  tw_test_cli (2, EXPORT "a.twp", "is the project itself");
  tw_test_cli (2, EXPORT "new --target d64,tape", "no target \"tape\"");
  tw_test_cli (2, EXPORT "new --target ,", "no target \"\"");
  tw_test_cli (2, "export a.twp --format text -o new --target d64", "--target goes with");
  tw_test_overfill_eeprom (project);
  tw_test_cli (1, EXPORT "new", "cannot be built for gmod2. To export the rest, add --target easyflash,d64,d81,files.");
  assert_shell (again, "");
  tw_test_cli (0, EXPORT "empty --target easyflash", NULL);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/release/budget/memory", test_memory);
  g_test_add_func ("/release/budget/media", test_media);
  g_test_add_func ("/release/budget/sides", test_sides);
  g_test_add_func ("/release/budget/changes", test_changes);
  g_test_add_func ("/release/budget/damaged-history", test_damaged_history);
  g_test_add_func ("/release/budget/exact-fit", test_exact_fit);
  g_test_add_func ("/release/export/folder", test_export);
  g_test_add_func ("/release/export/refusals", test_export_refusals);
  return g_test_run ();
}
