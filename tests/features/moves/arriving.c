/* The pilot's joystick, through the text of a recording, arrives in VICE. */
#include "importers/template.h"
#include "model/playtest/joystick.h"
#include "tests/bench/big-world.h"
#include "tests/c64runtime/machine.h"
#include "tests/features/moves/rooms.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

static void
assert_arrives (const TwPilot *pilot, const TwMachine *machine, TwBuildOptions options, TwViceModel model,
                const char *name)
{
  g_autofree char *text = tw_joystick_write (tw_pilot_joystick (pilot));
  g_autoptr (GByteArray) joystick = tw_joystick_read (text, NULL);
  g_autofree char *picture = g_strdup_printf (TW_BUILD_DIR "/arriving-%s.png", name);
  g_autofree guint8 *memory = g_malloc (TW_CPU_MEMORY_SIZE);
  const TwBody expected = tw_body_read (machine->cpu->memory);
  g_autoptr (TwVice) vice = NULL;
  TwBody body;

  options.target = TW_TARGET_EASYFLASH;
  options.skip_front = TRUE;
  vice = tw_game_start (machine->snapshot, &options, model);
  tw_vice_run_to (vice, tw_engine_address ("play"));
  for (guint i = 0; i < joystick->len; i++) {
    if (i == 0 || joystick->data[i] != joystick->data[i - 1])
      tw_vice_set_joystick (vice, joystick->data[i]);
    tw_vice_run_to (vice, tw_engine_address ("play"));
  }
  tw_vice_read (vice, TW_VICE_RAM, 0, memory, C64_HEAP_START);
  body = tw_body_read (memory);
  g_assert_cmpmem (&body, sizeof body, &expected, sizeof expected);
  g_assert_cmpmem (&memory[tw_engine_address ("destination")], sizeof (C64Place),
                   tw_machine_at (machine, "destination"), sizeof (C64Place));
  tw_vice_save_png (vice, picture);
  g_test_message ("%u turns", joystick->len);
}

static const TwCompiledArea *
named (const TwMachine *machine, const char *name)
{
  const TwRecord *area = tw_snapshot_find (machine->snapshot, TW_KIND_AREA, name);

  return g_hash_table_lookup (machine->game->by_id, &area->id);
}

static TwPoint
place_of (const TwMachine *machine, const TwCompiledArea *area, const char *type_name)
{
  const TwRecord *type = tw_snapshot_find (machine->snapshot, TW_KIND_ACTOR_TYPE, type_name);

  TW_EACH (TwActor, actor, tw_snapshot_children (machine->snapshot, TW_KIND_ACTOR, area->source->base.id)) {
    if (actor->type == type->id)
      return actor->at;
  }
  g_error ("There is no %s.", type_name);
}

/* Among enemies, to the key, and on through the door whose script wants it. */
static void
test_starter (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  g_autoptr (TwMachine) machine = tw_machine_new (tw_project_peek (starter), TW_ID_NONE, (TwPoint){ 0 });
  g_autoptr (TwMoves) moves = tw_moves_new ();
  g_autoptr (TwPilot) pilot = tw_pilot_new (machine, moves);
  const TwCompiledArea *ruins = named (machine, "Old Ruins"), *caverns = named (machine, "Crystal Caverns");
  const TwPoint wand = place_of (machine, caverns, "Star wand");

  if (g_test_slow ())
    g_assert_false (tw_pilot_go (pilot, caverns, (TwRect){ 21, 20, 1, 1 }, TRUE, NULL));
  tw_test_go (pilot, ruins, (TwPoint){ 36, 8 }, TRUE);
  g_assert_true (tw_pilot_hold (pilot, 0, 1, NULL));
  g_assert_true (tw_pilot_go (pilot, caverns, (TwRect){ wand.x, wand.y - 1, 1, 2 }, TRUE, NULL));
  if (g_test_slow ())
    tw_test_go (pilot, named (machine, "Tower Stairs"), (TwPoint){ 8, 5 }, TRUE);
  assert_arrives (pilot, machine, (TwBuildOptions){ 0 }, TW_VICE_PAL, "starter");
}

/* To the last of the spots that the graph meets, in rooms side by side. */
static void
test_random_rooms (void)
{
  for (guint seed = 3; seed <= 6; seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    const TwBuildOptions options = { .start_area = tw_test_add_random_room (world, (TwPoint){ 0, 0 }),
                                     .start = { 0, 14 } };
    g_autoptr (TwTestReach) reach = NULL;
    g_autoptr (TwPilot) pilot = NULL;
    const TwSpot *last = NULL;

    tw_test_add_random_room (world, (TwPoint){ 24, 0 });
    reach = tw_test_reach_new (tw_test_snapshot (world), options.start_area, options.start);
    for (guint i = reach->spots->len - 1; last == NULL || last->kind != TW_SPOT_GROUND; i--)
      last = reach->spots->pdata[i];
    g_assert_true (g_hash_table_lookup (reach->reached, last) != tw_machine_area (reach->machine));
    pilot = tw_pilot_new (reach->machine, reach->moves);
    tw_test_go (pilot, g_hash_table_lookup (reach->reached, last), last->tile, TRUE);
    assert_arrives (pilot, reach->machine, options, seed % 2 ? TW_VICE_NTSC : TW_VICE_PAL, "rooms");
  }
}

static void
test_big_world (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (TwMachine) machine = tw_machine_new (tw_project_peek (project), TW_ID_NONE, (TwPoint){ 0 });
  g_autoptr (TwMoves) moves = tw_moves_new ();
  g_autoptr (TwPilot) pilot = tw_pilot_new (machine, moves);

  tw_test_go (pilot, machine->game->areas->pdata[40], (TwPoint){ 1, 9 }, TRUE);
  assert_arrives (pilot, machine, (TwBuildOptions){ 0 }, TW_VICE_PAL, "big-world");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/arriving/starter", test_starter);
  if (g_test_slow ()) {
    g_test_add_func ("/arriving/random-rooms", test_random_rooms);
    g_test_add_func ("/arriving/big-world", test_big_world);
  }
  return g_test_run ();
}
