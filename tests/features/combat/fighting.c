/* Combat on the 6502 core: how it meets scripts, checkpoints and the checks, and what it costs. Weapons, grenades and
 * supplies are in files of their own. */
#include "tests/features/combat/armoury.h"

static void
test_off (Scene *s, gconstpointer data)
{
  const TwId gun = carry (s, add_gun (s, "Gun", 1));
  g_autoptr (GHashTable) sizes = NULL;
  TwMachine *machine;

  load (s, gun, 2, 1);
  SET_GAME (s, combat.on, FALSE);
  add_actor (s, new_foe (s, "Foe", 9), 10);
  machine = settle (s);
  sizes = tw_kit_list_sizes (machine->game);
  g_assert_cmpuint (g_hash_table_size (sizes), ==, 0);
  for (int i = 0; i < 3; i++)
    shoot (machine);
  g_assert_cmpint (health (machine, 1), ==, 6);
}

static void
test_scripts (Scene *s, gconstpointer data)
{
  const TwId knife = carry (s, add_knife (s, 1, 48)), gun = add_gun (s, "Gun", 1), ammo = load (s, gun, 0, 1);
  TwMachine *machine;

  SET_TYPE (s, knife, non_lethal, TRUE);
  SET_TYPE (s, ammo, combat.most, 30);
  for (int x = 7; x <= 9; x++)
    add_actor (s, new_foe (s, "Foe", 1), x);
  machine = enter (s,
                   "wield \"Gun\"\na = wielding \"Gun\"\ngive \"Gun\"\ngive \"Rounds\", 99\nwield \"Knife\"\n"
                   "b = wielding \"Knife\"\nwait until knockouts = 1\nwield \"Gun\"\n"
                   "while true\n  c = kills\n  d = knockouts\n  wait 2\nend",
                   24);
  g_assert_cmpint (global (machine, "a"), ==, 0);
  g_assert_cmpint (global (machine, "b"), ==, 1);
  for (int i = 0; i < 3; i++)
    shoot (machine);
  g_assert_cmpint (item_count (machine, ammo), ==, 28);
  g_assert_cmpint (global (machine, "c"), ==, 2);
  g_assert_cmpint (global (machine, "d"), ==, 1);

  machine = enter (s, "global kills\nvar spotted = 2\nfunction alert(n)\n  kills = n + 5\nend\nalert(spotted)", 8);
  g_assert_cmpint (global (machine, "kills"), ==, 7);
}

/* A checkpoint and a restart both keep the weapon, its rounds and how far its magazine is used. */
static void
test_lasting (Scene *s, gconstpointer data)
{
  const TwId gun = carry (s, add_gun (s, "Gun", 1)), vest = add_item (s, "Vest");
  g_autoptr (TwBuild) first = NULL, tougher = NULL, larger = NULL;
  g_autoptr (TwGameState) kept = NULL;
  TwMachine *machine;
  TwGameMemory memory;

  load (s, gun, 5, 20);
  SET_GAME (s, combat.armour, vest);
  set_game_scripts (s, add_script (s, "give \"Vest\", 9\nwait until count \"Rounds\" = 18\ncheckpoint"), TW_ID_NONE);
  machine = settle (s);
  for (int i = 0; i < 4; i++)
    shoot (machine);
  assert_panel (machine, "Gun         01/015 *009");
  tw_machine_call (machine, "wound_actor", G_MAXUINT8, 0, 0);
  play (machine, 0, 120);
  assert_panel (machine, "Gun         03/015 *009");

  first = draft (s);
  SET_GAME (s, combat.armour_share, 100);
  tougher = draft (s);
  g_assert_cmpstr (tw_patch_game (first, tougher, machine->cpu), ==, NULL);
  tw_machine_at (machine, "actor_damage")[1] = 4;
  tw_machine_call (machine, "hit_actor", C64_BOX_BODY, 1, 0);
  g_assert_cmpint (health (machine, 0), ==, 8);

  SET_TYPE (s, gun, combat.magazine, 9);
  larger = draft (s);
  g_assert_nonnull (tw_patch_game (tougher, larger, machine->cpu));
  memory = tw_game_memory_of_cpu (machine->cpu);
  kept = tw_game_state_read (tougher->state_map, &memory, NULL);
  memory = tw_game_memory_of_cpu (settle (s)->cpu);
  g_assert_true (tw_game_carry_over (larger->state_map, &memory, kept, NULL));
  assert_panel (s->machine, "Gun         07/011 *005");
}

