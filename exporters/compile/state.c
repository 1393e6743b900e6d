#include "exporters/compile/state.h"

#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "exporters/compile/contributors.h"
#include "model/world/world.h"

#define WORD 2
#define KEPT_BYTES 3 /* of a global actor */

typedef enum {
  PART_ITEMS,
  PART_GLOBALS,
  PART_FLAGS,
  PART_OBJECTS,
  PART_ACTORS,
  PART_GLOBAL_ACTORS,
  PART_SPAWN_POINTS,
  N_PARTS,
} Part;

struct TwState {
  GHashTable *bits, *variables; /* to their numbers */
  guint next_bit;
  GByteArray *initial; /* of the bits */
  GString *layout;
  GArray *entries; /* TwStateEntry */
  GArray *presets; /* the bytes of the first variables */
  guint part_bits[N_PARTS];
};

TwState *
tw_state_new (void)
{
  TwState *state = g_new (TwState, 1);

  *state = (TwState){ g_hash_table_new (NULL, NULL),
                      g_hash_table_new (NULL, NULL),
                      C64_PLAYER_ID + 1,
                      g_byte_array_append (g_byte_array_new (), (guint8[]){ 0 }, 1),
                      g_string_new (NULL),
                      g_array_new (FALSE, FALSE, sizeof (TwStateEntry)),
                      g_array_new (FALSE, TRUE, 1),
                      { 0 } };
  return state;
}

void
tw_state_free (TwState *state)
{
  g_hash_table_unref (state->bits);
  g_hash_table_unref (state->variables);
  g_byte_array_unref (state->initial);
  g_string_free (state->layout, TRUE);
  g_array_unref (state->entries);
  g_array_unref (state->presets);
  g_free (state);
}

static guint
take_bits (TwState *state, guint count, guint alignment)
{
  const guint first = (state->next_bit + alignment - 1) / alignment * alignment;

  state->next_bit = first + count;
  while (state->initial->len * 8 < state->next_bit)
    g_byte_array_append (state->initial, (guint8[]){ 0 }, 1);
  return first;
}

static guint
add_actor (TwState *state, const TwActor *actor)
{
  const guint first = actor->global ? take_bits (state, 8 * (1 + KEPT_BYTES), 8) : take_bits (state, 2, 2);
  guint8 *byte = &state->initial->data[first / 8];

  *byte |= (actor->hidden != FALSE) << (first % 8 + C64_ACTOR_HIDDEN_BIT);
  if (actor->global) {
    byte[offsetof (C64Actor, column)] = (guint8) actor->at.x;
    byte[offsetof (C64Actor, row)] = (guint8) actor->at.y;
  }
  return first;
}

static gboolean
runs_once (const TwRecord *record)
{
  return record->kind == TW_KIND_OBJECT && ((const TwObject *) record)->once;
}

static int
count_own_bits (const TwRecord *record)
{
  if (record->kind == TW_KIND_ACTOR)
    return ((const TwActor *) record)->global ? 8 * (1 + KEPT_BYTES) : 2;
  if (record->kind == TW_KIND_SPAWN_POINT)
    return C64_SPAWN_OFF_BIT + 1;
  return runs_once (record) ? 2 : 1;
}

static Part
find_part (const TwRecord *record)
{
  if (record->kind == TW_KIND_ACTOR)
    return ((const TwActor *) record)->global ? PART_GLOBAL_ACTORS : PART_ACTORS;
  if (record->kind == TW_KIND_SPAWN_POINT)
    return PART_SPAWN_POINTS;
  return record->kind == TW_KIND_OBJECT ? PART_OBJECTS : PART_FLAGS;
}

static void
note_record (TwState *state, const TwRecord *record, Part part, guint bits)
{
  state->part_bits[part] += bits;
  g_string_append_printf (state->layout, "%d %" G_GINT64_FORMAT " %u\n", part, (gint64) record->id, bits);
}

