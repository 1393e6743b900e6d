/* Breakpoints and steps on our own core. The stepper is shown only what it asks to see, as in VICE. */
#include "exporters/debug/stepper.h"
#include "model/script/lines.h"
#include "tests/c64runtime/scripted.h"
#include "tests/features/debug/describe.h"
#include "tests/support/script-generator.h"

#define TURNS 60

typedef struct {
  TwStepper *stepper;
  guint16 step, ended;
  const char *orders; /* a letter for each stop: continue, into, over, up, any. The last one repeats. */
  gboolean lines_only;
  GString *log;
  TwScriptStop *last;
} Trace;

static gboolean
is_watched (const Trace *trace, const TwMachine *machine, gboolean ends)
{
  g_autoptr (GArray) watches = tw_stepper_list_watches (trace->stepper);
  const guint running = tw_machine_byte (machine, "script_running");

  for (guint i = 0; i < watches->len; i++) {
    const TwWatch *watch = &g_array_index (watches, TwWatch, i);
    const guint start = tw_machine_at (machine, "resource_low")[watch->file] |
                        tw_machine_at (machine, "resource_high")[watch->file] << 8;

    if (ends ? watch->kind == TW_WATCH_ENDS && running <= watch->cell
             : watch->kind == TW_WATCH_STEPS || (watch->kind == TW_WATCH_COROUTINE && running == watch->cell) ||
                   (watch->kind == TW_WATCH_PLACE && tw_machine_word (machine, "next_byte") == start + watch->offset))
      return TRUE;
  }
  return FALSE;
}

static void
note_stop (Trace *trace, TwScriptStop *stop)
{
  static const char letters[] = {
    [TW_STEP_NONE] = 'c', [TW_STEP_INTO] = 'i', [TW_STEP_OVER] = 'o', [TW_STEP_OUT] = 'u', [TW_STEP_ANY] = 'a', 0
  };
  g_autofree char *text =
      trace->lines_only ? g_strdup_printf ("%d", tw_script_stop_get_frame (stop, 0)->line) : describe_stop (stop);

  g_string_append_printf (trace->log, "%s%s", trace->log->len > 0 ? ", " : "", text);
  g_clear_pointer (&trace->last, tw_script_stop_unref);
  trace->last = stop;
  tw_stepper_go (trace->stepper, (TwStep) (strchr (letters, *trace->orders) - letters));
  trace->orders += trace->orders[1] != '\0';
}

static void
observe (TwMachine *machine, gpointer data)
{
  Trace *trace = data;
  const TwGameMemory memory = tw_game_memory_of_cpu (machine->cpu);
  g_autoptr (GError) error = NULL;
  TwScriptStop *stop = NULL;

  if (machine->cpu->pc == trace->ended && is_watched (trace, machine, TRUE))
    tw_stepper_see_end (trace->stepper, &memory, &error);
  if (machine->cpu->pc == trace->step && is_watched (trace, machine, FALSE))
    stop = tw_stepper_see_step (trace->stepper, &memory, &error);
  if (error != NULL)
    g_string_append (trace->log, error->message);
  if (stop != NULL)
    note_stop (trace, stop);
}

/* `lines` are the breakpoints, and end with 0. */
static Trace *
trace_new (Scene *s, TwId script, const int *lines, const char *orders)
{
  TwMachine *machine = begin (s);
  g_autoptr (GArray) breakpoints = tw_breakpoints_new ();
  Trace *trace = g_new (Trace, 1);

  *trace = (Trace){ tw_stepper_new (machine->game), tw_engine_address ("script_step"),
                    tw_engine_address ("script_ended"), orders, .log = g_string_new (NULL) };
  for (; *lines != 0; lines++)
    tw_breakpoints_toggle (breakpoints, tw_snapshot_get (machine->snapshot, TW_KIND_SCRIPT, script), *lines);
  tw_stepper_set_breakpoints (trace->stepper, breakpoints);
  machine->observe = observe;
  machine->observer_data = trace;
  return trace;
}

static void
trace_free (Trace *trace)
{
  tw_stepper_free (trace->stepper);
  g_string_free (trace->log, TRUE);
  g_clear_pointer (&trace->last, tw_script_stop_unref);
  g_free (trace);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trace, trace_free)

#define LINES(...) ((const int[]){ __VA_ARGS__, 0 })

static TwId
on_entry (Scene *s, const char *text)
{
  const TwId script = add_named_script (s, "Entry", text);

  set_entry_script (s, s->area, script);
  return script;
}

