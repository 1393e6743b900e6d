/* What scripts mean, and what is said of those that mean nothing. */
#include "model/script/names.h"
#include "tests/features/language/cast.h"
#include "tests/features/language/fuzz.h"
#include "tests/support/script-generator.h"
#include "tests/support/script-interpreter.h"
#include "tests/support/support.h"

#include <string.h>

#define MANUAL TW_SOURCE_DIR "/docs/scripts.md"

static TwSnapshot *snapshot;

static void
assert_diagnostics (const char *text, const char *expected)
{
  g_autoptr (TwScript) script = tw_script_check (snapshot, text);
  g_autofree char *found = tw_test_list_diagnostics (script);

  if (!g_pattern_match_simple (expected, found)) {
    g_test_message ("%.400s\nexpected: %s\nfound: %.800s", text, expected, found);
    g_test_fail ();
  }
  g_assert_true (script->valid == (*found == '\0'));
}

static TwTestStory *
run (const char *text)
{
  g_autoptr (TwScript) script = tw_script_check (snapshot, text);
  g_autofree char *diagnostics = tw_test_list_diagnostics (script);
  TwTestStory *story = tw_test_story_new ();

  if (!script->valid)
    g_error ("%.2000s\n%s", text, diagnostics);
  story->choice = 1;
  tw_test_story_run (story, script);
  return story;
}

static void
assert_result (const char *statements, int expected)
{
  g_autofree char *text = g_strconcat ("global r\n", statements, NULL);
  g_autoptr (TwTestStory) story = run (text);

  if (tw_test_story_global (story, "r") != expected)
    g_error ("%.400s\ngives %d, not %d", statements, tw_test_story_global (story, "r"), expected);
}

