/* The kit's linker, with the modules in specimens/, on the real engine. */
#include "exporters/compile/units.h"
#include "exporters/kit/kit-private.h"
#include "exporters/link/link.h"
#include "exporters/link/pieces.h"
#include "exporters/live/patch.h"
#include "exporters/watch/state.h"
#include "importers/template.h"
#include "tests/c64runtime/machine.h"
#include "tests/support/engine.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define OVERLAY 0xe000
#define LOADER_LOAD (C64_LOADER_START + 6)
#define OPCODE_JMP 0x4c
#define LOAD_TO 0x02

static const guint8 table[] = { 11, 22, 33 };

static struct {
  gboolean first, second, traces, table, roaming, reclaims;
  int step, pose;
  guint overlay_room;
} wanted;

void __wrap_tw_begin_kit (TwCompiledGame *game, GPtrArray *problems); // NOLINT

void
__wrap_tw_begin_kit (TwCompiledGame *game, GPtrArray *problems) // NOLINT
{
  if (wanted.first)
    tw_kit_use (game, "first");
  if (wanted.second)
    tw_kit_use (game, "second");
  tw_kit_set (game, "first_start", 100);
  tw_kit_set (game, "second_reclaims", wanted.reclaims);
  tw_kit_set (game, "first_step", wanted.step);
  tw_kit_set (game, "first_pose", wanted.pose);
  tw_kit_set (game, "first_traces", wanted.traces);
  tw_kit_table (game, "first_table", table, wanted.table ? sizeof table : 0);
  if (wanted.overlay_room > 0)
    tw_kit_add_overlay (game, "overlaid", OVERLAY, wanted.overlay_room);
  if (wanted.roaming)
    tw_game_need (game, tw_kit_unit (game, "roaming"));
}

/* A room with no actors or scripts, and no module wanted. */
static TwTestWorld *
room_new (void)
{
  TwTestWorld *world = tw_test_world_new (1);

  tw_test_add_drawn_area (world, "Room", (TwPoint){ 0 }, (const char *[]){ "###################", NULL });
  memset (&wanted, 0, sizeof wanted);
  return world;
}

static TwMachine *
start (TwTestWorld *world)
{
  return tw_machine_new (tw_test_snapshot (world), TW_ID_NONE, (TwPoint){ 0 });
}

static TwBuild *
draft (TwTestWorld *world)
{
  return tw_build_draft (tw_test_snapshot (world), &(TwBuildOptions){ 0 }, NULL);
}

static void
play (TwMachine *machine, guint joystick, int frames)
{
  while (frames-- > 0)
    tw_machine_frame (machine, joystick);
}

/* Makes a routine that the test has no more use for lead elsewhere. */
static void
jump (TwMachine *machine, const char *label, int address)
{
  *tw_machine_at (machine, label) = OPCODE_JMP;
  tw_put_word (tw_machine_at (machine, label) + 1, address);
}

static void
test_off_costs_nothing (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwBuild) build = draft (world);
  g_autoptr (GBytes) plain = tw_test_engine_core ();
  g_autoptr (GBytes) core = tw_kit_core (build->compiled);
  g_autoptr (GByteArray) code = g_byte_array_new ();
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (TwFilePiece));

  for (gsize i = 0; i < g_bytes_get_size (plain); i++) {
    if (C64_ENGINE_START + i != tw_engine_address ("map_page"))
      g_assert_cmpuint (((const guint8 *) g_bytes_get_data (core, NULL))[i], ==,
                        ((const guint8 *) g_bytes_get_data (plain, NULL))[i]);
  }
  tw_kit_append_code (build->compiled, code, pieces);
  g_assert_cmpuint (code->len, ==, sizeof (C64Game));
}

static void
test_settings_and_pieces (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwMachine) bare = NULL, full = NULL;

  wanted.first = TRUE;
  wanted.step = -3;
  bare = start (world);
  play (bare, 0, 10);
  g_assert_cmpuint (tw_machine_byte (bare, "frames_counted"), ==, 70);
  g_assert_cmpuint (tw_machine_byte (bare, "first_reading"), ==, 0);
  g_assert_cmpuint (tw_kit_module_size (bare->game, "library"), ==, 0);

  wanted.table = TRUE;
  wanted.pose = C64_ANIMATION_CLIMB;
  full = start (world);
  play (full, 0, 10);
  g_assert_cmpuint (tw_machine_byte (full, "first_reading"), ==, table[1]);
  g_assert_cmpuint (tw_machine_byte (full, "actor_animation"), ==, C64_ANIMATION_CLIMB);
  g_assert_cmpuint (tw_kit_module_size (full->game, "first") - tw_kit_module_size (bare->game, "first"), ==,
                    1 + 6 + sizeof table);
}

static void
test_shared_hook (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwMachine) plain = start (world), hooked = NULL;
  const guint16 x = tw_machine_word (plain, "player_x");

  wanted.first = wanted.second = wanted.traces = TRUE;
  hooked = start (world);
  play (plain, C64_JOY_RIGHT, 20);
  play (hooked, C64_JOY_RIGHT, 20);
  g_assert_cmpmem (tw_machine_at (hooked, "traced"), 2, "12", 2);
  g_assert_cmpuint (tw_machine_word (plain, "player_x"), >, x);
  g_assert_cmpuint (tw_machine_word (hooked, "player_x"), ==, tw_machine_word (plain, "player_x"));
}

static void
test_hook_on_module (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwMachine) alone = NULL, both = NULL;

  wanted.second = TRUE;
  alone = start (world);
  g_assert_cmpuint (tw_kit_find (alone->game, "first_sum"), ==, 0);

  wanted.first = TRUE;
  both = start (world);
  both->cpu->p &= ~TW_CPU_CARRY;
  tw_machine_call (both, "first_sum", 5, 0, 0);
  g_assert_cmpuint (both->cpu->a, ==, 12);
  both->cpu->p |= TW_CPU_CARRY;
  tw_machine_call (both, "first_sum", 5, 0, 0);
  g_assert_cmpuint (both->cpu->a, ==, 84);
}

