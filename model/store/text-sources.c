#include "model/store/text-sources.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"
#include "model/store/json.h"
#include "model/store/text-files.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

const char *
tw_text_source_extension (TwKind kind)
{
  return kind == TW_KIND_SCRIPT ? ".tws" : kind == TW_KIND_MODULE ? ".s" : NULL;
}

gboolean
tw_text_source_is_plain (const TwRecord *record)
{
  const char *text = tw_text_source_extension (record->kind) != NULL ? ((const TwSource *) record)->text : NULL;

  return text != NULL && strchr (text, '\r') == NULL && !g_str_has_prefix (text, BYTE_ORDER_MARK) &&
         tw_json_check_lines (text, strlen (text), NULL);
}

static char *
swap_extension (const char *path, const char *extension)
{
  return g_strdup_printf ("%.*s%s", (int) (strrchr (path, '.') - path), path, extension);
}

char *
tw_text_source_path (const char *json_path, TwKind kind)
{
  return swap_extension (json_path, tw_text_source_extension (kind));
}

GHashTable *
tw_text_source_list (GFile *folder, TwKind kind, GError **error)
{
  g_autoptr (GHashTable) list = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *extension = tw_text_source_extension (kind);

  if (extension != NULL && !tw_text_add_paths (paths, folder, tw_kind_info (kind)->plural, extension, error))
    return NULL;
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];

    if (!g_hash_table_insert (list, swap_extension (path, extension), g_strdup (path))) {
      g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);

      tw_fail (error, TW_ERROR_DAMAGED, "another file's name differs only in the letter case of “%s”. Remove one.",
               extension);
      tw_text_blame (file, error);
      return NULL;
    }
  }
  return g_steal_pointer (&list);
}

static char *
decode (GBytes *contents, GError **error)
{
  gsize length;
  const char *bytes = g_bytes_get_data (contents, &length);
  g_autoptr (GString) text = g_string_sized_new (length);

  for (gsize i = g_str_has_prefix (bytes, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0; i < length; i++) {
    if (bytes[i] != '\r' || bytes[i + 1] != '\n')
      g_string_append_c (text, bytes[i] == '\r' ? '\n' : bytes[i]);
  }
  if (!tw_json_check_lines (text->str, text->len, error))
    return NULL;
  if (text->len > TW_MAX_SOURCE_BYTES) {
    tw_fail (error, TW_ERROR_TOO_LARGE, "it is %zu bytes long, but the limit is %d.", text->len, TW_MAX_SOURCE_BYTES);
    return NULL;
  }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
tw_text_source_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) contents = tw_text_load (file, error);
  char *text = contents != NULL ? decode (contents, error) : NULL;

  if (text == NULL)
    tw_text_blame (file, error);
  return text;
}

gboolean
tw_text_source_read (GFile *folder, const char *json_path, GHashTable *list, TwSource *source, GError **error)
{
  g_autofree char *path = tw_text_source_path (json_path, source->base.kind);
  const char *found = g_hash_table_lookup (list, path);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, found != NULL ? found : path);
  const gboolean has_text = *source->text != '\0';
  char *text;

  if (found == NULL && has_text)
    return TRUE;
  if (found == NULL || has_text) {
    tw_fail (error, TW_ERROR_DAMAGED,
             has_text ? N_ ("“%s” has a “text” as well. Remove one of the two.")
                      : N_ ("this file is missing. Put it back, or remove “%s” too."),
             json_path);
    return tw_text_blame (file, error);
  }
  text = tw_text_source_load (file, error);
  if (text == NULL)
    return FALSE;
  g_free (source->text);
  source->text = text;
  return g_hash_table_remove (list, path);
}

gboolean
tw_text_source_check_all_read (GFile *folder, GHashTable *list, GError **error)
{
  g_autoptr (GList) left = g_list_sort (g_hash_table_get_values (list), (GCompareFunc) strcmp);

  if (left == NULL)
    return TRUE;

  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, left->data);
  g_autofree char *name = g_filename_display_basename (left->data);
  g_autofree char *json = swap_extension (name, TW_TEXT_EXTENSION);
  g_autofree char *stem = swap_extension (name, "");

  tw_fail (error, TW_ERROR_DAMAGED,
           "it has no JSON file beside it. Remove it, or add “%s” with this in it: {\"id\": \"%s\", \"name\": \"%s\"}",
           json, tw_id_to_text (tw_id_new ()).text, stem);
  return tw_text_blame (file, error);
}
