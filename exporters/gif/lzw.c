#include "exporters/gif/lzw.h"

#include <string.h>

#define MAX_CODES 4096
#define MAX_BLOCK 255

typedef struct {
  GByteArray *bytes;
  guint32 waiting;
  int waiting_bits;
  int depth, code_bits;
  guint next_code;
  guint16 *longer; /* for each code and pixel, the code of the two together, or 0 */
} Packer;

static void
put_code (Packer *packer, guint code)
{
  packer->waiting |= code << packer->waiting_bits;
  for (packer->waiting_bits += packer->code_bits; packer->waiting_bits >= 8; packer->waiting_bits -= 8) {
    g_byte_array_append (packer->bytes, &(guint8){ packer->waiting & 0xff }, 1);
    packer->waiting >>= 8;
  }
  if (packer->next_code == 1U << packer->code_bits && packer->next_code < MAX_CODES)
    packer->code_bits++;
}

static void
start_afresh (Packer *packer)
{
  put_code (packer, 1U << packer->depth);
  memset (packer->longer, 0, ((gsize) packer->next_code << packer->depth) * sizeof *packer->longer);
  packer->code_bits = packer->depth + 1;
  packer->next_code = (1U << packer->depth) + 2;
}

static void
pack (Packer *packer, const guint8 *pixels, gsize count)
{
  guint code = pixels[0];

  start_afresh (packer);
  for (gsize i = 1; i < count; i++) {
    guint16 *longer = &packer->longer[code << packer->depth | pixels[i]];

    if (*longer != 0) {
      code = *longer;
      continue;
    }
    put_code (packer, code);
    if (packer->next_code < MAX_CODES)
      *longer = (guint16) packer->next_code++;
    else
      start_afresh (packer);
    code = pixels[i];
  }
  put_code (packer, code);
  put_code (packer, (1U << packer->depth) + 1);
  if (packer->waiting_bits > 0)
    g_byte_array_append (packer->bytes, &(guint8){ packer->waiting }, 1);
}

void
tw_gif_append_pixels (GByteArray *file, const guint8 *pixels, gsize count, int depth)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree guint16 *longer = g_new0 (guint16, (gsize) MAX_CODES << depth);

  pack (&(Packer){ .bytes = bytes, .depth = depth, .code_bits = depth + 1, .longer = longer }, pixels, count);
  g_byte_array_append (file, &(guint8){ depth }, 1);
  for (guint at = 0; at < bytes->len; at += MAX_BLOCK) {
    const guint8 size = MIN (bytes->len - at, MAX_BLOCK);

    g_byte_array_append (file, &size, 1);
    g_byte_array_append (file, bytes->data + at, size);
  }
  g_byte_array_append (file, &(guint8){ 0 }, 1);
}
