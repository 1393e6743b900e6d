#include "editor/run/game-memory.h"

static gboolean
read_ram (gpointer monitor, guint16 address, guint8 *bytes, gsize size, GError **error)
{
  tw_monitor_read (monitor, TW_MEMORY_RAM, address, bytes, size);
  return tw_monitor_check (monitor, error);
}

static gboolean
write_ram (gpointer monitor, guint16 address, const guint8 *bytes, gsize size, GError **error)
{
  tw_monitor_write (monitor, TW_MEMORY_RAM, address, bytes, size);
  return tw_monitor_check (monitor, error);
}

static gboolean
jump (gpointer monitor, guint16 address, GError **error)
{
  TwRegisters registers = tw_monitor_registers (monitor);

  registers.pc = address;
  tw_monitor_set_registers (monitor, &registers);
  return tw_monitor_check (monitor, error);
}

TwGameMemory
tw_game_memory_of_monitor (TwMonitor *monitor)
{
  return (TwGameMemory){ read_ram, write_ram, jump, monitor };
}
