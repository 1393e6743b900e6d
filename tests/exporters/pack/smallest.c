#include "tests/exporters/pack/smallest.h"

#define END_MARKER_BITS 23
#define NO_WAY (G_MAXUINT / 2)

static guint
match_bits (guint offset, guint length)
{
  guint width = length == 2 ? (offset <= 8      ? 3
                               : offset <= 72   ? 6
                               : offset <= 328  ? 8
                               : offset <= 1352 ? 10
                                                : NO_WAY)
                            : (offset <= 16     ? 4
                               : offset <= 144  ? 7
                               : offset <= 1168 ? 10
                                                : 13);

  return 3 + width + 2 * (g_bit_storage (length - 1) - 1);
}

gsize
tw_test_smallest_stream (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autofree guint *before_type = g_new (guint, size + 1);
  g_autofree guint *before_match = g_new (guint, size + 1);

  for (gsize at = 0; at <= size; at++)
    before_type[at] = before_match[at] = at == 0 ? 0 : NO_WAY / 2;
  before_match[0] = 1;

  for (gsize at = 0; at <= size; at++) {
    guint limit = MIN (256, size - at);

    before_match[at] = MIN (before_match[at], before_type[at] + 1);
    for (guint length = 1; length <= limit; length++) {
      guint *after = length == 256 ? &before_type[at + length] : &before_match[at + length];

      *after = MIN (*after, before_type[at] + 2 * g_bit_storage (length) + 8 * length);
    }
    for (guint offset = 1; offset <= MIN (at, 9360); offset++)
      for (guint length = 1; length <= limit && data[at + length - 1] == data[at + length - 1 - offset]; length++)
        if (length >= 2)
          before_type[at + length] = MIN (before_type[at + length], before_match[at] + match_bits (offset, length));
  }
  return (before_match[size] + END_MARKER_BITS + 7) / 8;
}