int
tw_state_bit (TwState *state, gconstpointer record)
{
  const TwKind kind = ((const TwRecord *) record)->kind;

  if (!tw_state_has_bit (state, record)) {
    const guint before = state->next_bit;
    const int count = count_own_bits (record);
    const guint first = kind == TW_KIND_ACTOR ? add_actor (state, record)
                                              : take_bits (state, (guint) count, kind == TW_KIND_SPAWN_POINT ? 2 : 1);
    const TwStateEntry entry = { kind, ((const TwRecord *) record)->id, NULL, (int) first, count };

    g_array_append_val (state->entries, entry);
    g_hash_table_insert (state->bits, (gpointer) record, GUINT_TO_POINTER (first));
    note_record (state, record, find_part (record), state->next_bit - before);
  }
  return GPOINTER_TO_INT (g_hash_table_lookup (state->bits, record));
}

gboolean
tw_state_has_bit (const TwState *state, gconstpointer record)
{
  return g_hash_table_contains (state->bits, record);
}

static int
find_variable (TwState *state, gconstpointer key, TwStateEntry entry)
{
  if (!g_hash_table_contains (state->variables, key)) {
    entry.number = (int) g_hash_table_size (state->variables) + 1;
    g_hash_table_insert (state->variables, (gpointer) key, GINT_TO_POINTER (entry.number));
    g_array_append_val (state->entries, entry);
  }
  return GPOINTER_TO_INT (g_hash_table_lookup (state->variables, key));
}

int
tw_state_variable (TwState *state, gconstpointer item)
{
  if (!g_hash_table_contains (state->variables, item))
    note_record (state, item, PART_ITEMS, 8 * WORD);
  return find_variable (state, item, (TwStateEntry){ .kind = TW_KIND_ACTOR_TYPE, .id = ((const TwRecord *) item)->id });
}

int
tw_state_global (TwState *state, const char *name)
{
  const char *key = g_intern_string (name);

  if (!g_hash_table_contains (state->variables, key)) {
    state->part_bits[PART_GLOBALS] += 8 * WORD;
    g_string_append_printf (state->layout, "%d %s\n", PART_GLOBALS, name);
  }
  return find_variable (state, key, (TwStateEntry){ .global = key });
}

void
tw_state_preset (TwState *state, int variable, const guint8 *bytes, guint size)
{
  const guint start = WORD * (guint) variable;

  g_array_set_size (state->presets, MAX (state->presets->len, start + size));
  memcpy (state->presets->data + start, bytes, size);
}

guint
tw_state_size (const TwState *state)
{
  return WORD * (g_hash_table_size (state->variables) + 1) + state->initial->len;
}

const char *
tw_state_describe_layout (const TwState *state)
{
  return state->layout->str;
}

void
tw_state_list_parts (const TwState *state, GArray *parts)
{
  static const char *const names[N_PARTS] = {
    N_ ("items"),  N_ ("scripts' globals"), N_ ("story flags"),  N_ ("objects"),
    N_ ("actors"), N_ ("global actors"),    N_ ("spawn points"),
  };

  for (int part = 0; part < N_PARTS; part++) {
    if (state->part_bits[part] > 0)
      tw_contributors_add (parts, _ (names[part]), TW_ID_NONE, (state->part_bits[part] + 7) / 8);
  }
}

GArray *
tw_state_list_entries (const TwState *state)
{
  return g_array_copy (state->entries);
}

guint
tw_state_count_bits (const TwState *state)
{
  return state->next_bit;
}

guint
tw_state_append (const TwState *state, GByteArray *file)
{
  const guint size = WORD * (g_hash_table_size (state->variables) + 1);
  g_autofree guint8 *zeros = g_malloc0 (size);

  g_byte_array_append (file, (const guint8 *) state->presets->data, state->presets->len);
  g_byte_array_append (file, zeros, size - state->presets->len);
  g_byte_array_append (file, state->initial->data, state->initial->len);
  return size;
}
