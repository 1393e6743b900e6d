#include "model/world/things/delete.h"

#include <glib/gi18n.h>

#include "model/field.h"
#include "model/script/names.h"
#include "model/world/placed.h"
#include "model/world/things/placing.h"

static gboolean
can_refer (const TwField *fields, TwKind kind)
{
  TW_EACH_FIELD (field, fields) {
    if (field->type == TW_FIELD_LIST ? can_refer (field->items, kind)
                                     : field->type == TW_FIELD_REF && field->target == kind)
      return TRUE;
  }
  return FALSE;
}

static gboolean
refers (const TwField *fields, gconstpointer holder, TwId id)
{
  TW_EACH_FIELD (field, fields) {
    if (field->type == TW_FIELD_REF && TW_FIELD_VALUE (TwId, holder, field) == id)
      return TRUE;
    for (guint i = 0; field->type == TW_FIELD_LIST && i < tw_field_length (field, holder); i++) {
      if (refers (field->items, tw_field_item (field, holder, i), id))
        return TRUE;
    }
  }
  return FALSE;
}

GPtrArray *
tw_record_find_users (TwSnapshot *snapshot, gconstpointer record)
{
  const TwRecord *used = record;
  GPtrArray *users = g_ptr_array_new ();

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    const TwField *fields = tw_kind_info (kind)->fields;

    if (!can_refer (fields, used->kind))
      continue;
    TW_EACH (TwRecord, user, tw_snapshot_list (snapshot, kind)) {
      if (user != used && refers (fields, user, used->id))
        g_ptr_array_add (users, (gpointer) user);
    }
  }
  return users;
}

static gboolean
goes_with (const TwRecord *user, TwId id)
{
  return user->kind == TW_KIND_ACTOR && ((const TwActor *) user)->type == id;
}

/* Scripts are never changed for a deletion: their errors show what needs another name. */
static void
describe_scripts (TwSnapshot *snapshot, const TwRecord *record, GString *text)
{
  g_autoptr (GPtrArray) sources = tw_sources_list (snapshot);

  for (guint i = 0; i < sources->len; i++) {
    if (sources->pdata[i] != record && tw_source_names_record (snapshot, sources->pdata[i], record)) {
      g_autofree char *name = tw_record_describe (sources->pdata[i]);

      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (text, _ ("%s names it, and will have an error."), name);
    }
  }
}

char *
tw_record_describe_users (TwSnapshot *snapshot, gconstpointer record)
{
  g_autoptr (GPtrArray) users = tw_record_find_users (snapshot, record);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < users->len; i++) {
    const TwRecord *user = users->pdata[i];
    g_autofree char *name =
        tw_kind_is_placed (user->kind) ? tw_thing_describe (snapshot, user) : tw_record_describe (user);

    g_string_append (text, i > 0 ? "\n" : "");
    g_string_append_printf (
        text, goes_with (user, ((const TwRecord *) record)->id) ? _ ("%s will be deleted.") : _ ("%s will lose it."),
        name);
  }
  describe_scripts (snapshot, record, text);
  return g_string_free (text, FALSE);
}

static gboolean
holds (const TwField *field, gconstpointer holder, TwId id)
{
  return field->type == TW_FIELD_REF && TW_FIELD_VALUE (TwId, holder, field) == id;
}

/* An item goes with what its first field refers to. Any other, such as a boss's phase, only loses the reference. */
static void
forget (const TwField *fields, gpointer holder, TwId id)
{
  TW_EACH_FIELD (field, fields) {
    if (holds (field, holder, id))
      TW_FIELD_VALUE (TwId, holder, field) = TW_ID_NONE;
    for (guint i = field->type == TW_FIELD_LIST ? tw_field_length (field, holder) : 0; i-- > 0;) {
      gpointer item = tw_field_item (field, holder, i);

      if (holds (field->items, item, id)) {
        tw_fields_clear (field->items, item);
        g_array_remove_index (TW_FIELD_VALUE (GArray *, holder, field), i);
      } else {
        forget (field->items, item, id);
      }
    }
  }
}

static gpointer
copy_without (const TwRecord *user, TwId id)
{
  gpointer copy = tw_record_copy (user);

  forget (tw_kind_info (user->kind)->fields, copy, id);
  return copy;
}

void
tw_record_drop_uses (TwProject *project, gconstpointer record)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GPtrArray) users = tw_record_find_users (before, record);
  const TwId id = ((const TwRecord *) record)->id;

  for (guint i = 0; i < users->len; i++) {
    const TwRecord *user = users->pdata[i];

    if (goes_with (user, id))
      tw_project_delete (project, user->kind, user->id);
    else
      tw_project_put (project, copy_without (user, id));
  }
}

gboolean
tw_thing_delete (TwProject *project, TwKind kind, TwId id, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwRecord *record = tw_snapshot_get (before, kind, id);

  if (record == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "There is no such %s to delete.", tw_kind_name (kind));

  g_autofree char *title = tw_thing_title (before, record);
  g_autofree char *label = g_strdup_printf (_ ("Delete %s"), title);

  tw_project_begin (project, label);
  tw_record_drop_uses (project, record);
  tw_project_delete (project, kind, id);
  return tw_project_commit (project, error);
}
