#include "exporters/script/bytecode.h"

/* References start wide, and a pass that shortens some only brings labels nearer, so any number of passes is safe. */
#define SHORTENING_PASSES 3

G_STATIC_ASSERT ((int) TW_OP_END == C64_FIRST_WITHOUT_OPERAND);

typedef struct {
  guint8 opcode;
  guint size;
  guint offset;
  gboolean refers; /* the operand is a label */
  guint operand;
  GBytes *data; /* in place of an instruction */
} Item;

struct TwBytecode {
  GArray *items;
  GArray *labels; /* the index of the item that each is before */
};

int
tw_opcode_arguments (TwOpcode opcode)
{
  static const guint8 counts[] = {
#define OPERAND(name, routine, arguments) arguments, arguments,
#define COMMAND(name, routine, arguments) arguments,
#define LINKED COMMAND
#include "c64runtime/include/opcodes.def"
  };

  return counts[opcode];
}

static void
clear_item (gpointer item)
{
  g_clear_pointer (&((Item *) item)->data, g_bytes_unref);
}

TwBytecode *
tw_bytecode_new (void)
{
  TwBytecode *self = g_new (TwBytecode, 1);

  self->items = g_array_new (FALSE, TRUE, sizeof (Item));
  self->labels = g_array_new (FALSE, TRUE, sizeof (guint));
  g_array_set_clear_func (self->items, clear_item);
  return self;
}

void
tw_bytecode_free (TwBytecode *self)
{
  g_array_unref (self->items);
  g_array_unref (self->labels);
  g_free (self);
}

TwLabel
tw_bytecode_new_label (TwBytecode *self)
{
  return g_array_set_size (self->labels, self->labels->len + 1)->len - 1;
}

void
tw_bytecode_put_label (TwBytecode *self, TwLabel label)
{
  g_array_index (self->labels, guint, label) = self->items->len;
}

TwLabel
tw_bytecode_label_here (TwBytecode *self)
{
  const TwLabel label = tw_bytecode_new_label (self);

  tw_bytecode_put_label (self, label);
  return label;
}

static void
add (TwBytecode *self, Item item)
{
  g_array_append_val (self->items, item);
}

void
tw_bytecode_add_byte (TwBytecode *self, int byte)
{
  add (self, (Item){ .opcode = (guint8) byte, .size = 1 });
}

void
tw_bytecode_add_data (TwBytecode *self, GBytes *data)
{
  add (self, (Item){ .data = g_bytes_ref (data), .size = (guint) g_bytes_get_size (data) });
}

void
tw_bytecode_add_operand (TwBytecode *self, TwOpcode opcode, int operand)
{
  add (self, (Item){ .opcode = opcode, .operand = (guint16) operand, .size = (guint16) operand > G_MAXUINT8 ? 3 : 2 });
}

void
tw_bytecode_add_reference (TwBytecode *self, TwOpcode opcode, TwLabel label)
{
  add (self, (Item){ .opcode = opcode, .refers = TRUE, .operand = label, .size = 3 });
}

guint
tw_bytecode_get_offset (const TwBytecode *self, TwLabel label)
{
  return g_array_index (self->items, Item, g_array_index (self->labels, guint, label)).offset;
}

/* A reference against its opcode's direction wraps round, so it is always wide. */
static guint
operand_of (const TwBytecode *self, const Item *item)
{
  guint forwards;

  if (!item->refers)
    return item->operand;
  forwards = tw_bytecode_get_offset (self, item->operand) - item[1].offset;
  return item->opcode >= TW_OP_BACK ? -forwards : forwards;
}

static void
lay_out (TwBytecode *self)
{
  Item *items = &g_array_index (self->items, Item, 0);

  for (guint i = 1; i < self->items->len; i++)
    items[i].offset = items[i - 1].offset + items[i - 1].size;
}

static void
shorten (TwBytecode *self)
{
  for (guint i = 0; i < self->items->len; i++) {
    Item *item = &g_array_index (self->items, Item, i);

    if (item->refers && operand_of (self, item) <= G_MAXUINT8)
      item->size = 2;
  }
}

GByteArray *
tw_bytecode_finish (TwBytecode *self)
{
  GByteArray *bytes = g_byte_array_new ();

  add (self, (Item){ 0 }); /* its offset is the end's */
  lay_out (self);
  for (int pass = 0; pass < SHORTENING_PASSES; pass++) {
    shorten (self);
    lay_out (self);
  }
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = &g_array_index (self->items, Item, i);
    guint operand = operand_of (self, item);
    guint8 instruction[] = { item->opcode + (item->size == 3), (guint8) operand, (guint8) (operand >> 8) };

    g_byte_array_append (bytes, item->data != NULL ? g_bytes_get_data (item->data, NULL) : instruction, item->size);
  }
  return bytes;
}
