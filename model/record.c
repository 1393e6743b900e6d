#include "model/record.h"

#include <glib/gi18n.h>

#include "model/field.h"

static const TwKindInfo *
info_of (const TwRecord *record)
{
  return tw_kind_info (record->kind);
}

gpointer
tw_record_new (TwKind kind, TwId owner, const char *name)
{
  TwRecord *record = g_atomic_rc_box_alloc0 (tw_kind_info (kind)->size);

  record->kind = kind;
  record->id = kind == TW_KIND_GAME ? TW_ID_GAME : tw_id_new ();
  record->owner = owner;
  tw_fields_init (info_of (record)->fields, record);
  if (name != NULL)
    tw_record_set_name (record, name);
  return record;
}

void
tw_record_set_name (gpointer record, const char *name)
{
  TwRecord *base = record;
  char *previous = base->name;

  base->name = g_strdup (name);
  g_free (previous);
}

gpointer
tw_record_copy (gconstpointer record)
{
  gpointer copy = g_atomic_rc_box_dup (info_of (record)->size, (gpointer) record);

  tw_fields_unshare (info_of (record)->fields, copy);
  return copy;
}

gconstpointer
tw_record_ref (gconstpointer record)
{
  return record != NULL ? g_atomic_rc_box_acquire ((gpointer) record) : NULL;
}

static void
clear_record (gpointer record)
{
  tw_fields_clear (info_of (record)->fields, record);
}

void
tw_record_unref (gconstpointer record)
{
  if (record != NULL)
    g_atomic_rc_box_release_full ((gpointer) record, clear_record);
}

gboolean
tw_record_equal (gconstpointer a, gconstpointer b)
{
  const TwRecord *left = a, *right = b;

  if (a == b || a == NULL || b == NULL)
    return a == b;
  return left->kind == right->kind && left->id == right->id && left->owner == right->owner &&
         tw_fields_equal (info_of (a)->fields, a, b);
}

int
tw_record_compare (gconstpointer a, gconstpointer b)
{
  const TwRecord *left = *(const gconstpointer *) a, *right = *(const gconstpointer *) b;

  if (left->order != right->order)
    return left->order < right->order ? -1 : 1;
  return (left->id > right->id) - (left->id < right->id);
}

gsize
tw_record_weigh (gconstpointer record)
{
  return record != NULL ? info_of (record)->size + tw_fields_weigh (info_of (record)->fields, record) : 0;
}

char *
tw_record_describe (gconstpointer record)
{
  const TwRecord *base = record;
  g_autofree char *name = g_utf8_make_valid (base->name != NULL ? base->name : "", -1);

  if (base->kind == TW_KIND_GAME)
    return g_strdup (_ ("game"));
  if (*name == '\0')
    return g_strdup_printf ("%s %s", tw_kind_name (base->kind), tw_id_to_text (base->id).text);
  if (strlen (name) > TW_MAX_NAME_BYTES)
    *g_utf8_offset_to_pointer (name, 20) = '\0';
  /* Translators: a kind of thing and its name. */
  return g_strdup_printf (_ ("%s “%s”"), tw_kind_name (base->kind), name);
}
