#include "tests/features/sprite-files/sheets.h"

#include <math.h>
#include <png.h>

#include "exporters/sprites/reel.h"
#include "model/sprites/parts.h"

#define N_INDICES (TW_TRANSPARENT + 1)

static void
append_bytes (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, (guint) size);
}

static int
shuffle (int colour)
{
  return (colour * 5 + 3) % N_INDICES;
}

/* Channel 3 is the opacity. */
static guint
sample (const TwTestPng *form, int colour, int channel, guint most)
{
  const guint32 clear = form->alpha || form->indexed ? 0 : 0xfe01fd;
  const guint32 rgb = colour == TW_TRANSPARENT ? clear : form->palette->rgb[colour];

  if (channel == 3)
    return colour == TW_TRANSPARENT ? 0 : most;
  return lround (most * pow ((rgb >> (16 - 8 * channel) & 0xff) / 255.0, form->gamma_applied ? 2.2 * form->gamma : 1));
}

static void
set_palette (png_structp png, png_infop info, const TwTestPng *form)
{
  png_color colours[N_INDICES];
  png_byte opacity[N_INDICES];

  for (int i = 0; i < N_INDICES; i++) {
    colours[shuffle (i)] = (png_color){ sample (form, i, 0, 255), sample (form, i, 1, 255), sample (form, i, 2, 255) };
    opacity[shuffle (i)] = sample (form, i, 3, 255);
  }
  png_set_PLTE (png, info, colours, N_INDICES);
  png_set_tRNS (png, info, opacity, N_INDICES, NULL);
}

static void
write_row (png_structp png, const guint8 *pixels, int width, const TwTestPng *form)
{
  g_autoptr (GByteArray) row = g_byte_array_new ();

  for (int x = 0; x < width; x++) {
    for (int channel = 0; channel < (form->indexed ? 1 : 3 + form->alpha); channel++) {
      const guint value =
          form->indexed ? (guint) shuffle (pixels[x]) : sample (form, pixels[x], channel, form->deep ? 65535 : 255);
      const guint8 bytes[] = { value >> 8, value & 0xff };

      g_byte_array_append (row, bytes + !form->deep, 1 + form->deep);
    }
  }
  png_write_row (png, row->data);
}

GBytes *
tw_test_png (const TwPicture *picture, TwTestPng form)
{
  GByteArray *bytes = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  const int direct = form.alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB;

  form.palette = form.palette != NULL ? form.palette : tw_palette_default ();
  png_set_write_fn (png, bytes, append_bytes, NULL);
  png_set_IHDR (png, info, picture->width, picture->height, form.deep ? 16 : 8,
                form.indexed ? PNG_COLOR_TYPE_PALETTE : direct,
                form.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                PNG_FILTER_TYPE_DEFAULT);
  if (form.indexed)
    set_palette (png, info, &form);
  if (form.gamma > 0)
    png_set_gAMA (png, info, form.gamma);
  png_write_info (png, info);
  for (int pass = png_set_interlace_handling (png); pass > 0; pass--) {
    for (int y = 0; y < picture->height; y++)
      write_row (png, picture->pixels + (gsize) y * picture->width, picture->width, &form);
  }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (bytes);
}

void
tw_test_save_sheet (const char *name, const TwPicture *picture)
{
  tw_test_save (name, tw_test_png (picture, (TwTestPng){ .alpha = TRUE }));
}

/* `x` counts multicolour pixels. */
static gboolean
is_body (int creature, int x, int y)
{
  const int top = 3 + creature % 4;

  if (y >= 16)
    return y < 19 && x >= 2 && x <= 9 && (x + creature) % 4 < 2;
  return y >= top && x >= 2 + (y < top + 2) && x <= 9 - (y < top + 2);
}

static int
creature_pixel (int creature, int x, int y)
{
  const gboolean beside = is_body (creature, x - 1, y) || is_body (creature, x + 1, y) ||
                          is_body (creature, x, y - 1) || is_body (creature, x, y + 1);
  const int eye_row = y - 7 - creature % 4;

  if (!is_body (creature, x, y))
    return beside ? 0 : TW_TRANSPARENT;
  if ((x == 5 || x == 8) && eye_row >= 0 && eye_row < 3)
    return eye_row < 2;
  return 2 + creature % 14;
}

