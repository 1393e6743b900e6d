/* What the packer's stages and the unpacker know about a Doynamite stream. Private to this folder. */
#pragma once

#include "model/offset-widths.h"

enum {
  TW_LZ_CLASS_BITS = 2,
  TW_LZ_SHORT_LENGTH = 2,
  TW_LZ_MAX_LENGTH = 256, /* of a literal run or a match */
  TW_LZ_END_LENGTH = 257,
};

/* The farthest offset that the first `classes` classes of a set hold between them. */
static inline guint
tw_lz_reach (const guint8 *set, guint classes)
{
  guint reach = 0;

  for (guint i = 0; i < classes; i++)
    reach += 1U << set[i];
  return reach;
}

/* The class that holds `offset`, which is within the reach of the set. */
static inline guint
tw_lz_class (const guint8 *set, guint offset)
{
  guint offset_class = 0;

  while (offset_class < TW_LZ_CLASSES - 1 && offset > 1U << set[offset_class])
    offset -= 1U << set[offset_class++];
  return offset_class;
}

/* The place of the highest set bit of `value`, which is not 0. */
static inline guint
tw_lz_log2 (guint value)
{
  return g_bit_storage (value) - 1;
}
