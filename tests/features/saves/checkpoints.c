/* Checkpoints and slots, on the 6502 core, and what a build says of them. */
#include "exporters/compile/saves.h"
#include "importers/template.h"
#include "tests/features/saves/scene.h"

#define GETTING_UP 100 /* frames */

static void
run (TwMachine *machine, guint joystick, int frames)
{
  for (int i = 0; i < frames; i++)
    tw_machine_frame (machine, joystick);
}

static void
push (TwMachine *machine, guint joystick)
{
  run (machine, joystick, 6);
  run (machine, 0, 6);
}

static void
be_defeated (TwMachine *machine)
{
  tw_machine_call (machine, "wound_actor", 200, 0, 0);
  run (machine, 0, GETTING_UP);
}

static const C64Slot *
read_slots (TwMachine *machine)
{
  tw_machine_call (machine, "read_slots", 0, 0, 0);
  return (const C64Slot *) &machine->cpu->memory[C64_SLOT_TABLE];
}

static int
continued_count (TwMachine *machine)
{
  tw_machine_restart (machine, 0);
  return global (machine, "a");
}

static void
test_only_when_used (Scene *s, gconstpointer data)
{
  g_assert_false (enter (s, "a = 1", 2)->game->features & C64_FEATURE_SAVES);
  g_assert_true (enter (s, "checkpoint", 2)->game->features & C64_FEATURE_SAVES);
}

/* The cellar is in another level. What comes after its door is undone, and what came before it is not. */
static void
test_area (Scene *s, gconstpointer data)
{
  const TwId item = add_item (s, "Key"), before = add_flag (s, "Before"), after = add_flag (s, "After");
  TwId cellar;
  TwMachine *machine;

  s->world->level = keep (s, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Below"));
  cellar = make_checkpoint (s, add_cellar (s));
  add_door (s, cellar);
  add_actor (s, new_foe (s, "Rat", 3), 9);
  set_entry_script (s, s->area,
                    add_script (s, "if flag \"Before\"\nset \"After\"\ntake \"Key\"\nremove \"Rat\"\na = 9\nelse\n"
                                   "set \"Before\"\ngive \"Key\", 2\na = 5\nend"));
  machine = begin (s);
  run (machine, 0, 10);
  push (machine, UP);
  g_assert_cmpstr (area_name (machine), ==, "Cellar");
  push (machine, UP);
  g_assert_true (is_on (machine, TW_KIND_FLAG, after) && slot_of (machine, "Rat") == 0);
  run (machine, RIGHT, 30);

  be_defeated (machine);
  g_assert_cmpstr (area_name (machine), ==, "Cellar");
  g_assert_cmpint (tile_of (machine, 0).x, ==, 5);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 8);
  g_assert_true (is_on (machine, TW_KIND_FLAG, before) && !is_on (machine, TW_KIND_FLAG, after));
  g_assert_false (is_on (machine, TW_KIND_ACTOR,
                         ((const TwRecord *) tw_snapshot_find (machine->snapshot, TW_KIND_ACTOR, "Rat"))->id));
  g_assert_cmpint (item_count (machine, item), ==, 2);
  g_assert_cmpint (global (machine, "a"), ==, 5);
  g_assert_cmpuint (machine->medium.writes, ==, 0);
}

static void
test_none_yet (Scene *s, gconstpointer data)
{
  make_checkpoint (s, add_cellar (s));
  run (enter (s, "a += 1", 4), RIGHT, 30);
  be_defeated (s->machine);
  g_assert_cmpint (tile_of (s->machine, 0).x, ==, 5);
  g_assert_cmpint (global (s->machine, "a"), ==, 2);
}

static void
test_command_waits_for_ground (Scene *s, gconstpointer data)
{
  TwMachine *machine =
      enter (s, "if a == 0\na = 1\njoystick right, 40\njoystick fire, 6\ncheckpoint\nb = x_of player\nend", 0);
  int column;

  run (machine, 0, 54);
  g_assert_true (state (machine) == C64_STATE_AIR && global (machine, "b") == 0);
  run (machine, 0, 60);
  column = global (machine, "b");
  g_assert_cmpint (column, >, 7);
  run (machine, RIGHT, 40);
  be_defeated (machine);
  g_assert_cmpint (tile_of (machine, 0).x, ==, column);
  g_assert_cmpint (global (machine, "b"), ==, 0);
}

