/* When scripts start and end, on the 6502 core. */
#include "tests/c64runtime/scripted.h"

#define COUNT_TICKS "while true\na += 1\nwait 1\nend"

static void
set_use (Scene *s, TwId id, TwActivation activation, gboolean once, const char *text)
{
  const TwId script = add_script (s, text);
  TwObject *object = edit (s, TW_KIND_OBJECT, id);

  object->activation = activation;
  object->on_use = script;
  object->once = once;
  keep (s, object);
}

static TwId
add_thing (Scene *s, TwObjectKind kind, int x)
{
  return tw_test_add_object (s->world, s->area, kind, (TwRect){ x, FLOOR - 2, 3, 2 });
}

static void
test_game_and_areas (Scene *s, gconstpointer data)
{
  const TwId cellar = add_cellar (s);
  TwMachine *machine;

  add_door (s, cellar);
  set_game_scripts (s, add_script (s, "b += 1\nwait 60\nb += 10"), add_script (s, "c += 1\nwait 2"));
  set_entry_script (s, cellar, add_script (s, "d += 1"));
  machine = enter (s, COUNT_TICKS, 20);
  g_assert_cmpint (global (machine, "a"), ==, 10);
  g_assert_cmpint (global (machine, "c"), ==, 5);
  leave (machine, UP);
  play (machine, 0, 60);
  g_assert_cmpint (global (machine, "a"), ==, 11);
  g_assert_cmpint (global (machine, "b"), ==, 11);
  g_assert_cmpint (global (machine, "c"), >=, 20);
  g_assert_cmpint (global (machine, "d"), ==, 1);
  leave (machine, UP);
  play (machine, 0, 2);
  g_assert_cmpint (global (machine, "a"), ==, 12);
  g_assert_cmpint (global (machine, "b"), ==, 11);
}

static void
test_objects (Scene *s, gconstpointer data)
{
  for (TwObjectKind kind = TW_OBJECT_LOCKER; kind <= TW_OBJECT_SCENERY; kind++) {
    const TwId object = add_thing (s, kind, 4);
    const TwActivation activation = kind % 2 == 0 ? TW_ACTIVATION_MANUAL : TW_ACTIVATION_TOGGLE;

    for (int once = 0; once <= 1; once++) {
      set_use (s, object, activation, once, "a += 1\nb = self");
      begin (s);
      for (int i = 0; i < 3; i++)
        push_up (s->machine);
      g_assert_cmpint (global (s->machine, "a"), ==, once ? 1 : 3);
      g_assert_cmpint (global (s->machine, "b"), ==, 0);
      g_assert_true (is_on (s->machine, TW_KIND_OBJECT, object));
    }
    tw_test_delete (s->world->project, TW_KIND_OBJECT, object);
  }
}

static void
test_touch (Scene *s, gconstpointer data)
{
  const TwId trigger = add_thing (s, TW_OBJECT_TRIGGER, 7);
  g_autoptr (GPtrArray) problems = NULL;

  set_use (s, trigger, TW_ACTIVATION_TOUCH, FALSE, "a += 1");
  play (begin (s), RIGHT, 60);
  g_assert_cmpint (global (s->machine, "a"), ==, 1);
  play (s->machine, LEFT, 70);
  g_assert_cmpint (global (s->machine, "a"), ==, 2);

  set_use (s, trigger, TW_ACTIVATION_NONE, FALSE, "a += 1");
  problems = find_problems (s);
  g_assert_nonnull (tw_test_find_problem (problems, "script-never-runs"));
}

static void
test_door (Scene *s, gconstpointer data)
{
  TwMachine *machine;

  set_use (s, add_door (s, add_cellar (s)), TW_ACTIVATION_NONE, FALSE, "a += 1\nwait 20\nif a > 1\nopen \"Door\"\nend");
  machine = begin (s);
  push_up (machine);
  play (machine, RIGHT, 14);
  g_assert_cmpint (tile_of (machine, 0).x, ==, 5);
  play (machine, 0, 20);
  g_assert_cmpstr (area_name (machine), ==, "Hall");
  push_up (machine);
  g_assert_cmpstr (area_name (machine), ==, "Hall");
  play (machine, 0, 24);
  g_assert_cmpstr (area_name (machine), ==, "Cellar");
  play (machine, RIGHT, 20);
  g_assert_cmpint (tile_of (machine, 0).x, >, 5);
  g_assert_cmpint (global (machine, "a"), ==, 2);
}

