/* The monitor's commands for memory, registers and checkpoints. */
#include "editor/run/monitor.h"

enum {
  MAIN_MEMORY = 0,
  DRIVE_MEMORY = 1,
  ON_EXECUTE = 4,
  MEMORY_SIZE = 0x10000,
  MAX_WRITE = 0x2000, /* VICE reads a command with one call, and drops what has not arrived by then */
};

enum {
  ID_A,
  ID_X,
  ID_Y,
  ID_PC,
  ID_SP,
  ID_FLAGS,
  ID_LINE = 53,
  ID_CYCLE,
  ID_BANK = 56,
};

static const struct {
  guint memory, bank;
} views[] = {
  [TW_MEMORY_CPU] = { MAIN_MEMORY, 0 },
  [TW_MEMORY_RAM] = { MAIN_MEMORY, 1 },
  [TW_MEMORY_IO] = { MAIN_MEMORY, 3 },
  [TW_MEMORY_DRIVE] = { DRIVE_MEMORY, 0 },
};

void
tw_monitor_resume (TwMonitor *monitor)
{
  tw_monitor_tell (monitor, TW_MONITOR_RESUME, "");
}

guint32
tw_monitor_add_checkpoint (TwMonitor *monitor, guint16 first, guint16 last)
{
  g_autoptr (GByteArray) answer =
      tw_monitor_ask (monitor, TW_MONITOR_SET_CHECKPOINT, "wwbbbb", first, last, TRUE, TRUE, ON_EXECUTE, FALSE);

  return tw_monitor_number (answer, 0, 4);
}

void
tw_monitor_remove_checkpoint (TwMonitor *monitor, guint32 checkpoint)
{
  tw_monitor_tell (monitor, TW_MONITOR_DELETE_CHECKPOINT, "l", checkpoint);
}

void
tw_monitor_read (TwMonitor *monitor, TwMemoryView view, guint16 address, void *data, gsize size)
{
  g_autoptr (GByteArray) answer = NULL;

  g_return_if_fail (address + size <= MEMORY_SIZE);
  if (size == 0)
    return;
  answer = tw_monitor_ask (monitor, TW_MONITOR_READ, "bwwbw", FALSE, address, (guint) (address + size - 1),
                           views[view].memory, views[view].bank);
  if (answer->len == 2 + size)
    memcpy (data, answer->data + 2, size);
  else
    memset (data, 0, size);
}

void
tw_monitor_write (TwMonitor *monitor, TwMemoryView view, guint16 address, const void *data, gsize size)
{
  g_return_if_fail (address + size <= MEMORY_SIZE);
  for (gsize done = 0; done < size; done += MAX_WRITE) {
    const gsize count = MIN (size - done, MAX_WRITE);

    tw_monitor_tell (monitor, TW_MONITOR_WRITE, "bwwbwd", FALSE, (guint) (address + done),
                     (guint) (address + done + count - 1), views[view].memory, views[view].bank, count,
                     (const guint8 *) data + done);
  }
}

guint8
tw_monitor_peek (TwMonitor *monitor, guint16 address)
{
  guint8 value = 0;

  tw_monitor_read (monitor, TW_MEMORY_RAM, address, &value, sizeof value);
  return value;
}

guint16
tw_monitor_peek_word (TwMonitor *monitor, guint16 address)
{
  guint16 value = 0;

  tw_monitor_read (monitor, TW_MEMORY_RAM, address, &value, sizeof value);
  return GUINT16_FROM_LE (value);
}

void
tw_monitor_poke (TwMonitor *monitor, guint16 address, guint8 value)
{
  tw_monitor_write (monitor, TW_MEMORY_RAM, address, &value, sizeof value);
}

void
tw_monitor_poke_word (TwMonitor *monitor, guint16 address, guint16 value)
{
  const guint16 little_endian = GUINT16_TO_LE (value);

  tw_monitor_write (monitor, TW_MEMORY_RAM, address, &little_endian, sizeof little_endian);
}

TwRegisters
tw_monitor_registers (TwMonitor *monitor)
{
  g_autoptr (GByteArray) answer = tw_monitor_ask (monitor, TW_MONITOR_REGISTERS, "b", MAIN_MEMORY);
  guint16 values[256] = { 0 };

  for (gsize item = 2; item < answer->len; item += 1 + answer->data[item])
    values[tw_monitor_number (answer, item + 1, 1)] = tw_monitor_number (answer, item + 2, 2);
  return (TwRegisters){
    .pc = values[ID_PC],
    .a = values[ID_A],
    .x = values[ID_X],
    .y = values[ID_Y],
    .sp = values[ID_SP],
    .flags = values[ID_FLAGS],
    .bank = values[ID_BANK],
    .line = values[ID_LINE],
    .cycle = values[ID_CYCLE],
  };
}

void
tw_monitor_set_registers (TwMonitor *monitor, const TwRegisters *registers)
{
  const guint16 values[] = {
    [ID_A] = registers->a,   [ID_X] = registers->x,   [ID_Y] = registers->y,
    [ID_PC] = registers->pc, [ID_SP] = registers->sp, [ID_FLAGS] = registers->flags,
  };
  guint8 items[G_N_ELEMENTS (values)][4];

  for (gsize id = 0; id < G_N_ELEMENTS (values); id++)
    memcpy (items[id], (guint8[]){ sizeof items[id] - 1, id, values[id] & 0xff, values[id] >> 8 }, sizeof items[id]);
  tw_monitor_tell (monitor, TW_MONITOR_SET_REGISTERS, "bwd", MAIN_MEMORY, (guint) G_N_ELEMENTS (values), sizeof items,
                   items);
}
