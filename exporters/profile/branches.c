#include "exporters/profile/branches.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "exporters/compile/compile.h"
#include "exporters/kit/linked.h"
#include "exporters/profile/labels.h"

typedef struct {
  TwCrossing crossing;
  guint tick, in_tick;
} Count;

struct TwBranches {
  const TwBuild *build;
  const TwCpu *cpu;
  GHashTable *by_name;    /* "name+offset" -> Count */
  GHashTable *by_address; /* -> one of those */
};

static void
count_free (gpointer data)
{
  g_free (((Count *) data)->crossing.code);
  g_free (data);
}

TwBranches *
tw_branches_new (const TwBuild *build, const TwCpu *cpu)
{
  return g_memdup2 (&(TwBranches){ build, cpu, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, count_free),
                                   g_hash_table_new (NULL, NULL) },
                    sizeof (TwBranches));
}

void
tw_branches_free (TwBranches *self)
{
  g_hash_table_unref (self->by_name);
  g_hash_table_unref (self->by_address);
  g_free (self);
}

static const char *
find_unit (const TwBranches *self, guint address, guint *offset)
{
  const guint8 *low = &self->cpu->memory[tw_profile_address ("resource_low")];
  const guint8 *high = &self->cpu->memory[tw_profile_address ("resource_high")];
  const GPtrArray *units = self->build->compiled->units;

  for (guint i = 0; i < units->len; i++) {
    const TwUnit *unit = units->pdata[i];
    const guint file = unit->resource != NULL ? unit->resource->file_number : 0;

    *offset = address - (low[file] | high[file] << 8) - unit->offset;
    if (file != 0 && high[file] != 0 && *offset < unit->module->bytes->len)
      return unit->name;
  }
  return NULL;
}

/* The game's file starts with parts of the engine, which have labels, and goes on with such as the music player. */
static const char *
find_piece (const TwBranches *self, guint address, guint *offset)
{
  const GArray *pieces = g_array_index (self->build->files, TwBuildFile, C64_GAME_FILE).pieces;
  const char *module = tw_kit_name_code (self->build->compiled, address, offset);
  guint start = C64_HEAP_START;

  if (module != NULL)
    return module;
  for (guint i = 0; i < pieces->len; i++) {
    const TwFilePiece *piece = &g_array_index (pieces, TwFilePiece, i);

    *offset = address - start;
    start = C64_HEAP_START + piece->end;
    if (address < start)
      return address < tw_kit_start (self->build->compiled) ? tw_profile_label_before (address, offset) : piece->name;
  }
  *offset = address;
  return "Memory"; /* untranslated, like the labels */
}

static Count *
find_count (TwBranches *self, guint16 address)
{
  guint offset;
  const char *unit = find_unit (self, address, &offset);
  const char *code = unit != NULL ? unit : find_piece (self, address, &offset);
  g_autofree char *key = g_strdup_printf ("%s+%u", code, offset);
  Count *count = g_hash_table_lookup (self->by_name, key);

  if (count == NULL) {
    count = g_memdup2 (&(Count){ .crossing = { .code = g_strdup (code), .offset = offset } }, sizeof *count);
    g_hash_table_insert (self->by_name, g_steal_pointer (&key), count);
  }
  count->crossing.address = address;
  g_hash_table_insert (self->by_address, GUINT_TO_POINTER (address), count);
  return count;
}

void
tw_branches_count (TwBranches *self, guint16 address, guint tick)
{
  Count *count = g_hash_table_lookup (self->by_address, GUINT_TO_POINTER (address));

  if (count == NULL)
    count = find_count (self, address);
  count->in_tick = count->tick == tick ? count->in_tick + 1 : 1;
  count->tick = tick;
  count->crossing.taken++;
  count->crossing.most = MAX (count->crossing.most, count->in_tick);
}

static gboolean
is_in_heap (gpointer address, gpointer count, gpointer data)
{
  return GPOINTER_TO_UINT (address) >= GPOINTER_TO_UINT (data);
}

void
tw_branches_forget_addresses (TwBranches *self)
{
  const gsize size = g_array_index (self->build->files, TwBuildFile, C64_GAME_FILE).size;

  g_hash_table_foreach_remove (self->by_address, is_in_heap, GUINT_TO_POINTER (C64_HEAP_START + size));
}

static int
compare_crossings (gconstpointer first, gconstpointer second)
{
  const TwCrossing *a = first, *b = second;

  if (a->taken != b->taken)
    return a->taken > b->taken ? -1 : 1;
  return a->address != b->address ? a->address - b->address : strcmp (a->code, b->code);
}

static void
clear_crossing (gpointer crossing)
{
  g_free (((TwCrossing *) crossing)->code);
}

GArray *
tw_branches_list_hot (const TwBranches *self)
{
  GArray *hot = g_array_new (FALSE, FALSE, sizeof (TwCrossing));
  GHashTableIter each;
  gpointer count;

  g_array_set_clear_func (hot, clear_crossing);
  g_hash_table_iter_init (&each, self->by_name);
  while (g_hash_table_iter_next (&each, NULL, &count)) {
    TwCrossing crossing = ((Count *) count)->crossing;

    if (crossing.most >= TW_HOT_CROSSINGS) {
      crossing.code = g_strdup (crossing.code);
      g_array_append_val (hot, crossing);
    }
  }
  g_array_sort (hot, compare_crossings);
  return hot;
}

char *
tw_crossing_describe (const TwCrossing *crossing)
{
  return g_strdup_printf (_ ("%s+%u at $%04x: %" PRIu64 " cycles, up to %u in a tick"), crossing->code,
                          crossing->offset, crossing->address, crossing->taken, crossing->most);
}