TwPicture
tw_test_creatures (int count)
{
  TwPicture sheet = { 0 };

  tw_picture_reset (&sheet, count * TW_PART_WIDTH, TW_PART_HEIGHT);
  for (int i = 0; i < sheet.width * sheet.height; i++)
    sheet.pixels[i] = creature_pixel (i % sheet.width / TW_PART_WIDTH, i % TW_PART_WIDTH / 2, i / sheet.width);
  return sheet;
}

TwPicture
tw_test_crop (const TwPicture *picture, TwRect rect)
{
  TwPicture piece = { 0 };

  tw_picture_reset (&piece, rect.width, rect.height);
  tw_picture_paste (&piece, picture, (TwPoint){ -rect.x, -rect.y });
  return piece;
}

void
tw_test_assert_shows (const TwPicture *found, const TwPicture *wanted)
{
  const TwRect both = { 0, 0, MAX (found->width, wanted->width), MAX (found->height, wanted->height) };
  g_auto (TwPicture) a = tw_test_crop (found, both);
  g_auto (TwPicture) b = tw_test_crop (wanted, both);

  g_assert_cmpmem (a.pixels, a.width * a.height, b.pixels, b.width * b.height);
}

void
tw_test_assert_frames (TwProject *project, const TwPicture *sheet, int width, int height)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwList frames = tw_snapshot_list (snapshot, TW_KIND_FRAME);
  const int columns = sheet->width / width;

  g_assert_cmpint (frames.length, ==, columns * (sheet->height / height));
  for (int i = 0; i < (int) frames.length; i++) {
    const TwFrame *frame = frames.items[i];
    g_auto (TwPicture) cell =
        tw_test_crop (sheet, (TwRect){ i % columns * width, i / columns * height, width, height });

    g_assert_cmpint (frame->picture.width, ==, width);
    g_assert_cmpint (frame->picture.height, ==, height);
    tw_test_assert_shows (&frame->picture, &cell);
    g_assert_cmpuint (tw_cut_parts (&cell, frame->parts, tw_snapshot_game (snapshot)->sprite_colours, NULL, NULL), ==,
                      0);
  }
}

TwProject *
tw_test_import_sprite (const char *file, TwSpriteOptions options, char **notes)
{
  TwProject *project = tw_project_new ();
  g_autofree char *said = tw_test_import_with (project, file, (TwImportOptions){ .sprite = options });

  if (notes != NULL)
    *notes = g_steal_pointer (&said);
  return project;
}

void
tw_test_sprite_fails (const char *file, TwSpriteOptions options, TwError code, const char *words)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *path = tw_test_path (file);
  g_autoptr (GFile) source = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_import (project, source, &(TwImportOptions){ .sprite = options }, &error));
  g_assert_error (error, TW_ERROR, (int) code);
  tw_assert_contains (error->message, words);
  g_assert_null (tw_project_undo_label (project));
}

void
tw_test_assert_animations (TwProject *project, const char *wanted)
{
  static const char *const repeats[] = { "loop", "once", "ping-pong" };
  const TwList frames = tw_snapshot_list (tw_project_peek (project), TW_KIND_FRAME);
  g_autoptr (GString) found = g_string_new (NULL);

  TW_EACH (TwAnimation, animation, tw_snapshot_list (tw_project_peek (project), TW_KIND_ANIMATION)) {
    g_string_append_printf (found, "%s%s %s", found->len > 0 ? "; " : "", animation->base.name,
                            repeats[animation->repeat]);
    for (guint i = 0; i < animation->steps->len; i++) {
      const TwAnimationStep *step = &g_array_index (animation->steps, TwAnimationStep, i);
      guint index = 0;

      while (index < frames.length && ((const TwRecord *) frames.items[index])->id != step->frame)
        index++;
      g_string_append_printf (found, " %u:%d", index, step->duration);
    }
  }
  g_assert_cmpstr (found->str, ==, wanted);
}
