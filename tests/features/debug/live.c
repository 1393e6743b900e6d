/* The debugger with a game in VICE, through live edits. */
#include "editor/run/debugger.h"
#include "editor/run/live-edit.h"
#include "editor/run/vice.h"
#include "tests/c64runtime/scripted.h"
#include "tests/features/debug/describe.h"
#include "tests/features/live/rig.h"

#define PATIENCE (120 * G_TIME_SPAN_SECOND)

#define AWAIT(condition)                                                                                               \
  for (const gint64 since = g_get_monotonic_time (); !(condition);) {                                                  \
    g_assert_cmpint (g_get_monotonic_time () - since, <, PATIENCE);                                                    \
    if (!g_main_context_iteration (NULL, FALSE))                                                                       \
      g_usleep (1000);                                                                                                 \
  }

typedef struct {
  Scene *scene;
  TwBuild *build;
  guint16 port;
  GThread *vice;
  TwLiveLink *link;
  TwDebugger *debugger;
  guint stops, seen;
} Game;

static TwBuild *
build (Scene *s)
{
  TwBuild *built = tw_build (tw_test_snapshot (s->world),
                             &(TwBuildOptions){ TW_TARGET_EASYFLASH, s->area, .start = { 5, FLOOR - 1 } });

  g_assert_nonnull (built->image);
  return built;
}

static gpointer
run_vice (gpointer data)
{
  const Game *game = data;
  g_autoptr (GError) error = NULL;

  tw_vice_run (game->build->image, TW_TARGET_EASYFLASH, &(TwViceChoices){ .monitor_port = game->port }, NULL, &error);
  g_assert_no_error (error);
  return NULL;
}

static void
count_stop (Game *game)
{
  game->stops++;
}

static void
fail (TwDebugger *debugger, const GError *error)
{
  g_assert_no_error (error);
}

static void
start (Game *game, Scene *s)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };
  g_autofree char *home = tw_test_path (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  *game = (Game){ s, build (s), .port = tw_monitor_free_port (NULL), .debugger = tw_debugger_new (s->world->project) };
  game->link = tw_live_link_new (game->port, game->build);
  g_signal_connect_swapped (game->debugger, "stopped", G_CALLBACK (count_stop), game);
  g_signal_connect (game->debugger, "failed", G_CALLBACK (fail), NULL);
  tw_debugger_set_link (game->debugger, game->link);
  game->vice = g_thread_new ("vice", run_vice, game);
}

static void
finish (Game *game)
{
  tw_live_link_close (game->link);
  AWAIT (tw_debugger_get_state (game->debugger) == TW_DEBUG_NO_GAME);
  g_assert_null (tw_debugger_get_stop (game->debugger));
  g_thread_join (game->vice);
  g_object_unref (game->debugger);
  g_object_unref (game->link);
  tw_build_unref (game->build);
}

static void
expect_stop (Game *game, const char *pattern)
{
  g_autofree char *text = NULL;

  AWAIT (game->stops > game->seen);
  g_assert_cmpuint (game->stops, ==, ++game->seen);
  text = describe_stop (tw_debugger_get_stop (game->debugger));
  if (!g_pattern_match_simple (pattern, text))
    g_error ("stopped at \"%s\", not \"%s\"", text, pattern);
}

static void
go (Game *game, TwStep step, const char *pattern)
{
  tw_debugger_go (game->debugger, step);
  expect_stop (game, pattern);
}

static const char loop[] = "global ticks\n"           /* 1 */
                           "function twice(n)\n"      /* 2 */
                           "  return n * 2\n"         /* 3 */
                           "end\n"                    /* 4 */
                           "while true\n"             /* 5 */
                           "  ticks = 0\n"            /* 6 */
                           "  var x = twice(21)\n"    /* 7 */
                           "  wait until ticks > 3\n" /* 8 */
                           "  x = 0\n"                /* 9 */
                           "end\n";

static void
test_stepping (Scene *s, gconstpointer data)
{
  const TwId script = add_named_script (s, "Loop", loop),
             tick = add_named_script (s, "Tick", "global ticks\nticks += 1");
  const TwId unused = add_named_script (s, "Unused", "wait 1");
  Game game;

  set_entry_script (s, s->area, script);
  set_game_scripts (s, TW_ID_NONE, tick);
  start (&game, s);
  tw_debugger_toggle_breakpoint (game.debugger, script, 7);
  tw_debugger_toggle_breakpoint (game.debugger, unused, 1);
  g_assert_cmpint (tw_debugger_get_breakpoint (game.debugger, script, 7), ==, TW_BREAK_SET);
  g_assert_cmpint (tw_debugger_get_breakpoint (game.debugger, unused, 1), ==, TW_BREAK_IDLE);
  expect_stop (&game, "7 | ticks=0");
  AWAIT (tw_live_link_get_state (game.link) == TW_LIVE_HELD);
  go (&game, TW_STEP_INTO, "twice:3 n=21 < 7 | ticks=0");
  go (&game, TW_STEP_OUT, "8 x=42 | ticks=0");
  go (&game, TW_STEP_OVER, "9 x=42 | ticks=4");
  tw_debugger_toggle_breakpoint (game.debugger, script, 8);
  for (int i = 0; i < 3; i++) {
    go (&game, TW_STEP_NONE, "7 | ticks=0");
    go (&game, TW_STEP_NONE, "8 x=42 | ticks=0");
  }

  tw_debugger_clear_breakpoints (game.debugger);
  go (&game, TW_STEP_ANY, "2 | ticks=0");
  tw_debugger_go (game.debugger, TW_STEP_OVER);
  AWAIT (tw_debugger_get_state (game.debugger) == TW_DEBUG_ENDED);
  g_assert_cmpuint (game.stops, ==, game.seen);

  tw_debugger_toggle_breakpoint (game.debugger, script, 9);
  expect_stop (&game, "9 x=42 | ticks=4");
  finish (&game);
}

