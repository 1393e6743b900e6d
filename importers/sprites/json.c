#include "importers/sprites/json.h"

#include <glib/gi18n.h>

#include "importers/file.h"

cJSON *
tw_json_file_read (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (file, TW_MAX_SPRITE_JSON, error);
  g_autofree char *name = tw_file_name (file);
  g_autoptr (GString) text = NULL;
  cJSON *json;

  if (bytes == NULL)
    return NULL;
  text = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  json = tw_json_parse (text->str, text->len, error);
  if (json == NULL)
    g_prefix_error (error, _ ("In \"%s\", "), name);
  return json;
}

const cJSON *
tw_json_member (const cJSON *object, const char *key)
{
  const cJSON *member = cJSON_IsObject (object) ? cJSON_GetObjectItemCaseSensitive (object, key) : NULL;

  return cJSON_IsNull (member) ? NULL : member;
}

int
tw_json_whole (TwReader *reader, const cJSON *value, int least, int most, const char *what)
{
  if (cJSON_IsNumber (value) && value->valuedouble == value->valueint)
    return tw_reader_check (reader, value->valueint, least, most, what);
  tw_reader_fail (reader, TW_ERROR_DAMAGED, "%s must be a whole number from %d to %d", what, least, most);
  return least;
}

gboolean
tw_json_flag (TwReader *reader, const cJSON *object, const char *key)
{
  const cJSON *value = tw_json_member (object, key);

  if (value != NULL && !cJSON_IsBool (value))
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "\"%s\" must be true or false", key);
  return cJSON_IsTrue (value);
}
