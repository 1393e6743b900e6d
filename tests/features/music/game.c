/* Music in a game on our own 6502 core: chosen by areas and by scripts. */
#include "exporters/music/songs.h"
#include "tests/c64runtime/scripted.h"
#include "tests/features/music/songs.h"
#include "tests/importers/importing.h"

#define SID 0xd400
#define CONTROL 4
#define FIRST_SOUND 8 /* calls, until a first row's note has its pitch */
#define A_4 7494
#define A_5 14989
#define C_4 4456

static TwId
add_song (Scene *s, const char *name, int semitones)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();

  score->rows[0][0].note += semitones;
  return keep (s, tw_test_song_from_score (name, score));
}

static void
set_music (Scene *s, TwId id, TwId song, int tune, gboolean silent)
{
  TwArea *area = edit (s, TW_KIND_AREA, id);

  area->music = song;
  area->tune = tune;
  area->silent = silent;
  keep (s, area);
}

/* Makes the interrupt's calls, and returns the first voice's frequency, or 0 if its gate is closed. */
static int
listen (const TwMachine *machine, int calls)
{
  const guint8 *sid = &machine->cpu->memory[SID];

  for (int i = 0; i < calls; i++)
    g_assert_cmpint (tw_cpu_call (machine->cpu, C64_HEAP_START + offsetof (C64Game, play_sound), 3000, NULL), ==, 0);
  return sid[CONTROL] & 1 ? sid[0] | sid[1] << 8 : 0;
}

/* Goes through a door to a cellar that has this music, and returns how many files that loads. */
static guint
visit_cellar (Scene *s, TwId cellar, TwId song, int tune, gboolean silent)
{
  guint loads;

  set_music (s, cellar, song, tune, silent);
  loads = begin (s)->loads;
  g_assert_cmpint (listen (s->machine, FIRST_SOUND), ==, A_4);
  leave (s->machine, UP);
  return s->machine->loads - loads;
}

static void
test_areas (Scene *s, gconstpointer data)
{
  const TwId air = add_song (s, "Air", 0), jig = add_song (s, "Jig", -9), cellar = add_cellar (s);

  add_door (s, cellar);
  set_music (s, s->area, air, 1, FALSE);

  g_assert_cmpuint (visit_cellar (s, cellar, TW_ID_NONE, 1, FALSE), ==, 0);
  g_assert_cmpint (listen (s->machine, 1), ==, A_4);
  g_assert_cmpuint (visit_cellar (s, cellar, air, 1, FALSE), ==, 0);
  g_assert_cmpint (listen (s->machine, 1), ==, A_4); /* it has not started again */

  g_assert_cmpuint (visit_cellar (s, cellar, air, 2, FALSE), ==, 0);
  g_assert_cmpint (listen (s->machine, 1), ==, 0);
  g_assert_cmpint (listen (s->machine, FIRST_SOUND - 1), ==, A_5);

  g_assert_cmpuint (visit_cellar (s, cellar, jig, 1, FALSE), ==, 1);
  g_assert_cmpint (listen (s->machine, FIRST_SOUND), ==, C_4);

  g_assert_cmpuint (visit_cellar (s, cellar, jig, 1, TRUE), ==, 0);
  for (int i = 0; i < 30; i++)
    g_assert_cmpint (listen (s->machine, 1), ==, 0);
  g_assert_cmpuint (s->machine->game->songs->len, ==, 1);
  hold (s->machine, 0, 4);
  leave (s->machine, UP);
  g_assert_cmpint (listen (s->machine, FIRST_SOUND), ==, A_4);
}

static void
test_scripts (Scene *s, gconstpointer data)
{
  static const int pitches[] = { A_5, C_4, 0, C_4 };
  const TwId cellar = add_cellar (s);
  const TwGameSong *jig;

  add_song (s, "Air", 0);
  add_song (s, "Jig", -9);
  add_song (s, "Unused", 0);
  enter (s,
         "music \"Air\", 2\na = 1\nwait 10\nmusic \"Jig\"\na = 2\nwait 10\nstop_music\na = 3\nwait 10\n"
         "music \"Jig\"\na = 4",
         0);
  for (int step = 1; step <= 4; step++) {
    for (int i = 0; global (s->machine, "a") < step; i++) {
      g_assert_cmpint (i, <, 20);
      play (s->machine, 0, 1);
    }
    g_assert_cmpint (listen (s->machine, FIRST_SOUND), ==, pitches[step - 1]);
  }
  g_assert_cmpuint (s->machine->game->songs->len, ==, 2);
  jig = s->machine->game->songs->pdata[1];
  g_assert_true (tw_area_plays (tw_machine_area (s->machine), jig));
  g_assert_false (tw_area_plays (g_hash_table_lookup (s->machine->game->by_id, &cellar), jig));
}

