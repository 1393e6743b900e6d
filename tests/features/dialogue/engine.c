/* The status panel and dialogue, on the 6502 core. */
#include "tests/features/dialogue/scene.h"

#define COLOUR_RAM 0xd800
#define COLUMNS 40
#define PANEL_OFFSET (22 * COLUMNS)

static void
start (Scene *s, int x)
{
  tw_test_arm_player (s->world, 20, TW_ID_NONE);
  s->machine = tw_machine_new (tw_test_snapshot (s->world), s->area, (TwPoint){ x, 9 });
}

/* The signs read as > v ^, a bar's chars as . : #, and the heart as @. */
static char *
read_row (const Scene *s, int row)
{
  const guint8 *chars = &s->machine->cpu->memory[C64_PANEL_START + PANEL_OFFSET + row * COLUMNS];
  char *text = g_malloc0 (C64_PANEL_COLUMNS + 1);

  for (int i = 0; i < C64_PANEL_COLUMNS; i++)
    text[i] = (char) (chars[i] >= C64_FIRST_SIGN ? ">v^.:#@"[chars[i] - C64_FIRST_SIGN] : chars[i] + C64_FONT_FIRST);
  return g_strchomp (text);
}

#define assert_row(s, row, wanted)                                                                                     \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_autofree char *shown = read_row (s, row);                                                                        \
    g_assert_cmpstr (shown, ==, wanted);                                                                               \
  }                                                                                                                    \
  G_STMT_END

static void
wound (Scene *s, int actor, int amount)
{
  tw_machine_call (s->machine, "wound_actor", amount, actor, 0);
  play (s->machine, 0, 2);
}

static void
test_status (Scene *s, gconstpointer data)
{
  TwActorType *boss = tw_test_new_type (s->world, "The Très Long-Winded Baron", TW_BEHAVIOUR_TURRET);

  boss->boss = TRUE;
  boss->health = 255;
  boss->damage = 1;
  add_actor (s, boss, 18);
  add_actor (s, tw_test_new_weapon (s->world, 1, FALSE), 12);
  start (s, 9);
  play (s->machine, 0, 4);
  assert_row (s, 0, " @##########");
  assert_row (s, 1, " The Tres Long-Wi... ################");
  wound (s, 0, 3);
  wound (s, 1, 127);
  assert_row (s, 0, " @########:.");
  assert_row (s, 1, " The Tres Long-Wi... ########:.......");

  play (s->machine, RIGHT, 24);
  play (s->machine, 0, 90);
  assert_row (s, 0, " @########:.  Gun");
  assert_row (s, 1, " Gun");
  wound (s, 1, 127);
  play (s->machine, 0, 10);
  assert_row (s, 1, " The Tres Long-Wi... :...............");
  g_assert_cmpint (tw_machine_byte (s->machine, "status_changed"), ==, 0);
  g_assert_cmpuint (tw_machine_call (s->machine, "update_status", 0, 0, 0), <, 150);
  tw_machine_call (s->machine, "heal_actor", 100, 1, 0);
  g_assert_cmpuint (tw_machine_call (s->machine, "update_status", 0, 0, 0), <, 1350);
  wound (s, 1, 101);
  play (s->machine, 0, 20);
  assert_row (s, 1, " Hall");
}

static void
test_harmless (Scene *s, gconstpointer data)
{
  TwActorType *key = tw_test_new_type (s->world, "Brass key", TW_BEHAVIOUR_PICKUP);
  g_autofree char *title = g_strconcat (" ", tw_snapshot_game (tw_test_snapshot (s->world))->base.name, NULL);

  key->item = TRUE;
  add_actor (s, key, 12);
  start (s, 9);
  play (s->machine, RIGHT, 30);
  assert_row (s, 0, g_strchomp (title));
  assert_row (s, 1, " Brass key");
  play (s->machine, 0, 100);
  assert_row (s, 1, " Hall");
}

static void
tick (Scene *s, guint joystick, int ticks)
{
  for (int i = 0; i < 2 * ticks; i++)
    tw_machine_frame (s->machine, joystick);
}

static void
press (Scene *s, guint joystick)
{
  tick (s, joystick, 1);
  tick (s, 0, 1);
}

/* Shows the whole page, and goes on. */
static void
read_on (Scene *s)
{
  tick (s, 0, 40);
  press (s, FIRE);
}