static void
test_overlay (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwMachine) machine = NULL;
  g_autoptr (TwBuild) cramped = NULL;

  wanted.table = TRUE;
  wanted.overlay_room = 4 + sizeof table;
  machine = start (world);
  tw_put_word (&machine->cpu->memory[LOAD_TO], OVERLAY);
  jump (machine, "find_rows", LOADER_LOAD);
  tw_machine_call (machine, "find_rows", (guint8) tw_kit_first_overlay (machine->game), 0, 0);
  tw_machine_call (machine, "read_overlaid", 0, 0, 0);
  g_assert_cmpuint (machine->cpu->a, ==, table[2]);

  wanted.overlay_room--;
  cramped = draft (world);
  g_assert_null (cramped->compiled);
  g_assert_cmpstr (((TwProblem *) cramped->problems->pdata[0])->message, ==,
                   "The kit's \"overlaid\" takes 7 bytes, 1 more than the 6 that there are.");
}

static void
test_unit (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwMachine) machine = NULL;
  const TwUnit *unit;
  guint8 file;

  wanted.table = wanted.roaming = TRUE;
  machine = start (world);
  unit = tw_kit_unit (machine->game, "roaming");
  file = unit->resource->file_number;
  jump (machine, "find_rows",
        (tw_machine_at (machine, "resource_low")[file] | tw_machine_at (machine, "resource_high")[file] << 8) +
            (int) unit->offset);
  tw_machine_call (machine, "find_rows", 0, 0, 0);
  g_assert_cmpmem (tw_machine_at (machine, "traced"), 2, ((guint8[]){ 'R', table[0] }), 2);
}

static gboolean
has_corner_at (const TwBuild *build, guint address)
{
  g_autoptr (GArray) corners = tw_kit_find_corners (build->compiled);
  gboolean found = FALSE;

  for (guint i = 0; i < corners->len; i++)
    found |= g_array_index (corners, TwKitCorner, i).start == address;
  return found;
}

static void
test_corners (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwBuild) small = NULL, reclaiming = NULL;
  const guint after_jump = tw_engine_address ("fly") + 3u;

  wanted.first = wanted.second = wanted.table = TRUE;
  small = draft (world);
  g_assert_cmpuint (tw_kit_end (small->compiled), ==, tw_kit_start (small->compiled));
  g_assert_cmpuint (tw_game_map_start (small->compiled), ==, C64_SPRITE_CACHE - 0x100);
  g_assert_false (has_corner_at (small, after_jump));
  wanted.reclaims = TRUE;
  reclaiming = draft (world);
  g_assert_true (has_corner_at (reclaiming, after_jump));
}

static void
test_commands_on_use (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  g_autoptr (TwBuild) build = NULL;

  memset (&wanted, 0, sizeof wanted);
  build = tw_build_draft (tw_project_peek (starter), &(TwBuildOptions){ 0 }, NULL);
  g_assert_cmpuint (tw_kit_find (build->compiled, "command_walk"), !=, 0);
  g_assert_cmpuint (tw_kit_find (build->compiled, "command_attack"), ==, 0); /* a part of the same file */
  g_assert_cmpuint (tw_kit_find (build->compiled, "op_divide"), ==, 0);
}

static void
test_live (void)
{
  g_autoptr (TwTestWorld) world = room_new ();
  g_autoptr (TwMachine) machine = NULL, restarted = NULL;
  g_autoptr (TwBuild) first = NULL, faster = NULL, longer = NULL;
  g_autoptr (TwGameState) state = NULL;
  TwGameMemory memory;

  wanted.first = TRUE;
  wanted.step = 1;
  wanted.pose = C64_ANIMATION_RUN;
  machine = start (world);
  first = draft (world);
  play (machine, 0, 10);
  wanted.step = 5;
  wanted.pose = C64_ANIMATION_CLIMB;
  faster = draft (world);
  g_assert_cmpstr (tw_patch_game (first, faster, machine->cpu), ==, NULL);
  play (machine, 0, 10);
  g_assert_cmpuint (tw_machine_byte (machine, "frames_counted"), ==, 160);
  g_assert_cmpuint (tw_machine_byte (machine, "actor_animation"), ==, C64_ANIMATION_CLIMB);

  wanted.table = TRUE;
  longer = draft (world);
  g_assert_cmpstr (tw_patch_game (faster, longer, machine->cpu), ==, "the game needs other parts of the engine");
  memory = tw_game_memory_of_cpu (machine->cpu);
  state = tw_game_state_read (faster->state_map, &memory, NULL);
  restarted = start (world);
  memory = tw_game_memory_of_cpu (restarted->cpu);
  g_assert_true (tw_game_carry_over (longer->state_map, &memory, state, NULL));
  g_assert_cmpuint (tw_machine_byte (restarted, "frames_counted"), ==, 160);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/kit/off-costs-nothing", test_off_costs_nothing);
  g_test_add_func ("/kit/settings-and-pieces", test_settings_and_pieces);
  g_test_add_func ("/kit/shared-hook", test_shared_hook);
  g_test_add_func ("/kit/hook-on-module", test_hook_on_module);
  g_test_add_func ("/kit/overlay", test_overlay);
  g_test_add_func ("/kit/unit", test_unit);
  g_test_add_func ("/kit/corners", test_corners);
  g_test_add_func ("/kit/commands-on-use", test_commands_on_use);
  g_test_add_func ("/kit/live", test_live);
  return g_test_run ();
}