static void
assert_problem (Scene *s, const char *code, TwSeverity severity, TwId id, const char *words)
{
  g_autoptr (GPtrArray) problems = find_problems (s);
  const TwProblem *problem = tw_test_find_problem (problems, code);

  g_assert_nonnull (problem);
  g_assert_cmpint (problem->severity, ==, severity);
  g_assert_cmpint (problem->id, ==, id);
  tw_assert_contains (problem->message, words);
}

static void
test_problems (Scene *s, gconstpointer data)
{
  const TwId air = add_song (s, "Air", 0), blank = keep (s, tw_record_new (TW_KIND_SONG, TW_ID_NONE, "Blank"));
  TwId script;

  set_music (s, s->area, air, 3, FALSE);
  assert_problem (s, "missing-tune", TW_SEVERITY_ERROR, s->area, "no tune 3 in \"Air\", which has 2");
  set_music (s, s->area, blank, 1, FALSE);
  assert_problem (s, "unplayable-song", TW_SEVERITY_ERROR, blank, "\"Blank\" is not a GoatTracker song");
  tw_test_delete (s->world->project, TW_KIND_SONG, blank);
  set_music (s, s->area, blank, 1, FALSE);
  assert_problem (s, "missing-song", TW_SEVERITY_WARNING, s->area, "no longer has");

  set_entry_script (s, s->area, script = add_named_script (s, "High", "music \"Air\", 3"));
  assert_problem (s, "missing-tune", TW_SEVERITY_ERROR, script, "no tune 3");
  set_entry_script (s, s->area, script = add_named_script (s, "Any", "music \"Air\", 1 + random 2"));
  assert_problem (s, "missing-tune", TW_SEVERITY_ERROR, script, "written out");
}

/* Each pattern takes 255 bytes. */
static TwId
add_long_song (Scene *s, const char *name, int patterns)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();
  guint8 orders[TW_SONG_MAX_PATTERNS];

  for (int i = 0; i < 85; i++)
    score->rows[0][i] = (TwScoreRow){ TW_ROW_FIRST_NOTE, 0, TW_MUSIC_CUTOFF, (guint8) i };
  for (int i = 0; i < patterns; i++) {
    score->score.patterns[i] = (TwScorePattern){ 85, score->rows[0] };
    orders[i] = (guint8) i;
  }
  score->score.pattern_count = patterns;
  score->score.orders[0][0] = (TwScoreOrders){ patterns, 0, orders };
  return keep (s, tw_test_song_from_score (name, score));
}

static void
test_memory (Scene *s, gconstpointer data)
{
  const TwId endless = add_long_song (s, "Endless", 64);
  g_autoptr (TwBuild) build = NULL;
  TwId tiles[100];

  set_music (s, s->area, endless, 1, FALSE);
  assert_problem (s, "unplayable-song", TW_SEVERITY_ERROR, endless, "more than the limit of 16384");

  set_music (s, s->area, add_long_song (s, "Epic", 56), 1, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++) {
    const TwChar image = tw_test_char (i, 1);

    tiles[i] = tw_test_add_tile (s->world, (TwChar[]){ image, image, image, image }, 0, 0);
  }
  for (int i = 0; i < 6; i++)
    tw_test_add_random_area (s->world, 63, 63, tiles, G_N_ELEMENTS (tiles));
  build = tw_build (tw_test_snapshot (s->world),
                    &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .start_area = s->area, .start = { 5, 9 } });
  g_assert_nonnull (tw_test_find_problem (build->problems, "level-too-large"));
  tw_assert_contains (tw_test_find_problem (build->problems, "level-too-large")->message, "largest song, \"Epic\"");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/music/areas", test_areas);
  ADD_SCENE ("/music/scripts", test_scripts);
  ADD_SCENE ("/music/problems", test_problems);
  ADD_SCENE ("/music/memory", test_memory);
  return g_test_run ();
}
