/* The bytecode compiler and the script machine, against the reference interpreter. */
#include "exporters/link/link.h"
#include "tests/c64runtime/scripted.h"
#include "tests/support/script-generator.h"
#include "tests/support/script-interpreter.h"

#define SEEDS 150

static int
run_to_end (TwMachine *machine)
{
  int ticks = 0;

  for (; cells_used (machine) > 0; ticks++) {
    g_assert_cmpint (ticks, <, 100000);
    tw_machine_call (machine, "tick_scripts", 0, 0, 0);
  }
  return ticks;
}

/* With `fault`, the machine's multiplication is a bit short. */
static gboolean
agrees (Scene *s, const char *text, gboolean fault)
{
  const TwId id = add_named_script (s, "Generated", text);
  g_autoptr (TwTestStory) story = tw_test_story_new ();
  g_autoptr (TwScript) script = tw_script_check (tw_test_snapshot (s->world), text);
  TwMachine *machine;
  gboolean same;

  if (!script->valid)
    g_error ("%s", g_array_index (script->diagnostics, TwDiagnostic, 0).message);
  tw_test_story_run (story, script);
  set_entry_script (s, s->area, id);
  machine = begin (s);
  if (fault)
    tw_machine_at (machine, "op_multiply")[1]--;
  same = run_to_end (machine) > (int) story->ticks;
  for (guint i = 0; i < script->globals->len; i++)
    same &= global (machine, script->globals->pdata[i]) == tw_test_story_global (story, script->globals->pdata[i]);
  TW_EACH (TwRecord, flag, tw_snapshot_list (machine->snapshot, TW_KIND_FLAG))
    same &= is_on (machine, TW_KIND_FLAG, flag->id) == tw_test_story_state (story, flag);
  TW_EACH (TwRecord, item, tw_snapshot_list (machine->snapshot, TW_KIND_ACTOR_TYPE))
    same &= variable (machine, item) == tw_test_story_state (story, item);
  tw_test_delete (s->world->project, TW_KIND_SCRIPT, id);
  return same;
}

static void
test_generated (Scene *s, gconstpointer data)
{
  const guint32 seeds = g_test_thorough () ? 20 * SEEDS : SEEDS;
  int caught = 0;

  add_flag (s, "Alarm");
  add_flag (s, "Dusk");
  add_item (s, "Key");
  add_item (s, "Bread");
  for (guint32 seed = 0; seed < seeds; seed++) {
    g_autofree char *text = tw_test_generate_script (tw_test_snapshot (s->world), seed);

    if (!agrees (s, text, FALSE))
      g_error ("seed %u differs:\n%s", seed, text);
    if (seed < 10)
      caught += !agrees (s, text, TRUE);
  }
  g_assert_cmpint (caught, >=, 5);
}

static void
test_extremes (Scene *s, gconstpointer data)
{
  static const char *const operators[] = { "+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "and", "or" };
  static const int numbers[] = { -32768, -32767, -256, -255, -7, -1, 0, 1, 2, 31, 32, 255, 256, 32767 };

  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++) {
    g_autoptr (GString) text = g_string_new ("global sum, y\n");

    for (gsize j = 0; j < G_N_ELEMENTS (numbers) * G_N_ELEMENTS (numbers); j++)
      g_string_append_printf (text, "y = %d\nsum = sum * 31 + ((%d) %s y)\n", numbers[j % G_N_ELEMENTS (numbers)],
                              numbers[j / G_N_ELEMENTS (numbers)], operators[i]);
    g_assert_true (agrees (s, text->str, FALSE));
  }
}

static void
test_wait (Scene *s, gconstpointer data)
{
  static const int frames[] = { -5, 0, 1, 2, 3, 255, 256, 257, 512, 32767 };

  for (gsize i = 0; i < G_N_ELEMENTS (frames); i++) {
    g_autofree char *text = g_strdup_printf ("a = %d\nwait a", frames[i]);

    g_assert_cmpint (run_to_end (enter (s, text, 0)), ==, 1 + (MAX (frames[i], 0) + 1) / 2);
  }
}

