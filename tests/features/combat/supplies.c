/* Armour, how much the player can carry, and what enemies drop. */
#include "tests/features/combat/armoury.h"

static void
test_armour (Scene *s, gconstpointer data)
{
  static const struct {
    int health, armour;
  } after[] = { { 38, 4 }, { 36, 1 }, { 32, 0 }, { 27, 0 } };
  const TwId vest = add_item (s, "Vest");
  TwActorType *foe = new_foe (s, "Foe", 0);
  TwMachine *machine;

  foe->damage = 5;
  add_actor (s, foe, 9);
  SET_TYPE (s, vest, combat.pack, 7);
  SET_GAME (s, combat.armour, vest);
  SET_GAME (s, health, 40);
  drop_at (s, vest, 5);
  machine = settle (s);
  assert_panel (machine, "                   *007");
  put_player (machine, (TwPoint){ 9, FLOOR });
  for (gsize i = 0; i < G_N_ELEMENTS (after); i++) {
    const int was = health (machine, 0);

    for (int frame = 0; frame < 60 && health (machine, 0) == was; frame++)
      play (machine, 0, 1);
    g_assert_cmpint (health (machine, 0), ==, after[i].health);
    g_assert_cmpint (item_count (machine, vest), ==, after[i].armour);
  }
}

/* A hit of 4 is doubled, and armour takes half of that. */
static void
test_difficulty_before_armour (Scene *s, gconstpointer data)
{
  const TwId vest = add_item (s, "Vest");
  TwGame *game = edit (s, TW_KIND_GAME, TW_ID_GAME);
  TwActorType *foe = new_foe (s, "Foe", 0);
  TwMachine *machine;

  g_array_append_val (game->progress.difficulties, ((TwDifficulty){ g_strdup ("Hard"), 200, 100 }));
  game->combat.armour = vest;
  keep (s, game);
  foe->damage = 4;
  add_actor (s, foe, 9);
  machine = enter (s, "give \"Vest\", 10", 24);
  tw_machine_call (machine, "hit_actor", C64_BOX_BODY, 1, 0);
  g_assert_cmpint (health (machine, 0), ==, 4);
  g_assert_cmpint (item_count (machine, vest), ==, 6);
}

static void
test_limits (Scene *s, gconstpointer data)
{
  const TwId gun = add_gun (s, "Gun", 1), ammo = load (s, gun, 0, 10), coins = add_item (s, "Coins");
  TwActorType *kit = tw_test_new_type (s->world, "Kit", TW_BEHAVIOUR_PICKUP);
  TwMachine *machine;

  kit->heals = 2;
  SET_TYPE (s, ammo, combat.pack, 8);
  SET_TYPE (s, ammo, combat.most, 20);
  SET_TYPE (s, coins, combat.pack, 200);
  drop_at (s, gun, 6);
  for (int x = 8; x <= 12; x += 2) {
    drop_at (s, ammo, x);
    drop_at (s, coins, x);
  }
  drop_at (s, keep (s, kit), 13);
  machine = settle (s);
  g_assert_cmpint (item_count (machine, gun), ==, 1);
  g_assert_cmpint (item_count (machine, ammo), ==, 10);
  play (machine, RIGHT, 56);
  assert_panel (machine, "Gun                 020");
  g_assert_cmpint (item_count (machine, coins), ==, 600);
  g_assert_cmpint (count_of (machine, "Rounds"), ==, 1);
  g_assert_cmpint (count_of (machine, "Kit"), ==, 1);
  *tw_machine_at (machine, "actor_health") = 7;
  shoot (machine);
  g_assert_cmpint (count_of (machine, "Rounds") + count_of (machine, "Kit"), ==, 0);
  g_assert_cmpint (item_count (machine, ammo), ==, 20);
}

static void
set_count (TwMachine *machine, TwId item, int count)
{
  gconstpointer record = tw_snapshot_get (machine->snapshot, TW_KIND_ACTOR_TYPE, item);

  tw_put_word ((guint8 *) game_table (machine, offsetof (C64Game, variables)) +
                   2 * tw_state_variable (machine->game->state, record),
               count);
}

/* Of 64 defeats of the first actor with different luck, how many leave each of these. */
static void
count_drops (TwMachine *machine, const char *const *names, int *counts)
{
  g_autofree TwCpu *before = g_memdup2 (machine->cpu, sizeof *before);

  for (int i = 0; names[i] != NULL; i++)
    counts[i] = 0;
  for (int luck = 1; luck <= 64; luck++) {
    tw_put_word (tw_machine_at (machine, "random_state"), luck * 997);
    tw_machine_call (machine, "wound_actor", G_MAXUINT8, 1, 0);
    for (int tick = 0; tick < 4; tick++)
      tw_machine_call (machine, "tick_actors", 0, 0, 0);
    for (int i = 0; names[i] != NULL; i++)
      counts[i] += is_a (machine, 1, names[i]);
    *machine->cpu = *before;
  }
}

static void
test_drops (Scene *s, gconstpointer data)
{
  enum {
    KIT,
    GUN,
    ROUNDS,
    COINS
  };
  const char *const *names = ROWS ("Kit", "Gun", "Rounds", "Coins");
  const TwId gun = add_gun (s, "Gun", 1), ammo = load (s, gun, 0, 10);
  TwActorType *kit = tw_test_new_type (s->world, "Kit", TW_BEHAVIOUR_PICKUP), *foe = new_foe (s, "Foe", 1);
  TwMachine *machine;
  int seen[4];

  kit->heals = 2;
  SET_TYPE (s, ammo, combat.most, 40);
  tw_test_add_choice (foe->drops, keep (s, kit), 1);
  tw_test_add_choice (foe->drops, gun, 1);
  tw_test_add_choice (foe->drops, ammo, 1);
  tw_test_add_choice (foe->drops, add_item (s, "Coins"), 1);
  foe->drop_chance = 75;
  add_actor (s, foe, 10);
  machine = settle (s);

  set_count (machine, ammo, 40);
  count_drops (machine, names, seen);
  g_assert_cmpint (seen[GUN], ==, 64);

  set_count (machine, gun, 1);
  count_drops (machine, names, seen);
  g_assert_cmpint (seen[KIT] + seen[GUN] + seen[ROUNDS], ==, 0);
  g_assert_cmpint (ABS (seen[COINS] - 48), <=, 8);

  *tw_machine_at (machine, "actor_health") = 2;
  count_drops (machine, names, seen);
  g_assert_cmpint (seen[KIT], ==, 64);

  *tw_machine_at (machine, "actor_health") = 3;
  set_count (machine, ammo, 11);
  count_drops (machine, names, seen);
  for (int i = KIT; i <= COINS; i++)
    g_assert_cmpint (ABS (seen[i] - 12), <=, 7);

  set_count (machine, ammo, 10);
  count_drops (machine, names, seen);
  g_assert_cmpint (seen[GUN], ==, 64);

  SET_GAME (s, combat.drop_rule, TW_DROPS_BY_CHANCE);
  count_drops (settle (s), names, seen);
  g_assert_cmpint (ABS (seen[KIT] - 12), <=, 7);
}

void
tw_test_add_combat_supplies (void)
{
  ADD ("armour", test_armour);
  ADD ("difficulty-before-armour", test_difficulty_before_armour);
  ADD ("limits", test_limits);
  ADD ("drops", test_drops);
}
