#include "tests/c64runtime/machine.h"

TwMachine *
tw_machine_new (TwSnapshot *snapshot, TwId area, TwPoint start)
{
  g_autoptr (GError) error = NULL;
  TwMachine *machine = tw_machine_start (snapshot, &(TwBuildOptions){ .start_area = area, .start = start }, &error);

  g_assert_no_error (error);
  return machine;
}

void
tw_machine_restart (TwMachine *machine, guint joystick)
{
  g_autoptr (GError) error = NULL;

  tw_machine_reset (machine, joystick, &error);
  g_assert_no_error (error);
}

guint
tw_machine_call (TwMachine *machine, const char *label, guint8 a, guint8 x, guint8 y)
{
  g_autoptr (GError) error = NULL;
  TwCpu *cpu = machine->cpu;
  guint64 before = cpu->cycles;

  cpu->a = a;
  cpu->x = x;
  cpu->y = y;
  tw_machine_run (machine, label, &error);
  g_assert_no_error (error);
  return (guint) (cpu->cycles - before);
}

void
tw_machine_frame (TwMachine *machine, guint joystick)
{
  g_autoptr (GError) error = NULL;

  tw_machine_turn (machine, joystick, &error);
  g_assert_no_error (error);
}

int
tw_machine_count_parts (const TwMachine *machine)
{
  return tw_machine_byte (machine, "sprites_end") - tw_machine_byte (machine, "sprites_start");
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
