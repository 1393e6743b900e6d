#include "model/store/edit.h"

#include "model/field.h"
#include "model/snapshot-private.h"
#include "model/store/changes.h"

typedef struct {
  TwChange change;
  gconstpointer deleted; /* the state in which it was last deleted */
  TwCheck check;
} Entry;

static guint
change_hash (gconstpointer change)
{
  return g_int64_hash (&((const TwChange *) change)->id);
}

static gboolean
same_record (gconstpointer a, gconstpointer b)
{
  const TwChange *left = a, *right = b;

  return left->kind == right->kind && left->id == right->id;
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  tw_record_unref (entry->change.before);
  tw_record_unref (entry->change.after);
  tw_record_unref (entry->deleted);
  g_free (entry);
}

TwEdit *
tw_edit_new (const char *label, TwEdit *outer)
{
  TwEdit *edit = g_new (TwEdit, 1);

  edit->outer = outer;
  edit->label = g_strdup (label);
  edit->entries = g_ptr_array_new_with_free_func (free_entry);
  edit->index = g_hash_table_new (change_hash, same_record);
  return edit;
}

void
tw_edit_free (TwEdit *edit)
{
  g_hash_table_unref (edit->index);
  g_ptr_array_unref (edit->entries);
  g_free (edit->label);
  g_free (edit);
}

void
tw_edit_note (TwEdit *edit, const TwChange *change, TwCheck check)
{
  Entry *entry = g_hash_table_lookup (edit->index, change);

  if (entry == NULL) {
    entry = g_new0 (Entry, 1);
    entry->change = (TwChange){ change->kind, change->id, tw_record_ref (change->before), NULL };
    g_ptr_array_add (edit->entries, entry);
    g_hash_table_add (edit->index, entry);
  }
  if (change->after == NULL) {
    tw_record_unref (entry->deleted);
    entry->deleted = tw_record_ref (change->before);
  }
  tw_record_ref (change->after);
  tw_record_unref (entry->change.after);
  entry->change.after = change->after;
  entry->check = MAX (entry->check, check);
}

/* A name that the edit left alone may stay, even if a merge has made it a duplicate. */
static gboolean
check_name (TwSnapshot *snapshot, const TwRecord *before, const TwRecord *after, GError **error)
{
  const TwKindInfo *info = tw_kind_info (after->kind);

  if (!info->unique_names || (before != NULL && g_str_equal (before->name, after->name)))
    return TRUE;
  if (*after->name == '\0')
    return tw_fail (error, TW_ERROR_INVALID, "Every %s needs a name.", info->name);
  if (tw_snapshot_count_named (snapshot, after->kind, after->name) > 1)
    return tw_fail (error, TW_ERROR_INVALID, "Another %s is already called “%s”.", info->name, after->name);
  return TRUE;
}

gboolean
tw_edit_validate (const TwEdit *edit, TwSnapshot *snapshot, GError **error)
{
  for (guint i = 0; i < edit->entries->len; i++) {
    const Entry *entry = edit->entries->pdata[i];
    const TwChange *change = &entry->change;

    if (change->after == NULL)
      continue;
    if (entry->check >= TW_CHECK_VALUES && !tw_snapshot_validate (snapshot, change->after, error))
      return FALSE;
    if (entry->check >= TW_CHECK_NAME && !check_name (snapshot, change->before, change->after, error))
      return FALSE;
  }
  return TRUE;
}

GArray *
tw_edit_changes (const TwEdit *edit)
{
  GArray *changes = tw_changes_new ();

  for (guint i = 0; i < edit->entries->len; i++) {
    const Entry *entry = edit->entries->pdata[i];

    if (!tw_record_equal (entry->change.before, entry->change.after))
      tw_changes_add (changes, &entry->change);
  }
  return changes;
}

GArray *
tw_edit_puts (const TwEdit *edit)
{
  GArray *puts = tw_changes_new ();

  for (guint i = 0; i < edit->entries->len; i++) {
    const Entry *entry = edit->entries->pdata[i];

    if (entry->check == TW_CHECK_NAME)
      tw_changes_add (puts, &entry->change);
  }
  return puts;
}

GArray *
tw_edit_news (const TwEdit *edit, gboolean taken_back)
{
  GArray *news = tw_changes_new ();

  for (guint i = 0; i < edit->entries->len; i++) {
    const Entry *entry = edit->entries->pdata[taken_back ? edit->entries->len - 1 - i : i];
    TwChange change = entry->change;

    if (taken_back)
      change = (TwChange){ change.kind, change.id, change.after, change.before };
    if (change.before == NULL && change.after == NULL)
      change.before = entry->deleted;
    tw_changes_add (news, &change);
  }
  return news;
}

void
tw_edit_merge_outward (const TwEdit *edit)
{
  for (guint i = 0; i < edit->entries->len; i++) {
    const Entry *entry = edit->entries->pdata[i];

    if (entry->change.before != NULL || entry->change.after != NULL)
      tw_edit_note (edit->outer, &entry->change, TW_CHECK_NOTHING);
  }
}
