#include "editor/cli/output.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/progress.h"
#include "exporters/media/save.h"
#include "model/error.h"

void
tw_cli_print_bytes (const char *bytes, gsize length)
{
  tw_cli_progress_suspend ();
  fwrite (bytes, 1, length, stdout);
  tw_cli_progress_resume (length > 0 && bytes[length - 1] == '\n');
}

void
tw_cli_print (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  tw_cli_print_bytes (text, strlen (text));
}

void
tw_cli_say (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *valid = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  valid = g_utf8_make_valid (text, -1);
  tw_cli_progress_suspend ();
  fflush (stdout);
  fprintf (stderr, "%s\n", valid);
  tw_cli_progress_resume (TRUE);
}

void
tw_cli_say_notes (const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    tw_cli_say (_ ("note: %s"), (const char *) notes->pdata[i]);
}

void
tw_cli_print_json (const cJSON *json)
{
  char *text = cJSON_Print (json);

  tw_cli_print ("%s\n", text);
  cJSON_free (text);
}

cJSON *
tw_cli_append_object (cJSON *array)
{
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddItemToArray (array, object);
  return object;
}

cJSON *
tw_cli_json_name (TwSnapshot *snapshot, TwKind kind, TwId id)
{
  const TwRecord *record = tw_snapshot_get (snapshot, kind, id);

  return record != NULL ? cJSON_CreateString (record->name) : cJSON_CreateNull ();
}

gboolean
tw_cli_write (const char *path, GBytes *contents, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  return tw_check_output (path, error) && g_file_set_contents (path, data, (gssize) size, error);
}
