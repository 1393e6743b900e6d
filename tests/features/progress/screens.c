/* The pause menu, inventory, shop, map, terminal and ending, worked by the joystick. */
#include "tests/features/progress/playing.h"

static int
weapon (const TwMachine *machine)
{
  return tw_machine_byte (machine, "actor_holds_low");
}

/* The game stands still, and the press that closes the menu does not reach it. */
static void
test_pause (Scene *s, gconstpointer data)
{
  TwMachine *machine;
  int ticks, x;

  SET (s, game->progress.pause_menu = TRUE);
  machine = start (s, "wait until pressed up\nfreeze\nwait 20\nrelease");
  x = player_x (machine);
  tap (machine, MENU);
  reads (machine, "Items Game You carry nothing. Fire Resume ");
  ticks = tw_machine_byte (machine, "ticks");
  run (machine, RIGHT, 20);
  reads (machine, "Items Game Resume Time 0:00 Try again Back to the game. *");
  run (machine, FIRE, 20);
  g_assert_cmpint (tw_machine_byte (machine, "ticks"), ==, ticks);
  run (machine, 0, 4);
  g_assert_false (has_screen (machine));
  g_assert_cmpint (player_x (machine), ==, x);
  g_assert_cmpint (state (machine), ==, C64_STATE_GROUND);

  run (machine, UP, 4);
  tap (machine, MENU);
  g_assert_false (has_screen (machine));
  run (machine, 0, 65 * 50);
  tap (machine, MENU);
  reads (machine, "* Time 1:05 *");
  tap (machine, MENU);
  g_assert_false (has_screen (machine));
}

static void
test_hold (Scene *s, gconstpointer data)
{
  TwMachine *machine;

  tw_test_arm_player (s->world, 8, add_weapon (s, "Bow", 1));
  SET (s, game->progress.pause_menu = TRUE);
  machine = start (s, "a = 1");
  run (machine, DOWN | FIRE, 29);
  run (machine, FIRE, 40);
  g_assert_false (has_screen (machine));
  run (machine, DOWN | FIRE, 60);
  reads (machine, "Items Game Bow Fire Take in hand ");
}

static void
test_inventory (Scene *s, gconstpointer data)
{
  const TwId bow = add_weapon (s, "Bow", 1), sling = add_weapon (s, "Sling", 2);
  const TwId tonic = add_usable (s, "Tonic", 3, NULL), flare = add_usable (s, "Flare", 0, "a += 1");
  TwActorType *secret = edit (s, TW_KIND_ACTOR_TYPE, add_item (s, "Secret"));
  TwMachine *machine;
  int first;

  secret->progress.unlisted = TRUE;
  keep (s, secret);
  keep (s, describe (edit (s, TW_KIND_ACTOR_TYPE, sling), "It throws {stones} a very long way, and quietly."));
  add_item (s, "Key");
  tw_test_place (s->world, s->area, tonic, (TwPoint){ 7, FLOOR });
  tw_test_arm_player (s->world, 8, bow);
  SET (s, game->progress.pause_menu = TRUE);
  machine = start (s, "b = has \"Key\"\ngive \"Sling\"\ngive \"Flare\"\ngive \"Secret\"\ngive \"Tonic\", 299");
  first = weapon (machine);
  wound (machine, 5);
  run (machine, RIGHT, 30);
  g_assert_cmpint (item_count (machine, tonic), ==, 300);
  g_assert_cmpint (health (machine), ==, 3);

  tap (machine, MENU);
  tap (machine, DOWN);
  reads (machine, "Items Game Bow Sling Tonic 300 Flare It throws {stones} a very long way, and quietly. Fire *");
  tap (machine, DOWN);
  for (int i = 0; i < 3; i++)
    tap (machine, FIRE);
  reads (machine, "* Tonic 298 Flare You are well ");
  g_assert_cmpint (health (machine), ==, 8);
  tap (machine, DOWN);
  tap (machine, FIRE);
  g_assert_false (has_screen (machine));
  g_assert_true (global (machine, "a") == 1 && item_count (machine, flare) == 0);

  tap (machine, MENU);
  tap (machine, FIRE);
  g_assert_cmpint (weapon (machine), !=, first);
  g_assert_cmpint (weapon (machine), ==, machine->game->weapon);
}