static void
assert_lines (Scene *s, TwId script, const int *lines, const char *orders, const char *expected)
{
  g_autoptr (Trace) trace = trace_new (s, script, lines, orders);

  trace->lines_only = TRUE;
  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==, expected);
  g_assert_cmpint (tw_stepper_get_step (trace->stepper), ==, TW_STEP_NONE);
}

static const char calls[] = "global total, unused\n"   /* 1 */
                            "function twice(n)\n"      /* 2 */
                            "  wait 2\n"               /* 3 */
                            "  return n * 2\n"         /* 4 */
                            "end\n"                    /* 5 */
                            "function mix(a, b)\n"     /* 6 */
                            "  var c = a + twice(b)\n" /* 7 */
                            "  return c\n"             /* 8 */
                            "end\n"                    /* 9 */
                            "var x = -300\n"           /* 10 */
                            "total = 1 + mix(x, 7)\n"  /* 11 */
                            "x = 0\n";                 /* 12 */

static void
test_values (Scene *s, gconstpointer data)
{
  g_autoptr (Trace) trace = trace_new (s, on_entry (s, calls), LINES (4, 10, 12), "c");

  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==,
                   "10 | total=0 unused=0, twice:4 n=7 < mix:7 a=-300 b=7 < 11 x=-300 | total=0 unused=0, "
                   "12 x=-300 | total=-285 unused=0");
}

static void
test_scopes (Scene *s, gconstpointer data)
{
  const TwId script = on_entry (s, "var a = 1\nrepeat 1\n  var b = 2\n  b = 3\nend\nvar c = 4\nc = 5");
  g_autoptr (Trace) trace = trace_new (s, script, LINES (1), "i");

  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==, "1, 2 a=1, 3 a=1, 4 a=1 b=2, 6 a=1, 7 a=1 c=4");
}

static void
test_steps (Scene *s, gconstpointer data)
{
  const TwId script = on_entry (s, calls);

  assert_lines (s, script, LINES (10), "i", "10, 11, 7, 3, 4, 8, 12");
  assert_lines (s, script, LINES (10), "o", "10, 11, 12");
  assert_lines (s, script, LINES (3), "u", "3, 8, 12");
  assert_lines (s, script, LINES (7), "o", "7, 8, 12");
  assert_lines (s, script, LINES (4, 11), "oc", "11, 4");
}

static void
test_blocks (Scene *s, gconstpointer data)
{
  const TwId script = on_entry (s, "function unused()\n" /* 1 */
                                   "  wait 1\n"          /* 2 */
                                   "end\n"               /* 3 */
                                   "var n = 0\n"         /* 4 */
                                   "while true\n"        /* 5 */
                                   "  if n = 0\n"        /* 6 */
                                   "    n = 1\n"         /* 7 */
                                   "  else if n = 1\n"   /* 8 */
                                   "    # then\n"        /* 9 */
                                   "    n = 2\n"         /* 10 */
                                   "  else\n"            /* 11 */
                                   "    break\n"         /* 12 */
                                   "  end\n"             /* 13 */
                                   "end\n"               /* 14 */
                                   "while n > 0\n"       /* 15 */
                                   "  n -= 1\n"          /* 16 */
                                   "end\n");             /* 17 */

  assert_lines (s, script, LINES (4), "o", "4, 6, 7, 6, 8, 10, 6, 8, 12, 15, 16, 15, 16, 15");
  assert_lines (s, script, LINES (9, 11), "c", "10, 12");
  assert_lines (s, script, LINES (5), "c", "6, 6, 6");
  assert_lines (s, script, LINES (1, 2, 3, 17, 99), "c", "");
}

static void
test_choice (Scene *s, gconstpointer data)
{
  const TwId script =
      on_entry (s, "var n = 3\nchoose\noption \"A {n}\"\n  n = 8\noption \"B\"\n  n = 9\nend\nsay \"{n}\"\nn = 0");
  g_autoptr (Trace) trace = trace_new (s, script, LINES (2), "o");

  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==, "2 n=3");
  for (int i = 0; i < 4 * TURNS; i++)
    tw_machine_frame (s->machine, i % 12 < 6 ? C64_JOY_FIRE : 0);
  g_assert_cmpstr (trace->log->str, ==, "2 n=3, 4 n=3, 8 n=8, 9 n=8");
}

/* Each of these goes back to its first instruction in every tick. */
static void
test_waits (Scene *s, gconstpointer data)
{
  const TwId script =
      on_entry (s, "global ticks\nrepeat 2\n  ticks = 0\n  wait until ticks > 3\nend\nfade_out\nticks = 0");

  set_game_scripts (s, TW_ID_NONE, add_named_script (s, "Tick", "global ticks\nticks += 1"));
  assert_lines (s, script, LINES (4, 6), "c", "4, 4, 6");
  assert_lines (s, script, LINES (3), "o", "3, 4, 3, 4, 6, 7");
}

