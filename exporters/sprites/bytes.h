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
