/* What a documented 6502 opcode says about its instruction. */
#pragma once

#include <glib.h>

/* Those with an operand take a whole address. */
enum {
  TW_OPCODE_JAM = 0x02, /* undocumented: it stops the processor */
  TW_OPCODE_JMP = 0x4c,
  TW_OPCODE_JSR = 0x20,
  TW_OPCODE_LDA = 0xad,
  TW_OPCODE_RTI = 0x40,
  TW_OPCODE_RTS = 0x60,
  TW_OPCODE_TXS = 0x9a,
};

static inline guint
tw_instruction_size (guint8 opcode)
{
  if (opcode == TW_OPCODE_JSR || (opcode & 0x0c) == 0x0c || (opcode & 0x1f) == 0x19)
    return 3;
  return (opcode & 0x0d) == 0x08 || (opcode & 0x9f) == 0 ? 1 : 2;
}

static inline gboolean
tw_is_branch (guint8 opcode)
{
  return (opcode & 0x1f) == 0x10;
}