static void
test_long_list (Scene *s, gconstpointer data)
{
  g_autoptr (GString) script = g_string_new (NULL);
  TwMachine *machine;

  for (int i = 1; i <= 60; i++) {
    g_autofree char *name = g_strdup_printf ("Thing %d", i);
    TwActorType *item = describe (tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name), "A fine one.");

    item->item = TRUE;
    keep (s, item);
    g_string_append_printf (script, "give \"%s\"\n", name);
  }
  SET (s, game->progress.pause_menu = TRUE);
  machine = start (s, script->str);
  tap (machine, MENU);
  tap (machine, UP);
  reads (machine, "Items Game Thing 55 * Thing 60 A fine one. *");
  tap (machine, DOWN);
  for (int i = 0; i < 6; i++)
    tap (machine, DOWN);
  reads (machine, "Items Game Thing 2 * Thing 7 A fine one. *");

  for (int i = 1; i <= 10; i++) {
    g_autofree char *name = g_strdup_printf ("Thing %d", i), *words = g_strnfill (90 + i, 'w');

    keep (s,
          describe (tw_record_copy (tw_snapshot_find (tw_test_snapshot (s->world), TW_KIND_ACTOR_TYPE, name)), words));
  }
  assert_problem (s, "page-too-large", "The inventory takes * bytes, * more than * are \"Thing 10\" *");
}

/* A locker's item is in the inventory only once it has been opened. */
static void
test_locker (Scene *s, gconstpointer data)
{
  const TwId key = add_item (s, "Key");
  TwObject *locker = edit (s, TW_KIND_OBJECT,
                           tw_test_add_object (s->world, s->area, TW_OBJECT_LOCKER, (TwRect){ 5, FLOOR - 2, 1, 2 }));
  TwActor *actor = edit (s, TW_KIND_ACTOR, tw_test_place (s->world, s->area, key, (TwPoint){ 5, FLOOR }));
  TwMachine *machine;

  locker->activation = TW_ACTIVATION_MANUAL;
  actor->hidden = TRUE;
  actor->amount = 2;
  keep (s, locker);
  keep (s, actor);
  SET (s, game->progress.pause_menu = TRUE);
  machine = start (s, "a = 1");
  g_assert_cmpint (item_count (machine, key), ==, 0);
  tap (machine, UP);
  run (machine, 0, 30);
  tap (machine, MENU);
  reads (machine, "Items Game Key 2 *");
}

static void
test_shop (Scene *s, gconstpointer data)
{
  const TwId gold = add_item (s, "Gold"), arrow = add_item (s, "Arrow"), bow = add_weapon (s, "Bow", 1);
  const TwId haggling = keep (s, new_skill ("Haggling", TW_SKILL_BARTER, 15, 2));
  TwActorType *smith = tw_test_new_type (s->world, "Smith", TW_BEHAVIOUR_TALKER);
  TwActorType *sage = tw_test_new_type (s->world, "Sage", TW_BEHAVIOUR_TALKER);
  TwMachine *machine;

  add_ware (smith, (TwWare){ arrow, 10, 7, 15 });
  add_ware (smith, (TwWare){ bow, 1, 1000, 0 });
  add_ware (sage, (TwWare){ haggling, 1, 100, 0 });
  keep (s, smith);
  keep (s, sage);
  SET (s, game->progress.money = gold);
  machine = start (s, "give \"Gold\", 1000\nshop \"Sage\"\nshop \"Smith\"\na = count \"Gold\"");
  reads (machine, "Sage Haggling 100 Leave Gold 1000 Have 0 Fire Buy ");
  for (int i = 0; i < 3; i++)
    tap (machine, FIRE);
  reads (machine, "Sage Haggling 70 Leave Gold 815 Have 2 You have enough ");
  tap (machine, DOWN);
  tap (machine, FIRE);
  for (int i = 0; i < 3; i++)
    tap (machine, FIRE);
  reads (machine, "Smith 10 Arrow 4 Bow 700 Leave Gold 807 Have 15 *");
  tap (machine, DOWN);
  tap (machine, FIRE);
  tap (machine, FIRE);
  reads (machine, "* Gold 107 Have 1 You cannot pay that ");
  g_assert_cmpint (weapon (machine), !=, 0);
  tap (machine, DOWN);
  tap (machine, FIRE);
  g_assert_cmpint (global (machine, "a"), ==, 107);
}

static int
count_outlines (const TwMachine *machine)
{
  int count = 0;

  for (int at = 0; at < SCREEN_ROWS * SCREEN_COLUMNS; at++)
    count += at % SCREEN_COLUMNS < C64_PANEL_COLUMNS && machine->cpu->memory[C64_SCREEN + at] >> 4 == 8;
  return count;
}