static void
replace (Scene *s, TwId script, const char *old, const char *new)
{
  TwSource *source = edit (s, TW_KIND_SCRIPT, script);
  GString *text = g_string_new (source->text);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  g_free (source->text);
  source->text = g_string_free (text, FALSE);
  keep (s, source);
}

/* Sends the project to the stopped game, which takes it at its next turn, and lets that go on. */
static void
go_edited (Game *game, TwLiveEditResult result, TwStep step, const char *pattern)
{
  g_autoptr (TwBuild) built = build (game->scene);
  TwLiveEdit change = { built, .may_restart = TRUE };

  tw_live_link_queue (game->link, TW_LIVE_AT_TURN, tw_live_edit, &change, NULL, NULL, NULL, NULL);
  go (game, step, pattern);
  g_assert_cmpint (change.result, ==, result);
  g_assert_false (tw_debugger_is_outdated (game->debugger));
}

static gboolean
read_place (TwLiveMachine *machine, gpointer data, GError **error)
{
  TwPoint *place = data;

  place->x = tw_monitor_peek_word (machine->monitor, tw_engine_address ("next_byte"));
  place->y = tw_monitor_peek (machine->monitor, tw_engine_address ("script_running"));
  return TRUE;
}

/* The stopped instruction's address, and its coroutine's cell. */
static TwPoint
find_place (Game *game)
{
  TwPoint place;

  g_assert_true (tw_live_link_run (game->link, TW_LIVE_NOW, read_place, &place, NULL));
  return place;
}

static void
test_edits (Scene *s, gconstpointer data)
{
  const TwId script = add_named_script (s, "Loop", loop),
             elder = add_named_script (s, "Elder", "while true\nwait 9\nend");
  const TwId later = add_named_script (s, "Later", "wait 1");
  TwObject *door = edit (s, TW_KIND_OBJECT, add_door (s, TW_ID_NONE));
  TwPoint before, after;
  TwArea *area;
  Game game;

  door->on_use = later;
  keep (s, door);
  set_entry_script (s, s->area, script);
  set_game_scripts (s, elder, add_named_script (s, "Tick", "global ticks\nticks += 1"));
  start (&game, s);
  tw_debugger_toggle_breakpoint (game.debugger, script, 8);
  expect_stop (&game, "8 x=42 | ticks=*");

  /* The breakpoint's line moves, and so does its bytecode. */
  replace (s, script, "  var x = twice(21)", "  shake 1\n  var x = twice(-500)");
  g_assert_true (tw_debugger_is_outdated (game.debugger));
  g_assert_cmpint (tw_debugger_get_line (game.debugger, 0), ==, 9);
  tw_debugger_toggle_breakpoint (game.debugger, script, 7);
  g_assert_cmpint (tw_debugger_get_breakpoint (game.debugger, script, 7), ==, TW_BREAK_IDLE);
  g_assert_cmpint (tw_debugger_get_breakpoint (game.debugger, script, 9), ==, TW_BREAK_SET);
  go_edited (&game, TW_LIVE_EDIT_PATCHED, TW_STEP_NONE, "7 | ticks=0");
  AWAIT (tw_debugger_get_breakpoint (game.debugger, script, 7) == TW_BREAK_SET);
  tw_debugger_toggle_breakpoint (game.debugger, script, 7);
  go (&game, TW_STEP_NONE, "9 x=-1000 | ticks=0");

  /* Two other scripts grow during a step, which moves this one in the heap and its coroutine among the cells. */
  before = find_place (&game);
  replace (s, elder, "while", "var a = 1000\nvar b = a * a\nwhile");
  replace (s, later, "wait 1", "wait 1000");
  replace (s, elder, "wait 9", "wait 9 + b * 0");
  go_edited (&game, TW_LIVE_EDIT_PATCHED, TW_STEP_OVER, "10 x=-1000 | ticks=4");
  go (&game, TW_STEP_NONE, "9 x=-1000 | ticks=0");
  after = find_place (&game);
  g_assert_cmpint (after.y, >, before.y);
  g_assert_cmpint (after.x, !=, before.x);

  replace (s, script, "-500", "-600");
  go_edited (&game, TW_LIVE_EDIT_PATCHED, TW_STEP_OVER, "6 | ticks=*");
  go (&game, TW_STEP_NONE, "9 x=-1200 | ticks=0");

  add_cellar (s);
  area = edit (s, TW_KIND_AREA, s->area);
  area->on_enter = add_named_script (s, "Starter", "run \"Loop\"");
  keep (s, area);
  go_edited (&game, TW_LIVE_EDIT_RESTARTED, TW_STEP_NONE, "9 x=-1200 | ticks=0");
  g_assert_cmpint (find_place (&game).x, !=, after.x);
  finish (&game);
}

int
main (int argc, char **argv)
{
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", "-console -sounddev dummy -warp +sound", TRUE);
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/debug/vice/stepping", test_stepping);
  ADD_SCENE ("/debug/vice/edits", test_edits);
  return g_test_run ();
}
