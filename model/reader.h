/* Reads little-endian numbers from a file's bytes, never past their end.
 *
 *     g_auto (TwReader) reader = tw_reader_new (bytes, "world.map");
 *     int count = tw_reader_check (&reader, tw_read_u16 (&reader), 1, 256, "the number of shapes");
 *     for (int i = 0; i < count && reader.error == NULL; i++)
 *       ...
 *     return tw_reader_finish (&reader, error);
 *
 * The first failure is kept in `error`. After it, every read gives 0 or NULL.
 */
#pragma once

#include "model/error.h"

typedef struct {
  const guint8 *data;
  gsize size, at;
  const char *file_name;
  GError *error;
} TwReader;

/* Borrows both arguments. */
TwReader tw_reader_new (GBytes *bytes, const char *file_name);
void tw_reader_clear (TwReader *reader);

gsize tw_reader_left (const TwReader *reader);

/* The next `count` items of `size` bytes each. */
const guint8 *tw_read_items (TwReader *reader, gsize count, gsize size);
int tw_read_u8 (TwReader *reader);
int tw_read_i8 (TwReader *reader);
int tw_read_u16 (TwReader *reader);
int tw_read_i32 (TwReader *reader);

/* Fails the reader. The text completes "NAME is damaged: " or, for TW_ERROR_TOO_LARGE, "NAME is too large: ". */
void tw_reader_fail (TwReader *reader, TwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Gives `value` if it is in range. Otherwise fails the reader and gives `least`. */
int tw_reader_check (TwReader *reader, int value, int least, int most, const char *what);

/* Succeeds if no read has failed and no byte is left. */
gboolean tw_reader_finish (TwReader *reader, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwReader, tw_reader_clear)