static void
start_with (Scene *s, const char *script)
{
  run_at_start (s, script);
  start (s, 30);
  tick (s, 0, 2);
}

static int
count_typed (const Scene *s)
{
  const guint8 *memory = s->machine->cpu->memory;
  int count = 0;

  for (int i = PANEL_OFFSET; i < PANEL_OFFSET + C64_PANEL_ROWS * COLUMNS; i++)
    count += memory[C64_PANEL_START + i] != 0 && memory[COLOUR_RAM + i] == C64_SPEECH_COLOUR;
  return count;
}

static void
test_pages (Scene *s, gconstpointer data)
{
  int typed;

  start_with (s, "var a = -32768\nvar b = 0\nvar c = 32767\nvar d = -100\n"
                 "say \"The one, the other, and the one that’s left over: {a} and {b}. Then there are the {c}, {d}.\"");
  assert_row (s, 0, " The one, the other, and the one");
  assert_row (s, 1, " that's left over: -32768 and 0.");
  typed = count_typed (s);
  tick (s, 0, 3);
  g_assert_cmpint (count_typed (s), ==, typed + 6);
  press (s, FIRE);
  g_assert_cmpint (count_typed (s), ==, 51);
  assert_row (s, 1, " that's left over: -32768 and 0.     v");
  press (s, FIRE);
  assert_row (s, 0, " Then there are the 32767, -100.");
  assert_row (s, 1, "");
  read_on (s);
  assert_row (s, 1, " Hall");
  tick (s, 0, 2);
  g_assert_cmpuint (tw_machine_word (s->machine, "draw_hook"), ==, tw_engine_address ("draw_cast"));
}

static void
test_last_press_does_not_shoot (Scene *s, gconstpointer data)
{
  run_at_start (s, "say \"Go.\"");
  tw_test_arm_player (s->world, 20, tw_test_put (s->world->project, tw_test_new_weapon (s->world, 1, FALSE)));
  s->machine = tw_machine_new (tw_test_snapshot (s->world), s->area, (TwPoint){ 30, 9 });
  tick (s, 0, 20);
  tick (s, FIRE, 8);
  assert_row (s, 1, " Hall");
  g_assert_cmpint (count_of (s->machine, "Shot"), ==, 0);
  tick (s, 0, 1);
  press (s, FIRE);
  g_assert_cmpint (count_of (s->machine, "Shot"), ==, 1);
}

static void
test_standing_still (Scene *s, gconstpointer data)
{
  TwActorType *foe = tw_test_new_type (s->world, "Foe", TW_BEHAVIOUR_TURRET);
  int x;

  foe->damage = 2;
  add_actor (s, foe, 30);
  start_with (s, "say \"Wait.\"");
  x = player_x (s->machine);
  tw_machine_call (s->machine, "heal_actor", 20, 0, 0);
  tick (s, RIGHT, 60);
  g_assert_cmpint (player_x (s->machine), ==, x);
  g_assert_cmpint (of (s->machine, "actor_health", 0), ==, 20);

  /* Fire would jump. */
  tick (s, FIRE, 20);
  g_assert_cmpint (state (s->machine), ==, C64_STATE_GROUND);
  assert_row (s, 0, " @#########.");
  tick (s, FIRE | RIGHT, 4);
  g_assert_cmpint (player_x (s->machine), >, x);
  g_assert_cmpint (state (s->machine), ==, C64_STATE_GROUND);
  tick (s, 0, 1);
  press (s, FIRE);
  g_assert_cmpint (state (s->machine), ==, C64_STATE_AIR);
}

static void
test_choices (Scene *s, gconstpointer data)
{
  start_with (s, "var n = 7\nvar m = 9\nchoose\noption \"One\"\noption \"Two {n}\"\noption \"Three\"\noption "
                 "\"Four\"\nsay \"4\"\nend\n"
                 "choose\noption \"This is too long for half a row\"\noption \"Take {n}\"\n"
                 "option \"Third {m}\"\nsay \"3\"\nend");
  assert_row (s, 0, ">One                Three");
  assert_row (s, 1, " Two 7              Four");
  press (s, UP);
  press (s, DOWN);
  assert_row (s, 1, ">Two 7              Four");
  press (s, RIGHT);
  press (s, DOWN);
  assert_row (s, 1, " Two 7             >Four");
  press (s, FIRE);
  assert_row (s, 0, " 4");
  read_on (s);
  assert_row (s, 0, ">This is too long for half a row");
  assert_row (s, 1, " Take 7                              v");
  tick (s, DOWN, 5);
  assert_row (s, 1, ">Take 7                              v");
  tick (s, 0, 1);
  press (s, DOWN);
  assert_row (s, 0, ">Third 9                             ^");
  assert_row (s, 1, "");
  press (s, FIRE);
  assert_row (s, 0, " 3");
}

