/* Reads a stream, which may be damaged or no stream at all. */
#include "exporters/pack/doynamite.h"

#include <glib/gi18n.h>

#include "exporters/pack/format.h"
#include "model/error.h"

/* What c64runtime/loader/depack.s takes, on average */
enum {
  BYTE_CYCLES = 33,
  BIT_CYCLES = 12,
  RUN_CYCLES = 32,
  LITERAL_CYCLES = 25,
  MATCH_CYCLES = 82,
  MATCHED_BYTE_CYCLES = 15,
};

typedef struct {
  const TwLzWidths *widths;
  const guint8 *stream;
  gsize size;
  gsize at; /* past `size` once the stream has run out; it then reads as zeros */
  guint bits;
  guint bits_left;
  GByteArray *output;
  gboolean ended;
  guint *cycles; /* for each byte of the stream, or NULL */
} Reader;

/* Counts cycles against the byte that was read last. */
static void
spend (Reader *reader, guint cycles)
{
  if (reader->cycles != NULL && reader->at <= reader->size)
    reader->cycles[reader->at - 1] += cycles;
}

static guint
get_byte (Reader *reader)
{
  gsize at = reader->at++;

  spend (reader, BYTE_CYCLES);
  return at < reader->size ? reader->stream[at] : 0;
}

static guint
get_bits (Reader *reader, guint count)
{
  guint value = 0;

  while (count-- > 0) {
    if (reader->bits_left == 0) {
      reader->bits = get_byte (reader);
      reader->bits_left = 8;
    }
    value = value << 1 | (reader->bits >> --reader->bits_left & 1);
    spend (reader, BIT_CYCLES);
  }
  return value;
}

/* Appends a bit to `number` until a stop bit comes, or it is too large for any length. */
static guint
get_number (Reader *reader, guint number)
{
  while (number <= TW_LZ_MAX_LENGTH && get_bits (reader, 1) == 0)
    number = number << 1 | get_bits (reader, 1);
  return number;
}

static guint
get_offset (Reader *reader, const guint8 *set, guint offset_class)
{
  guint inverted = get_bits (reader, set[offset_class] % 8);

  if (set[offset_class] >= 8)
    inverted = inverted << 8 | get_byte (reader);
  return tw_lz_reach (set, offset_class + 1) - inverted;
}

static gboolean
check_not_cut_off (const Reader *reader, gsize needed, GError **error)
{
  return reader->at + needed <= reader->size ||
         tw_fail (error, TW_ERROR_DAMAGED, "The packed data is cut off: it stops before its end marker.");
}

static gboolean
fail_damaged (const Reader *reader, const char *reason, GError **error)
{
  return tw_fail (error, TW_ERROR_DAMAGED, "The data is damaged, or is not packed with Doynamite 1.1: at byte %zu, %s.",
                  reader->at, reason);
}

static gboolean
check_length (const Reader *reader, guint length, GError **error)
{
  if (length > TW_LZ_MAX_LENGTH)
    return fail_damaged (reader, _ ("a length is over 256"), error);
  if (reader->output->len + length > TW_DOYNAMITE_MAX_SIZE)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The data unpacks to more than the limit of %d MB.",
                    TW_DOYNAMITE_MAX_SIZE >> 20);
  return TRUE;
}

static gboolean
read_run (Reader *reader, guint length, GError **error)
{
  if (!check_not_cut_off (reader, 0, error) || !check_length (reader, length, error) ||
      !check_not_cut_off (reader, length, error))
    return FALSE;
  g_byte_array_append (reader->output, reader->stream + reader->at, length);
  spend (reader, RUN_CYCLES);
  for (guint i = 0; i < length; i++) {
    reader->at++;
    spend (reader, LITERAL_CYCLES);
  }
  return TRUE;
}

static gboolean
copy_match (Reader *reader, guint offset, guint length, GError **error)
{
  guint start = reader->output->len;

  if (!check_length (reader, length, error))
    return FALSE;
  if (offset > start)
    return fail_damaged (reader, _ ("it repeats something from before the start"), error);
  g_byte_array_set_size (reader->output, start + length);
  for (guint at = start; at < start + length; at++)
    reader->output->data[at] = reader->output->data[at - offset];
  spend (reader, MATCH_CYCLES + length * MATCHED_BYTE_CYCLES);
  return TRUE;
}

static gboolean
read_match (Reader *reader, GError **error)
{
  gboolean is_short = get_bits (reader, 1);
  guint offset_class = get_bits (reader, TW_LZ_CLASS_BITS);
  guint offset = is_short ? get_offset (reader, reader->widths->short_match, TW_LZ_CLASSES - 1 - offset_class)
                          : get_offset (reader, reader->widths->long_match, offset_class);
  guint length = is_short ? TW_LZ_SHORT_LENGTH : get_number (reader, 2 | get_bits (reader, 1)) + 1;

  reader->ended = length == TW_LZ_END_LENGTH;
  return check_not_cut_off (reader, 0, error) && (reader->ended || copy_match (reader, offset, length, error));
}

static gboolean
read_tokens (Reader *reader, GError **error)
{
  while (!reader->ended) {
    guint run = get_bits (reader, 1) ? get_number (reader, 1) : 0;

    if (run > 0 && !read_run (reader, run, error))
      return FALSE;
    if (run < TW_LZ_MAX_LENGTH && !read_match (reader, error))
      return FALSE;
  }
  return reader->at == reader->size || fail_damaged (reader, _ ("more follows the end marker"), error);
}

GBytes *
tw_doynamite_unpack_with (GBytes *stream, GBytes *dictionary, const TwLzWidths *widths, GError **error)
{
  g_autoptr (GByteArray) output =
      dictionary != NULL ? g_bytes_unref_to_array (g_bytes_ref (dictionary)) : g_byte_array_new ();
  const guint known = output->len;
  Reader reader = { .widths = widths, .output = output };

  reader.stream = g_bytes_get_data (stream, &reader.size);
  if (!read_tokens (&reader, error))
    return NULL;
  if (known > 0)
    g_byte_array_remove_range (output, 0, known);
  return g_byte_array_free_to_bytes (g_steal_pointer (&output));
}

GBytes *
tw_doynamite_unpack (GBytes *stream, GError **error)
{
  return tw_doynamite_unpack_with (stream, NULL, &TW_LZ_DEFAULT_WIDTHS, error);
}

guint *
tw_doynamite_cycles (GBytes *stream)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  Reader reader = { .widths = &TW_LZ_DEFAULT_WIDTHS, .output = output };

  reader.stream = g_bytes_get_data (stream, &reader.size);
  reader.cycles = g_new0 (guint, reader.size);
  read_tokens (&reader, NULL);
  return reader.cycles;
}
