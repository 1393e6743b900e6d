/* A list of the script machine's instructions, with labels, that becomes bytes once it is complete. */
#pragma once

#include <glib.h>

#include "c64runtime/include/layout.h"

typedef enum {
#define OPERAND(name, routine, arguments) TW_OP_##name, TW_OP_##name##_WIDE,
#define COMMAND(name, routine, arguments) TW_OP_##name,
#define LINKED COMMAND
#include "c64runtime/include/opcodes.def"
#undef LINKED
#undef OPERAND
#undef COMMAND
} TwOpcode;

typedef struct TwBytecode TwBytecode;
typedef guint TwLabel;

/* How many values the instruction takes off the stack. */
int tw_opcode_arguments (TwOpcode opcode);

TwBytecode *tw_bytecode_new (void);
void tw_bytecode_free (TwBytecode *self);

/* A label, and later its place: before whatever is added next. */
TwLabel tw_bytecode_new_label (TwBytecode *self);
void tw_bytecode_put_label (TwBytecode *self, TwLabel label);

/* Both at once. */
TwLabel tw_bytecode_label_here (TwBytecode *self);

void tw_bytecode_add_byte (TwBytecode *self, int byte);
void tw_bytecode_add_data (TwBytecode *self, GBytes *data);
void tw_bytecode_add_operand (TwBytecode *self, TwOpcode opcode, int operand);
void tw_bytecode_add_reference (TwBytecode *self, TwOpcode opcode, TwLabel label);

/* Gives each operand the shorter form if it can. After that, labels have offsets. */
GByteArray *tw_bytecode_finish (TwBytecode *self);
guint tw_bytecode_get_offset (const TwBytecode *self, TwLabel label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBytecode, tw_bytecode_free)
