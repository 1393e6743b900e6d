#include "model/cpu/cpu.h"

#include "model/cpu/operations.h"

#include <string.h>

#define JSR_CYCLES 6
#define IRQ_CYCLES 7
#define NOWHERE G_MAXUINT

TwCpu *
tw_cpu_new (void)
{
  TwCpu *cpu = g_new0 (TwCpu, 1);

  cpu->s = 0xff;
  cpu->p = TW_CPU_NO_IRQ;
  return cpu;
}

void
tw_cpu_load (TwCpu *cpu, guint16 address, GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  g_return_if_fail (address + size <= TW_CPU_MEMORY_SIZE);
  if (size > 0)
    memcpy (cpu->memory + address, data, size);
}

/* Runs until `cycles` have passed since `start`, or the program is at `stop_pc` with the stack at `stop_s`. */
static TwCpuStatus
run (TwCpu *cpu, guint64 start, guint64 cycles, guint stop_pc, guint8 stop_s)
{
  while (cpu->cycles - start < cycles && !(cpu->pc == stop_pc && cpu->s == stop_s)) {
    switch (fetch (cpu)) {
#define OPCODE(code, operation, mode, base_cycles)                                                                     \
  case code:                                                                                                           \
    cpu->cycles += (base_cycles);                                                                                      \
    do_##operation (cpu, mode_##mode (cpu));                                                                           \
    break;
#include "model/cpu/opcodes.def"
#undef OPCODE
    default:
      cpu->pc--;
      return TW_CPU_UNDOCUMENTED;
    }
  }
  return TW_CPU_OK;
}

TwCpuStatus
tw_cpu_run (TwCpu *cpu, guint64 cycles)
{
  return run (cpu, cpu->cycles, cycles, NOWHERE, 0);
}

TwCpuStatus
tw_cpu_step (TwCpu *cpu)
{
  return tw_cpu_run (cpu, 1);
}

TwCpuStatus
tw_cpu_call (TwCpu *cpu, guint16 address, guint64 limit, guint64 *cycles)
{
  guint64 start = cpu->cycles;
  guint16 caller_pc = cpu->pc;
  guint8 caller_s = cpu->s;
  TwCpuStatus status;

  cpu->cycles += JSR_CYCLES;
  do_jsr (cpu, address);
  status = run (cpu, start, limit, caller_pc, caller_s);
  if (cycles != NULL)
    *cycles = cpu->cycles - start;
  if (status == TW_CPU_OK && (cpu->cycles - start > limit || cpu->pc != caller_pc || cpu->s != caller_s))
    return TW_CPU_OUT_OF_CYCLES;
  return status;
}

gboolean
tw_cpu_irq (TwCpu *cpu)
{
  if (cpu->p & TW_CPU_NO_IRQ)
    return FALSE;
  cpu->cycles += IRQ_CYCLES;
  interrupt (cpu, 0);
  return TRUE;
}
