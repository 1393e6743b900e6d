#include "model/reader.h"

#include <glib/gi18n.h>

TwReader
tw_reader_new (GBytes *bytes, const char *file_name)
{
  return (TwReader){ .data = g_bytes_get_data (bytes, NULL), .size = g_bytes_get_size (bytes), .file_name = file_name };
}

void
tw_reader_clear (TwReader *reader)
{
  g_clear_error (&reader->error);
}

gsize
tw_reader_left (const TwReader *reader)
{
  return reader->size - reader->at;
}

const guint8 *
tw_read_items (TwReader *reader, gsize count, gsize size)
{
  const guint8 *items;

  if (reader->error == NULL && reader->size == 0)
    tw_fail (&reader->error, TW_ERROR_DAMAGED, "\"%s\" is empty.", reader->file_name);
  if (reader->error == NULL && count > tw_reader_left (reader) / size)
    tw_fail (&reader->error, TW_ERROR_DAMAGED, "\"%s\" is cut off or damaged: it ends in the middle of its data.",
             reader->file_name);
  if (reader->error != NULL)
    return NULL;
  items = reader->data + reader->at;
  reader->at += count * size;
  return items;
}

static guint32
read_unsigned (TwReader *reader, int size)
{
  const guint8 *bytes = tw_read_items (reader, size, 1);
  guint32 value = 0;

  for (int i = 0; bytes != NULL && i < size; i++)
    value |= (guint32) bytes[i] << (8 * i);
  return value;
}

int
tw_read_u8 (TwReader *reader)
{
  return (int) read_unsigned (reader, 1);
}

int
tw_read_i8 (TwReader *reader)
{
  return (gint8) read_unsigned (reader, 1);
}

int
tw_read_u16 (TwReader *reader)
{
  return (int) read_unsigned (reader, 2);
}

int
tw_read_i32 (TwReader *reader)
{
  return (gint32) read_unsigned (reader, 4);
}

void
tw_reader_fail (TwReader *reader, TwError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  cause = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  if (code == TW_ERROR_TOO_LARGE)
    tw_fail (&reader->error, code, "\"%s\" is too large: %s.", reader->file_name, cause);
  else
    tw_fail (&reader->error, code, "\"%s\" is damaged: %s.", reader->file_name, cause);
}

int
tw_reader_check (TwReader *reader, int value, int least, int most, const char *what)
{
  if (value >= least && value <= most)
    return value;
  tw_reader_fail (reader, TW_ERROR_DAMAGED, "%s is %d, but must be from %d to %d", what, value, least, most);
  return least;
}

gboolean
tw_reader_finish (TwReader *reader, GError **error)
{
  if (tw_reader_left (reader) > 0)
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "its data ends after %zu of its %zu bytes", reader->at, reader->size);
  if (reader->error == NULL)
    return TRUE;
  g_propagate_error (error, g_error_copy (reader->error));
  return FALSE;
}
