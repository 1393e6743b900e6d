#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"
#include "model/store/art.h"
#include "model/store/json.h"

/* `fault` completes "line 3 ". */
static gboolean
fail_at (const char *text, const char *place, const char *fault, GError **error)
{
  int line = 1;

  for (; text < place; text++)
    line += *text == '\n' || (*text == '\r' && text[1] != '\n');
  return tw_fail (error, TW_ERROR_DAMAGED, "line %d %s.", line, fault);
}

static const char *
find_conflict (const char *text)
{
  static const char *const markers[] = { "<<<<<<<", "\n<<<<<<<", "\n=======", "\n>>>>>>>" };

  if (g_str_has_prefix (text, markers[0]))
    return text;
  for (gsize i = 1; i < G_N_ELEMENTS (markers); i++) {
    const char *found = strstr (text, markers[i]);

    if (found != NULL)
      return found + 1;
  }
  return NULL;
}

/* cJSON would silently end a string there. */
static const char *
find_escaped_nul (const char *text)
{
  for (; (text = strchr (text, '\\')) != NULL && text[1] != '\0'; text += 2) {
    if (strncmp (text + 1, "u0000", strlen ("u0000")) == 0)
      return text;
  }
  return NULL;
}

gboolean
tw_json_check_lines (const char *text, gsize length, GError **error)
{
  const char *place = NULL;

  g_assert (text != NULL);
  if (!g_utf8_validate_len (text, length, &place))
    return fail_at (text, place, _ ("is not UTF-8 text. Save the file as UTF-8"), error);
  place = find_conflict (text);
  return place == NULL ||
         fail_at (text, place, _ ("has a conflict marker from a merge. Resolve the conflict first"), error);
}

cJSON *
tw_json_parse (const char *text, gsize length, GError **error)
{
  const char *place = text, *nul = find_escaped_nul (text);
  cJSON *value;

  if (!tw_json_check_lines (text, length, error) ||
      (nul != NULL && !fail_at (text, nul, _ ("holds a NUL character"), error)))
    return NULL;
  value = cJSON_ParseWithLengthOpts (text, length + 1, &place, TRUE);
  if (value == NULL)
    fail_at (text, place, *place == '\0' ? _ ("ends too soon: the JSON is cut off") : _ ("is not valid JSON"), error);
  return value;
}

static gboolean
expected (const char *name, const char *what, GError **error)
{
  return tw_fail (error, TW_ERROR_DAMAGED, "“%s” must be %s.", name, what);
}

gboolean
tw_json_read_id (const cJSON *value, const char *name, TwId *id, GError **error)
{
  const char *text = cJSON_GetStringValue (value);

  return (text != NULL && tw_id_parse (text, strlen (text), id)) ||
         expected (name, _ ("an id: ten digits or letters, other than I, L, O and U, in quotes"), error);
}

static gboolean
read_int (const cJSON *value, const TwField *field, int *number, GError **error)
{
  if (!cJSON_IsNumber (value) || value->valuedouble != value->valueint)
    return tw_fail (error, TW_ERROR_DAMAGED, "“%s” must be a whole number from %d to %d.", field->name, field->min,
                    field->max);
  *number = value->valueint;
  return TRUE;
}

static gboolean
read_word (const cJSON *value, const TwField *field, int *index, GError **error)
{
  g_autofree char *choices = NULL;

  for (*index = 0; cJSON_IsString (value) && field->names[*index] != NULL; ++*index) {
    if (g_ascii_strcasecmp (value->valuestring, field->names[*index]) == 0)
      return TRUE;
  }
  choices = g_strjoinv (", ", (char **) field->names);
  return tw_fail (error, TW_ERROR_DAMAGED, "“%s” takes only these words: %s.", field->name, choices);
}

static gboolean
read_flags (const cJSON *words, const TwField *field, int *flags, GError **error)
{
  int bit;

  if (!cJSON_IsArray (words))
    return expected (field->name, _ ("a list of words"), error);
  TW_EACH_JSON (word, words) {
    if (!read_word (word, field, &bit, error))
      return FALSE;
    *flags |= 1 << bit;
  }
  return TRUE;
}

static gboolean
read_list (const cJSON *items, const TwField *field, gpointer holder, GError **error)
{
  if (!cJSON_IsArray (items))
    return expected (field->name, _ ("a list"), error);
  if (cJSON_GetArraySize (items) > TW_MAX_LIST_LENGTH)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "“%s” has more than %d items.", field->name, TW_MAX_LIST_LENGTH);
  TW_EACH_JSON (item, items) {
    if (!tw_json_read_fields (item, field->items, NULL, tw_field_append (field, holder), error)) {
      g_prefix_error (error, _ ("item %u of “%s”: "), tw_field_length (field, holder), field->name);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
tw_json_read_field (const cJSON *value, const TwField *field, gpointer holder, GError **error)
{
  switch (field->type) {
  case TW_FIELD_INT:
    return read_int (value, field, &TW_FIELD_VALUE (int, holder, field), error);
  case TW_FIELD_BOOL:
    TW_FIELD_VALUE (gboolean, holder, field) = cJSON_IsTrue (value);
    return cJSON_IsBool (value) || expected (field->name, _ ("true or false"), error);
  case TW_FIELD_ENUM:
    return read_word (value, field, &TW_FIELD_VALUE (int, holder, field), error);
  case TW_FIELD_FLAGS:
    return read_flags (value, field, &TW_FIELD_VALUE (int, holder, field), error);
  case TW_FIELD_REF:
    return cJSON_IsNull (value) || tw_json_read_id (value, field->name, &TW_FIELD_VALUE (TwId, holder, field), error);
  case TW_FIELD_TEXT:
    if (!cJSON_IsString (value))
      return expected (field->name, _ ("text in quotes"), error);
    g_free (TW_FIELD_VALUE (char *, holder, field));
    TW_FIELD_VALUE (char *, holder, field) = g_strdup (value->valuestring);
    return TRUE;
  case TW_FIELD_CHARS:
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    return tw_art_read (value, field, holder, error);
  case TW_FIELD_LIST:
    return read_list (value, field, holder, error);
  }
  g_return_val_if_reached (FALSE);
}

gboolean
tw_json_read_fields (const cJSON *object, const TwField *fields, const char *const *others, gpointer holder,
                     GError **error)
{
  if (!cJSON_IsObject (object))
    return tw_fail (error, TW_ERROR_DAMAGED, "fields in { and } were expected.");
  TW_EACH_JSON (member, object) {
    const TwField *field = tw_fields_find (fields, member->string);

    if (field == NULL && (others == NULL || !g_strv_contains (others, member->string)))
      return tw_fail (error, TW_ERROR_DAMAGED, "there is no such field as “%s”.", member->string);
    if (cJSON_GetObjectItemCaseSensitive (object, member->string) != member)
      return tw_fail (error, TW_ERROR_DAMAGED, "“%s” is there twice.", member->string);
    if (field != NULL && !tw_json_read_field (member, field, holder, error))
      return FALSE;
  }
  return TRUE;
}
