/* An NMOS 6502: every documented opcode, with decimal mode and exact cycle counts.
 *
 *   g_autofree TwCpu *cpu = tw_cpu_new ();
 *   guint64 cycles = 0;
 *
 *   tw_cpu_load (cpu, 0x0800, code);
 *   cpu->x = actor;
 *   if (tw_cpu_call (cpu, move_actor, 20000, &cycles) == TW_CPU_OK)
 *     height = cpu->memory[actor_y + actor];
 *
 * The struct is the whole state. Read and change it freely between calls, and copy it to keep a snapshot. It is the
 * processor alone: there is no port at $01, and no video chip takes cycles from it. */
#pragma once

#include <glib.h>

#define TW_CPU_MEMORY_SIZE 0x10000
#define TW_CPU_PAGES 0x100

/* The bits of TwCpu.p */
enum {
  TW_CPU_CARRY = 0x01,
  TW_CPU_ZERO = 0x02,
  TW_CPU_NO_IRQ = 0x04,
  TW_CPU_DECIMAL = 0x08,
  TW_CPU_OVERFLOW = 0x40,
  TW_CPU_NEGATIVE = 0x80,
};

typedef enum {
  TW_CPU_OK,
  TW_CPU_UNDOCUMENTED,  /* `pc` is at an undocumented opcode, which has not run */
  TW_CPU_OUT_OF_CYCLES, /* the subroutine did not return within the limit */
} TwCpuStatus;

typedef struct TwCpu TwCpu;

/* Hooks stand in for `memory` on the pages marked in `is_io`, for code as well as data. They see both writes of an
 * instruction such as INC, but not the reads whose result the processor throws away. */
typedef guint8 (*TwCpuRead) (TwCpu *cpu, guint16 address);
typedef void (*TwCpuWrite) (TwCpu *cpu, guint16 address, guint8 value);

struct TwCpu {
  guint16 pc;
  guint8 a, x, y, s, p;
  guint64 cycles; /* in a hook, up to the end of the instruction */

  TwCpuRead read; /* either may be NULL, which leaves that direction to `memory` */
  TwCpuWrite write;
  gpointer user_data;
  guint8 is_io[TW_CPU_PAGES];

  guint8 memory[TW_CPU_MEMORY_SIZE];
};

/* Memory and registers are zero, the stack is empty and interrupts are disabled. Free with g_free. */
TwCpu *tw_cpu_new (void);

/* Copies `bytes`, which must fit, into `memory`. */
void tw_cpu_load (TwCpu *cpu, guint16 address, GBytes *bytes);

/* Runs one instruction. */
TwCpuStatus tw_cpu_step (TwCpu *cpu);

/* Runs whole instructions until at least `cycles` more have passed. */
TwCpuStatus tw_cpu_run (TwCpu *cpu, guint64 cycles);

/* Runs a subroutine until it returns, which puts `pc` and `s` back as they were. Sets `cycles`, unless it is NULL, to
 * what a caller would pay, from the JSR to the RTS inclusive. If that would be over `limit`, stops there. */
TwCpuStatus tw_cpu_call (TwCpu *cpu, guint16 address, guint64 limit, guint64 *cycles);

/* Enters the interrupt handler, in 7 cycles. Does nothing and returns FALSE if interrupts are disabled. */
gboolean tw_cpu_irq (TwCpu *cpu);