static void
test_door_before_talker (Scene *s, gconstpointer data)
{
  TwActorType *talker = tw_test_new_type (s->world, "Keeper", TW_BEHAVIOUR_TALKER);

  talker->script = add_script (s, "b += 1");
  add_actor (s, talker, 6);
  set_use (s, add_door (s, TW_ID_NONE), TW_ACTIVATION_NONE, FALSE, "a += 1");
  push_up (begin (s));
  g_assert_cmpint (global (s->machine, "a"), ==, 1);
  g_assert_cmpint (global (s->machine, "b"), ==, 0);
}

static void
test_door_once (Scene *s, gconstpointer data)
{
  set_use (s, add_door (s, add_cellar (s)), TW_ACTIVATION_NONE, TRUE, "a += 1");
  begin (s);
  for (int i = 0; i < 3; i++) {
    push_up (s->machine);
    g_assert_cmpstr (area_name (s->machine), ==, i == 1 ? "Hall" : "Cellar");
  }
  g_assert_cmpint (global (s->machine, "a"), ==, 1);
}

/* These lead nowhere, so the player stays in them. */
static void
test_touched_doors (Scene *s, gconstpointer data)
{
  g_autoptr (GPtrArray) problems = NULL;

  set_use (s, add_door (s, TW_ID_NONE), TW_ACTIVATION_TOUCH, FALSE, "a += 1");
  set_use (s, add_thing (s, TW_OBJECT_SIDE_DOOR, 0), TW_ACTIVATION_NONE, FALSE, "b += 1");
  problems = find_problems (s);
  g_assert_cmpuint (problems->len, ==, 0);
  play (begin (s), 0, 30);
  play (s->machine, LEFT, 100);
  g_assert_cmpint (global (s->machine, "a"), ==, 1);
  g_assert_cmpint (global (s->machine, "b"), ==, 1);
  play (s->machine, RIGHT, 60);
  g_assert_cmpint (global (s->machine, "a"), ==, 2);
}

static void
test_talker_and_pickup (Scene *s, gconstpointer data)
{
  TwActorType *talker = tw_test_new_type (s->world, "Keeper", TW_BEHAVIOUR_TALKER);
  TwActorType *coin = tw_test_new_type (s->world, "Coin", TW_BEHAVIOUR_PICKUP);

  talker->script = add_script (s, "a += 1\nb = self == \"Keeper\"\nwait 30");
  coin->script = add_script (s, "wait 10\nc += 1");
  add_actor (s, talker, 6);
  add_actor (s, coin, 12);
  play (begin (s), 0, 10);
  g_assert_cmpint (global (s->machine, "a"), ==, 0);
  push_up (s->machine);
  push_up (s->machine);
  g_assert_cmpint (global (s->machine, "a"), ==, 1);
  g_assert_cmpint (global (s->machine, "b"), ==, 1);
  play (s->machine, 0, 30);
  push_up (s->machine);
  g_assert_cmpint (global (s->machine, "a"), ==, 2);
  play (s->machine, RIGHT, 80);
  g_assert_cmpint (global (s->machine, "c"), ==, 1);
}

static void
wound (TwMachine *machine, const char *name, int amount)
{
  tw_machine_call (machine, "wound_actor", amount, slot_of (machine, name), 0);
}

static void
test_life (Scene *s, gconstpointer data)
{
  TwActorType *boss = new_foe (s, "Boss", 6);
  TwPhase phase = { .health = 3, .behaviour = TW_BEHAVIOUR_SCRIPT, .speed = 16 };
  TwMachine *machine;

  boss->script = add_script (s, "freeze\n" COUNT_TICKS);
  boss->on_defeat = add_script (s, "wait 50\nc += 1\nd = self == \"Boss\"");
  phase.script = add_script (s, "while true\nb += 1\nwait 1\nend");
  g_array_append_val (boss->phases, phase);
  add_actor (s, boss, 12);
  machine = begin (s);
  play (machine, 0, 10);
  wound (machine, "Boss", 3);
  play (machine, RIGHT, 20);
  g_assert_cmpint (tile_of (machine, 0).x, >, 5); /* the script that froze the player was cut short */
  wound (machine, "Boss", 3);
  play (machine, 0, 60);
  g_assert_cmpint (global (machine, "a"), ==, 5);
  g_assert_cmpint (global (machine, "b"), ==, 10);
  g_assert_cmpint (global (machine, "c"), ==, 1);
  g_assert_cmpint (global (machine, "d"), ==, 1);
  g_assert_cmpint (cells_used (machine), ==, 0);
}

