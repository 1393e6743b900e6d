/* Progress on the 6502 core: how it meets saves, live edits and the checks. The screens and the player's growth are
 * in files of their own. */
#include "tests/features/progress/playing.h"

static void
test_off (Scene *s, gconstpointer data)
{
  TwMachine *machine = start (s, "a = 1");
  g_autofree const char **exports = tw_kit_list_exports (machine->game);

  g_assert_null (exports[0]);
  g_assert_cmpuint (tw_kit_count_overlays (machine->game), ==, 0);
  tap (machine, MENU | SECOND);
  g_assert_false (has_screen (machine));
}

static void
turn_all_on (Scene *s)
{
  keep (s, new_skill ("Vigour", TW_SKILL_HEALTH, 3, 2));
  SET (s, {
    game->progress.pause_menu = game->progress.world_map = game->progress.experience = TRUE;
    add_difficulty (game, "Easy", 50, 150);
    add_difficulty (game, "Hard", 200, 75);
    game->start_area = s->area;
    game->start = ((TwPoint){ 5, FLOOR - 1 });
  });
}

static void
test_saved (Scene *s, gconstpointer data)
{
  TwMachine *machine;

  turn_all_on (s);
  add_cellar (s);
  SET (s, game->save_slots = 1);
  machine = start (s, "reward 130\nset_difficulty 2\ngive \"Vigour\"\ngo \"Cellar\", 5, 9\nwait 200\nsave");
  run (machine, 0, 220);
  tw_machine_restart (machine, 0);
  run (machine, 0, 20);
  g_assert_true (tw_machine_word (machine, "experience") == 30 && tw_machine_byte (machine, "skill_points") == 1);
  g_assert_true (tw_machine_byte (machine, "difficulty") == 1 && health (machine) == 11);
  tap (machine, MENU);
  tap (machine, LEFT);
  reads (machine, "* Time 0:04 * Areas 2/2 *");
}

static TwBuild *
draft (Scene *s)
{
  return tw_build_draft (tw_test_snapshot (s->world),
                         &(TwBuildOptions){ .start_area = s->area, .start = { 5, FLOOR - 1 } }, NULL);
}

/* A setting is patched in. Another module needs a restart, which carries the player's progress over. */
static void
test_live (Scene *s, gconstpointer data)
{
  g_autoptr (TwBuild) first = NULL, cheaper = NULL, larger = NULL;
  g_autoptr (TwGameState) kept = NULL;
  TwGameMemory memory;

  turn_all_on (s);
  add_cellar (s);
  start (s, "wait until pressed left\nreward 60\ngo \"Cellar\", 5, 9");
  first = draft (s);
  SET (s, game->progress.level_cost = 50);
  cheaper = draft (s);
  g_assert_cmpstr (tw_patch_game (first, cheaper, s->machine->cpu), ==, NULL);
  run (s->machine, LEFT, 10);
  g_assert_cmpint (tw_machine_byte (s->machine, "player_level"), ==, 2);

  memory = tw_game_memory_of_cpu (s->machine->cpu);
  kept = tw_game_state_read (cheaper->state_map, &memory, NULL);
  keep (s, new_skill ("Haste", TW_SKILL_RELOAD, 25, 4));
  larger = draft (s);
  memory = tw_game_memory_of_cpu (begin (s)->cpu);
  g_assert_true (tw_game_carry_over (larger->state_map, &memory, kept, NULL));
  g_assert_cmpint (tw_machine_word (s->machine, "experience"), ==, 10);
  run (s->machine, 0, 2);
  tap (s->machine, MENU);
  tap (s->machine, LEFT);
  reads (s->machine, "* Areas 2/2 *");
}

static gboolean
can_win (Scene *s, TwMoves *moves)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_test_snapshot (s->world), s->area, (TwPoint){ 5, 9 }, problems);
  g_autoptr (TwReach) reach = tw_reach_new (game, moves, problems, NULL);

  return tw_test_find_problem (reach->problems, "unreachable-ending") == NULL;
}

