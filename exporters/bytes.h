/* Little-endian numbers, for the end of a file in the making. */
#pragma once

#include <glib.h>

static inline void
tw_append_u8 (GByteArray *file, guint value)
{
  g_byte_array_append (file, &(guint8){ value & 0xff }, 1);
}

static inline void
tw_append_u16 (GByteArray *file, guint value)
{
  tw_append_u8 (file, value);
  tw_append_u8 (file, value >> 8);
}

#define TW_APPEND_WORDS(file, ...)                                                                                     \
  tw_append_words (file, (const int[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const int[]){ __VA_ARGS__ })))

static inline void
tw_append_words (GByteArray *file, const int *values, gsize count)
{
  for (gsize i = 0; i < count; i++)
    tw_append_u16 (file, (guint) values[i]);
}
