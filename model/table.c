#include "model/table.h"

#include "model/field.h"
#include "model/id-map.h"

/* A sorted list follows a change if no more records than this must move. Otherwise it is sorted anew when next
 * wanted, so that a long run of changes stays linear. */
#define MAX_SHIFT 4096

typedef struct {
  guint count;
  const TwRecord *first; /* NULL: not known */
} Namesakes;

struct TwTable {
  gatomicrefcount references;
  TwIdMap records; /* it holds a reference to each */
  int last_order;

  GMutex lock;          /* for building the following */
  GArray *sorted;       /* all records */
  GHashTable *children; /* an owner's id -> its records, sorted */
  GHashTable *names;    /* name -> Namesakes */
  GHashTable *numbers;  /* name -> a number below which every "name N" is taken */
};

TwTable *
tw_table_new (void)
{
  TwTable *table = g_new0 (TwTable, 1);

  g_atomic_ref_count_init (&table->references);
  g_mutex_init (&table->lock);
  return table;
}

TwTable *
tw_table_ref (TwTable *table)
{
  g_atomic_ref_count_inc (&table->references);
  return table;
}

void
tw_table_unref (TwTable *table)
{
  if (!g_atomic_ref_count_dec (&table->references))
    return;
  g_clear_pointer (&table->sorted, g_array_unref);
  g_clear_pointer (&table->children, g_hash_table_unref);
  g_clear_pointer (&table->names, g_hash_table_unref);
  g_clear_pointer (&table->numbers, g_hash_table_unref);
  for (gsize i = 0; i < table->records.size; i++)
    tw_record_unref (table->records.slots[i].value);
  tw_id_map_clear (&table->records);
  g_mutex_clear (&table->lock);
  g_free (table);
}

gconstpointer
tw_table_get (TwTable *table, TwId id)
{
  return tw_id_map_get (&table->records, id);
}

int
tw_table_last_order (TwTable *table)
{
  return table->last_order;
}

static GArray *
list_new (void)
{
  return g_array_new (TRUE, FALSE, sizeof (gconstpointer));
}

static TwList
list_view (const GArray *list)
{
  static const gconstpointer none[] = { NULL };

  if (list == NULL || list->len == 0)
    return (TwList){ none, 0 };
  return (TwList){ (gconstpointer) list->data, list->len };
}

