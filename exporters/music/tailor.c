#include "exporters/music/tailor.h"

#include <string.h>

#include "c64runtime/include/layout.h"
#include "exporters/link/code.h"
#include "model/cpu/instructions.h"

#define WORD 2
#define MODE_BITS 0x1c /* of an opcode such as LDA, ADC or CMP */
#define MODE_IMMEDIATE 0x08

typedef struct {
  GByteArray *bytes;
  guint first;
  gboolean kept, constant;
  guint place;
} Table;

/* What becomes of a byte of the source. */
typedef struct {
  gboolean cut;
  Table *table;
  int place; /* may be negative in a table that does not start at index 0 */
} Fate;

struct TwTailor {
  TwModule *source;
  GHashTable *features, *tables;
  Fate *fates;
  guint variables, end; /* in the source */
  guint code_size;
};

static void
table_free (gpointer table)
{
  g_byte_array_unref (((Table *) table)->bytes);
  g_free (table);
}

static guint
word_at (const guint8 *bytes)
{
  return bytes[0] | (guint) bytes[1] << 8;
}

TwTailor *
tw_tailor_new (const char *name)
{
  TwTailor *self = g_new0 (TwTailor, 1);

  self->source = tw_engine_module (name);
  self->features = g_hash_table_new (g_str_hash, g_str_equal);
  self->tables = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, table_free);
  self->end = word_at (self->source->bytes->data);
  self->fates = g_new0 (Fate, self->end);
  return self;
}

void
tw_tailor_free (TwTailor *self)
{
  tw_module_free (self->source);
  g_hash_table_unref (self->features);
  g_hash_table_unref (self->tables);
  g_free (self->fates);
  g_free (self);
}

void
tw_tailor_choose (TwTailor *self, const char *feature, gboolean chosen)
{
  g_hash_table_insert (self->features, (gpointer) feature, GINT_TO_POINTER (chosen != FALSE));
}

void
tw_tailor_table (TwTailor *self, const char *name, const guint8 *bytes, guint size, guint first, gboolean kept)
{
  Table *table = g_new0 (Table, 1);

  table->bytes = g_byte_array_new_take (bytes != NULL ? g_memdup2 (bytes, size) : g_malloc0 (size), size);
  table->first = first;
  table->kept = kept;
  g_hash_table_insert (self->tables, (gpointer) name, table);
}

static gpointer
given (GHashTable *choices, const char *name)
{
  gpointer value = NULL;

  if (!g_hash_table_lookup_extended (choices, name, NULL, &value))
    g_error ("Nothing is given for \"%s\".", name);
  return value;
}

void
tw_tailor_constants (TwTailor *self, const char *name, const guint8 *bytes, guint size, guint first)
{
  tw_tailor_table (self, name, bytes, size, first, FALSE);
  ((Table *) given (self->tables, name))->constant = size > 0 && memcmp (bytes, bytes + 1, size - 1) == 0;
}

static void
read_marks (TwTailor *self)
{
  const GByteArray *source = self->source->bytes;
  guint cut_depth = 0, done = 0;

  for (guint at = self->end; at < source->len;) {
    const int kind = source->data[at];
    const guint place = word_at (&source->data[at + 1]);
    const char *name = (const char *) &source->data[at + 1 + WORD];

    for (; done < place; done++)
      self->fates[done].cut = cut_depth > 0;
    if (kind == C64_MARK_VARIABLES) {
      self->variables = place;
    } else if (kind == C64_MARK_TABLE) {
      for (guint i = 0; i < C64_TABLE_REACH; i++)
        self->fates[place + i] = (Fate){ .table = given (self->tables, name) };
    } else if (kind == C64_MARK_END) {
      cut_depth -= cut_depth > 0;
    } else {
      cut_depth += (given (self->features, name) != NULL) != (kind == C64_MARK_WITH) || cut_depth > 0;
    }
    at += 1 + WORD + (guint) strlen (name) + 1;
  }
}

/* Of the instruction, the table's name or the variables that start there. */
static guint
source_size (const TwTailor *self, guint at)
{
  if (at == self->variables)
    return self->end - at;
  return self->fates[at].table != NULL ? C64_TABLE_REACH : tw_instruction_size (self->source->bytes->data[at]);
}

/* The byte of the source that an instruction names, or NULL. */
static const Fate *
find_operand (const TwTailor *self, guint at)
{
  const guint8 *code = &self->source->bytes->data[at];

  if (tw_is_branch (code[0]))
    return &self->fates[(int) at + 2 + (gint8) code[1]];
  if (tw_instruction_size (code[0]) == 3 && tw_module_points (self->source, at + 1))
    return &self->fates[word_at (code + 1)];
  return NULL;
}

static gboolean
is_instruction (const TwTailor *self, guint at)
{
  return at < self->variables && self->fates[at].table == NULL && !self->fates[at].cut;
}

static void
keep_named_tables (TwTailor *self)
{
  for (guint at = WORD; at < self->end; at += source_size (self, at)) {
    const Fate *operand = is_instruction (self, at) ? find_operand (self, at) : NULL;

    if (operand != NULL && operand->table != NULL && !operand->table->constant)
      operand->table->kept = TRUE;
  }
}

/* Appends what starts there, with its operand as it was. */
static void
copy_piece (TwTailor *self, guint at, TwModule *module)
{
  const guint8 *code = &self->source->bytes->data[at];
  const Fate *operand = is_instruction (self, at) ? find_operand (self, at) : NULL;
  const guint start = module->bytes->len;
  Table *table = self->fates[at].table;

  for (guint i = 0; i < source_size (self, at); i++)
    self->fates[at + i].place =
        (int) (start + (self->fates[at].cut ? 0 : i)) - (table != NULL ? (int) table->first : 0);
  if (self->fates[at].cut)
    return;
  if (table != NULL) {
    table->place = tw_module_add (module, table->bytes->data, table->kept ? table->bytes->len : 0);
    return;
  }
  if (operand != NULL && operand->table != NULL && operand->table->constant) {
    g_assert ((code[0] & 3) == 1);
    tw_module_add (module, (guint8[]){ (code[0] & ~MODE_BITS) | MODE_IMMEDIATE, operand->table->bytes->data[0] }, 2);
  } else {
    tw_module_add (module, code, source_size (self, at));
  }
  self->code_size += module->bytes->len - start;
}

static void
correct_operand (const TwTailor *self, guint at, TwModule *module)
{
  const Fate *operand = find_operand (self, at);
  const int place = self->fates[at].place;

  if (operand == NULL || (operand->table != NULL && operand->table->constant))
    return;
  if (tw_is_branch (self->source->bytes->data[at]))
    module->bytes->data[place + 1] = (guint8) (operand->place - place - 2);
  else
    tw_module_point (module, (guint) place + 1, (guint16) operand->place);
}

TwModule *
tw_tailor_finish (TwTailor *self)
{
  TwModule *module = tw_module_new ();

  read_marks (self);
  keep_named_tables (self);
  for (guint at = WORD; at < self->end; at += source_size (self, at))
    copy_piece (self, at, module);
  for (guint at = WORD; at < self->end; at += source_size (self, at)) {
    if (is_instruction (self, at))
      correct_operand (self, at, module);
  }
  return module;
}

guint
tw_tailor_find (const TwTailor *self, const char *table)
{
  return ((const Table *) given (self->tables, table))->place;
}

guint
tw_tailor_code_size (const TwTailor *self)
{
  return self->code_size;
}
