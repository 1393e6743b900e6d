/* Guns and blows: aiming, magazines, changing weapons, melee, and what enemies hold. */
#include "tests/features/combat/armoury.h"

static void
test_eight_ways (Scene *s, gconstpointer data)
{
  static const struct {
    guint joystick;
    TwPoint speed;
    const char *pose;
  } ways[] = {
    { RIGHT, { 96, 0 }, "attack-run" }, { RIGHT | UP, { 72, -72 }, "attack-high" },
    { UP, { 0, -96 }, "attack-up" },    { LEFT | UP, { -72, -72 }, "attack-high" },
    { LEFT, { -96, 0 }, "attack-run" }, { LEFT | DOWN, { -72, 72 }, "attack-low" },
    { DOWN, { 0, 96 }, "attack-down" }, { RIGHT | DOWN, { 72, 72 }, "attack-low" },
    { 0, { 96, 0 }, "attack" },
  };
  const TwId shot = type_of (s, type_of (s, carry (s, add_gun (s, "Gun", 1)))->projectile)->sprite;
  TwMachine *machine;

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    add_pose (s, hero (s), ways[i].pose, (TwPoint){ 0, ways[i].joystick == UP ? -30 : -10 });
  add_pose (s, shot, "up", ORIGIN);
  machine = settle (s);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
    int y;

    tap (machine, UP, 12);
    y = pixel_of (machine, 0).y;
    hold (machine, FIRE | ways[i].joystick, 1);
    g_assert_cmpint (pixel_of (machine, SHOT).y - y, ==, ways[i].joystick == UP ? -30 : -10);
    play (machine, 0, 2);
    g_assert_cmpint (speed_of (machine, SHOT).x, ==, ways[i].speed.x);
    g_assert_cmpint (speed_of (machine, SHOT).y, ==, ways[i].speed.y);
    g_assert_true (shows_pose (s, 0, hero (s), ways[i].pose));
    g_assert_true (shows_pose (s, SHOT, shot, ways[i].joystick == UP ? "up" : "stand"));
    play (machine, 0, 50);
    g_assert_true (shows_pose (s, 0, hero (s), "stand"));
  }
}

static void
test_stances (Scene *s, gconstpointer data)
{
  carry (s, add_gun (s, "Gun", 1));
  for (TwAiming aiming = TW_AIMING_RUNNING; aiming <= TW_AIMING_AHEAD; aiming++) {
    TwMachine *machine;
    int x;

    SET_GAME (s, combat.aiming, aiming);
    machine = settle (s);
    x = player_x (machine);
    play (machine, FIRE | UP | LEFT, 6);
    g_assert_cmpint (speed_of (machine, SHOT).x, ==, aiming == TW_AIMING_AHEAD ? -96 : -72);
    g_assert_cmpint (player_x (machine) == x, ==, aiming == TW_AIMING_STANDING);
    play (machine, UP, 2); /* up was held all along, so this is no jump */
    g_assert_cmpint (state (machine), ==, aiming == TW_AIMING_AHEAD ? C64_STATE_AIR : C64_STATE_GROUND);
  }
}

static void
test_magazine (Scene *s, gconstpointer data)
{
  const TwId gun = carry (s, add_gun (s, "Pistol", 1)), ammo = load (s, gun, 3, 7);
  const int times[] = { 0, 10, 20, 80, 90, 100, 160 };
  TwMachine *machine;
  gsize shots = 0;

  SET_TYPE (s, gun, combat.automatic, TRUE);
  add_actor (s, new_foe (s, "Foe", 20), 8);
  machine = settle (s);
  assert_panel (machine, "Pistol           03/004");
  for (int frame = 0; frame < 300; frame++) {
    play (machine, FIRE, 1);
    if (item_count (machine, ammo) < 7 - (int) shots)
      g_assert_cmpint (frame, ==, times[shots++]);
  }
  g_assert_cmpuint (shots, ==, G_N_ELEMENTS (times));
  g_assert_cmpint (health (machine, 1), ==, 13);
  assert_panel (machine, "Pistol           00/000");

  SET_TYPE (s, gun, combat.automatic, FALSE);
  machine = settle (s);
  play (machine, FIRE, 60);
  assert_panel (machine, "Pistol           02/004");
  tap (machine, FIRE, 10);
  tap (machine, FIRE, 10);
  assert_panel (machine, "Pistol           00/004");
  play (machine, 0, 50);
  assert_panel (machine, "Pistol           03/001");
}

static void
test_changing_weapons (Scene *s, gconstpointer data)
{
  TwMachine *machine;
  TwId pistol;

  carry (s, add_knife (s, 1, 16));
  drop_at (s, add_gun (s, "Far away", 1), 70);
  pistol = add_gun (s, "Pistol", 1);
  load (s, pistol, 4, 2);
  drop_at (s, pistol, 5);
  machine = settle (s);
  tap (machine, FIRE, 20);
  assert_panel (machine, "Pistol           01/000");
  play (machine, FIRE | DOWN, 40);
  assert_panel (machine, "Knife");
  tap (machine, FIRE | DOWN, 20);
  assert_panel (machine, "Pistol           01/000");
  tap (machine, FIRE, 20);
  assert_panel (machine, "Pistol           00/000");
  tap (machine, FIRE, 20);
  assert_panel (machine, "Knife");

  SET_GAME (s, combat.down_fire, TW_DOWN_FIRE_ATTACKS);
  machine = settle (s);
  tap (machine, FIRE | DOWN, 0);
  g_assert_cmpint (speed_of (machine, SHOT).x, ==, 96);
  g_assert_cmpint (speed_of (machine, SHOT).y, ==, 0);
}

