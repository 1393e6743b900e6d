/* The bus, the stack and the addressing modes. Private to cpu.c, which needs them inlined. */
#pragma once

#include "model/cpu/cpu.h"

#define INLINE static inline __attribute__ ((always_inline))
#define STACK_PAGE 0x0100

INLINE guint8
load (TwCpu *cpu, guint16 address)
{
  if (G_UNLIKELY (cpu->is_io[address >> 8]) && cpu->read != NULL)
    return cpu->read (cpu, address);
  return cpu->memory[address];
}

INLINE void
store (TwCpu *cpu, guint16 address, guint8 value)
{
  if (G_UNLIKELY (cpu->is_io[address >> 8]) && cpu->write != NULL)
    cpu->write (cpu, address, value);
  else
    cpu->memory[address] = value;
}

/* A pointer at the end of a page takes its high byte from the start of the same page. */
INLINE guint16
load_pointer (TwCpu *cpu, guint16 address)
{
  guint8 low = load (cpu, address);

  return low | load (cpu, (address & 0xff00) | (guint8) (address + 1)) << 8;
}

INLINE guint8
fetch (TwCpu *cpu)
{
  return load (cpu, cpu->pc++);
}

INLINE void
push (TwCpu *cpu, guint8 value)
{
  store (cpu, STACK_PAGE + cpu->s--, value);
}

INLINE guint8
pull (TwCpu *cpu)
{
  return load (cpu, STACK_PAGE + ++cpu->s);
}

INLINE void
push_word (TwCpu *cpu, guint16 word)
{
  push (cpu, word >> 8);
  push (cpu, word & 0xff);
}

INLINE guint16
pull_word (TwCpu *cpu)
{
  guint8 low = pull (cpu);

  return low | pull (cpu) << 8;
}

/* Returns `to`, for a cycle if it is on another page than `from`. */
INLINE guint16
cross (TwCpu *cpu, guint16 from, guint16 to)
{
  cpu->cycles += (from ^ to) > 0xff;
  return to;
}

INLINE guint16
add_index (TwCpu *cpu, guint16 base, guint8 index)
{
  return cross (cpu, base, base + index);
}

INLINE guint16
fetch_word (TwCpu *cpu)
{
  guint8 low = fetch (cpu);

  return low | fetch (cpu) << 8;
}

INLINE guint16
fetch_branch_target (TwCpu *cpu)
{
  guint8 distance = fetch (cpu);

  return cpu->pc + (gint8) distance;
}

/* Each mode reads its operand, and gives the address that the operation works on. */
#define MODE(name, address)                                                                                            \
  INLINE guint16 mode_##name (TwCpu *cpu)                                                                              \
  {                                                                                                                    \
    return address;                                                                                                    \
  }

MODE (implied, 0)
MODE (immediate, cpu->pc++)
MODE (relative, fetch_branch_target (cpu))
MODE (zero_page, fetch (cpu))
MODE (zero_page_x, (guint8) (fetch (cpu) + cpu->x))
MODE (zero_page_y, (guint8) (fetch (cpu) + cpu->y))
MODE (absolute, fetch_word (cpu))
MODE (absolute_x, add_index (cpu, fetch_word (cpu), cpu->x))
MODE (absolute_y, add_index (cpu, fetch_word (cpu), cpu->y))
MODE (absolute_x_write, fetch_word (cpu) + cpu->x)
MODE (absolute_y_write, fetch_word (cpu) + cpu->y)
MODE (indirect, load_pointer (cpu, fetch_word (cpu)))
MODE (indirect_x, load_pointer (cpu, mode_zero_page_x (cpu)))
MODE (indirect_y, add_index (cpu, load_pointer (cpu, fetch (cpu)), cpu->y))
MODE (indirect_y_write, load_pointer (cpu, fetch (cpu)) + cpu->y)