/* At ten tiles a char, each area is 8 by 1. The marker covers one of those. */
static void
test_map (Scene *s, gconstpointer data)
{
  TwArea *den =
      edit (s, TW_KIND_AREA, tw_test_add_drawn_area (s->world, "Den", (TwPoint){ 100, 0 }, ROWS (LONG_FLOOR)));
  TwMachine *machine;

  den->unmapped = TRUE;
  keep (s, den);
  s->world->level = keep (s, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Below"));
  tw_test_add_drawn_area (s->world, "Cellar", (TwPoint){ 200, 0 }, ROWS (LONG_FLOOR));
  tw_test_add_drawn_area (s->world, "Far", (TwPoint){ 500, 0 }, ROWS (LONG_FLOOR));
  SET (s, game->progress.pause_menu = game->progress.world_map = TRUE);
  machine = start (s, "wait until pressed up\ngo \"Den\", 5, 9\ngo \"Far\", 5, 9\ngo \"Cellar\", 5, 9");
  tap (machine, MENU);
  tap (machine, RIGHT);
  reads (machine, "Items Map Game Fire Look around ");
  g_assert_cmpint (count_outlines (machine), ==, 7);
  tap (machine, MENU);
  run (machine, UP, 2);
  run (machine, 0, 20);
  tap (machine, MENU);
  g_assert_cmpint (count_outlines (machine), ==, 6 + 7);
  tap (machine, FIRE);
  run (machine, RIGHT, 40);
  run (machine, 0, 1);
  g_assert_cmpint (count_outlines (machine), ==, 6 + 8);
  tap (machine, FIRE);
  tap (machine, RIGHT);
  reads (machine, "* Areas 4/4 *");
}

static void
test_terminal (Scene *s, gconstpointer data)
{
  TwMachine *machine =
      start (s, "a = 0 - 32767\nb = 7\nsay player, \"Look.\"\n"
                "read \"Log {b}\", \"1\\n2\\n3\\n4\\n5\\n6\\n7\\nAt {a} degrees\\n\\nEnd {b}\"\nc = b");

  g_assert_false (has_screen (machine));
  run (machine, 0, 10);
  run (machine, FIRE, 10);
  run (machine, 0, 30);
  reads (machine, "> Log 7 1 2 3 4 5 6 7 At -32767 degrees Fire More ");
  tap (machine, FIRE);
  reads (machine, "> Log 7 End 7 Fire Close ");
  g_assert_cmpint (global (machine, "c"), ==, 0);
  tap (machine, FIRE);
  g_assert_cmpint (global (machine, "c"), ==, 7);
  run (machine, RIGHT, 10);
  g_assert_cmpint (player_x (machine), >, 5 * TW_TILE_SIZE + 8);
}

static void
test_ending (Scene *s, gconstpointer data)
{
  const TwId won = add_flag (s, "Won");
  TwMachine *machine;

  SET (s, game->ending = won; game->progress.pause_menu = TRUE);
  machine = start (s, "ending \"Home\", \"All is well.\"\na = 1");
  reads (machine, "Home All is well. Fire Go on ");
  g_assert_true (is_on (machine, TW_KIND_FLAG, won));
  for (int i = 0; i < 4; i++)
    tap (machine, FIRE | MENU);
  reads (machine, "Home Time 0:00 ");
  g_assert_cmpint (global (machine, "a"), ==, 0);
}

static void
test_second_button (Scene *s, gconstpointer data)
{
  const TwId script = add_script (s, "a += 1\nwait 20");
  TwMachine *machine;

  tw_test_arm_player (s->world, 8, add_weapon (s, "Bow", 1));
  SET (s, game->progress.second_button = TW_SECOND_BUTTON_JUMP);
  machine = start (s, "b = 1");
  run (machine, SECOND, 4);
  g_assert_cmpint (state (machine), ==, C64_STATE_AIR);
  run (machine, SECOND, 80);
  g_assert_cmpint (state (machine), ==, C64_STATE_GROUND);
  tap (machine, UP);
  g_assert_cmpint (state (machine), ==, C64_STATE_AIR);

  SET (s, game->progress.second_button = TW_SECOND_BUTTON_SCRIPT; game->progress.second_script = script);
  machine = start (s, "b = 1");
  tap (machine, SECOND);
  tap (machine, SECOND);
  run (machine, 0, 30);
  tap (machine, SECOND);
  g_assert_cmpint (global (machine, "a"), ==, 2);

  SET (s, game->progress.second_button = TW_SECOND_BUTTON_MENU; game->progress.pause_menu = TRUE);
  machine = start (s, "b = 1");
  tap (machine, SECOND);
  reads (machine, "Items *");
  tap (machine, SECOND);
  g_assert_false (has_screen (machine));
}

void
tw_test_add_progress_screens (void)
{
  ADD_SCENE ("/progress/pause", test_pause);
  ADD_SCENE ("/progress/hold", test_hold);
  ADD_SCENE ("/progress/inventory", test_inventory);
  ADD_SCENE ("/progress/long-list", test_long_list);
  ADD_SCENE ("/progress/locker", test_locker);
  ADD_SCENE ("/progress/shop", test_shop);
  ADD_SCENE ("/progress/map", test_map);
  ADD_SCENE ("/progress/terminal", test_terminal);
  ADD_SCENE ("/progress/ending", test_ending);
  ADD_SCENE ("/progress/second-button", test_second_button);
}
