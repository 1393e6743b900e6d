#include "tests/c64runtime/machine.h"

#include "exporters/link/link.h"
#include "exporters/pack/doynamite.h"
#include "tests/support/support.h"

/* As in loader.inc */
#define LOAD_TO 0x02
#define LOADER_LOAD (C64_LOADER_START + 6)
#define DEPACK (C64_LOADER_START + 9)

/* As in save.inc */
#define SAVE_READ C64_SAVE_DRIVER
#define SAVE_WRITE (C64_SAVE_DRIVER + 3)

#define OPCODE_RTS 0x60
#define OPCODE_JSR 0x20
#define JOYSTICK_PORT 0xdc00
#define CALLER 0x0300
#define PAL_LINE_CYCLES 63
#define MAX_CYCLES 5000000

static void
put_loaded (TwCpu *cpu, GBytes *bytes)
{
  int address = cpu->memory[LOAD_TO] | cpu->memory[LOAD_TO + 1] << 8;

  tw_cpu_load (cpu, address, bytes);
  tw_put_word (&cpu->memory[LOAD_TO], address + (int) g_bytes_get_size (bytes));
}

static void
load_file (TwMachine *machine, guint number)
{
  GBytes *file = machine->files->pdata[number];
  const guint8 *header = g_bytes_get_data (file, NULL);
  g_autoptr (GBytes) body = g_bytes_new_from_bytes (file, 2, g_bytes_get_size (file) - 2);
  g_autoptr (GBytes) content = (header[0] | header[1]) != 0 ? g_bytes_ref (body) : tw_doynamite_unpack (body, NULL);

  put_loaded (machine->cpu, content);
  machine->loads++;
  if (number > C64_GAME_FILE)
    machine->loaded_in[tw_machine_byte (machine, "loaded_level")][number] = TRUE;
}

static void
use_medium (TwMachine *machine)
{
  TwCpu *cpu = machine->cpu;
  TwSaveMedium *medium = &machine->medium;
  const guint size = cpu->x | cpu->y << 8;

  g_assert_cmpuint (cpu->a, <, 2 * tw_snapshot_game (machine->snapshot)->save_slots);
  g_assert_cmpuint (size, <=, C64_MAX_RECORD_BYTES);
  cpu->p &= ~TW_CPU_CARRY;
  if (cpu->pc == SAVE_READ) {
    memcpy (&cpu->memory[C64_SAVE_BUFFER], medium->records[cpu->a], size);
  } else if (medium->protected) {
    cpu->p |= TW_CPU_CARRY;
  } else {
    memcpy (medium->records[cpu->a], &cpu->memory[C64_SAVE_BUFFER], size - MIN (size, medium->lost));
    medium->writes++;
  }
  cpu->memory[cpu->pc] = OPCODE_RTS;
}

static void
run_to (TwMachine *machine, guint16 address)
{
  TwCpu *cpu = machine->cpu;
  guint64 limit = cpu->cycles + MAX_CYCLES;
  const guint8 joystick = cpu->memory[JOYSTICK_PORT];
  const guint16 visit = tw_engine_address ("visit_medium");
  int stack = G_MAXINT; /* during that */

  while (cpu->pc != address) {
    if (cpu->pc == LOADER_LOAD) {
      load_file (machine, cpu->a);
    } else if (cpu->pc == DEPACK) {
      g_autoptr (GBytes) map = tw_engine_map_bytes (&tw_machine_area (machine)->map);
      put_loaded (cpu, map);
    } else if (cpu->pc == SAVE_READ || cpu->pc == SAVE_WRITE) {
      use_medium (machine);
    } else if (cpu->pc == visit) {
      stack = cpu->s;
    } else if (cpu->s > stack) {
      cpu->memory[JOYSTICK_PORT] = joystick; /* it has borrowed the RAM below the I/O */
      stack = G_MAXINT;
    }
    if (tw_cpu_step (cpu) != TW_CPU_OK || cpu->cycles > limit)
      g_error ("the engine is lost at $%04x", cpu->pc);
  }
}

static void
build (TwMachine *machine, TwId area, TwPoint start)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (GArray) summary = tw_build_files_new ();

  machine->game = tw_compile (machine->snapshot, area, start, problems);
  if (machine->game == NULL)
    g_error ("%s", ((TwProblem *) problems->pdata[0])->message);
  machine->files = tw_link (machine->game, &(TwBuildOptions){ .skip_front = TRUE }, summary, problems);
  g_assert_nonnull (machine->files);
}

