#include "exporters/data/bundle.h"

#include <string.h>

#include "exporters/plain-words.h"

#define MAX_WORDS 18 /* characters of a user's name, so that the longest symbol is within cc65's 64 */

/* Takes `wanted`, and gives it or, if it is in use, that with a number. The bundle owns the result. */
static const char *
claim (TwBundle *bundle, char *wanted)
{
  g_autofree char *stem = wanted;
  char *symbol = g_strdup (stem);
  guint *last = g_hash_table_lookup (bundle->symbols, stem);

  while (last != NULL && g_hash_table_contains (bundle->symbols, symbol)) {
    g_free (symbol);
    symbol = g_strdup_printf ("%s_%u", stem, ++*last);
  }
  g_hash_table_insert (bundle->symbols, symbol, g_memdup2 (&(guint){ 1 }, sizeof (guint)));
  return symbol;
}

static const char *
add_constant (TwBundle *bundle, const char *stem, const char *word, int value)
{
  const char *symbol = claim (bundle, g_strjoin ("_", stem, word, NULL));

  g_ptr_array_add (bundle->constants,
                   g_memdup2 (&(TwDataConstant){ g_ascii_strup (symbol, -1), value }, sizeof (TwDataConstant)));
  return symbol;
}

const char *
tw_bundle_name (TwBundle *bundle, const char *prefix, const char *text, guint number)
{
  g_autoptr (GString) words = tw_plain_words (text, '_', MAX_WORDS);

  if (words->len == 0)
    g_string_printf (words, "%u", number);
  return add_constant (bundle, prefix, words->str, (int) number);
}

void
tw_bundle_define (TwBundle *bundle, const char *stem, const char *word, int value)
{
  add_constant (bundle, stem, word, value);
}

void
tw_bundle_name_values (TwBundle *bundle, const char *prefix, const char *const *names, gboolean bits)
{
  for (guint i = 0; names[i] != NULL; i++)
    tw_bundle_name (bundle, prefix, names[i], bits ? 1U << i : i);
}

GByteArray *
tw_bundle_add_table (TwBundle *bundle, const char *stem, const char *word)
{
  TwDataTable *table = g_new (TwDataTable, 1);

  table->label = g_strdup (claim (bundle, g_strjoin ("_", stem, word, NULL)));
  table->file = g_strdup_printf ("%s.%s.bin", stem, word);
  table->bytes = g_byte_array_new ();
  g_ptr_array_add (bundle->tables, table);
  return table->bytes;
}

guint
tw_bundle_place (TwBundle *bundle, TwKind kind, TwId id)
{
  TwSnapshot *snapshot = bundle->job->snapshot;
  const TwRecord *record = tw_snapshot_get (snapshot, kind, id);

  if (record == NULL)
    return G_MAXUINT16;
  if (!g_hash_table_contains (bundle->places, &id)) {
    guint count = 0;

    TW_EACH (TwRecord, sibling,
             record->owner != TW_ID_NONE ? tw_snapshot_children (snapshot, kind, record->owner)
                                         : tw_snapshot_list (snapshot, kind))
      g_hash_table_insert (bundle->places, (gpointer) &sibling->id, GUINT_TO_POINTER (++count));
  }
  return GPOINTER_TO_UINT (g_hash_table_lookup (bundle->places, &id)) - 1;
}

static void
table_free (gpointer data)
{
  TwDataTable *table = data;

  g_free (table->label);
  g_free (table->file);
  g_byte_array_unref (table->bytes);
  g_free (table);
}

static void
constant_free (gpointer constant)
{
  g_free (((TwDataConstant *) constant)->name);
  g_free (constant);
}

static int
compare_tables (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(TwDataTable *const *) a)->file, (*(TwDataTable *const *) b)->file);
}

TwBundle *
tw_bundle_new (const TwExportJob *job, GError **error)
{
  const gboolean world = job->area != NULL || job->tileset != NULL;
  const gboolean sprites = job->sprite != NULL || job->animation != NULL;
  g_autoptr (TwBundle) bundle = g_new (TwBundle, 1);

  *bundle =
      (TwBundle){ job, g_ptr_array_new_with_free_func (table_free), g_ptr_array_new_with_free_func (constant_free),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                  g_hash_table_new (g_int64_hash, g_int64_equal) };
  if ((!sprites && !tw_bundle_add_world (bundle, error)) || (!world && !tw_bundle_add_sprites (bundle, error)))
    return NULL;
  if (bundle->tables->len == 0) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "The project has no tilesets, areas or sprites to export.");
    return NULL;
  }
  g_ptr_array_sort (bundle->tables, compare_tables);
  for (guint i = 0; i < bundle->tables->len; i++) {
    const TwDataTable *table = bundle->tables->pdata[i];

    tw_bundle_define (bundle, table->label, "size", (int) table->bytes->len);
  }
  return g_steal_pointer (&bundle);
}

void
tw_bundle_free (TwBundle *bundle)
{
  g_ptr_array_unref (bundle->tables);
  g_ptr_array_unref (bundle->constants);
  g_hash_table_unref (bundle->symbols);
  g_hash_table_unref (bundle->places);
  g_free (bundle);
}
