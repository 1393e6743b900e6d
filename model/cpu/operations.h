/* What each instruction does. Private to cpu.c, which needs them inlined. */
#pragma once

#include "model/cpu/addressing.h"

#define IRQ_VECTOR 0xfffe

/* These bits exist only in a copy of the flags on the stack. */
#define PUSHED_ALWAYS 0x20
#define PUSHED_BY_PROGRAM 0x10

INLINE void
set_flag (TwCpu *cpu, guint8 flag, gboolean on)
{
  cpu->p = (cpu->p & ~flag) | (on ? flag : 0);
}

/* Sets N and Z from `value`, and returns it. */
INLINE guint8
result (TwCpu *cpu, guint8 value)
{
  cpu->p = (cpu->p & ~(TW_CPU_NEGATIVE | TW_CPU_ZERO)) | (value & TW_CPU_NEGATIVE) | (value == 0 ? TW_CPU_ZERO : 0);
  return value;
}

INLINE guint
carry (const TwCpu *cpu)
{
  return cpu->p & TW_CPU_CARRY;
}

/* Sets N, V, Z and C from the sum of A and `value`. */
INLINE guint8
sum_result (TwCpu *cpu, guint8 value, guint sum)
{
  set_flag (cpu, TW_CPU_OVERFLOW, (cpu->a ^ sum) & (value ^ sum) & 0x80);
  set_flag (cpu, TW_CPU_CARRY, sum > 0xff);
  return result (cpu, sum);
}

/* Z follows the binary sum, and N and V the sum before its high digit is corrected. */
static inline guint8
add_decimal (TwCpu *cpu, guint8 value)
{
  guint8 binary = cpu->a + value + carry (cpu);
  guint low = (cpu->a & 0x0f) + (value & 0x0f) + carry (cpu);
  guint sum = (cpu->a & 0xf0) + (value & 0xf0) + (low > 9 ? ((low + 6) & 0x0f) + 0x10 : low);

  sum_result (cpu, value, sum);
  set_flag (cpu, TW_CPU_ZERO, binary == 0);
  set_flag (cpu, TW_CPU_CARRY, sum >= 0xa0);
  return sum >= 0xa0 ? sum + 0x60 : sum;
}

INLINE guint8
add (TwCpu *cpu, guint8 value)
{
  return cpu->p & TW_CPU_DECIMAL ? add_decimal (cpu, value) : sum_result (cpu, value, cpu->a + value + carry (cpu));
}

static inline guint8
decimal_difference (guint8 a, guint8 value, int borrow)
{
  int low = (a & 0x0f) - (value & 0x0f) - borrow;
  int difference = (a & 0xf0) - (value & 0xf0) + (low < 0 ? ((low - 6) & 0x0f) - 0x10 : low);

  return difference < 0 ? difference - 0x60 : difference;
}

/* The flags follow the binary difference in decimal mode too. */
INLINE guint8
subtract (TwCpu *cpu, guint8 value)
{
  int borrow = !carry (cpu);
  guint8 inverse = ~value;
  guint8 binary = sum_result (cpu, inverse, cpu->a + inverse + carry (cpu));

  return cpu->p & TW_CPU_DECIMAL ? decimal_difference (cpu->a, value, borrow) : binary;
}

INLINE void
compare (TwCpu *cpu, guint8 left, guint8 right)
{
  set_flag (cpu, TW_CPU_CARRY, left >= right);
  result (cpu, left - right);
}

INLINE void
test_bits (TwCpu *cpu, guint8 value)
{
  result (cpu, value);
  set_flag (cpu, TW_CPU_OVERFLOW, value & TW_CPU_OVERFLOW);
  set_flag (cpu, TW_CPU_ZERO, (cpu->a & value) == 0);
}

INLINE guint8
shift_left (TwCpu *cpu, guint8 value, guint incoming)
{
  set_flag (cpu, TW_CPU_CARRY, value & 0x80);
  return result (cpu, value << 1 | incoming);
}

INLINE guint8
shift_right (TwCpu *cpu, guint8 value, guint incoming)
{
  set_flag (cpu, TW_CPU_CARRY, value & 1);
  return result (cpu, value >> 1 | incoming << 7);
}

/* An instruction that changes memory first writes the old value back. Programs acknowledge interrupts that way. */
INLINE guint8
load_to_change (TwCpu *cpu, guint16 address)
{
  guint8 value = load (cpu, address);

  store (cpu, address, value);
  return value;
}

INLINE void
branch (TwCpu *cpu, guint16 target, gboolean taken)
{
  if (taken) {
    cpu->cycles++;
    cpu->pc = cross (cpu, cpu->pc, target);
  }
}

INLINE void
pull_flags (TwCpu *cpu)
{
  cpu->p = pull (cpu) & ~(PUSHED_ALWAYS | PUSHED_BY_PROGRAM);
}

static inline void
interrupt (TwCpu *cpu, guint8 cause)
{
  push_word (cpu, cpu->pc);
  push (cpu, cpu->p | PUSHED_ALWAYS | cause);
  cpu->p |= TW_CPU_NO_IRQ;
  cpu->pc = load_pointer (cpu, IRQ_VECTOR);
}

#define OPERATION(name, ...)                                                                                           \
  INLINE void do_##name (TwCpu *cpu, guint16 at)                                                                       \
  {                                                                                                                    \
    __VA_ARGS__;                                                                                                       \
  }

