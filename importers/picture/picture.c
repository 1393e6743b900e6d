#include "importers/picture/picture.h"

#include <glib/gi18n.h>

#include "importers/file.h"
#include "importers/png/colours.h"

#define LOAD_ADDRESS 2  /* bytes, which a file may lack */
#define KOALA_PADDING 3 /* that some paint programs add */

/* VICE's screenshot of a PAL machine, with normal borders */
#define SHOT_WIDTH 384
#define SHOT_HEIGHT 272
static const TwRect shot_picture = { 32, 35, 2 * TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT };

typedef struct {
  guint8 bitmap[TW_BITMAP_CELLS][TW_CELL_HEIGHT];
  guint8 screen[TW_BITMAP_CELLS];
  guint8 colours[TW_BITMAP_CELLS];
  guint8 background;
} Koala;

static void
draw_koala (TwBitmap *bitmap, const Koala *koala)
{
  bitmap->background = koala->background & 0xf;
  for (int cell = 0; cell < TW_BITMAP_CELLS; cell++) {
    const int colours[] = { koala->background, koala->screen[cell] >> 4, koala->screen[cell], koala->colours[cell] };

    for (int y = 0; y < TW_CELL_HEIGHT; y++) {
      for (int x = 0; x < TW_CELL_WIDTH; x++)
        bitmap->picture.pixels[tw_bitmap_index (cell, x, y)] = colours[koala->bitmap[cell][y] >> (6 - 2 * x) & 3] & 0xf;
    }
  }
}

static gboolean
read_koala (TwImportJob *job, TwBitmap *bitmap, GError **error)
{
  const gsize usual = LOAD_ADDRESS + sizeof (Koala);
  g_autoptr (GBytes) bytes = tw_file_read (job->file, TW_MAX_IMPORT_SIZE, error);
  const guint8 *data;
  gsize size;

  if (bytes == NULL)
    return FALSE;
  data = g_bytes_get_data (bytes, &size);
  if (size != sizeof (Koala) && (size < usual || size > usual + KOALA_PADDING))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" has %d bytes, and a Koala picture has %d. %s", job->file_name,
                    (int) size, (int) usual,
                    size < usual ? _ ("It is cut short, packed or in another format.")
                                 : _ ("It is in another format."));
  draw_koala (bitmap, (const Koala *) (size == sizeof (Koala) ? data : data + LOAD_ADDRESS));
  return TRUE;
}

/* Each of the picture's pixels is a block of the source's, all of one colour. */
static gboolean
take_pixels (TwImportJob *job, TwBitmap *bitmap, const TwPicture *source, TwRect within, GError **error)
{
  const int across = within.width / TW_BITMAP_WIDTH, down = within.height / TW_BITMAP_HEIGHT;

  for (int y = 0; y < within.height; y++) {
    for (int x = 0; x < within.width; x++) {
      const guint8 found = source->pixels[(within.y + y) * source->width + within.x + x];
      const guint8 colour = found == TW_TRANSPARENT ? 0 : found;
      guint8 *pixel = &bitmap->picture.pixels[y / down * TW_BITMAP_WIDTH + x / across];

      if ((x % across > 0 || y % down > 0) && colour != *pixel)
        return tw_fail (error, TW_ERROR_INVALID,
                        "\"%s\" is not a multicolour picture: each block of %dx%d pixels must have one colour, and "
                        "the one at %d,%d has more.",
                        job->file_name, across, down, within.x + x - x % across, within.y + y - y % down);
      *pixel = colour;
    }
  }
  tw_bitmap_choose_background (bitmap);
  return TRUE;
}

/* `within` gets the picture's place in the image. Its cells are not checked. */
static gboolean
read_png (TwImportJob *job, TwBitmap *bitmap, TwRect *within, GError **error)
{
  g_auto (TwPng) image = { 0 };
  g_auto (TwPicture) source = { 0 };
  g_autofree char *strange = NULL;

  if (!tw_png_decode (job->file, &image, error))
    return FALSE;
  *within = (TwRect){ 0, 0, image.width, image.height };
  if (image.width == SHOT_WIDTH && image.height == SHOT_HEIGHT)
    *within = shot_picture;
  else if (image.width % TW_BITMAP_WIDTH != 0 || image.height % TW_BITMAP_HEIGHT != 0)
    return tw_fail (error, TW_ERROR_INVALID,
                    "\"%s\" has %dx%d pixels. A loading picture has 320x200, 160x200 or a multiple, or 384x272 with "
                    "VICE's border.",
                    job->file_name, image.width, image.height);
  strange = tw_png_to_picture (&image, &source);
  if (strange != NULL)
    tw_import_note (job, "\"%s\" has %s.", job->file_name, strange);
  return take_pixels (job, bitmap, &source, *within, error);
}

static gboolean
read_picture (TwImportJob *job, TwBitmap *bitmap, GError **error)
{
  g_autofree char *fault = NULL;
  TwRect within;

  tw_picture_reset (&bitmap->picture, TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT);
  if (!tw_file_has_extension (job->file, "png"))
    return read_koala (job, bitmap, error);
  if (!read_png (job, bitmap, &within, error))
    return FALSE;
  fault = tw_bitmap_describe_fault (bitmap, within);
  return fault == NULL || tw_fail (error, TW_ERROR_INVALID, "The C64 cannot show \"%s\". %s", job->file_name, fault);
}

TwBitmap *
tw_picture_new (TwImportJob *job)
{
  const TwBitmap *old =
      tw_snapshot_find (tw_project_peek (job->project), TW_KIND_BITMAP, job->name != NULL ? job->name : job->stem);

  return old != NULL ? tw_record_copy (old) : tw_import_new_subject (job, TW_KIND_BITMAP);
}

void
tw_picture_put (TwImportJob *job, TwBitmap *bitmap)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (job->project)));
  const TwRecord *old = tw_snapshot_get (tw_project_peek (job->project), TW_KIND_BITMAP, game->loading_picture);

  if (old != NULL && old->id != bitmap->base.id)
    tw_import_note (job, "This takes the place of \"%s\" as the loading picture.", old->name);
  game->loading_picture = tw_project_put (job->project, bitmap);
  tw_project_put (job->project, game);
}

gboolean
tw_picture_import (TwImportJob *job, GError **error)
{
  TwBitmap *bitmap = tw_picture_new (job);

  if (!read_picture (job, bitmap, error)) {
    tw_record_unref (bitmap);
    return FALSE;
  }
  tw_picture_put (job, bitmap);
  return TRUE;
}

TwBitmap *
tw_picture_read_clashing (GFile *file)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  TwImportJob job = { .file = file, .file_name = "", .notes = notes };
  TwBitmap *bitmap = tw_record_new (TW_KIND_BITMAP, TW_ID_NONE, "");
  g_autofree char *fault = NULL;
  TwRect within;

  tw_picture_reset (&bitmap->picture, TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT);
  if (read_png (&job, bitmap, &within, NULL))
    fault = tw_bitmap_describe_fault (bitmap, within);
  if (fault == NULL)
    g_clear_pointer (&bitmap, tw_record_unref);
  return bitmap;
}