static void
test_results (void)
{
  static const struct {
    const char *text;
    int result;
  } cases[] = {
    { "r = 2 + 3 * 4", 14 },
    { "r = 20 - 5 - 3", 12 },
    { "r = 100 / 5 / 2 * 3 % 7", 2 },
    { "r = -(2 + 3) * -2", 10 },
    { "r = 32767 + 1", -32768 },
    { "r = -32768 / -1", -32768 },
    { "r = 300 * 300", 24464 },
    { "r = -7 / 2 * 10 + -7 % 2", -31 },
    { "r = 7 / r + 9 % r", 9 },
    { "r = (-1 < 1) + (2 <= 2) * 2 + (1 > 2) * 4 + (1 >= 2) * 8 + (1 <> 2) * 16 + (1 = 1) * 32", 51 },
    { "r = not 1 == 2", 1 },
    { "r = 1 or 0 and 0", 1 },
    { "r = not 0 and 0", 0 },
    { "r = 5 and 7", 1 },
    { "r = right + fire", 24 },
    { "r = 10\nr -= 2 + 3\nr += 1", 6 },
    { "function f()\nr += 1\nreturn 1\nend\nvar a = 0 and f() or 1 or f()\na = f and f", 2 },
    { "function f(n)\nr = r * 10 + n\nend\nfunction g(a, b)\nend\ng f(1) + f(2), f(3)", 123 },
    { "r = twice(twice(3)) + 1\nfunction twice x\nreturn x * 2\nend function", 13 },
    { "function f\nstop\nend\nr = 1\nr = 2 + f()\nr = 3", 1 },
    { "if 0\nr = 1\nelse if 2 then\nr = 2\nelse if 3\nr = 3\nelse\nr = 4\nend if", 2 },
    { "var n = 3\nrepeat n\nn += 1\nrepeat 2\nvar k\nk += 1\nr += k\nend\nend", 6 },
    { "while true\nr += 1\nchoose\noption \"a\"\nr = 50\noption \"b\"\nbreak\nend\nend", 1 },
    { "give \"Bread\", 5\ntake \"Bread\"\nvar count = 2\nr = count \"Bread\" * 10 + count", 42 },
    { "give(\"Bread\", 3)\ntake \"Bread\", 9\nset \"Alarm\"\nr = has \"Bread\" + flag(\"Alarm\") * 2", 2 },
    { "VAR Größe = 4\nIf größe > 1\nR = GRÖßE\nEnd", 4 },
    { "\xef\xbb\xbf\tr\xc2\xa0= 1 # one\r\n\r\nset “Alarm”\rr += flag „Alarm“", 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_result (cases[i].text, cases[i].result);
}

static void
test_arguments (void)
{
  static const char *const cases[][2] = {
    { "say \"Keeper\"", "say self, \"Keeper\"\n" },
    { "var n = -3\nsay \"Keeper\", \"{ N } {{#}} \\\"a\\\"\\n“b”\"", "say Keeper, \"-3 {#} \"a\"\n“b”\"\n" },
    { "say(player, \"Hi\")", "say player, \"Hi\"\n" },
    { "hurt self\nshake\nattack", "hurt self, 1\nshake 20\nattack self\n" },
    { "shake (1 + 2) * 3", "shake 9\n" },
    { "face self, left\nanimate self, \"Jump\"", "face self, 1\nanimate self, 2\n" },
    { "shake random 6 + 1", "random 6\nshake 1\n" },
    { "if pressed left + fire or near \"Keeper\", 5\nend", "pressed 20\nnear Keeper, 5\n" },
    { "walk self, x_of player, 1 + near self", "x_of player\nnear self, 2\nwalk self, 0, 1\n" },
    { "var g = spawn \"Guard\", 1, 2 + 3", "spawn Guard, 1, 5\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwTestStory) story = run (cases[i][0]);

    g_assert_cmpstr (story->log->str, ==, cases[i][1]);
  }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "gvie \"Bread\"", "1:1+4 There is no command or function called “gvie”. Did you mean “give”?" },
    { "give \"brass kye\"", "1:6+11 There is no item called “brass kye”. Did you mean “Brass key”?" },
    { "give \"Guard\"", "1:6+7 The actor type “Guard” is not an item." },
    { "set \"Door\u00a0open\"", "1:5+11 * This name has a no-break space. *" },
    { "hide spawn \"Guard\", 1, 2", "1:12+7 As an argument, “spawn” needs brackets round its own." },
    { "give Bread", "1:6+5 “give” needs an item in quotes here. Write: give item, [amount]" },
    { "give 'Bread'", "1:6+1 Names and texts go in double quotes." },
    { "give \"Bread\" 2", "1:14+1 Expected a comma, not “2”." },
    { "set \"Alarm\", 1", "1:12+1 This is more than “set” takes. Write: set flag" },
    { "hide \"Guard\"", "1:6+7 There is no actor called “Guard”. That is an actor type: *" },
    { "open \"Lever\"", "1:6+7 More than one object is called “Lever”. *\"Lever@000000001a\" for the first." },
    { "open \"Lever@000000001b\"", "" },
    { "walk self, 3", "1:13+1 “walk” needs a number here. Write: walk who, x, y" },
    { "face self, up", "1:12+2 “face” needs left or right here. Write: face who, side" },
    { "hurt self, 256", "1:12+3 “amount” must be from 0 to 255." },
    { "wait 32768\nwait 1.5\nwait 3x",
      "1:6+5 Numbers go from -32768 to 32767.\n2:7+1 Numbers are whole*\n3:6+2 “3x”*" },
    { "say \"é\tñ é\"", "1:6+1 *é*\n1:8+1 *ñ*." },
    { "say \"a {b} {1 + 2}\"", "1:8+3 There is no variable called “b”. Declare*\n1:12+1 Only a variable*" },
    { "say \"Hello\nstop", "1:5+6 The closing quote is missing. It must be on the same line." },
    { "say Hello there", "1:5+5 “say” needs a text in quotes here. Write: say [speaker], text" },
    { "say \"Keeper\" \"Hello\"", "1:14+7 Expected a comma, not something in quotes." },
    { "var visits\nvistis = 1", "2:1+6 There is no variable called “vistis”. Did you mean “visits”?" },
    { "if 1\nvar a\nend\nwait a", "4:6+1 “a” is known only in the block where*" },
    { "var a\nfunction f\nwait a\nend", "3:6+1 “a” is known only in the block where*" },
    { "var a\nvar a\nvar left", "2:5+1 There is already a variable called “a”.\n3:5+4 “left” is a word of*" },
    { "global a = 1", "1:10+1 A global is 0 when the game starts*" },
    { "if 1 < 2 < 3\nend", "1:10+1 Compare two values at a time, as in “a < b and b < c”." },
    { "if 1 && 2\nelif 3\nend", "1:6+2 Write “and” in place of “&&”.\n2:1+4 *Did you mean “else if”?" },
    { "if open \"Tower door\"\nend", "1:4+4 “open” is a command, and gives no value. Did you mean “is_open”?" },
    { "has \"Bread\"", "1:1+3 “has” only gives a value*" },
    { "wait (1 / 0", "1:11+1 This divides by zero.\n1:12+1 Expected “)” before the end of the line." },
    { "while 1\n  if 2\n    stop\nend", "2:3+2 This “if” has no “end”." },
    { "if 1\nfunction f\nend", "1:1+2 This “if” has no “end” before the next function." },
    { "end\nelse\noption \"a\"\nbreak\nreturn", "1:1+3 *\n2:1+4 *\n3:1+6 *\n4:1+5 *\n5:1+6 *“stop”." },
    { "choose\nend", "1:1+6 A “choose” needs at least one “option”." },
    { "choose\nstop\noption \"\"\nend", "2:1+4 The first line of*\n3:8+2 An option needs a text." },
    { "var n\nchoose\noption \"A number takes six of its room: {n}\"\nend",
      "3:8+37 * 36 characters, and this one takes 38." },
    { "function f(a)\nend\nf 1, 2", "3:1+1 “f” takes 1 argument, not 2." },
    { "function f\ng\nend\nfunction g\nf\nend", "5:1+1 This makes “f” call itself, *" },
    { "function say\nend\nfunction f\nend\nfunction f\nend", "1:10+3 *command*\n5:10+1 *function called “f”." },
    { "stop\xe2\x80\x8b", "1:5+1 Expected the end of the line, not the invisible character U+200B." },
    { "stop\nsay \"\xe9\"", "2:6+1 This is not UTF-8 text." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_diagnostics (cases[i][0], cases[i][1]);
}

static void
test_problems (void)
{
  g_autoptr (TwScript) script = tw_script_check (snapshot, "stop\n  say \"ü\"");
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  const TwProblem *problem;

  tw_script_report (script, tw_snapshot_find (snapshot, TW_KIND_SCRIPT, "Ending"), problems);
  g_assert_cmpuint (problems->len, ==, 1);
  problem = problems->pdata[0];
  g_assert_cmpstr (problem->where, ==, "script \"Ending\", line 2, column 8");
  g_assert_cmpstr (problem->code, ==, "missing-character");
  g_assert_true (problem->line == 2 && problem->column == 8 && problem->severity == TW_SEVERITY_ERROR);
}

/* A "%" in `middle` becomes its number. */
static char *
repeated (const char *start, const char *middle, int count, const char *end)
{
  g_auto (GStrv) parts = g_strsplit (middle, "%", 2);
  GString *text = g_string_new (start);

  for (int i = 0; i < count; i++) {
    g_string_append (text, parts[0]);
    if (parts[1] != NULL)
      g_string_append_printf (text, "%d%s", i, parts[1]);
  }
  return g_string_free (g_string_append (text, end), FALSE);
}

static void
test_limits (void)
{
  static const struct {
    const char *start, *middle;
    int count;
    const char *end, *expected;
  } cases[] = {
    { "var a = ", "(", 200000, "", "1:42+1 Blocks and brackets can be nested at most 32 deep." },
    { "var a = ", "-", 32, "player", "1:47+1 *nested*" },
    { "var a = ", "-", 31, "player", "" },
    { "var a = ", "not ", 30000, "1", "1:141+3 *nested at most 32 deep." },
    { "var a = ", "health ", 30000, "self", "1:240+6 *nested at most 32 deep." },
    { "", "if 1\n", 40000, "", "33:5+1 *nested at most 32 deep." },
    { "", "choose\noption \"a\"\n", 10000, "", "65:7+1 *nested at most 32 deep." },
    { "", "var a%\n", 32, "", "" },
    { "", "var a%\n", 33, "", "33:5+3 *at most 32 variables*" },
    { "", "function f%\nend\n", 255, "", "" },
    { "", "function f%\nend\n", 256, "", "511:10+4 A script can have at most 255 functions." },
    { "choose\n", "option \"%\"\n", 17, "end", "18:1+6 A “choose” can have at most 16 options." },
    { "", "what\n", 5000, "", "*\n100:1+4 There is no*\n101:1+4 After 100 errors, the rest is not checked." },
    { "", "#", TW_MAX_SOURCE_BYTES + 1, "", "1:1+1 A script can have at most 256 KB." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = repeated (cases[i].start, cases[i].middle, cases[i].count, cases[i].end);

    assert_diagnostics (text, cases[i].expected);
  }
}

static void
test_long_chains (void)
{
  g_autofree char *sum = repeated ("r = 0", "+1", 100000, ""), *any = repeated ("r = 0", " or 0", 40000, " or 1");
  g_autofree char *arms = repeated ("r = 9000\nif 0\n", "else if r = %\n", 9000, "else\nr = 1\nend");

  assert_result (sum, 100000 - 2 * 65536);
  assert_result (any, 1);
  assert_result (arms, 1);
}

static void
test_generated (void)
{
  g_autoptr (GHashTable) sums = g_hash_table_new (NULL, NULL);
  guint waiting = 0;

  for (guint32 seed = 0; seed < 300; seed++) {
    g_autofree char *text = tw_test_generate_script (snapshot, seed);
    g_autoptr (TwTestStory) story = run (text);

    g_hash_table_add (sums, GINT_TO_POINTER (tw_test_story_global (story, "sum")));
    waiting += story->ticks > 0;
    LLVMFuzzerTestOneInput ((const guint8 *) text, strlen (text));
  }
  g_assert_cmpuint (g_hash_table_size (sums), >, 200);
  g_assert_cmpuint (waiting, >, 50);
}

static char *
read_manual (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (MANUAL, &text, NULL, NULL));
  return text;
}

/* The manual's blocks of the language "script". */
static GPtrArray *
read_examples (void)
{
  g_autofree char *manual = read_manual ();
  g_auto (GStrv) pieces = g_strsplit (manual, "```", -1);
  GPtrArray *examples = g_ptr_array_new_with_free_func (g_free);

  for (char **piece = pieces; *piece != NULL; piece++) {
    if (g_str_has_prefix (*piece, "script\n"))
      g_ptr_array_add (examples, g_strdup (strchr (*piece, '\n') + 1));
  }
  g_assert_cmpuint (examples->len, >, 3);
  return examples;
}

static void
append_row (GString *table, const TwScriptCommand *command)
{
  g_autofree char *usage = tw_script_command_usage (command);

  g_string_append_printf (table, "| `%s` | %s", usage, command->help);
  for (const TwScriptParameter *parameter = command->parameters; parameter->name != NULL; parameter++) {
    if (parameter->fallback != NULL)
      g_string_append_printf (table, " Left out, *%s* is %s.", parameter->name, parameter->fallback);
  }
  g_string_append (table, " |\n");
}

static void
test_manual (void)
{
  g_autoptr (GPtrArray) examples = read_examples ();
  g_autofree char *manual = read_manual ();
  g_autoptr (GString) tables = g_string_new (NULL);

  for (guint i = 0; i < examples->len; i++)
    assert_diagnostics (examples->pdata[i], "");
  for (int gives = 0; gives < 2; gives++) {
    g_string_append (tables, gives ? "\n| Value | Is |\n|---|---|\n" : "| Command | Does |\n|---|---|\n");
    for (guint i = 0; i < TW_N_SCRIPT_COMMANDS; i++) {
      if ((tw_script_commands[i].role == TW_ROLE_GIVES) == gives)
        append_row (tables, &tw_script_commands[i]);
    }
  }
  if (strstr (manual, g_string_append (tables, "\n")->str) == NULL)
    g_error ("docs/scripts.md must have these tables:\n%s", tables->str);
}

/* Cuts a stretch out of the text, and may put a piece of an example or any byte in its place. */
static void
mutate (GString *text, const GPtrArray *examples, GRand *rand)
{
  const char *other = examples->pdata[g_rand_int_range (rand, 0, (int) examples->len)];
  const int at = g_rand_int_range (rand, 0, (int) text->len + 1), cut = g_rand_int_range (rand, 0, 12);
  g_autofree char *piece =
      g_strndup (other + g_rand_int_range (rand, 0, (int) strlen (other)), g_rand_int_range (rand, 0, 16));

  g_string_erase (text, at, MIN (cut, (int) text->len - at));
  if (g_rand_int_range (rand, 0, 8) == 0)
    g_string_insert_c (text, at, (char) g_rand_int_range (rand, 1, 256));
  else
    g_string_insert (text, at, piece);
}

static void
test_mutations (void)
{
  g_autoptr (GPtrArray) examples = read_examples ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2000; i++) {
    g_autoptr (GString) text = g_string_new (examples->pdata[i % examples->len]);

    for (int left = g_rand_int_range (rand, 1, 5); left > 0; left--)
      mutate (text, examples, rand);
    LLVMFuzzerTestOneInput ((const guint8 *) text->str, text->len);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (TwProject) project = NULL;

  tw_test_init (&argc, &argv);
  project = tw_test_cast_new ();
  snapshot = tw_project_peek (project);
  g_test_add_func ("/language/results", test_results);
  g_test_add_func ("/language/arguments", test_arguments);
  g_test_add_func ("/language/errors", test_errors);
  g_test_add_func ("/language/problems", test_problems);
  g_test_add_func ("/language/limits", test_limits);
  g_test_add_func ("/language/long-chains", test_long_chains);
  g_test_add_func ("/language/generated", test_generated);
  g_test_add_func ("/language/mutations", test_mutations);
  g_test_add_func ("/language/manual", test_manual);
  return g_test_run ();
}