/* Where the record is, or belongs. */
static guint
list_position (const GArray *list, gconstpointer record)
{
  guint low = 0, high = list->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (tw_record_compare (&g_array_index (list, gconstpointer, middle), &record) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* FALSE if the list could not follow the change cheaply, and is now wrong. */
static gboolean
list_replace (GArray *list, const TwRecord *before, const TwRecord *after)
{
  guint at = list_position (list, before != NULL ? before : after);

  if (before != NULL && after != NULL && before->order == after->order) {
    g_array_index (list, gconstpointer, at) = after;
    return TRUE;
  }
  if (list->len - at > MAX_SHIFT)
    return FALSE;
  if (before == NULL) {
    g_array_insert_val (list, at, after);
    return TRUE;
  }
  g_array_remove_index (list, at);
  return after == NULL || list_replace (list, NULL, after);
}

static GArray *
siblings_of (TwTable *table, const TwRecord *record)
{
  GArray *list = g_hash_table_lookup (table->children, &record->owner);

  if (list == NULL) {
    list = list_new ();
    g_hash_table_insert (table->children, g_memdup2 (&record->owner, sizeof record->owner), list);
  }
  return list;
}

static gboolean
children_replace (TwTable *table, const TwRecord *before, const TwRecord *after)
{
  if (before != NULL && after != NULL && before->owner != after->owner)
    return children_replace (table, before, NULL) && children_replace (table, NULL, after);
  return list_replace (siblings_of (table, before != NULL ? before : after), before, after);
}

static void
names_add (TwTable *table, const TwRecord *record)
{
  Namesakes *namesakes = g_hash_table_lookup (table->names, record->name);

  if (namesakes == NULL) {
    namesakes = g_new0 (Namesakes, 1);
    g_hash_table_insert (table->names, g_strdup (record->name), namesakes);
  }
  if (namesakes->count++ == 0 || (namesakes->first != NULL && tw_record_compare (&record, &namesakes->first) < 0))
    namesakes->first = record;
}

static void
names_replace (TwTable *table, const TwRecord *before, const TwRecord *after)
{
  Namesakes *namesakes = before != NULL ? g_hash_table_lookup (table->names, before->name) : NULL;

  if (namesakes != NULL) {
    namesakes->count--;
    if (namesakes->first == before)
      namesakes->first = NULL;
  }
  if (after != NULL)
    names_add (table, after);
  if (namesakes != NULL && namesakes->count == 0) {
    g_hash_table_remove (table->names, before->name);
    g_hash_table_remove_all (table->numbers);
  }
}

static TwTable *
make_own (TwTable *table)
{
  TwTable *copy;

  if (g_atomic_ref_count_compare (&table->references, 1))
    return table;
  copy = tw_table_new ();
  copy->last_order = table->last_order;
  copy->records = tw_id_map_copy (&table->records);
  for (gsize i = 0; i < copy->records.size; i++)
    tw_record_ref (copy->records.slots[i].value);
  g_mutex_lock (&table->lock);
  copy->sorted =
      table->sorted != NULL ? g_array_append_vals (list_new (), table->sorted->data, table->sorted->len) : NULL;
  g_mutex_unlock (&table->lock);
  tw_table_unref (table);
  return copy;
}

void
tw_table_set (TwTable **table, TwId id, gconstpointer record)
{
  const TwRecord *before = tw_table_get (*table, id);
  const TwRecord *after = record;
  TwTable *own;

  if (before == after)
    return;
  own = *table = make_own (*table);
  if (own->sorted != NULL && !list_replace (own->sorted, before, after))
    g_clear_pointer (&own->sorted, g_array_unref);
  if (own->children != NULL && !children_replace (own, before, after))
    g_clear_pointer (&own->children, g_hash_table_unref);
  if (own->names != NULL)
    names_replace (own, before, after);

  if (after != NULL)
    own->last_order = MAX (own->last_order, after->order);
  tw_id_map_set (&own->records, id, tw_record_ref (after));
  tw_record_unref (before);
}

/* The caller holds the lock. */
static TwList
sorted_records (TwTable *table)
{
  if (table->sorted == NULL) {
    table->sorted = list_new ();
    for (gsize i = 0; i < table->records.size; i++) {
      if (table->records.slots[i].value != NULL)
        g_array_append_val (table->sorted, table->records.slots[i].value);
    }
    g_array_sort (table->sorted, tw_record_compare);
  }
  return list_view (table->sorted);
}

TwList
tw_table_list (TwTable *table)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&table->lock);

  return sorted_records (table);
}

TwList
tw_table_children (TwTable *table, TwId owner)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&table->lock);

  if (table->children == NULL) {
    table->children = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_array_unref);
    TW_EACH (TwRecord, record, sorted_records (table))
      g_array_append_val (siblings_of (table, record), record);
  }
  return list_view (g_hash_table_lookup (table->children, &owner));
}

/* The caller holds the lock. */
static Namesakes *
namesakes_of (TwTable *table, const char *name)
{
  if (table->names == NULL) {
    table->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    table->numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    TW_EACH (TwRecord, record, sorted_records (table))
      names_add (table, record);
  }
  return g_hash_table_lookup (table->names, name);
}

gconstpointer
tw_table_find (TwTable *table, const char *name)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&table->lock);
  Namesakes *namesakes = namesakes_of (table, name);

  if (namesakes == NULL)
    return NULL;
  if (namesakes->first != NULL)
    return namesakes->first;
  TW_EACH (TwRecord, record, sorted_records (table)) {
    if (g_str_equal (record->name, name)) {
      namesakes->first = record;
      break;
    }
  }
  return namesakes->first;
}

guint
tw_table_count_named (TwTable *table, const char *name)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&table->lock);
  const Namesakes *namesakes = namesakes_of (table, name);

  return namesakes != NULL ? namesakes->count : 0;
}

char *
tw_table_unique_name (TwTable *table, const char *wanted)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&table->lock);

  if (namesakes_of (table, wanted) == NULL)
    return g_strdup (wanted);
  for (guint number = MAX (2, GPOINTER_TO_UINT (g_hash_table_lookup (table->numbers, wanted)));; number++) {
    g_autofree char *name = g_strdup_printf ("%s %u", wanted, number);

    if (namesakes_of (table, name) == NULL) {
      g_hash_table_insert (table->numbers, g_strdup (wanted), GUINT_TO_POINTER (number));
      return g_steal_pointer (&name);
    }
  }
}