/* Loops, calls that multiply, and scripts that start themselves all leave the game its turn. */
static void
test_endless (Scene *s, gconstpointer data)
{
  g_autoptr (GString) calls = g_string_new ("f0\nfunction f24()\nend\n");

  g_assert_cmpint (global (enter (s, "while true\na += 1\nend", 6), "a"), ==, 3 * 8);
  for (int i = 0; i < 24; i++)
    g_string_append_printf (calls, "function f%d()\nf%d\nf%d\nend\n", i, i + 1, i + 1);
  g_assert_cmpint (cells_used (enter (s, calls->str, 6)), >, 0);

  set_entry_script (s, s->area, add_named_script (s, "Again", "global a\na += 1\nrun \"Again\""));
  play (begin (s), 0, 20);
  g_assert_cmpint (global (s->machine, "a"), ==, 10);
}

/* Each waits for room, and none is lost or mixed up with another. */
static void
test_crowd (Scene *s, gconstpointer data)
{
  add_named_script (s, "Worker",
                    "global a, b, c, d\na += 1\nvar own = a\nc += 1\nif c > d\nd = c\nend\n"
                    "wait 40 + own * 7 % 31\nb += own\nc -= 1");
  run_to_end (enter (s, "repeat 100\nrun \"Worker\"\nend", 0));
  g_assert_cmpint (global (s->machine, "b"), ==, 5050);
  g_assert_cmpint (global (s->machine, "d"), ==, 19);
}

/* Upwards, as the engine does; here into the part of the map's memory that the hall leaves. */
static void
move_script (TwMachine *machine, int shift)
{
  const TwCompiledResource *resource = machine->game->resources->pdata[0];
  guint8 *low = tw_machine_at (machine, "resource_low") + resource->file_number;
  guint8 *high = tw_machine_at (machine, "resource_high") + resource->file_number;
  const int size = (int) g_bytes_get_size (resource->file), from = *high << 8 | *low;

  g_assert_cmpuint (machine->game->resources->len, ==, 1);
  g_assert_cmpint (size, <=, shift);
  tw_machine_call (machine, "flush_cache", 0, 0, 0);
  tw_put_word (tw_machine_at (machine, "block_start"), from);
  tw_put_word (tw_machine_at (machine, "block_size"), size);
  tw_put_word (tw_machine_at (machine, "block_shift"), shift);
  *low = (guint8) (from + shift);
  *high = (guint8) ((from + shift) >> 8);
  tw_machine_call (machine, "move_resource", 0, 0, 0);
  memset (&machine->cpu->memory[from], G_MAXUINT8, size);
}

static gboolean
panel_shows (const TwMachine *machine, const char *words)
{
  char row[C64_PANEL_COLUMNS + 1] = { 0 };

  for (int i = 0; i < C64_PANEL_COLUMNS; i++)
    row[i] = (char) (machine->cpu->memory[C64_PANEL_START + 22 * 40 + i] + C64_FONT_FIRST);
  return strstr (row, words) != NULL;
}

static void
press_fire (TwMachine *machine)
{
  machine->cpu->memory[0xdc00] = (guint8) ~FIRE;
  play (machine, 0, 2);
  machine->cpu->memory[0xdc00] = G_MAXUINT8;
  play (machine, 0, 40);
}

static void
test_moved (Scene *s, gconstpointer data)
{
  TwMachine *machine = enter (s,
                              "function talk(n)\nwait 10\nsay \"One\\nTwo\\nPage {n} here\"\nreturn n\nend\n"
                              "a = 100 + talk(23)\nchoose\noption \"Take {a}\"\nb = 1\noption \"No\"\nb = 2\nend",
                              4);

  move_script (machine, 0x701);
  play (machine, 0, 40);
  g_assert_true (panel_shows (machine, "One"));
  move_script (machine, 0x233);
  press_fire (machine);
  g_assert_true (panel_shows (machine, "Page 23 here"));
  move_script (machine, 0x2f0);
  press_fire (machine);
  g_assert_true (panel_shows (machine, "Take 123"));
  press_fire (machine);
  g_assert_cmpint (global (machine, "b"), ==, 1);
  g_assert_cmpint (cells_used (machine), ==, 0);
}

static guint
tick_cycles (Scene *s, const char *text)
{
  return tw_machine_call (enter (s, text, 4), "tick_scripts", 0, 0, 0);
}