/* The start script is one that outlasts its area. */
static void
test_defeat_ends_scripts (Scene *s, gconstpointer data)
{
  set_game_scripts (
      s, add_script (s, "a += 1\ncheckpoint\nfreeze\nfade_out\nhurt player, 99\nwhile true\nb += 1\nwait 2\nend"),
      TW_ID_NONE);
  run (begin (s), 0, 2 * GETTING_UP);
  g_assert_cmpint (cells_used (s->machine), ==, 0);
  g_assert_true (global (s->machine, "a") == 1 && global (s->machine, "b") == 0);
  g_assert_cmpint (tw_machine_byte (s->machine, "blackout"), ==, 0);
  run (s->machine, RIGHT, 30);
  g_assert_cmpint (tile_of (s->machine, 0).x, >, 5);
}

static void
test_start_script_runs_again (Scene *s, gconstpointer data)
{
  make_checkpoint (s, s->area);
  set_game_scripts (s, add_script (s, "a += 3"), TW_ID_NONE);
  run (begin (s), 0, 10);
  be_defeated (s->machine);
  g_assert_cmpint (global (s->machine, "a"), ==, 3);
}

static void
test_continue (Scene *s, gconstpointer data)
{
  TwActorType *guard = new_foe (s, "Guard", 9);
  TwActor *actor = edit (s, TW_KIND_ACTOR, add_actor (s, guard, 12));
  TwMachine *machine;
  int weapon;

  actor->global = TRUE;
  keep (s, actor);
  give_name (s, TW_KIND_ACTOR_TYPE, keep (s, tw_test_new_weapon (s->world, 1, FALSE)), "Bow");
  set_slots (s, 1);
  set_game_scripts (
      s,
      add_script (s,
                  "a += 1\ngive \"Bow\"\nhurt player, 3\nhurt \"Guard\", 2\njoystick right, 24\nwait 20\nsave\nb = 1"),
      TW_ID_NONE);
  run (machine = begin (s), 0, 70);
  weapon = of (machine, "actor_holds_low", 0);
  g_assert_true (weapon != 0 && global (machine, "b") == 1 && machine->medium.writes == 1);

  tw_machine_restart (machine, 0);
  run (machine, 0, 10);
  g_assert_true (global (machine, "a") == 1 && global (machine, "b") == 0);
  g_assert_cmpint (tile_of (machine, 0).x, ==, 8);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 5);
  g_assert_cmpint (of (machine, "actor_holds_low", 0), ==, weapon);
  g_assert_cmpint (of (machine, "actor_health", slot_of (machine, "Guard")), ==, 7);
  g_assert_cmpuint (machine->medium.writes, ==, 1);

  tw_machine_restart (machine, FIRE);
  g_assert_true (tile_of (machine, 0).x == 5 && global (machine, "a") == 0);
}

static void
test_area_saves_once (Scene *s, gconstpointer data)
{
  TwMachine *machine;

  add_door (s, make_checkpoint (s, add_cellar (s)));
  set_slots (s, 1);
  push (machine = begin (s), 0);
  push (machine, UP);
  g_assert_cmpuint (machine->medium.writes, ==, 1);
  be_defeated (machine);
  tw_machine_call (machine, "return_to_entry", 0, 0, 0);
  tw_machine_restart (machine, 0);
  g_assert_cmpstr (area_name (machine), ==, "Cellar");
  g_assert_cmpuint (machine->medium.writes, ==, 1);
}

static void
test_saved_defeated (Scene *s, gconstpointer data)
{
  make_checkpoint (s, add_cellar (s));
  set_slots (s, 1);
  enter (s, "hurt player, 99\ngo \"Cellar\", 5, 9", 0);
  run (s->machine, 0, GETTING_UP);
  tw_machine_restart (s->machine, 0);
  g_assert_cmpint (of (s->machine, "actor_health", 0), ==, 8);
}