OPERATION (lda, cpu->a = result (cpu, load (cpu, at)))
OPERATION (ldx, cpu->x = result (cpu, load (cpu, at)))
OPERATION (ldy, cpu->y = result (cpu, load (cpu, at)))
OPERATION (sta, store (cpu, at, cpu->a))
OPERATION (stx, store (cpu, at, cpu->x))
OPERATION (sty, store (cpu, at, cpu->y))
OPERATION (tax, cpu->x = result (cpu, cpu->a))
OPERATION (tay, cpu->y = result (cpu, cpu->a))
OPERATION (txa, cpu->a = result (cpu, cpu->x))
OPERATION (tya, cpu->a = result (cpu, cpu->y))
OPERATION (tsx, cpu->x = result (cpu, cpu->s))
OPERATION (txs, cpu->s = cpu->x)

OPERATION (adc, cpu->a = add (cpu, load (cpu, at)))
OPERATION (sbc, cpu->a = subtract (cpu, load (cpu, at)))
OPERATION (and, cpu->a = result (cpu, load (cpu, at) & cpu->a))
OPERATION (ora, cpu->a = result (cpu, load (cpu, at) | cpu->a))
OPERATION (eor, cpu->a = result (cpu, load (cpu, at) ^ cpu->a))
OPERATION (cmp, compare (cpu, cpu->a, load (cpu, at)))
OPERATION (cpx, compare (cpu, cpu->x, load (cpu, at)))
OPERATION (cpy, compare (cpu, cpu->y, load (cpu, at)))
OPERATION (bit, test_bits (cpu, load (cpu, at)))

OPERATION (inc, store (cpu, at, result (cpu, load_to_change (cpu, at) + 1)))
OPERATION (dec, store (cpu, at, result (cpu, load_to_change (cpu, at) - 1)))
OPERATION (inx, cpu->x = result (cpu, cpu->x + 1))
OPERATION (dex, cpu->x = result (cpu, cpu->x - 1))
OPERATION (iny, cpu->y = result (cpu, cpu->y + 1))
OPERATION (dey, cpu->y = result (cpu, cpu->y - 1))

OPERATION (asl, store (cpu, at, shift_left (cpu, load_to_change (cpu, at), 0)))
OPERATION (rol, store (cpu, at, shift_left (cpu, load_to_change (cpu, at), carry (cpu))))
OPERATION (lsr, store (cpu, at, shift_right (cpu, load_to_change (cpu, at), 0)))
OPERATION (ror, store (cpu, at, shift_right (cpu, load_to_change (cpu, at), carry (cpu))))
OPERATION (asl_a, cpu->a = shift_left (cpu, cpu->a, 0))
OPERATION (rol_a, cpu->a = shift_left (cpu, cpu->a, carry (cpu)))
OPERATION (lsr_a, cpu->a = shift_right (cpu, cpu->a, 0))
OPERATION (ror_a, cpu->a = shift_right (cpu, cpu->a, carry (cpu)))

OPERATION (bcc, branch (cpu, at, !(cpu->p & TW_CPU_CARRY)))
OPERATION (bcs, branch (cpu, at, (cpu->p & TW_CPU_CARRY)))
OPERATION (bne, branch (cpu, at, !(cpu->p & TW_CPU_ZERO)))
OPERATION (beq, branch (cpu, at, (cpu->p & TW_CPU_ZERO)))
OPERATION (bpl, branch (cpu, at, !(cpu->p & TW_CPU_NEGATIVE)))
OPERATION (bmi, branch (cpu, at, (cpu->p & TW_CPU_NEGATIVE)))
OPERATION (bvc, branch (cpu, at, !(cpu->p & TW_CPU_OVERFLOW)))
OPERATION (bvs, branch (cpu, at, (cpu->p & TW_CPU_OVERFLOW)))

OPERATION (clc, set_flag (cpu, TW_CPU_CARRY, FALSE))
OPERATION (sec, set_flag (cpu, TW_CPU_CARRY, TRUE))
OPERATION (cld, set_flag (cpu, TW_CPU_DECIMAL, FALSE))
OPERATION (sed, set_flag (cpu, TW_CPU_DECIMAL, TRUE))
OPERATION (cli, set_flag (cpu, TW_CPU_NO_IRQ, FALSE))
OPERATION (sei, set_flag (cpu, TW_CPU_NO_IRQ, TRUE))
OPERATION (clv, set_flag (cpu, TW_CPU_OVERFLOW, FALSE))

OPERATION (pha, push (cpu, cpu->a))
OPERATION (pla, cpu->a = result (cpu, pull (cpu)))
OPERATION (php, push (cpu, cpu->p | PUSHED_ALWAYS | PUSHED_BY_PROGRAM))
OPERATION (plp, pull_flags (cpu))

OPERATION (jmp, cpu->pc = at)
OPERATION (jsr, push_word (cpu, cpu->pc - 1), cpu->pc = at)
OPERATION (rts, cpu->pc = pull_word (cpu) + 1)
OPERATION (brk, interrupt (cpu, PUSHED_BY_PROGRAM))
OPERATION (rti, pull_flags (cpu), cpu->pc = pull_word (cpu))
OPERATION (nop, (void) at)
