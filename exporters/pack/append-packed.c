/* A tool for building Tilewright: `append-packed HEAD REST OUT` writes HEAD, and then REST as a Doynamite stream. Its
 * text is all untranslated. */
#include "exporters/pack/doynamite.h"

static GBytes *
read_file (const char *path, GError **error)
{
  char *data = NULL;
  gsize size = 0;

  return g_file_get_contents (path, &data, &size, error) ? g_bytes_new_take (data, size) : NULL;
}

static gboolean
append_packed (const char *head_path, const char *rest_path, const char *out_path, GError **error)
{
  g_autoptr (GBytes) head = read_file (head_path, error);
  g_autoptr (GBytes) rest = head != NULL ? read_file (rest_path, error) : NULL;
  g_autoptr (GBytes) stream = NULL;
  g_autoptr (GByteArray) out = NULL;

  if (rest == NULL)
    return FALSE;
  stream = tw_doynamite_pack (rest);
  out = g_bytes_unref_to_array (g_steal_pointer (&head));
  g_byte_array_append (out, g_bytes_get_data (stream, NULL), (guint) g_bytes_get_size (stream));
  return g_file_set_contents (out_path, (const char *) out->data, out->len, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc == 4 && append_packed (argv[1], argv[2], argv[3], &error))
    return 0;
  g_printerr ("%s\n", error != NULL ? error->message : "Usage: append-packed HEAD REST OUT");
  return 1;
}
