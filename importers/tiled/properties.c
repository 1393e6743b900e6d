#include "importers/tiled/properties.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/world/placed.h"
#include "model/world/tiled-terms.h"

TwId
tw_tiled_require_record (const TwTiledFile *file, TwKind kind, const char *name, gboolean item)
{
  TwProject *project = file->tiled->job->project;
  const TwRecord *old = tw_snapshot_find (tw_project_peek (project), kind, name);
  gpointer record;

  if (old != NULL)
    return old->id;
  record = tw_record_new (kind, TW_ID_NONE, name);
  if (kind == TW_KIND_ACTOR_TYPE) {
    ((TwActorType *) record)->item = item;
    tw_tiled_note (file, "\"%s\" becomes a new actor type, with no sprite yet", name);
  }
  return tw_project_put (project, record);
}

/* An id that leads nowhere is kept: its map may be imported next. */
static gboolean
read_thing (const TwTiledProperties *reading, const TwField *field, const char *text, TwId *id)
{
  g_autofree char *word = g_strndup (text, strcspn (text, " "));
  const TwRecord *thing = reading->things != NULL ? g_hash_table_lookup (reading->things, text) : NULL;

  if (thing == NULL && reading->things != NULL && strlen (word) == TW_ID_LENGTH)
    thing = g_hash_table_lookup (reading->things, word);
  if (thing != NULL && thing->kind == field->target) {
    *id = thing->id;
    return TRUE;
  }
  if (reading->strict && tw_id_parse (word, strlen (word), id))
    return TRUE;
  *id = TW_ID_NONE;
  if (!g_str_equal (text, "0"))
    tw_tiled_note (reading->file, "the \"%s\" of %s is not in the map, so it has none", field->name, reading->subject);
  return TRUE;
}

static gboolean
read_reference (const TwTiledProperties *reading, const TwField *field, const char *text, TwId *id)
{
  TwSnapshot *snapshot = tw_project_peek (reading->file->tiled->job->project);
  const TwRecord *record = tw_snapshot_get (snapshot, field->target, *id);
  TwId parsed;

  if (text[0] == '\0') {
    *id = TW_ID_NONE;
    return TRUE;
  }
  if (tw_kind_is_placed (field->target))
    return read_thing (reading, field, text, id);
  if (record == NULL || !g_str_equal (record->name, text))
    record = tw_snapshot_find (snapshot, field->target, text);
  if (record == NULL && tw_id_parse (text, strlen (text), &parsed))
    record = tw_snapshot_get (snapshot, field->target, parsed);
  if (record != NULL)
    *id = record->id;
  else if (reading->is_new && (field->target == TW_KIND_ACTOR_TYPE || field->target == TW_KIND_LEVEL))
    *id = tw_tiled_require_record (reading->file, field->target, text, g_str_equal (field->name, "weapon"));
  else
    tw_tiled_note (reading->file, "the project has no %s \"%s\", so that property is left out",
                   tw_kind_name (field->target), text);
  return TRUE;
}

static gboolean
read_flags (const TwField *field, const char *text, int *flags)
{
  g_auto (GStrv) words = g_strsplit (text, ",", 64);
  int found = 0;

  for (char **word = words; *word != NULL; word++) {
    const int bit = tw_tiled_find_word (field->names, g_strstrip (*word));

    if (bit < 0)
      return FALSE;
    found |= 1 << bit;
  }
  *flags = found;
  return TRUE;
}

static gboolean read_value (const TwTiledProperties *reading, const TwField *field, const cJSON *value,
                            gpointer holder);

/* An item that is in the list already keeps what its text no longer finds, such as a record that has been renamed. */
static gboolean
read_list (const TwTiledProperties *reading, const TwField *field, const char *text, gpointer holder)
{
  g_autoptr (cJSON) items = tw_json_parse (text, strlen (text), NULL);
  GArray *list = TW_FIELD_VALUE (GArray *, holder, field);
  guint count = 0;

  if (!cJSON_IsArray (items) || cJSON_GetArraySize (items) > TW_MAX_LIST_LENGTH)
    return FALSE;
  TW_EACH_JSON (item, items) {
    gpointer each = count < list->len ? tw_field_item (field, holder, count) : tw_field_append (field, holder);

    if (!cJSON_IsObject (item))
      return FALSE;
    TW_EACH_JSON (member, item) {
      const TwField *inner = tw_fields_find (field->items, member->string);

      if (inner == NULL || !read_value (reading, inner, member, each))
        return FALSE;
    }
    count++;
  }
  for (guint i = count; i < list->len; i++)
    tw_fields_clear (field->items, tw_field_item (field, holder, i));
  g_array_set_size (list, count);
  return TRUE;
}

