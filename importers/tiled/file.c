#include "importers/tiled/file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/file.h"
#include "importers/tiled/xml.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void
free_picture (gpointer picture)
{
  tw_picture_clear (picture);
  g_free (picture);
}

TwTiled
tw_tiled_new (TwImportJob *job)
{
  return (TwTiled){
    .job = job,
    .files = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, NULL, tw_tiled_file_free),
    .images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_picture),
    .said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
}

void
tw_tiled_clear (TwTiled *tiled)
{
  g_clear_error (&tiled->error);
  g_hash_table_unref (tiled->files);
  g_hash_table_unref (tiled->images);
  g_hash_table_unref (tiled->said);
}

gboolean
tw_tiled_ok (const TwTiledFile *file)
{
  return file->tiled->error == NULL;
}

void
tw_tiled_fail (const TwTiledFile *file, TwError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  if (!tw_tiled_ok (file))
    return;
  va_start (arguments, format);
  cause = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  if (code == TW_ERROR_DAMAGED)
    tw_fail (&file->tiled->error, code, "\"%s\" is damaged: %s.", file->name, cause);
  else if (code == TW_ERROR_TOO_LARGE)
    tw_fail (&file->tiled->error, code, "\"%s\" is too large: %s.", file->name, cause);
  else
    /* Translators: a file's name, and the rest of the sentence, such as "has no tiles". */
    tw_fail (&file->tiled->error, code, "\"%s\" %s.", file->name, cause);
}

void
tw_tiled_note (const TwTiledFile *file, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;
  char *note;

  va_start (arguments, format);
  text = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  note = g_strdup_printf (_ ("In \"%s\", %s."), file->name, text);
  if (g_hash_table_add (file->tiled->said, note))
    tw_import_note (file->tiled->job, "%s", note);
}

gboolean
tw_tiled_spend (const TwTiledFile *file, gint64 work)
{
  file->tiled->work += work;
  if (file->tiled->work > TW_TILED_MAX_WORK)
    tw_tiled_fail (file, TW_ERROR_TOO_LARGE, "one import may draw %d pixels, in all layers of all maps",
                   TW_TILED_MAX_WORK);
  return tw_tiled_ok (file);
}

static cJSON *
parse (const TwTiledFile *file, GBytes *bytes)
{
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  const gsize mark = g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  const char *start = text->str + mark;
  const char first = start[strspn (start, " \t\r\n")];
  GError **error = &file->tiled->error;
  cJSON *root = NULL;

  if (first == '\0')
    tw_fail (error, TW_ERROR_DAMAGED, "there is no text.");
  else if (first != '<')
    root = tw_json_parse (start, text->len - mark, error);
  else if (tw_json_check_lines (start, text->len - mark, error))
    root = tw_tiled_parse_xml (start, text->len - mark, error);
  g_prefix_error (error, _ ("In \"%s\", "), file->name);
  return root;
}

/* Old JSON files and hand-made worlds do not state their type. */
static void
check_type (const TwTiledFile *file, const char *type)
{
  const char *stated = tw_tiled_text (file->root, "type");
  double version = 1;

  if (!cJSON_IsObject (file->root) || (stated[0] != '\0' && !g_str_equal (stated, type)))
    tw_tiled_fail (file, TW_ERROR_INVALID, "is not a Tiled %s", type);
  if (tw_tiled_parse_number (tw_json_member (file->root, "version"), &version) && version >= 2)
    tw_tiled_fail (file, TW_ERROR_VERSION, "is in version %g of Tiled's format, and only versions 1.x can be read",
                   version);
}

TwTiledFile *
tw_tiled_open (TwTiled *tiled, GFile *location, const char *type)
{
  TwTiledFile *file = g_new (TwTiledFile, 1);
  g_autoptr (GBytes) bytes = tiled->error == NULL ? tw_file_read (location, TW_MAX_IMPORT_SIZE, &tiled->error) : NULL;

  *file = (TwTiledFile){ tiled, g_object_ref (location), tw_file_name (location), NULL };
  if (bytes != NULL && tw_tiled_spend (file, (gint64) g_bytes_get_size (bytes)))
    file->root = parse (file, bytes);
  check_type (file, type);
  return file;
}

void
tw_tiled_file_free (gpointer data)
{
  TwTiledFile *file = data;

  g_object_unref (file->file);
  g_free (file->name);
  cJSON_Delete (file->root);
  g_free (file);
}

GFile *
tw_tiled_resolve (const TwTiledFile *from, const char *path)
{
  g_autoptr (GFile) folder = g_file_get_parent (from->file);
  g_autofree char *slashed = g_strdelimit (g_strdup (path), "\\", '/');
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, slashed);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    tw_tiled_fail (from, TW_ERROR_NOT_FOUND, "needs the file \"%s\", which is not there", path);
  return tw_tiled_ok (from) ? g_steal_pointer (&file) : NULL;
}

const TwTiledFile *
tw_tiled_include (const TwTiledFile *from, const char *path, const char *type)
{
  g_autoptr (GFile) location = tw_tiled_resolve (from, path);
  TwTiledFile *file;

  if (location == NULL)
    return from;
  file = g_hash_table_lookup (from->tiled->files, location);
  if (file == NULL) {
    file = tw_tiled_open (from->tiled, location, type);
    g_hash_table_insert (from->tiled->files, file->file, file);
  }
  return file;
}