static void
test_camera (Scene *s, gconstpointer data)
{
  TwActorType *foe = new_foe (s, "Foe", 1);

  foe->script = add_script (s, "b += 1\n" COUNT_TICKS);
  add_actor (s, foe, 2);
  play (begin (s), RIGHT, 240);
  g_assert_cmpint (cells_used (s->machine), ==, 0);
  play (s->machine, LEFT, 240);
  g_assert_cmpint (global (s->machine, "b"), ==, 2);
}

static void
test_twenty (Scene *s, gconstpointer data)
{
  TwActorType *foe = new_foe (s, "Foe", 1);
  TwId type;

  foe->script = add_script (s, "a += 1\nwhile true\nwalk self, x_of player + 2, 10\nwait 9\nend");
  type = keep (s, foe);
  for (int i = 0; i < 20; i++)
    tw_test_place (s->world, s->area, type, (TwPoint){ i, FLOOR });
  play (begin (s), 0, 4);
  g_assert_cmpint (global (s->machine, "a"), ==, 20);
}

/* A script with so many variables that four fill the machine. */
static TwId
add_large_script (Scene *s, const char *text)
{
  g_autoptr (GString) whole = g_string_new ("inner\nfunction inner()\n");

  for (int i = 0; i < 50; i++)
    g_string_append_printf (whole, "var v%d = 0\n%s", i, i == 24 ? "innermost\nend\nfunction innermost()\n" : "");
  g_string_append_printf (whole, "%s\nend", text);
  return add_script (s, whole->str);
}

static void
fill_machine (Scene *s)
{
  TwActorType *foe = new_foe (s, "Foe", 1);
  TwId type;

  foe->on_defeat = add_large_script (s, "a += 1\nwait 100");
  type = keep (s, foe);
  for (int i = 0; i < 10; i++)
    tw_test_place (s->world, s->area, type, (TwPoint){ 8 + i, FLOOR });
  begin (s);
  for (int i = 1; i <= 10; i++)
    tw_machine_call (s->machine, "wound_actor", 1, i, 0);
  play (s->machine, 0, 20);
  g_assert_cmpint (global (s->machine, "a"), ==, 4);
}

static void
test_full (Scene *s, gconstpointer data)
{
  TwActorType *coin = tw_test_new_type (s->world, "Coin", TW_BEHAVIOUR_PICKUP);

  coin->script = add_large_script (s, "c += 1");
  tw_test_place (s->world, s->area, keep (s, coin), (TwPoint){ 7, FLOOR });
  set_use (s, add_thing (s, TW_OBJECT_TRIGGER, 7), TW_ACTIVATION_TOUCH, TRUE, "b += 1 + (a - (a - (a - a)))");
  fill_machine (s);
  put_player (s->machine, (TwPoint){ 7, FLOOR });
  play (s->machine, 0, 20);
  g_assert_cmpint (global (s->machine, "b") + global (s->machine, "c"), ==, 0);
  play (s->machine, 0, 300);
  g_assert_cmpint (global (s->machine, "a"), ==, 10);
  g_assert_cmpint (global (s->machine, "b"), ==, 1);
  g_assert_cmpint (global (s->machine, "c"), ==, 1);
  g_assert_cmpint (count_of (s->machine, "Foe"), ==, 0);
}

static void
test_leaving_full (Scene *s, gconstpointer data)
{
  add_door (s, add_cellar (s));
  fill_machine (s);
  leave (s->machine, UP);
  g_assert_cmpint (global (s->machine, "a"), ==, 10);
  g_assert_cmpint (cells_used (s->machine), ==, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/script-hooks/game-and-areas", test_game_and_areas);
  ADD_SCENE ("/script-hooks/objects", test_objects);
  ADD_SCENE ("/script-hooks/touch", test_touch);
  ADD_SCENE ("/script-hooks/door", test_door);
  ADD_SCENE ("/script-hooks/door-before-talker", test_door_before_talker);
  ADD_SCENE ("/script-hooks/door-once", test_door_once);
  ADD_SCENE ("/script-hooks/touched-doors", test_touched_doors);
  ADD_SCENE ("/script-hooks/talker-and-pickup", test_talker_and_pickup);
  ADD_SCENE ("/script-hooks/life", test_life);
  ADD_SCENE ("/script-hooks/camera", test_camera);
  ADD_SCENE ("/script-hooks/twenty", test_twenty);
  ADD_SCENE ("/script-hooks/full", test_full);
  ADD_SCENE ("/script-hooks/leaving-full", test_leaving_full);
  return g_test_run ();
}