/* The foe is 24 pixels wide, and the player's blows start from their middle. */
static void
test_melee (Scene *s, gconstpointer data)
{
  const TwId knife = carry (s, add_knife (s, 4, 8));
  TwActorType *foe = new_foe (s, "Foe", 100);
  g_autoptr (GArray) matches = NULL;

  foe->non_lethal_resistance = 50;
  add_actor (s, foe, 9);
  add_pose (s, hero (s), "stab", (TwPoint){ 0, -10 });
  set_pose (s, knife, "Stab");
  for (int reach = 8; reach <= 48; reach += 8) {
    TwMachine *machine;

    SET_TYPE (s, knife, combat.reach, reach);
    SET_TYPE (s, knife, non_lethal, reach == 16);
    machine = settle (s);
    for (int gap = reach + 2; gap >= reach - 2; gap -= 4) {
      tw_put_word (tw_machine_at (machine, "player_x"), (pixel_of (machine, 1).x - 12 - gap) * C64_PIXEL);
      play (machine, 0, 2);
      tap (machine, FIRE, 2);
      g_assert_true (shows_pose (s, 0, hero (s), "stab"));
      play (machine, 0, 24);
      g_assert_cmpint (health (machine, 1), ==, gap > reach ? 100 : reach == 16 ? 98 : 96);
    }
  }
  matches = tw_matches_list (tw_test_snapshot (s->world), knife);
  g_assert_cmpint (g_array_index (matches, TwMatch, 0).hits, ==, 25);
}

static void
test_enemy_melee (Scene *s, gconstpointer data)
{
  TwActorType *foe = tw_test_new_type (s->world, "Foe", TW_BEHAVIOUR_TURRET);
  TwMachine *machine;

  tw_test_add_choice (foe->weapons, add_knife (s, 3, 24), 1);
  add_actor (s, foe, 8);
  machine = settle (s);
  play (machine, 0, 60);
  g_assert_cmpint (health (machine, 0), ==, 8);
  put_player (machine, (TwPoint){ 6, FLOOR });
  play (machine, 0, 40);
  g_assert_cmpint (health (machine, 0), ==, 5);
}

/* Of the weapon that an actor holds. */
static const char *
weapon_of (const TwMachine *machine, int actor)
{
  const int number = of (machine, "actor_holds_low", actor) | of (machine, "actor_holds_high", actor) << 8;

  return ((const TwCompiledType *) machine->game->types->pdata[number / (int) sizeof (C64Far)])->unit->name;
}

static void
test_weapon_sets (Scene *s, gconstpointer data)
{
  const TwId club = add_knife (s, 1, 16), rifle = add_gun (s, "Rifle", 1);
  TwActorType *foe = new_foe (s, "Foe", 1);
  TwSpawnPoint *point = tw_record_new (TW_KIND_SPAWN_POINT, s->area, "");
  const TwId type = foe->base.id;
  TwId scripted;

  tw_test_add_choice (foe->weapons, club, 1);
  g_array_append_val (foe->combat.set_weapons, ((TwSetWeapon){ rifle, 2, 1 }));
  add_actor (s, foe, 17);
  scripted = tw_test_place (s->world, s->area, type, (TwPoint){ 18, FLOOR });
  TW_PLOT_SET (s, TwActor, TW_KIND_ACTOR, scripted, on_defeat, add_script (s, "a = 1"));
  point->at = (TwPoint){ 19, FLOOR };
  tw_test_add_choice (point->enemies, type, 1);
  keep (s, point);
  for (int set = 0; set <= 3; set++) {
    const TwMachine *machine;
    gboolean loads_rifle = FALSE;

    TW_PLOT_SET (s, TwArea, TW_KIND_AREA, s->area, weapon_set, set);
    machine = settle (s);
    g_assert_cmpint (count_of (machine, "Foe"), ==, 3);
    for (int actor = 1; actor <= 3; actor++)
      g_assert_cmpstr (weapon_of (machine, actor), ==, set == 2 ? "Rifle" : "Knife");
    for (guint i = 0; i < tw_machine_area (machine)->units->len; i++)
      loads_rifle |= g_str_equal (((const TwUnit *) tw_machine_area (machine)->units->pdata[i])->name, "Rifle");
    g_assert_cmpint (loads_rifle, ==, set == 2);
  }
}

void
tw_test_add_combat_weapons (void)
{
  ADD ("eight-ways", test_eight_ways);
  ADD ("stances", test_stances);
  ADD ("magazine", test_magazine);
  ADD ("changing-weapons", test_changing_weapons);
  ADD ("melee", test_melee);
  ADD ("enemy-melee", test_enemy_melee);
  ADD ("weapon-sets", test_weapon_sets);
}
