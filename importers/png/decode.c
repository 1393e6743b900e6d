#include "importers/png/decode.h"

#include <png.h>
#include <string.h>

#include "importers/file.h"
#include "importers/job.h"
#include "model/reader.h"

#define SIGNATURE 8 /* bytes */

static void
leave_with_error (png_structp png, png_const_charp message)
{
  tw_reader_fail (png_get_error_ptr (png), TW_ERROR_DAMAGED, "%s", message);
  png_longjmp (png, 1);
}

static void
ignore_warning (png_structp png, png_const_charp message)
{
}

static void
take_bytes (png_structp png, png_bytep data, size_t size)
{
  const guint8 *bytes = tw_read_items (png_get_io_ptr (png), size, 1);

  if (bytes == NULL)
    png_longjmp (png, 1);
  memcpy (data, bytes, size);
}

static void
read_pixels (png_structp png, png_infop info, TwPng *image)
{
  int passes;

  png_set_expand (png);
  png_set_scale_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  passes = png_set_interlace_handling (png);
  png_read_update_info (png, info);
  image->pixels = g_new0 (guint32, (gsize) image->width * image->height);
  for (int row = 0; row < passes * image->height; row++)
    png_read_row (png, (png_bytep) (image->pixels + (gsize) (row % image->height) * image->width), NULL);
  png_read_end (png, info);
  for (int i = 0; i < image->width * image->height; i++) {
    const guint32 rgba = GUINT32_FROM_BE (image->pixels[i]);

    image->pixels[i] = (rgba & 0xff) < 0x80 ? TW_PNG_CLEAR : rgba >> 8;
  }
}

static void
read_extras (png_structp png, png_infop info, TwPng *image)
{
  png_uint_32 across = 0, down = 0;
  png_textp texts = NULL;
  const int count = png_get_text (png, info, &texts, NULL);

  png_get_gAMA (png, info, &image->gamma);
  png_get_pHYs (png, info, &across, &down, NULL);
  image->wide = across > 0 && down == 2 * across;
  for (int i = 0; i < count && image->grid == NULL; i++) {
    if (g_str_equal (texts[i].key, TW_PNG_GRID_KEY))
      image->grid = g_strdup (texts[i].text);
  }
}

/* libpng reports an error by jumping back here. */
static void
read_image (png_structp png, png_infop info, TwReader *reader, TwPng *image)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return;
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_read_info (png, info);
  image->width = (int) png_get_image_width (png, info);
  image->height = (int) png_get_image_height (png, info);
  if (MAX (image->width, image->height) > TW_MAX_PNG_SIDE || image->width * image->height > TW_MAX_PNG_PIXELS) {
    tw_reader_fail (reader, TW_ERROR_TOO_LARGE, "it has %dx%d pixels, but the limit is %d a side and %d in all",
                    image->width, image->height, TW_MAX_PNG_SIDE, TW_MAX_PNG_PIXELS);
    return;
  }
  read_pixels (png, info, image);
  read_extras (png, info, image);
  reader->at = reader->size;
}

gboolean
tw_png_decode (GFile *file, TwPng *image, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (file, TW_MAX_IMPORT_SIZE, error);
  g_autofree char *name = tw_file_name (file);
  g_auto (TwReader) reader = { 0 };
  png_structp png;
  png_infop info;

  if (bytes == NULL)
    return FALSE;
  reader = tw_reader_new (bytes, name);
  if (reader.size > 0 && png_sig_cmp (reader.data, 0, MIN (reader.size, SIGNATURE)) != 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is not a PNG image.", name);
  png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &reader, leave_with_error, ignore_warning);
  info = png_create_info_struct (png);
  png_set_read_fn (png, &reader, take_bytes);
  read_image (png, info, &reader, image);
  png_destroy_read_struct (&png, &info, NULL);
  return tw_reader_finish (&reader, error);
}

void
tw_png_clear (TwPng *image)
{
  g_free (image->pixels);
  g_free (image->grid);
}