/* The ending needs a skill, and the use of an item that is for sale. */
static void
test_reach (Scene *s, gconstpointer data)
{
  const TwId won = add_flag (s, "Won"), gold = add_item (s, "Gold");
  const TwId flare = add_usable (s, "Flare", 0, "if count \"Wits\" > 1\nending \"Seen\", \"A ship comes.\"\nend");
  TwActorType *smith = tw_test_new_type (s->world, "Smith", TW_BEHAVIOUR_TALKER);
  g_autoptr (TwMoves) moves = tw_moves_new ();

  s->area = tw_test_add_drawn_area (s->world, "Cell", (TwPoint){ 200, 0 }, ROWS ("###################"));
  add_ware (smith, (TwWare){ flare, 1, 50, 0 });
  keep (s, smith);
  keep (s, new_skill ("Wits", TW_SKILL_SCRIPTS, 1, 2));
  SET (s, game->ending = won; game->progress.money = gold;
       game->progress.pause_menu = game->progress.experience = TRUE);
  set_entry_script (s, s->area, add_script (s, "shop \"Smith\"\nreward 1"));
  set_game_scripts (s, add_script (s, "give \"Gold\", 49"), TW_ID_NONE);
  g_assert_false (can_win (s, moves));
  set_game_scripts (s, add_script (s, "give \"Gold\", 50"), TW_ID_NONE);
  g_assert_true (can_win (s, moves));
  set_entry_script (s, s->area, add_script (s, "shop \"Smith\""));
  g_assert_false (can_win (s, moves));
}

static void
test_problems (Scene *s, gconstpointer data)
{
  const TwId key = add_item (s, "Key");

  keep (s, tw_test_new_type (s->world, "Smith", TW_BEHAVIOUR_TALKER));
  set_entry_script (s, s->area, add_script (s, "reward 1"));
  assert_problem (s, "script-needs-kit", "*Experience and Skills*");
  set_entry_script (s, s->area, add_script (s, "shop \"Smith\""));
  assert_problem (s, "shop-is-empty", "*\"Smith\" has no wares*");
  set_entry_script (s, s->area, add_script (s, "read \"A title that is far too long for its row\", \"\""));
  assert_problem (s, "title-too-long", "*34 characters*");

  set_entry_script (s, s->area, add_script (s, "give \"Key\""));
  SET (s, game->progress.pause_menu = TRUE; add_difficulty (game, "Odd", 100, 400); game->progress.difficulty = 2);
  keep (s, describe (edit (s, TW_KIND_ACTOR_TYPE, key), "a\nb\nc\nd €"));
  assert_problem (s, "description-too-long", "*\"Key\" takes 4 rows*");
  assert_problem (s, "missing-character", "*\"Key\"*");
  assert_problem (s, "missing-difficulty", "*difficulty 2, but there are only 1.");
  keep (s, new_skill ("Claws", TW_SKILL_DAMAGE, 50, 2));
  assert_problem (s, "skill-too-strong", "*\"Claws\" the player deals 800% damage*");
  keep (s, new_skill ("Fangs", TW_SKILL_DAMAGE, 1, 1));
  assert_problem (s, "skills-alike", "\"Claws\" and \"Fangs\"*");
}

/* Scripts from before these commands may use their names. */
static void
test_old_names (Scene *s, gconstpointer data)
{
  start (s, "global difficulty\nfunction reward(n)\nreturn n * 2\nend\nvar ending = 3\nvar shop = 1\n"
            "difficulty = reward(ending)\nshop += 1\na = difficulty + shop");
  g_assert_cmpint (global (s->machine, "a"), ==, 8);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/progress/off", test_off);
  ADD_SCENE ("/progress/saved", test_saved);
  ADD_SCENE ("/progress/live", test_live);
  ADD_SCENE ("/progress/reach", test_reach);
  ADD_SCENE ("/progress/problems", test_problems);
  ADD_SCENE ("/progress/old-names", test_old_names);
  tw_test_add_progress_screens ();
  tw_test_add_progress_growth ();
  return g_test_run ();
}