static void
test_reach (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  Scene scene = { plot.world, plot.hall, NULL }, *s = &scene;
  const TwId gun = add_gun (s, "Gun", 1), ammo = load (s, gun, 0, 12);
  TwId foe;

  SET_GAME (s, combat.on, TRUE);
  foe = add_last_foe (&plot);
  set_game_scripts (s, add_script (s, "give \"Gun\""), TW_ID_NONE);
  g_assert_false (ends (&plot)); /* it is empty */
  drop_at (s, gun, 6);
  g_assert_true (ends (&plot));

  SET_TYPE (s, foe, on_defeat, add_script (s, "if count \"Rounds\" >= 12\n  set \"Won\"\nend"));
  g_assert_true (ends (&plot));
  SET_TYPE (s, ammo, combat.most, 11);
  g_assert_false (ends (&plot));
}

static void
test_pilot (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  Scene scene = { plot.world, plot.hall, NULL }, *s = &scene;

  SET_GAME (s, combat.on, TRUE);
  carry (s, add_knife (s, 1, 16));
  assert_pilot_wins (&plot, add_last_foe (&plot));
}

static void
test_problems (Scene *s, gconstpointer data)
{
  const TwId grenades = carry (s, add_grenades (s, 2, 50));
  const char *const codes[] = { "too-fast", "missing-pose", "missing-ammunition", "missing-armour" };
  g_autoptr (GPtrArray) none = find_problems (s), problems = NULL, off = NULL;

  g_assert_cmpuint (none->len, ==, 0);
  SET_TYPE (s, type_of (s, grenades)->projectile, speed, 49);
  set_pose (s, grenades, "throw");
  SET_TYPE (s, grenades, combat.ammo, type_of (s, grenades)->projectile);
  SET_GAME (s, combat.armour, type_of (s, grenades)->projectile);
  problems = find_problems (s);
  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    g_assert_nonnull (tw_test_find_problem (problems, codes[i]));
  SET_GAME (s, combat.on, FALSE);
  set_game_scripts (s, add_script (s, "a = wielding \"Grenade\""), TW_ID_NONE);
  off = find_problems (s);
  g_assert_nonnull (tw_test_find_problem (off, "script-needs-kit"));
}

/* They need only sprites. */
static void
test_presets (Scene *s, gconstpointer data)
{
  const TwId sprite = type_of (s, add_item (s, "Looks"))->sprite;
  g_autoptr (GPtrArray) problems = NULL;
  TwActorType *foe = new_foe (s, "Foe", 99);
  TwMachine *machine;

  SET_GAME (s, combat.on, FALSE);
  SET_GAME (s, shot, sprite);
  for (TwActorPreset preset = TW_PRESET_MELEE; preset <= TW_PRESET_ARMOUR; preset++) {
    const TwId id = tw_actor_type_add (s->world->project, preset, NULL, NULL);

    SET_TYPE (s, id, sprite, sprite);
    drop_at (s, id, 6 + (int) preset - TW_PRESET_MELEE);
    tw_test_add_choice (foe->drops, id, 1);
  }
  add_actor (s, foe, 14);
  problems = find_problems (s);
  g_assert_cmpuint (problems->len, ==, 0);
  machine = settle (s);
  play (machine, RIGHT, 30);
  play (machine, 0, 120);
  assert_panel (machine, "Grenade        002 *008");
  tap (machine, FIRE, 120);
  g_assert_cmpint (health (machine, 1), ==, 93);
}

/* The manual has these figures. */
static void
test_cycles (Scene *s, gconstpointer data)
{
  const TwId grenades = carry (s, add_grenades (s, 2, 200));
  TwMachine *machine;
  guint quiet;

  SET_TYPE (s, grenades, combat.magazine, 2);
  SET_GAME (s, combat.armour, add_item (s, "Vest"));
  machine = settle (s);
  quiet = dearest_tick (machine, 8);
  tap (machine, FIRE, 8);
  assert_cycles ("a grenade in the air", dearest_tick (machine, 4) - quiet, 1800);
  assert_cycles ("a grenade that bounces", dearest_tick (machine, 40) - quiet, 2800);
  SET_GAME (s, combat.on, FALSE);
  assert_cycles ("combat at rest", quiet - dearest_tick (settle (s), 8), 500);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD ("off", test_off);
  ADD ("scripts", test_scripts);
  ADD ("lasting", test_lasting);
  ADD ("problems", test_problems);
  ADD ("cycles", test_cycles);
  ADD ("presets", test_presets);
  g_test_add_func ("/combat/reach", test_reach);
  g_test_add_func ("/combat/pilot", test_pilot);
  tw_test_add_combat_weapons ();
  tw_test_add_combat_grenades ();
  tw_test_add_combat_supplies ();
  return g_test_run ();
}