static gboolean
read_text (const TwTiledProperties *reading, const TwField *field, const char *text, gpointer holder)
{
  switch (field->type) {
  case TW_FIELD_ENUM:
    if (tw_tiled_find_word (field->names, text) < 0)
      return FALSE;
    TW_FIELD_VALUE (int, holder, field) = tw_tiled_find_word (field->names, text);
    return TRUE;
  case TW_FIELD_FLAGS:
    return read_flags (field, text, &TW_FIELD_VALUE (int, holder, field));
  case TW_FIELD_REF:
    return read_reference (reading, field, text, &TW_FIELD_VALUE (TwId, holder, field));
  case TW_FIELD_LIST:
    return read_list (reading, field, text, holder);
  case TW_FIELD_TEXT:
    if (strlen (text) > (gsize) field->max)
      return FALSE;
    g_free (TW_FIELD_VALUE (char *, holder, field));
    TW_FIELD_VALUE (char *, holder, field) = g_strdup (text);
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean
read_value (const TwTiledProperties *reading, const TwField *field, const cJSON *value, gpointer holder)
{
  g_autofree char *written = cJSON_IsNumber (value) ? g_strdup_printf ("%d", value->valueint) : NULL;
  const char *text = written != NULL ? written : cJSON_GetStringValue (value);
  const gboolean truth = field->type == TW_FIELD_BOOL;
  double number;

  if (field->type != TW_FIELD_INT && !truth)
    return text != NULL && read_text (reading, field, text, holder);
  if (!tw_tiled_parse_number (value, &number) || number != floor (number) || number < (truth ? 0 : field->min) ||
      number > (truth ? 1 : field->max))
    return FALSE;
  TW_FIELD_VALUE (int, holder, field) = (int) number;
  return TRUE;
}

static char *
describe_values (const TwField *field)
{
  g_autofree char *words = field->names != NULL ? g_strjoinv (", ", (char **) field->names) : NULL;

  switch (field->type) {
  case TW_FIELD_INT:
    return g_strdup_printf (_ ("a whole number from %d to %d"), field->min, field->max);
  case TW_FIELD_BOOL:
    return g_strdup (_ ("true or false"));
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    return g_strdup_printf (_ ("from these words: %s"), words);
  case TW_FIELD_LIST:
    return g_strdup (_ ("a list in JSON, as it was exported"));
  default:
    return g_strdup_printf (_ ("text of up to %d bytes"), TW_MAX_NAME_BYTES);
  }
}

static const TwField *
find_field (TwKind kind, const char *name)
{
  TW_EACH_FIELD (field, tw_kind_info (kind)->fields) {
    if (tw_tiled_same_word (field->name, name) && tw_tiled_is_property (kind, field))
      return field;
  }
  return NULL;
}

void
tw_tiled_read_properties (const TwTiledProperties *reading, const cJSON *node, gpointer record)
{
  const TwKind kind = ((TwRecord *) record)->kind;
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  TW_TILED_EACH (property, reading->file, node, "properties") {
    const char *name = tw_tiled_property_name (property);
    const TwField *field = find_field (kind, name);
    g_autofree char *values = NULL;

    if (field == NULL && !g_str_has_prefix (name, TW_TILED_STAMP))
      tw_tiled_note (reading->file, "the property \"%s\" is not kept: no %s has such a setting", name,
                     tw_kind_name (kind));
    if (field == NULL || !g_hash_table_add (done, (gpointer) field) ||
        read_value (reading, field, tw_tiled_property_value (property), record))
      continue;
    values = describe_values (field);
    if (reading->strict)
      tw_tiled_fail (reading->file, TW_ERROR_INVALID, "has a mistake: the \"%s\" of %s must be %s", name,
                     reading->subject, values);
    else
      tw_tiled_note (reading->file, "the \"%s\" of %s is not kept: it must be %s", name, reading->subject, values);
  }
}

gboolean
tw_tiled_id_is_taken (TwSnapshot *snapshot, TwId id)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (tw_snapshot_get (snapshot, kind, id) != NULL)
      return TRUE;
  }
  return id == TW_ID_NONE;
}