/* Three run the same script. The first ends while the second is stepped, which moves it to the first's cells. */
static void
test_one_of_several (Scene *s, gconstpointer data)
{
  const TwId worker = add_named_script (
      s, "Worker", "global made\nmade += 1\nvar me = made\nif me = 2\n  wait 4\nend\nwait me * 6\nme = 0");
  g_autoptr (Trace) trace = NULL;

  on_entry (s, "repeat 3\n  run \"Worker\"\nend");
  trace = trace_new (s, worker, LINES (5), "o");
  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==, "5 me=2 | made=2, 7 me=2 | made=3, 8 me=2 | made=3");
  g_assert_cmpint (tw_stepper_get_step (trace->stepper), ==, TW_STEP_NONE);
}

static void
test_next_tick_is_another (Scene *s, gconstpointer data)
{
  const TwId tick = add_named_script (s, "Tick", "global n\nn += 1\nif n = 3\n  n += 1\nend");

  set_game_scripts (s, TW_ID_NONE, tick);
  assert_lines (s, tick, LINES (4), "i", "4");
}

static void
test_pause (Scene *s, gconstpointer data)
{
  g_autoptr (Trace) trace = trace_new (s, on_entry (s, "wait 20\nwait 2\nwait 2"), LINES (0), "c");

  play (s->machine, 0, 6);
  tw_stepper_go (trace->stepper, TW_STEP_ANY);
  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==, "2");
}

static void
test_other_area (Scene *s, gconstpointer data)
{
  const TwId cellar = add_cellar (s);

  set_entry_script (s, cellar, add_named_script (s, "Cellar", "wait 2\nwait 2"));
  assert_lines (s, on_entry (s, "wait 2\ngo \"Cellar\", 3, 10\nwait 2"), LINES (1), "o", "1, 2, 3");
}

static void
test_overwritten_stack (Scene *s, gconstpointer data)
{
  g_autoptr (Trace) trace = trace_new (s, on_entry (s, "function f()\n  wait 20\n  stop\nend\nf()"), LINES (3), "c");

  play (s->machine, 0, 6);
  tw_machine_at (s->machine, "script_stack_high")[C64_SCRIPT_HEADER] = 0x7f;
  play (s->machine, 0, TURNS);
  g_assert_cmpstr (trace->log->str, ==, "Something has overwritten the stack of the script “Entry”.");
}

/* Every stop has a whole stack, and a `sum` added as the last line sees what the script ends with. */
static void
test_generated (Scene *s, gconstpointer data)
{
  int compared = 0;

  add_flag (s, "Alarm");
  add_item (s, "Key");
  for (guint32 seed = 0; seed < (g_test_slow () ? 200U : 4U); seed++) {
    g_autofree char *text = tw_test_generate_script (tw_test_snapshot (s->world), seed);
    g_autofree char *whole = g_strconcat (text, "\nglobal done\ndone = 1", NULL);
    const TwId script = on_entry (s, whole);
    g_autoptr (Trace) trace = trace_new (s, script, LINES (0), "i");

    tw_stepper_go (trace->stepper, TW_STEP_ANY);
    for (int turn = 0; turn < 20000 && tw_stepper_get_step (trace->stepper) != TW_STEP_NONE; turn++)
      play (s->machine, 0, 1);
    g_assert_cmpint (cells_used (s->machine), ==, 0);
    g_assert_null (strstr (trace->log->str, "overwritten"));
    for (guint i = 0; global (s->machine, "done") && i + 1 < trace->last->globals->len; i++, compared++) {
      const TwScriptValue *value = &g_array_index (trace->last->globals, TwScriptValue, i);

      g_assert_cmpint (value->value, ==, global (s->machine, value->name));
    }
    tw_test_delete (s->world->project, TW_KIND_SCRIPT, script);
  }
  g_assert_cmpint (compared, >=, 10);
}

static void
assert_follows (const char *before, const char *after, const char *expected)
{
  g_autoptr (TwLineMap) map = tw_line_map_new (before, after);

  for (int line = 1; expected[line - 1] != '\0'; line++)
    g_assert_cmpint (tw_line_map_follow (map, line, NULL), ==, expected[line - 1] - '0');
  g_assert_cmpint (tw_line_map_follow (map, 0, NULL) + tw_line_map_follow (map, 99, NULL), ==, 0);
}

