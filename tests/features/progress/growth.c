/* Experience, skills and difficulty, and what they do to the game. */
#include "tests/features/progress/playing.h"

static void
test_experience (Scene *s, gconstpointer data)
{
  TwActorType *rat = new_foe (s, "Rat", 1);
  const TwId vigour = keep (s, new_skill ("Vigour", TW_SKILL_HEALTH, 3, 2));
  TwMachine *machine;

  rat->progress.experience = 120;
  add_actor (s, rat, 9);
  tw_test_arm_player (s->world, 8, add_weapon (s, "Bow", 1));
  SET (s, game->progress.pause_menu = game->progress.experience = TRUE);
  machine = start (s, "checkpoint\nwait until defeated \"Rat\"\na = player_level\nwait until pressed left\n"
                      "reward 329\nb = player_level\nreward 1\nc = player_level");
  run (machine, FIRE, 60);
  g_assert_cmpint (global (machine, "a"), ==, 2);
  g_assert_cmpint (tw_machine_word (machine, "experience"), ==, 20);
  run (machine, LEFT, 4);
  g_assert_true (global (machine, "b") == 3 && global (machine, "c") == 4);

  tap (machine, MENU);
  tap (machine, RIGHT);
  reads (machine, "Items Skills Game Vigour Level 4 Points 3 Fire Train ");
  tap (machine, FIRE);
  tap (machine, FIRE);
  reads (machine, "* Points 1 Fire Resume ");
  g_assert_true (item_count (machine, vigour) == 2 && health (machine) == 14);

  tap (machine, RIGHT);
  tap (machine, UP);
  tap (machine, FIRE);
  run (machine, 0, 20);
  g_assert_cmpint (tw_machine_byte (machine, "player_level"), ==, 1);
  g_assert_true (item_count (machine, vigour) == 0 && health (machine) == 8 && slot_of (machine, "Rat") != 0);
}

static void
test_last_level (Scene *s, gconstpointer data)
{
  SET (s, game->progress.experience = TRUE; game->progress.level_cost = 9999; game->progress.level_growth = 255);
  run (start (s, "reward 0 - 5\nb = player_level\nrepeat 90\nreward 32767\nend\na = player_level"), 0, 30);
  g_assert_cmpint (global (s->machine, "b"), ==, 1);
  g_assert_cmpint (global (s->machine, "a"), ==, C64_MAX_PLAYER_LEVEL);
}

/* What so many of the attacker's hits take from the victim. */
static int
hit (TwMachine *machine, int attacker, int victim, int times)
{
  const int before = of (machine, "actor_health", victim);

  for (int i = 0; i < times; i++)
    tw_machine_call (machine, "hit_actor", C64_BOX_BODY, attacker, victim);
  return before - of (machine, "actor_health", victim);
}

static void
test_wounds (Scene *s, gconstpointer data)
{
  static const struct {
    int difficulty, claws, hide, dealt, taken;
  } cases[] = { { 1, 0, 0, 24, 8 }, { 2, 0, 0, 16, 16 },  { 3, 0, 0, 12, 48 }, { 2, 1, 1, 20, 12 },
                { 1, 2, 2, 36, 4 }, { 2, 300, 9, 28, 8 }, { 9, 0, 0, 16, 16 } };
  TwActorType *ogre = new_foe (s, "Ogre", 200);

  ogre->damage = 1;
  add_actor (s, ogre, 12);
  keep (s, new_skill ("Claws", TW_SKILL_DAMAGE, 25, 3));
  keep (s, new_skill ("Hide", TW_SKILL_DEFENCE, 25, 2));
  tw_test_arm_player (s->world, 200, TW_ID_NONE);
  SET (s, {
    add_difficulty (game, "Easy", 50, 150);
    add_difficulty (game, "Fair", 100, 100);
    add_difficulty (game, "Hard", 300, 75);
    game->progress.difficulty = 2;
  });
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *script = g_strdup_printf ("b = %d\nset_difficulty b\ngive \"Claws\", %d\ngive \"Hide\", %d\n"
                                               "a = difficulty",
                                               cases[i].difficulty, cases[i].claws, cases[i].hide);
    TwMachine *machine = start (s, script);
    const int slot = slot_of (machine, "Ogre");

    g_assert_cmpint (global (machine, "a"), ==, cases[i].difficulty <= 3 ? cases[i].difficulty : 2);
    g_assert_cmpint (hit (machine, slot, slot, 16), ==, cases[i].dealt);
    g_assert_cmpint (hit (machine, slot, 0, 16), ==, cases[i].taken);
  }
}

static void
test_reload (Scene *s, gconstpointer data)
{
  static const int waits[] = { 200, 160, 134, 114, 100 };

  keep (s, new_skill ("Haste", TW_SKILL_RELOAD, 25, 4));
  for (int rank = 0; rank < (int) G_N_ELEMENTS (waits); rank++) {
    g_autofree char *script = g_strdup_printf ("give \"Haste\", %d", rank);
    TwMachine *machine = start (s, script);
    int ticks = 0;

    for (*tw_machine_at (machine, "actor_cooldown") = 200; tw_machine_byte (machine, "actor_cooldown") > 0; ticks++)
      run (machine, 0, 2);
    g_assert_cmpint (ABS (ticks - waits[rank]), <=, 1);
  }
}

/* The choice outlasts a defeat, though the checkpoint is older. */
static void
test_choose_difficulty (Scene *s, gconstpointer data)
{
  TwMachine *machine;

  SET (s, add_difficulty (game, "Easy", 50, 150); add_difficulty (game, "Hard", 200, 75);
       game->progress.pause_menu = TRUE);
  machine = start (s, "a = difficulty\ncheckpoint");
  tap (machine, MENU);
  tap (machine, LEFT);
  tap (machine, DOWN);
  tap (machine, DOWN);
  tap (machine, FIRE);
  reads (machine, "* Easy Hard Try again You take 200% damage, and deal 75%. *");
  tap (machine, MENU);
  wound (machine, 200);
  run (machine, 0, GETTING_UP);
  g_assert_cmpint (global (machine, "a"), ==, 2);
}

void
tw_test_add_progress_growth (void)
{
  ADD_SCENE ("/progress/experience", test_experience);
  ADD_SCENE ("/progress/last-level", test_last_level);
  ADD_SCENE ("/progress/wounds", test_wounds);
  ADD_SCENE ("/progress/reload", test_reload);
  ADD_SCENE ("/progress/choose-difficulty", test_choose_difficulty);
}