static void
test_turns (Scene *s, gconstpointer data)
{
  add_named_script (s, "Other", "say \"B1\"\nsay \"B2\"");
  start_with (s, "run \"Other\"\nsay \"A1\"\nsay \"A2\"\nwait 4\nsay \"A3\"");
  for (const char *const *line = ROWS (" A1", " A2", " B1", " B2", " A3"); *line != NULL; line++) {
    assert_row (s, 0, *line);
    read_on (s);
  }
  assert_row (s, 1, " Hall");
}

static void
test_area_ends_dialogue (Scene *s, gconstpointer data)
{
  add_cellar (s);
  add_named_script (s, "Mover", "wait 20\ngo \"Cellar\", 5, 9");
  set_entry_script (s, s->area, add_named_script (s, "Talker", "say \"Cut off\""));
  start_with (s, "run \"Mover\"");
  assert_row (s, 0, " Cut off");
  tick (s, 0, 20);
  assert_row (s, 1, " Cellar");
  g_assert_cmpint (tw_machine_byte (s->machine, "joystick_allowed"), ==, 0xff);
}

/* The player is a part, and the portrait four. */
static void
test_speakers (Scene *s, gconstpointer data)
{
  add_keeper (s, add_cellar (s), (TwPoint){ 5, 10 });
  start_with (s, "say \"Keeper\", \"From afar\"\nsay player, \"A bubble\"\nsay \"No one\"\n"
                 "go \"Cellar\", 12, 9\nwait 20\nvar who = \"Keeper\"\nsay who, \"Both\"\nchoose\noption \"Yes\"\nend");
  assert_row (s, 0, " From afar");
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 1 + 4);
  read_on (s);
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 1 + 1);
  read_on (s);
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 1);
  read_on (s);
  tick (s, 0, 20);
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 2 + 4 + 1);
  read_on (s);
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 2 + 4);
  press (s, FIRE);
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 2);
}

/* The player is where the portrait would be, and the keeper where it goes instead. */
static void
test_portrait_makes_way (Scene *s, gconstpointer data)
{
  const guint8 *x, *y;
  int first;

  add_keeper (s, s->area, (TwPoint){ 17, FLOOR });
  run_at_start (s, "say \"Keeper\", \"Over here\"");
  start (s, 1);
  tick (s, 0, 10);
  first = tw_machine_byte (s->machine, "sprites_start");
  x = tw_machine_at (s->machine, "sprite_x") + first;
  y = tw_machine_at (s->machine, "sprite_y") + first;
  g_assert_cmpint (tw_machine_count_parts (s->machine), ==, 4 + 1 + 2);
  g_assert_cmpint (256 + x[0] + TW_PART_WIDTH, ==, C64_VIEW_LEFT + C64_VIEW_WIDTH - 8);
  g_assert_cmpint (y[5], <, C64_VIEW_TOP + C64_VIEW_HEIGHT);
  g_assert_cmpint (y[6], >, C64_VIEW_TOP + C64_VIEW_HEIGHT);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/panel/status", test_status);
  ADD_SCENE ("/panel/harmless", test_harmless);
  ADD_SCENE ("/dialogue/pages", test_pages);
  ADD_SCENE ("/dialogue/standing-still", test_standing_still);
  ADD_SCENE ("/dialogue/last-press-does-not-shoot", test_last_press_does_not_shoot);
  ADD_SCENE ("/dialogue/choices", test_choices);
  ADD_SCENE ("/dialogue/turns", test_turns);
  ADD_SCENE ("/dialogue/area-ends-dialogue", test_area_ends_dialogue);
  ADD_SCENE ("/dialogue/speakers", test_speakers);
  ADD_SCENE ("/dialogue/portrait-makes-way", test_portrait_makes_way);
  return g_test_run ();
}