static void
test_slots (Scene *s, gconstpointer data)
{
  TwMachine *machine;
  const C64Slot *slots;

  save_on_down (s, 4);
  push (machine = begin (s), DOWN);
  tw_machine_call (machine, "start_slot", 0, 3, 0);
  push (machine, DOWN);
  push (machine, DOWN);
  slots = read_slots (machine);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (slots[i].holds[0], ==, i % 3 == 0 ? C64_SLOT_GAME : C64_SLOT_EMPTY);
  g_assert_cmpmem (slots[3].area_name, C64_PANEL_WIDTH, tw_machine_at (machine, "area") + offsetof (C64Area, name),
                   C64_PANEL_WIDTH);
  g_assert_cmpint (continued_count (machine), ==, 1);
  tw_machine_call (machine, "continue_slot", 0, 1, 0);
  g_assert_true (machine->cpu->p & TW_CPU_CARRY);
  tw_machine_call (machine, "continue_slot", 0, 3, 0);
  g_assert_false (machine->cpu->p & TW_CPU_CARRY);
  tw_machine_call (machine, "enter_place", 0, 0, 0);
  g_assert_cmpint (global (machine, "a"), ==, 3);
}

static void
test_sequence_wraps (Scene *s, gconstpointer data)
{
  save_on_down (s, 1);
  begin (s);
  for (int i = 1; i <= 260; i++) {
    push (s->machine, DOWN);
    if (i % 128 < 3 || i % 128 > 125)
      g_assert_cmpint (continued_count (s->machine), ==, i);
  }
}

static guint32
crc_32 (const guint8 *bytes, guint size)
{
  guint32 crc = G_MAXUINT32;

  for (guint i = 0; i < 8 * size; i++)
    crc = crc >> 1 ^ ((crc ^ bytes[i / 8] >> i % 8) & 1) * 0xedb88320;
  return ~crc;
}

/* Any byte of the newest record, damaged, gives the save before; and the next save spares that one. */
static void
test_damaged (Scene *s, gconstpointer data)
{
  TwMachine *machine;
  guint8 *newest;
  guint size;

  save_on_down (s, 1);
  push (machine = begin (s), DOWN);
  push (machine, DOWN);
  newest = machine->medium.records[1];
  size = tw_save_record_size (machine->game);
  g_assert_cmphex (newest[0] | newest[1] << 8 | newest[2] << 16 | (guint) newest[3] << 24, ==,
                   crc_32 (newest + 4, size - 4));
  for (guint i = 0; i < size; i++) {
    newest[i] ^= 1 << i % 8;
    g_assert_cmpint (continued_count (machine), ==, 1);
    newest[i] ^= 1 << i % 8;
  }
  g_assert_cmpint (continued_count (machine), ==, 2);

  newest[size - 1]++;
  push (machine, DOWN);
  g_assert_cmpint (continued_count (machine), ==, 3);
  newest[size - 1]++;
  g_assert_cmpint (continued_count (machine), ==, 1);
  machine->medium.records[0][20]++;
  g_assert_cmpint (continued_count (machine), ==, 0);
  g_assert_cmpint (read_slots (machine)->holds[0], ==, C64_SLOT_EMPTY);
}

static gboolean
says_not_saved (const TwMachine *machine)
{
  const char *text = "could not be saved";
  g_autofree char *panel = g_malloc0 (81);

  for (int i = 0; i < 80; i++)
    panel[i] = (char) (machine->cpu->memory[C64_PANEL_START + 22 * 40 + i] + C64_FONT_FIRST);
  return strstr (panel, text) != NULL;
}

static void
test_half_written (Scene *s, gconstpointer data)
{
  TwMachine *machine;

  save_on_down (s, 1);
  push (machine = begin (s), DOWN);
  g_assert_true (global (machine, "b") == 1 && !says_not_saved (machine));
  for (guint lost = 1; lost <= tw_save_record_size (machine->game); lost++) {
    memset (machine->medium.records[1], 0xaa, C64_MAX_RECORD_BYTES);
    machine->medium.lost = lost;
    push (machine, DOWN);
    g_assert_true (global (machine, "b") == 0 && says_not_saved (machine));
    g_assert_cmpint (continued_count (machine), ==, 1);
  }
}

static void
test_protected (Scene *s, gconstpointer data)
{
  save_on_down (s, 1);
  begin (s)->medium.protected = TRUE;
  push (s->machine, DOWN);
  g_assert_true (global (s->machine, "b") == 0 && says_not_saved (s->machine));
  be_defeated (s->machine);
  g_assert_cmpint (global (s->machine, "a"), ==, 1);
}

