#include "exporters/reach/machine.h"

#include "exporters/kit/linked.h"
#include "exporters/link/link.h"
#include "exporters/link/stand-in.h"
#include "exporters/pack/doynamite.h"
#include "exporters/refusal.h"
#include "model/cpu/instructions.h"
#include "model/error.h"

#define JOYSTICK_PORT 0xdc00
#define CALLER 0x0300
#define PAL_LINE_CYCLES 63
#define MAX_CYCLES 20000000 /* for one turn, which may hold a door's frames and a load */

/* In place of the kit's read, which asks the keyboard and the SID too. Here the port has their bits. */
static const guint8 read_port[] = { TW_OPCODE_LDA, JOYSTICK_PORT & 0xff, JOYSTICK_PORT >> 8 };

static GBytes *
unwrap (GBytes *file)
{
  const guint8 *header = g_bytes_get_data (file, NULL);
  g_autoptr (GBytes) body = g_bytes_new_from_bytes (file, 2, g_bytes_get_size (file) - 2);

  return (header[0] | header[1]) != 0 ? g_bytes_ref (body) : tw_doynamite_unpack (body, NULL);
}

static gboolean
load_file (TwMachine *machine, guint number)
{
  g_autoptr (GBytes) content = number < machine->files->len ? unwrap (machine->files->pdata[number]) : NULL;

  machine->loads++;
  if (number > C64_GAME_FILE)
    machine->loaded_in[tw_machine_byte (machine, "loaded_level")][number] = TRUE;
  return tw_stand_in_put (machine->cpu, content);
}

static gboolean
use_medium (TwMachine *machine)
{
  TwCpu *cpu = machine->cpu;
  TwSaveMedium *medium = &machine->medium;
  const guint size = cpu->x | cpu->y << 8;

  if (cpu->a >= 2 * tw_snapshot_game (machine->snapshot)->save_slots || size > C64_MAX_RECORD_BYTES)
    return FALSE;
  cpu->p &= ~TW_CPU_CARRY;
  if (cpu->pc == TW_SAVE_READ) {
    memcpy (&cpu->memory[C64_SAVE_BUFFER], medium->records[cpu->a], size);
  } else if (medium->protected) {
    cpu->p |= TW_CPU_CARRY;
  } else {
    memcpy (medium->records[cpu->a], &cpu->memory[C64_SAVE_BUFFER], size - MIN (size, medium->lost));
    medium->writes++;
  }
  cpu->memory[cpu->pc] = TW_OPCODE_RTS;
  return TRUE;
}

static gboolean
run_to (TwMachine *machine, guint16 address, GError **error)
{
  TwCpu *cpu = machine->cpu;
  const guint64 limit = cpu->cycles + MAX_CYCLES;
  const guint8 joystick = cpu->memory[JOYSTICK_PORT];
  const guint16 visit = tw_engine_address ("visit_medium");
  const guint16 unpack = tw_engine_address ("unpack_map_stream");
  int stack = G_MAXINT; /* during that */

  do {
    gboolean sound = TRUE;

    if (machine->observe != NULL)
      machine->observe (machine, machine->observer_data);
    if (cpu->pc == TW_LOADER_LOAD) {
      sound = load_file (machine, cpu->a);
    } else if (cpu->pc == unpack) {
      sound = tw_stand_in_put_map (cpu, tw_machine_area (machine));
    } else if (stack != G_MAXINT && (cpu->pc == TW_SAVE_READ || cpu->pc == TW_SAVE_WRITE)) {
      sound = use_medium (machine);
    } else if (cpu->pc == visit && machine->game->features & C64_FEATURE_SAVES) {
      stack = cpu->s;
    } else if (cpu->s > stack) {
      cpu->memory[JOYSTICK_PORT] = joystick; /* it has borrowed the RAM below the I/O */
      stack = G_MAXINT;
    }
    if (!sound || tw_cpu_step (cpu) != TW_CPU_OK)
      return tw_fail (error, TW_ERROR_PROGRAM, "The game crashes at $%04x.", cpu->pc);
    if (cpu->cycles > limit)
      return tw_fail (error, TW_ERROR_PROGRAM, "The game hangs at $%04x.", cpu->pc);
  } while (cpu->pc != address);
  return TRUE;
}