static void
test_lines (void)
{
  g_autoptr (GString) before = g_string_new ("first\n");
  g_autoptr (GString) after = g_string_new ("new\n");
  g_autoptr (TwLineMap) map = NULL;

  assert_follows ("a\nb\nc", "a\n\nb\nc", "134");
  assert_follows ("a\nb\nc", "a\nc", "102");
  assert_follows ("a\nb\nc", "a\nbb\nc", "123");
  assert_follows ("a\nb b\nc", "a\nb\nb\nc", "124");
  assert_follows ("a\nb\nc", "if x\r\n  a\r\n  b\r\nend\r\nc", "235");
  assert_follows ("a\nb\nc\nd\ne", "x\nc\ny\nd\nz", "10245");
  assert_follows ("a\nwait 1\nc", "a\nflash\nwait 2\nc", "134");
  assert_follows ("a\nflash\nwait 1\nc", "a\nwait 2\nc", "1023");
  assert_follows ("", "a", "1");
  assert_follows ("a\nb", "", "10");
  for (int i = 0; i < 100000; i++) {
    g_string_append (before, "a\n");
    g_string_append (after, "b\n");
  }
  map = tw_line_map_new (before->str, after->str);
  g_assert_cmpint (tw_line_map_follow (map, 70000, NULL), ==, 70000);
}

/* Returns the breakpoint's line afterwards, or 0. */
static int
rewrite (Scene *s, GArray *breakpoints, const char *text)
{
  const TwBreakpoint *breakpoint = &g_array_index (breakpoints, TwBreakpoint, 0);
  TwSource *source = edit (s, TW_KIND_SCRIPT, breakpoint->source->base.id);

  g_free (source->text);
  source->text = g_strdup (text);
  keep (s, source);
  tw_breakpoints_follow (breakpoints, tw_test_snapshot (s->world));
  return breakpoint->lost ? 0 : breakpoint->line;
}

static int
line_in_game (Scene *s, const GArray *breakpoints)
{
  g_autoptr (GPtrArray) resolved = tw_breakpoints_resolve (breakpoints, s->machine->game);

  return resolved->pdata[0] != NULL ? ((const TwScriptPoint *) resolved->pdata[0])->line : 0;
}

static void
test_edits (Scene *s, gconstpointer data)
{
  const TwId script = on_entry (s, "wait 1\nwait 2\nwait 3");
  g_autoptr (GArray) breakpoints = tw_breakpoints_new ();

  begin (s);
  tw_breakpoints_toggle (breakpoints, tw_snapshot_get (s->machine->snapshot, TW_KIND_SCRIPT, script), 2);
  g_assert_cmpint (rewrite (s, breakpoints, "# new\nwait 1\nwait 2\nwait 3"), ==, 3);
  g_assert_cmpint (rewrite (s, breakpoints, "# new\nwait 1\nwait 22\nwait 3"), ==, 3);
  g_assert_cmpint (line_in_game (s, breakpoints), ==, 2);
  g_assert_cmpint (rewrite (s, breakpoints, "# new\nwait 1\nwait 3"), ==, 0);
  g_assert_cmpint (rewrite (s, breakpoints, "# new\nwait 1\nflash\nwait 3"), ==, 0);
  g_assert_cmpint (line_in_game (s, breakpoints), ==, 0);
  g_assert_cmpint (rewrite (s, breakpoints, "wait 22"), ==, 1);

  tw_test_delete (s->world->project, TW_KIND_SCRIPT, script);
  g_assert_true (tw_breakpoints_follow (breakpoints, tw_test_snapshot (s->world)));
  g_assert_true (g_array_index (breakpoints, TwBreakpoint, 0).lost);
  g_assert_true (tw_project_undo (s->world->project, NULL));
  g_assert_true (tw_breakpoints_follow (breakpoints, tw_test_snapshot (s->world)));
  g_assert_false (g_array_index (breakpoints, TwBreakpoint, 0).lost);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/debug/values", test_values);
  ADD_SCENE ("/debug/scopes", test_scopes);
  ADD_SCENE ("/debug/steps", test_steps);
  ADD_SCENE ("/debug/blocks", test_blocks);
  ADD_SCENE ("/debug/choice", test_choice);
  ADD_SCENE ("/debug/waits", test_waits);
  ADD_SCENE ("/debug/one-of-several", test_one_of_several);
  ADD_SCENE ("/debug/next-tick-is-another", test_next_tick_is_another);
  ADD_SCENE ("/debug/pause", test_pause);
  ADD_SCENE ("/debug/other-area", test_other_area);
  ADD_SCENE ("/debug/overwritten-stack", test_overwritten_stack);
  ADD_SCENE ("/debug/generated", test_generated);
  ADD_SCENE ("/debug/edits", test_edits);
  g_test_add_func ("/debug/lines", test_lines);
  return g_test_run ();
}