static int
count_after_build (Scene *s)
{
  const TwSaveMedium medium = s->machine->medium;

  begin (s)->medium = medium;
  return continued_count (s->machine);
}

static void
test_versions (Scene *s, gconstpointer data)
{
  save_on_down (s, 1);
  tw_test_set_player (s->world, TW_ID_NONE, tw_snapshot_game (tw_test_snapshot (s->world))->player);
  push (begin (s), DOWN);
  give_name (s, TW_KIND_AREA, s->area, "Renamed");
  set_game_scripts (s, add_named_script (s, "More", "if false\nsay \"Hello\"\nend"), TW_ID_NONE);
  g_assert_cmpint (count_after_build (s), ==, 1);
  add_actor (s, new_foe (s, "Rat", 3), 9);
  g_assert_cmpint (count_after_build (s), ==, 0);
  g_assert_cmpint (read_slots (s->machine)->holds[0], ==, C64_SLOT_OTHER_VERSION);
  push (s->machine, DOWN);
  g_assert_cmpint (continued_count (s->machine), ==, 1);
}

/* The second talk with the keeper saves. */
static void
test_starter (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (starter);
  const TwRecord *ruins = tw_snapshot_find (snapshot, TW_KIND_AREA, "Old Ruins");
  g_autoptr (TwMachine) machine = tw_machine_new (snapshot, ruins->id, (TwPoint){ 3, 8 });

  for (int i = 0; i < 200 && machine->medium.writes == 0; i++) {
    const int keeper = slot_of (machine, "Keeper");

    push (machine, tw_machine_byte (machine, "panel_taken") != 0 ? FIRE : 0);
    if (cells_used (machine) == 0 && keeper != 0) {
      put_player (machine, tile_of (machine, keeper));
      push (machine, UP);
    }
  }
  g_assert_cmpint (read_slots (machine)->holds[0], ==, C64_SLOT_GAME);
}

static void
assert_built (Scene *s, TwTarget target, const char *code, const char *message)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (s->world), &(TwBuildOptions){ .target = target });

  if (code == NULL) {
    g_assert_nonnull (build->image);
    return;
  }
  g_assert_nonnull (tw_test_find_problem (build->problems, code));
  if (!g_pattern_match_simple (message, tw_test_find_problem (build->problems, code)->message))
    g_error ("%s", tw_test_find_problem (build->problems, code)->message);
  g_assert_true ((build->image == NULL) ==
                 (tw_test_find_problem (build->problems, code)->severity == TW_SEVERITY_ERROR));
}

static void
test_exact_fit (Scene *s, gconstpointer data)
{
  save_on_down (s, 1);
  add_state (s, C64_MAX_CHECKPOINT_BYTES - tw_saved_size (begin (s)->game));
  g_assert_cmpuint (tw_saved_size (begin (s)->game), ==, 1000);
  assert_built (s, TW_TARGET_GMOD2, NULL, NULL);
  run (s->machine, 0, 200);
  push (s->machine, DOWN);
  g_assert_cmpint (continued_count (s->machine), ==, 1);
  g_assert_cmpint (global (s->machine, "g470"), ==, 70);

  set_slots (s, 2);
  assert_built (s, TW_TARGET_EASYFLASH, NULL, NULL);
  assert_built (s, TW_TARGET_GMOD2, "too-many-slots", "2 save slots take 4040 bytes, 1992 more *room for 1.*");
}

static void
test_one_over (Scene *s, gconstpointer data)
{
  save_on_down (s, 1);
  add_state (s, C64_MAX_CHECKPOINT_BYTES + 1 - tw_saved_size (begin (s)->game));
  assert_built (s, TW_TARGET_EASYFLASH, "save-too-large",
                "A saved game takes 1001 bytes, 1 more than the limit of 1000. The most go to: scripts' globals*");
  set_slots (s, 0);
  assert_built (s, TW_TARGET_GMOD2, "no-save-slots", "This only makes a checkpoint*");
}

