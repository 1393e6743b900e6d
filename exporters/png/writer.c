#include "exporters/png/writer.h"

#include <png.h>

#include "model/error.h"
#include "model/graphics/palette.h"

#define N_INDICES (TW_TRANSPARENT + 1)

static void
append_bytes (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, (guint) size);
}

static void
flush_nothing (png_structp png)
{
}

static void
leave_with_error (png_structp png, png_const_charp message)
{
  tw_fail (png_get_error_ptr (png), TW_ERROR_INVALID, "The picture cannot be written as a PNG: %s.", message);
  png_longjmp (png, 1);
}

static void
set_palette (png_structp png, png_infop info)
{
  png_color colours[N_INDICES] = { 0 };
  png_byte opacity[N_INDICES] = { 0 };

  for (int i = 0; i < TW_N_COLOURS; i++) {
    guint32 rgb = tw_palette_default ()->rgb[i];

    colours[i] = (png_color){ (png_byte) (rgb >> 16), (png_byte) (rgb >> 8), (png_byte) rgb };
    opacity[i] = 255;
  }
  png_set_PLTE (png, info, colours, N_INDICES);
  png_set_tRNS (png, info, opacity, N_INDICES, NULL);
}

/* libpng reports an error by jumping back here. */
static gboolean
write_picture (png_structp png, png_infop info, const TwPicture *picture, const char *grid)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_IHDR (png, info, picture->width, picture->height, 8, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  set_palette (png, info);
  if (grid != NULL)
    png_set_text (
        png, info,
        &(png_text){ .compression = PNG_TEXT_COMPRESSION_NONE, .key = (char *) TW_PNG_GRID_KEY, .text = (char *) grid },
        1);
  png_write_info (png, info);
  for (int y = 0; y < picture->height; y++)
    png_write_row (png, picture->pixels + (gsize) y * picture->width);
  png_write_end (png, NULL);
  return TRUE;
}

GBytes *
tw_png_encode_with_grid (const TwPicture *picture, const char *grid, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, error, leave_with_error, NULL);
  png_infop info = png_create_info_struct (png);
  gboolean written;

  png_set_write_fn (png, bytes, append_bytes, flush_nothing);
  written = write_picture (png, info, picture, grid);
  png_destroy_write_struct (&png, &info);
  return written ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

GBytes *
tw_png_encode (const TwPicture *picture, GError **error)
{
  return tw_png_encode_with_grid (picture, NULL, error);
}

gboolean
tw_png_write (const TwPicture *picture, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = tw_png_encode (picture, error);

  return bytes != NULL &&
         g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), error);
}
