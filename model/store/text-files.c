#include "model/store/text-files.h"

#include <string.h>

#include "model/error.h"
#include "model/store/json.h"
#include "model/text/order.h"

#define MEGABYTE (1024 * 1024)

void
tw_text_records_clear (TwTextRecords *read)
{
  g_clear_pointer (&read->records, g_ptr_array_unref);
}

gboolean
tw_text_blame (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_prefix_error (error, "“%s”: ", name);
  return FALSE;
}

gboolean
tw_text_check_no_link (GFile *file, GError **error)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) != G_FILE_TYPE_SYMBOLIC_LINK ||
         tw_fail (error, TW_ERROR_INVALID,
                  "it is a link, which could lead out of the project. Put what it names in its place.");
}

/* A link may lead to a record, as to a tileset that two games share. Any file at all would pass for plain text. */
static gboolean
check_for_reading (GFile *file, const char *name, GError **error)
{
  return g_str_has_suffix (name, TW_TEXT_EXTENSION) || tw_text_check_no_link (file, error);
}

gboolean
tw_text_add_paths (GPtrArray *paths, GFile *folder, const char *subfolder, const char *extension, GError **error)
{
  g_autoptr (GFile) parent = g_file_get_child (folder, subfolder);
  g_autoptr (GFileEnumerator) entries = NULL;
  GFileInfo *entry = NULL;

  if (!g_file_query_exists (parent, NULL))
    return TRUE;
  if (!check_for_reading (parent, extension, error))
    return tw_text_blame (parent, error);
  entries = g_file_enumerate_children (parent, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, error);
  while (entries != NULL && g_file_enumerator_iterate (entries, &entry, NULL, NULL, error)) {
    g_autofree char *name = NULL;

    if (entry == NULL)
      return TRUE;
    name = g_ascii_strdown (g_file_info_get_name (entry), -1);
    if (*name != '.' && g_str_has_suffix (name, extension))
      g_ptr_array_add (paths, g_strconcat (subfolder, "/", g_file_info_get_name (entry), NULL));
  }
  return FALSE;
}

GPtrArray *
tw_text_list (GFile *folder, TwKind kind, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GFile) game = g_file_get_child (folder, TW_TEXT_GAME_FILE);

  if (kind == TW_KIND_GAME) {
    if (g_file_query_exists (game, NULL))
      g_ptr_array_add (paths, g_strdup (TW_TEXT_GAME_FILE));
  } else if (!tw_kind_info (kind)->owned &&
             !tw_text_add_paths (paths, folder, tw_kind_info (kind)->plural, TW_TEXT_EXTENSION, error)) {
    return NULL;
  }
  g_ptr_array_sort (paths, tw_compare_strings);
  return g_steal_pointer (&paths);
}

gboolean
tw_text_check_length (guint64 bytes, GError **error)
{
  return bytes <= TW_MAX_TEXT_FILE_BYTES ||
         tw_fail (error, TW_ERROR_TOO_LARGE, "a file of the text form may have at most %d MB.",
                  TW_MAX_TEXT_FILE_BYTES / MEGABYTE);
}

gboolean
tw_text_check_weight (gsize bytes, GError **error)
{
  return bytes <= TW_MAX_TEXT_RECORD_BYTES ||
         tw_fail (error, TW_ERROR_TOO_LARGE, "the maps and art of a text form may take at most %d MB of memory.",
                  TW_MAX_TEXT_RECORD_BYTES / MEGABYTE);
}

GBytes *
tw_text_load (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autofree char *name = g_file_get_basename (file);
  char *contents = NULL;
  gsize length = 0;

  if (info == NULL || !check_for_reading (file, name, error))
    return NULL;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR) {
    tw_fail (error, TW_ERROR_INVALID, "it is not a plain file.");
    return NULL;
  }
  if (!tw_text_check_length ((guint64) g_file_info_get_size (info), error) ||
      !g_file_load_contents (file, NULL, &contents, &length, NULL, error))
    return NULL;
  return g_bytes_new_take (contents, length);
}

static gboolean
check_format (const cJSON *game, GError **error)
{
  const cJSON *version = cJSON_GetObjectItemCaseSensitive (game, "version");

  if (g_strcmp0 (cJSON_GetStringValue (cJSON_GetObjectItemCaseSensitive (game, "format")), TW_TEXT_FORMAT) != 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "it is not Tilewright's: “format” must be “%s”.", TW_TEXT_FORMAT);
  if (!cJSON_IsNumber (version) || version->valuedouble < 1)
    return tw_fail (error, TW_ERROR_DAMAGED, "“version” must be a number from 1 up.");
  if (version->valuedouble > TW_TEXT_VERSION)
    return tw_fail (error, TW_ERROR_VERSION,
                    "it is from a newer version of Tilewright: its format is version %g, and this one reads up to %d.",
                    version->valuedouble, TW_TEXT_VERSION);
  return TRUE;
}

static gboolean
read_members (const cJSON *object, TwRecord *record, GError **error)
{
  static const char *const game_keys[] = { "format", "version", NULL };
  const TwField *fields = tw_kind_info (record->kind)->fields;
  const char *keys[TW_N_KINDS + 2] = { "id" };
  int count = 1;

  if (record->kind == TW_KIND_GAME)
    return check_format (object, error) && tw_json_read_fields (object, fields, game_keys, record, error);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (tw_kind_owns (record->kind, kind))
      keys[count++] = tw_kind_info (kind)->plural;
  }
  if (!tw_json_read_id (cJSON_GetObjectItemCaseSensitive (object, "id"), "id", &record->id, error))
    return FALSE;
  return tw_json_read_fields (object, fields, keys, record, error) || tw_record_blame (record, error);
}

static gboolean
read_record (const cJSON *object, TwKind kind, TwId owner, TwTextRecords *read, GError **error)
{
  TwRecord *record = tw_record_new (kind, owner, NULL);

  g_ptr_array_add (read->records, record);
  if (!read_members (object, record, error) || !tw_record_validate (record, error))
    return FALSE;
  if (kind == TW_KIND_GAME)
    read->version = cJSON_GetObjectItemCaseSensitive (object, "version")->valueint;
  read->bytes += tw_record_weigh (record);
  if (!tw_text_check_weight (read->bytes, error))
    return FALSE;

  for (TwKind child = 0; child < TW_N_KINDS; child++) {
    const char *key = tw_kind_info (child)->plural;
    const cJSON *items = tw_kind_owns (kind, child) ? cJSON_GetObjectItemCaseSensitive (object, key) : NULL;

    if (items == NULL)
      continue;
    if (!cJSON_IsArray (items))
      return tw_fail (error, TW_ERROR_DAMAGED, "“%s” must be a list.", key);
    TW_EACH_JSON (item, items) {
      if (!read_record (item, child, record->id, read, error))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
tw_text_parse (GBytes *text, TwKind kind, TwTextRecords *read, GError **error)
{
  g_autoptr (cJSON) object = tw_json_parse (g_bytes_get_data (text, NULL), g_bytes_get_size (text), error);

  if (read->records == NULL)
    read->records = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  return object != NULL && read_record (object, kind, TW_ID_NONE, read, error);
}

gboolean
tw_text_read (GFile *file, TwKind kind, TwTextRecords *read, GError **error)
{
  g_autoptr (GBytes) text = tw_text_load (file, error);

  return (text != NULL && tw_text_parse (text, kind, read, error)) || tw_text_blame (file, error);
}
