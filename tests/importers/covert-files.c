#include "tests/importers/covert-files.h"

void
tw_test_put (GByteArray *bytes, const char *sizes, ...)
{
  va_list arguments;

  va_start (arguments, sizes);
  for (const char *size = sizes; *size != '\0'; size++) {
    if (*size != ' ') {
      guint32 value = GUINT32_TO_LE ((guint32) va_arg (arguments, int));

      g_byte_array_append (bytes, (const guint8 *) &value, *size - '0');
    }
  }
  va_end (arguments);
}

static void
put_series (GByteArray *bytes, int count, int first, int step)
{
  for (int i = 0; i < count; i++)
    tw_test_put (bytes, "1", first + i * step);
}

static void
put_block_shape (GByteArray *bytes, int pixels, int collision)
{
  tw_test_put (bytes, "11", 2, 2);
  put_series (bytes, 32, pixels, 0);
  tw_test_put (bytes, "1111 1", 8, 8, 8, 8, collision);
}

/* Its image bytes count up from 0, its colours from 16, and its collision bytes from `collision`. */
static void
put_counting_shape (GByteArray *bytes, int width, int height, int collision)
{
  tw_test_put (bytes, "11", width * 2, height * 2);
  put_series (bytes, width * height * 32, 0, 1);
  put_series (bytes, width * height * 4, 16, 1);
  put_series (bytes, width * height, collision, 1);
}

