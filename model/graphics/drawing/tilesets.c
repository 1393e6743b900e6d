#include "model/graphics/drawing/tilesets.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/graphics/budget/ids.h"
#include "model/graphics/drawing/edits.h"

static TwId
put_named (TwProject *project, const char *label, TwRecord *tileset, const char *name, GError **error)
{
  g_autofree char *clean = tw_drawing_clean_name (TW_KIND_TILESET, name, error);

  if (clean == NULL) {
    tw_record_unref (tileset);
    return TW_ID_NONE;
  }
  tw_record_set_name (tileset, clean);
  return tw_editing_add (project, label, tileset, error);
}

TwId
tw_tileset_add (TwProject *project, const char *name, GError **error)
{
  return put_named (project, _ ("New Tileset"), tw_record_new (TW_KIND_TILESET, TW_ID_NONE, ""), name, error);
}

gboolean
tw_tileset_rename (TwProject *project, TwId tileset_id, const char *name, GError **error)
{
  const TwTileset *tileset = tw_editing_require (project, TW_KIND_TILESET, tileset_id, error);

  return tileset != NULL &&
         put_named (project, _ ("Rename Tileset"), tw_record_copy (tileset), name, error) != TW_ID_NONE;
}

static void
redirect (const TwField *fields, gpointer holder, GHashTable *copies)
{
  TW_EACH_FIELD (field, fields) {
    gsize length = field->type == TW_FIELD_REF ? sizeof (TwId) : 0;
    TwId *ids = field->type == TW_FIELD_GRID ? tw_field_bytes (field, holder, &length)
                                             : G_STRUCT_MEMBER_P (holder, field->offset);

    for (gsize i = 0; i < length / sizeof (TwId); i++)
      ids[i] = tw_ids_lookup (copies, ids[i]);
    for (guint i = 0; field->type == TW_FIELD_LIST && i < tw_field_length (field, holder); i++)
      redirect (field->items, tw_field_item (field, holder, i), copies);
  }
}

TwId
tw_tileset_duplicate (TwProject *project, TwId tileset_id, GError **error)
{
  const TwTileset *tileset = tw_editing_require (project, TW_KIND_TILESET, tileset_id, error);

  if (tileset == NULL)
    return TW_ID_NONE;

  TwSnapshot *snapshot = tw_project_peek (project);
  g_autofree char *wanted = g_strdup_printf (_ ("%s copy"), tileset->base.name);
  g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_TILESET, wanted);
  g_autoptr (GHashTable) copies = tw_ids_new ();
  g_autoptr (GPtrArray) records = g_ptr_array_new ();
  TwRecord *copy = tw_record_clone (tileset, TW_ID_NONE);
  const TwId new_id = copy->id;

  tw_record_set_name (copy, name);
  g_ptr_array_add (records, copy);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_owns (TW_KIND_TILESET, kind))
      continue;
    TW_EACH (TwRecord, record, tw_snapshot_children (snapshot, kind, tileset_id)) {
      copy = tw_record_clone (record, new_id);
      tw_ids_map (copies, record->id, copy->id);
      g_ptr_array_add (records, copy);
    }
  }
  tw_project_begin (project, _ ("Duplicate Tileset"));
  for (guint i = 0; i < records->len; i++) {
    copy = records->pdata[i];
    redirect (tw_kind_info (copy->kind)->fields, copy, copies);
    tw_project_put (project, copy);
  }
  return tw_project_commit (project, error) ? new_id : TW_ID_NONE;
}

gboolean
tw_tileset_can_delete (TwSnapshot *snapshot, TwId tileset, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->tileset == tileset)
      g_string_append_printf (names, "%s“%s”", names->len > 0 ? ", " : "", area->base.name);
  }
  return names->len == 0 ||
         tw_fail (error, TW_ERROR_INVALID,
                  "These areas are drawn with the tileset: %s. Give them another one, or delete them, first.",
                  names->str);
}

gboolean
tw_tileset_delete (TwProject *project, TwId tileset, GError **error)
{
  if (tw_editing_require (project, TW_KIND_TILESET, tileset, error) == NULL ||
      !tw_tileset_can_delete (tw_project_peek (project), tileset, error))
    return FALSE;
  tw_project_begin (project, _ ("Delete Tileset"));
  tw_project_delete (project, TW_KIND_TILESET, tileset);
  return tw_project_commit (project, error);
}
