/* Writes the chosen tokens as a stream. */
#include "exporters/pack/doynamite.h"

#include "exporters/pack/parse.h"

typedef struct {
  GByteArray *stream;
  guint bit_byte;  /* where the byte is that takes the next bit */
  guint free_bits; /* in that byte */
} Writer;

static void
put_byte (Writer *writer, guint8 byte)
{
  g_byte_array_append (writer->stream, &byte, 1);
}

/* Writes the low `count` bits of `value`. */
static void
put_bits (Writer *writer, guint value, guint count)
{
  while (count-- > 0) {
    if (writer->free_bits == 0) {
      writer->bit_byte = writer->stream->len;
      writer->free_bits = 8;
      put_byte (writer, 0);
    }
    writer->stream->data[writer->bit_byte] |= (value >> count & 1) << --writer->free_bits;
  }
}

static void
put_run (Writer *writer, const guint8 *bytes, guint length)
{
  for (guint digit = tw_lz_log2 (length); digit-- > 0;)
    put_bits (writer, length >> digit & 1, 2);
  put_bits (writer, 1, 1);
  g_byte_array_append (writer->stream, bytes, length);
}

static void
put_match (Writer *writer, TwLzMatch match, const TwLzWidths *widths)
{
  gboolean is_short = match.length == TW_LZ_SHORT_LENGTH;
  const guint8 *set = is_short ? widths->short_match : widths->long_match;
  guint offset_class = tw_lz_class (set, match.offset);
  guint inverted = tw_lz_reach (set, offset_class + 1) - match.offset;
  // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): tw_lz_class gives one of the classes
  gboolean has_byte = set[offset_class] >= 8;
  guint number = match.length - 1;

  put_bits (writer, is_short, 1);
  put_bits (writer, is_short ? TW_LZ_CLASSES - 1 - offset_class : offset_class, TW_LZ_CLASS_BITS);
  put_bits (writer, has_byte ? inverted >> 8 : inverted, set[offset_class] % 8);
  if (has_byte)
    put_byte (writer, inverted & G_MAXUINT8);
  for (guint digit = tw_lz_log2 (number); digit-- > 0;)
    put_bits (writer, (number >> digit) << 1 | (digit == 0), 2);
}

static GBytes *
pack (const guint8 *data, guint first, guint size, const TwLzWidths *widths)
{
  g_autofree TwLzChoice *choices = tw_lz_parse (data, first, size, widths);
  Writer writer = { .stream = g_byte_array_new () };

  for (guint at = first; at <= size;) {
    guint run = choices[at].run;

    put_bits (&writer, run > 0, 1);
    if (run > 0)
      put_run (&writer, data + at, run);
    at += run;
    if (run < TW_LZ_MAX_LENGTH) {
      put_match (&writer, choices[at].match, widths);
      at += choices[at].match.length;
    }
  }
  return g_byte_array_free_to_bytes (writer.stream);
}

GBytes *
tw_doynamite_pack_with (GBytes *data, GBytes *dictionary, const TwLzWidths *widths)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (data, &size);
  g_autoptr (GByteArray) both = NULL;

  g_return_val_if_fail (size <= (gsize) TW_DOYNAMITE_MAX_SIZE, NULL);
  if (dictionary == NULL)
    return pack (bytes, 0, size, widths);
  both = g_bytes_unref_to_array (g_bytes_ref (dictionary));
  g_byte_array_append (both, bytes, size);
  return pack (both->data, both->len - size, both->len, widths);
}

GBytes *
tw_doynamite_pack (GBytes *data)
{
  return tw_doynamite_pack_with (data, NULL, &TW_LZ_DEFAULT_WIDTHS);
}