static void
test_eeprom_fit (Scene *s, gconstpointer data)
{
  const guint more = GPOINTER_TO_UINT (data);

  save_on_down (s, 4);
  add_state (s, C64_EEPROM_BYTES / 8 - sizeof (C64SaveHeader) + more - tw_saved_size (begin (s)->game));
  assert_built (s, TW_TARGET_GMOD2, more > 0 ? "too-many-slots" : NULL, "*2064 bytes, 16 more *room for 3.*");
}

static void
test_never_saves (Scene *s, gconstpointer data)
{
  set_slots (s, 1);
  assert_built (s, TW_TARGET_EASYFLASH, "never-saves", "*nothing saves*");
}

/* Each of its 200 scripts has a trigger, a story flag and a global. A level has 20 actors, one of them global. */
static void
test_full_size (Scene *s, gconstpointer data)
{
  const TwId type = keep (s, new_foe (s, "Rat", 3));
  TwId areas[30] = { s->area };
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = NULL;

  save_on_down (s, 1);
  for (int i = 1; i < 30; i++) {
    g_autofree char *name = g_strdup_printf ("Place %d", i);

    s->world->level = keep (s, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, name));
    areas[i] = tw_test_add_drawn_area (s->world, name, (TwPoint){ 0, 20 * i }, ROWS (LONG_FLOOR));
  }
  for (int i = 0; i < 600; i++) {
    TwActor *actor =
        edit (s, TW_KIND_ACTOR, tw_test_place (s->world, areas[i % 30], type, (TwPoint){ 10 + i / 10, FLOOR }));

    actor->global = i < 30;
    keep (s, actor);
  }
  for (int i = 0; i < 200; i++) {
    g_autofree char *name = g_strdup_printf ("Event %d", i);
    g_autofree char *text = g_strdup_printf ("global g%d\ng%d += 1\nset \"%s\"", i, i, name);
    TwObject *object =
        edit (s, TW_KIND_OBJECT,
              tw_test_add_object (s->world, areas[i % 30], TW_OBJECT_TRIGGER, (TwRect){ 10 + i / 4, 8, 1, 2 }));

    add_flag (s, name);
    object->on_use = add_named_script (s, name, text);
    object->activation = TW_ACTIVATION_TOUCH;
    object->once = TRUE;
    keep (s, object);
  }
  game = tw_compile (tw_test_snapshot (s->world), TW_ID_NONE, ORIGIN, problems);
  g_assert_cmpuint (tw_saved_size (game), ==, 798);
  assert_built (s, TW_TARGET_GMOD2, NULL, NULL);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/checkpoints/only-when-used", test_only_when_used);
  ADD_SCENE ("/checkpoints/area", test_area);
  ADD_SCENE ("/checkpoints/none-yet", test_none_yet);
  ADD_SCENE ("/checkpoints/command-waits-for-ground", test_command_waits_for_ground);
  ADD_SCENE ("/checkpoints/defeat-ends-scripts", test_defeat_ends_scripts);
  ADD_SCENE ("/checkpoints/start-script-runs-again", test_start_script_runs_again);
  ADD_SCENE ("/slots/continue", test_continue);
  ADD_SCENE ("/slots/area-saves-once", test_area_saves_once);
  ADD_SCENE ("/slots/saved-defeated", test_saved_defeated);
  ADD_SCENE ("/slots/several", test_slots);
  ADD_SCENE ("/slots/sequence-wraps", test_sequence_wraps);
  ADD_SCENE ("/slots/damaged", test_damaged);
  ADD_SCENE ("/slots/half-written", test_half_written);
  ADD_SCENE ("/slots/protected", test_protected);
  ADD_SCENE ("/slots/versions", test_versions);
  g_test_add_func ("/slots/starter", test_starter);
  ADD_SCENE ("/size/exact-fit", test_exact_fit);
  ADD_SCENE ("/size/one-over", test_one_over);
  g_test_add ("/size/eeprom-exact-fit", Scene, NULL, set_up_scene, test_eeprom_fit, tear_down_scene);
  g_test_add ("/size/eeprom-one-over", Scene, GUINT_TO_POINTER (1), set_up_scene, test_eeprom_fit, tear_down_scene);
  ADD_SCENE ("/size/never-saves", test_never_saves);
  ADD_SCENE ("/size/full-size-game", test_full_size);
  return g_test_run ();
}