void
tw_machine_restart (TwMachine *machine, guint joystick)
{
  g_autoptr (GRand) noise = g_rand_new_with_seed (1);
  TwCpu *cpu = machine->cpu;

  for (int i = 0; i < TW_CPU_MEMORY_SIZE; i++)
    cpu->memory[i] = g_rand_int (noise);
  cpu->memory[JOYSTICK_PORT] = (guint8) ~joystick;
  tw_put_word (&cpu->memory[LOAD_TO], C64_ENGINE_START);
  load_file (machine, C64_ENGINE_FILE);

  /* C does the first two, and the others would wait for the beam. */
  cpu->memory[LOADER_LOAD] = OPCODE_RTS;
  cpu->memory[DEPACK] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("measure_beam")] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("await_queue")] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("hold_view")] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("hide_view")] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("pause_video")] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("stop_video")] = OPCODE_RTS;
  cpu->memory[tw_engine_address ("await_shown")] = OPCODE_RTS;

  cpu->pc = C64_ENGINE_START;
  run_to (machine, tw_engine_address ("measure_beam"));
  cpu->memory[tw_engine_address ("line_cycles")] = PAL_LINE_CYCLES;
  run_to (machine, tw_engine_address ("play"));
  if (machine->game->features & C64_FEATURE_SCRIPTS) /* a fade's, which come with the game's file */
    cpu->memory[tw_engine_address ("paint")] = cpu->memory[tw_engine_address ("pause")] = OPCODE_RTS;
}

TwMachine *
tw_machine_new (TwSnapshot *snapshot, TwId area, TwPoint start)
{
  TwMachine *machine = g_new0 (TwMachine, 1);

  machine->cpu = tw_cpu_new ();
  machine->snapshot = tw_snapshot_ref (snapshot);
  build (machine, area, start);
  tw_machine_restart (machine, 0);
  return machine;
}

void
tw_machine_free (TwMachine *machine)
{
  g_ptr_array_unref (machine->files);
  tw_compiled_game_free (machine->game);
  tw_snapshot_unref (machine->snapshot);
  g_free (machine->cpu);
  g_free (machine);
}

guint
tw_machine_call (TwMachine *machine, const char *label, guint8 a, guint8 x, guint8 y)
{
  TwCpu *cpu = machine->cpu;
  guint64 before = cpu->cycles;

  cpu->memory[CALLER] = OPCODE_JSR;
  tw_put_word (&cpu->memory[CALLER + 1], tw_engine_address (label));
  cpu->pc = CALLER;
  cpu->a = a;
  cpu->x = x;
  cpu->y = y;
  run_to (machine, CALLER + 3);
  return (guint) (cpu->cycles - before);
}

void
tw_machine_frame (TwMachine *machine, guint joystick)
{
  machine->cpu->memory[JOYSTICK_PORT] = (guint8) ~joystick;
  machine->cpu->pc = tw_engine_address ("play");
  tw_cpu_step (machine->cpu);
  run_to (machine, tw_engine_address ("play"));
}

guint8 *
tw_machine_at (const TwMachine *machine, const char *label)
{
  return &machine->cpu->memory[tw_engine_address (label)];
}

guint8
tw_machine_byte (const TwMachine *machine, const char *label)
{
  return machine->cpu->memory[tw_engine_address (label)];
}

guint16
tw_machine_word (const TwMachine *machine, const char *label)
{
  const guint8 *word = &machine->cpu->memory[tw_engine_address (label)];

  return word[0] | word[1] << 8;
}

void
tw_machine_cell (const TwMachine *machine, int x, int y, guint64 chars[4])
{
  const guint8 *memory = machine->cpu->memory;
  const C64Tileset *tileset = (const C64Tileset *) &memory[C64_TILESET_START];
  const guint8 *planes[] = { tileset->top_left, tileset->top_right, tileset->bottom_left, tileset->bottom_right };
  int row = memory[tw_engine_address ("row_low") + y] | memory[tw_engine_address ("row_high") + y] << 8;

  for (gsize i = 0; i < G_N_ELEMENTS (planes); i++)
    memcpy (&chars[i], &tileset->chars[planes[i][memory[row + 2 * x]] * TW_CHAR_SIZE], TW_CHAR_SIZE);
}

const TwCompiledArea *
tw_machine_area (const TwMachine *machine)
{
  const C64Place *place = (const C64Place *) &machine->cpu->memory[tw_engine_address ("destination")];
  const TwCompiledLevel *first = machine->game->levels->pdata[0];
  const TwCompiledLevel *level = machine->game->levels->pdata[place->level[0] - first->file_number];

  return level->areas->pdata[place->area[0]];
}