gboolean
tw_machine_reset (TwMachine *machine, guint joystick, GError **error)
{
  g_autoptr (GRand) noise = g_rand_new_with_seed (1);
  TwCpu *cpu = machine->cpu;

  for (int i = 0; i < TW_CPU_MEMORY_SIZE; i++)
    cpu->memory[i] = g_rand_int (noise);
  cpu->memory[JOYSTICK_PORT] = (guint8) ~joystick;
  tw_put_word (&cpu->memory[TW_LOAD_TO], C64_ENGINE_START);
  load_file (machine, C64_ENGINE_FILE);

  /* C does the first two, and the others would wait for the beam. */
  cpu->memory[TW_LOADER_LOAD] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("unpack_map_stream")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("measure_beam")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("await_queue")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("hold_view")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("hide_view")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("pause_video")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("stop_video")] = TW_OPCODE_RTS;
  cpu->memory[tw_engine_address ("await_shown")] = TW_OPCODE_RTS;

  cpu->pc = C64_ENGINE_START;
  if (!run_to (machine, tw_engine_address ("measure_beam"), error))
    return FALSE;
  cpu->memory[tw_engine_address ("line_cycles")] = PAL_LINE_CYCLES;
  if (!run_to (machine, tw_engine_address ("play"), error))
    return FALSE;
  if (tw_kit_find (machine->game, "paint") != 0) /* a fade's, which may come with the game's file */
    *tw_machine_at (machine, "paint") = *tw_machine_at (machine, "pause") = TW_OPCODE_RTS;
  memcpy (&cpu->memory[tw_engine_address ("port_in_play")], read_port, sizeof read_port);
  if (tw_kit_find (machine->game, "await_frame") != 0)
    *tw_machine_at (machine, "await_frame") = TW_OPCODE_RTS;
  return TRUE;
}

TwMachine *
tw_machine_start (TwSnapshot *snapshot, const TwBuildOptions *options, GError **error)
{
  g_autoptr (TwMachine) machine = g_new0 (TwMachine, 1);
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (GArray) summary = tw_build_files_new ();
  TwBuildOptions own = *options;

  own.skip_front = TRUE;
  machine->cpu = tw_cpu_new ();
  machine->snapshot = tw_snapshot_ref (snapshot);
  machine->game = tw_compile (snapshot, own.start_area, own.start, problems);
  if (machine->game != NULL)
    machine->files = tw_link (machine->game, &own, summary, problems);
  if (tw_first_error (problems) != NULL) {
    tw_fail (error, TW_ERROR_INVALID, "%s", tw_first_error (problems)->message);
    return NULL;
  }
  return tw_machine_reset (machine, 0, error) ? g_steal_pointer (&machine) : NULL;
}

void
tw_machine_free (TwMachine *machine)
{
  g_clear_pointer (&machine->files, g_ptr_array_unref);
  g_clear_pointer (&machine->game, tw_compiled_game_free);
  tw_snapshot_unref (machine->snapshot);
  g_free (machine->cpu);
  g_free (machine);
}

gboolean
tw_machine_run (TwMachine *machine, const char *label, GError **error)
{
  TwCpu *cpu = machine->cpu;

  cpu->memory[CALLER] = TW_OPCODE_JSR;
  tw_put_word (&cpu->memory[CALLER + 1], tw_game_address (machine->game, label));
  cpu->pc = CALLER;
  return run_to (machine, CALLER + 3, error);
}

gboolean
tw_machine_turn (TwMachine *machine, guint joystick, GError **error)
{
  machine->cpu->memory[JOYSTICK_PORT] = (guint8) ~joystick;
  machine->cpu->pc = tw_engine_address ("play");
  return run_to (machine, machine->cpu->pc, error);
}

guint8 *
tw_machine_at (const TwMachine *machine, const char *label)
{
  return &machine->cpu->memory[tw_game_address (machine->game, label)];
}

guint8
tw_machine_byte (const TwMachine *machine, const char *label)
{
  return machine->cpu->memory[tw_game_address (machine->game, label)];
}

guint16
tw_machine_word (const TwMachine *machine, const char *label)
{
  const guint8 *word = &machine->cpu->memory[tw_game_address (machine->game, label)];

  return word[0] | word[1] << 8;
}

const TwCompiledArea *
tw_machine_area (const TwMachine *machine)
{
  return tw_destination_area (machine->game, (const C64Place *) tw_machine_at (machine, "destination"));
}