/* docs/performance.md has these figures. Crossing a page adds a cycle here and there. */
static void
test_cost (Scene *s, gconstpointer data)
{
  guint idle, sleeping, polling, counting;

  add_flag (s, "Alarm");
  idle = tick_cycles (s, "a = 1");
  sleeping = tick_cycles (s, "wait 100");
  polling = tick_cycles (s, "wait until flag \"Alarm\"");
  counting = tick_cycles (s, "while true\na += 1\nend");
  g_test_message ("idling %u, sleeping %u, polling %u, counting %u", idle, sleeping, polling, counting);
  g_assert_cmpuint (idle, <=, 32);
  g_assert_cmpuint (sleeping, <=, 200);
  g_assert_cmpuint (polling, <=, 950);
  g_assert_cmpuint (counting, <=, 8200);
}

static char *
nest_calls (int depth)
{
  GString *text = g_string_new ("wait 1\n  a = f1()\n");

  for (int i = 1; i < depth; i++)
    g_string_append_printf (text, "function f%d()\nreturn f%d()\nend\n", i, i + 1);
  g_string_append_printf (text, "function f%d()\nreturn 7\nend\n", depth);
  return g_string_free (text, FALSE);
}

static void
test_depth (Scene *s, gconstpointer data)
{
  g_autofree char *deepest = nest_calls (C64_SCRIPT_STACK - 1);
  g_autofree char *too_deep = nest_calls (C64_SCRIPT_STACK);
  g_autoptr (GPtrArray) problems = NULL;
  const TwProblem *problem;

  run_to_end (enter (s, deepest, 0));
  g_assert_cmpint (global (s->machine, "a"), ==, 7);
  set_entry_script (s, s->area, add_script (s, too_deep));
  problems = find_problems (s);
  problem = tw_test_find_problem (problems, "script-too-deep");
  g_assert_cmpint (problem->severity, ==, TW_SEVERITY_ERROR);
  g_assert_cmpint (problem->line, ==, 3);
  g_assert_cmpint (problem->column, ==, 7);
}

static void
assert_problem (Scene *s, TwSeverity severity, int line)
{
  g_autoptr (GPtrArray) problems = find_problems (s);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpint (((TwProblem *) problems->pdata[0])->severity, ==, severity);
  g_assert_cmpint (((TwProblem *) problems->pdata[0])->line, ==, line);
}

static void
test_problems (Scene *s, gconstpointer data)
{
  static const char *const faulty[] = { "wait 1\nset \"Missing\"", "wait 1\ngo \"Hall\", 80, 3" };

  for (gsize i = 0; i < G_N_ELEMENTS (faulty); i++) {
    const TwId script = add_named_script (s, "Faulty", faulty[i]);

    set_entry_script (s, s->area, TW_ID_NONE);
    assert_problem (s, TW_SEVERITY_WARNING, 2);
    g_assert_cmpint (begin (s)->game->features & C64_FEATURE_SCRIPTS, ==, 0);
    set_entry_script (s, s->area, script);
    assert_problem (s, TW_SEVERITY_ERROR, 2);
    tw_test_delete (s->world->project, TW_KIND_SCRIPT, script);
    assert_problem (s, TW_SEVERITY_WARNING, 0);
  }
}

static void
test_too_large (Scene *s, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new ("global a\nwhile a\n");
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (GArray) summary = tw_build_files_new ();
  g_autoptr (TwCompiledGame) game = NULL;

  while (text->len < TW_MAX_SOURCE_BYTES / 2)
    g_string_append (text, "a=a*999\n");
  set_entry_script (s, s->area, add_named_script (s, "Epic", g_string_append (text, "end")->str));
  game = tw_compile (tw_test_snapshot (s->world), s->area, (TwPoint){ 5, 9 }, problems);
  g_assert_null (tw_link (game, &(TwBuildOptions){ 0 }, summary, problems));
  g_assert_nonnull (strstr (tw_test_find_problem (problems, "area-out-of-memory")->message, "Epic"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/script-machine/generated", test_generated);
  ADD_SCENE ("/script-machine/extremes", test_extremes);
  ADD_SCENE ("/script-machine/wait", test_wait);
  ADD_SCENE ("/script-machine/endless", test_endless);
  ADD_SCENE ("/script-machine/crowd", test_crowd);
  ADD_SCENE ("/script-machine/moved", test_moved);
  ADD_SCENE ("/script-machine/cost", test_cost);
  ADD_SCENE ("/script-machine/depth", test_depth);
  ADD_SCENE ("/script-machine/problems", test_problems);
  ADD_SCENE ("/script-machine/too-large", test_too_large);
  return g_test_run ();
}