GBytes *
tw_test_covert_charsets (void)
{
  GByteArray *bytes = g_byte_array_new ();

  tw_test_put (bytes, "2", 3);

  /* Charset 0 is untouched. */
  tw_test_put (bytes, "2", 2);
  put_block_shape (bytes, 0xff, 2);
  put_block_shape (bytes, 0, 0);

  /* Charset 1: an untouched wall, a blank, 3x2 blocks, a door's three frames with a blank last, a blank, a ladder. */
  tw_test_put (bytes, "2", 8);
  put_block_shape (bytes, 0xff, 2);
  put_block_shape (bytes, 0, 0);
  put_counting_shape (bytes, 3, 2, 0);
  put_block_shape (bytes, 0x55, 2);
  put_block_shape (bytes, 0x05, 0);
  put_block_shape (bytes, 0, 0);
  put_block_shape (bytes, 0, 0);
  put_block_shape (bytes, 0, 4);

  /* No zone uses charset 2, whose tiles have every collision byte in turn. */
  tw_test_put (bytes, "2", 4);
  for (int i = 0; i < 4; i++)
    put_counting_shape (bytes, 8, 8, i * 64);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
tw_test_covert_framework_map (void)
{
  GByteArray *bytes = g_byte_array_new ();

  /* Zones: size, place, colours, charset, fill, level; placements; navareas. */
  tw_test_put (bytes, "2", 5);
  tw_test_put (bytes, "22 22 111 111", 20, 11, 100, 50, 0x16, 11, 12, 1, 1, 3);
  tw_test_put (bytes, "4 111 111 111 111", 4, 18, 10, 2, 5, 5, 3, 5, 5, 7, 200, 0, 7);
  tw_test_put (bytes, "1 111", 3, 1, 0, 9);
  tw_test_put (bytes, "22", 19, 0);
  tw_test_put (bytes, "22 22 111 111 4 1", 19, 11, 120, 50, 0, 1, 2, 1, 2, 0, 0, 0);
  tw_test_put (bytes, "22 22 111 111 4 1", 19, 11, 100, 61, 0, 1, 2, 1, 1, 3, 0, 0);
  tw_test_put (bytes, "22", 0, 0);

  /* Actors: place, type, data, flags. */
  tw_test_put (bytes, "2", 5);
  tw_test_put (bytes, "22 111", 101, 60, 2, 0x83, 2);
  tw_test_put (bytes, "22 111", 120, 50, 129, 200, 1);
  tw_test_put (bytes, "22 111", 139, 50, 2, 0, 0);
  tw_test_put (bytes, "22 111", 118, 71, 127, 0, 0x10);
  tw_test_put (bytes, "22 111", 102, 60, 0, 0, 0);

  /* Objects: place, size, flags, frames, data. */
  tw_test_put (bytes, "2", 9);
  tw_test_put (bytes, "22 11 11 2", 100, 62, 1, 4, 0x40, 1, 0x0000);
  tw_test_put (bytes, "22 11 11 2", 0, 0, 1, 1, 0x04, 1, 0x0000);
  tw_test_put (bytes, "22 11 11 2", 121, 52, 2, 3, 0x06, 1, 0x0301);
  tw_test_put (bytes, "22 11 11 2", 105, 55, 1, 1, 0x06, 3, 0x0909);
  tw_test_put (bytes, "22 11 11 2", 106, 55, 1, 1, 0x0b, 2, 0x0000);
  tw_test_put (bytes, "22 11 11 2", 107, 55, 1, 1, 0x0c, 1, 0x0012);
  tw_test_put (bytes, "22 11 11 2", 108, 55, 1, 1, 0x11, 1, 0x0302);
  tw_test_put (bytes, "22 11 11 2", 109, 55, 1, 1, 0x16, 1, 0x0100);
  tw_test_put (bytes, "22 11 11 2", 110, 55, 1, 1, 0x98, 1, 0x0000);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
tw_test_covert_ranger_map (void)
{
  GByteArray *bytes = g_byte_array_new ();

  /* Zones: size, place, colours, charset, fill, spare, level; placements; actors; objects. */
  tw_test_put (bytes, "2", 3);
  tw_test_put (bytes, "22 22 111 1111", 19, 10, 38, 20, 0x56, 11, 12, 1, 1, 0, 2);
  tw_test_put (bytes, "4 111", 1, 5, 5, 3);
  tw_test_put (bytes, "4 1111 1111 1111", 3, 3, 9, 2, 0xc0, 4, 9, 130, 0x20, 19, 9, 2, 0);
  tw_test_put (bytes, "4 1111112 1111112", 2, 1, 7, 1, 2, 0x0a, 1, 0x0502, 5, 5, 1, 1, 0x10, 2, 0);
  tw_test_put (bytes, "22", 0, 0);
  tw_test_put (bytes, "22 22 111 1111 4 4", 38, 10, 57, 20, 0, 1, 2, 1, 2, 0, 2, 0, 0);
  tw_test_put (bytes, "4 1111112 1111112", 2, 9, 6, 1, 3, 0x04, 1, 0, 20, 6, 4, 4, 0x0d, 1, 0x0b04);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
tw_test_covert_plain_map (int count, int width, int height)
{
  GByteArray *bytes = g_byte_array_new ();

  tw_test_put (bytes, "2", count);
  for (int i = 0; i < count; i++)
    tw_test_put (bytes, "22 22 111 111 4 1", width, height, i % 64 * width, i / 64 * height, 6, 11, 12, 1, 1, 0, 0, 0);
  tw_test_put (bytes, "22", 0, 0);
  return g_byte_array_free_to_bytes (bytes);
}

/* The top row is `top`, a digit a pixel, and the rest is clear. */
static void
put_canvas (GByteArray *bytes, const char *top, int height)
{
  int width = 0;

  for (; top[width] != '\0'; width++)
    tw_test_put (bytes, "1", top[width] - '0');
  put_series (bytes, width * (height - 1), 0, 0);
}

GBytes *
tw_test_covert_framework_sprite (void)
{
  GByteArray *bytes = g_byte_array_new ();

  /* Frames: size, colour, hotspot, connect spot, flags; boxes; parts; pixels. */
  tw_test_put (bytes, "4", 2);
  tw_test_put (bytes, "44 4 44 44 4", 24, 30, 7, 11, 29, -2, -3, 1);
  tw_test_put (bytes, "4 44444 44444 44444", 3, 1, 2, 3, 4, 1, 5, 6, 7, 8, 2, -1, 0, 2, 2, 3);
  tw_test_put (bytes, "4 444 444", 2, 0, 0, 5, 10, 0, 14);
  put_canvas (bytes, "123000000020200000000213", 30);

  tw_test_put (bytes, "44 4 44 44 4", 24, 21, 7, 0, 0, 0, 0, 2);
  tw_test_put (bytes, "4 4 444", 0, 1, 0, 0, 0x10 | 3);
  put_canvas (bytes, "112030010000000000000022", 21);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
tw_test_covert_ranger_sprite (void)
{
  GByteArray *bytes = g_byte_array_new ();

  /* Size, count and offsets. Frames: hotspot and connect X with their mirrors, the two Ys, mask, colour; slices. */
  tw_test_put (bytes, "2 1 22", 4 + 24 + 17, 2, 4, 4 + 24);
  tw_test_put (bytes, "1111 11 11 2", -5, -6, 7, 4, -20, -1, 0x01, 0x80 | 12, 0);
  put_series (bytes, 7, 0x1b, 0);
  put_series (bytes, 7, 0x02, 0);
  tw_test_put (bytes, "1111 11 11 2", -12, -11, 0, 0, 3, 0, 0x02, 0x10 | 4, 0);
  put_series (bytes, 7, 0x9c, 0);
  return g_byte_array_free_to_bytes (bytes);
}
