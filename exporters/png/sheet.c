#include "exporters/png/sheet.h"

#include "exporters/png/writer.h"

#define USUAL_COLUMNS 8

GBytes *
tw_png_encode_sheet (TwReel *reel, GError **error)
{
  const int count = (int) reel->stills->len;
  /* untranslated: the importer reads it */
  g_autofree char *grid = g_strdup_printf ("%d frames of %dx%d", count, reel->size.x, reel->size.y);
  g_auto (TwPicture) sheet = { 0 };
  int columns = MIN (count, USUAL_COLUMNS);

  while (count > 2 * columns * columns)
    columns *= 2;
  tw_picture_reset (&sheet, columns * reel->size.x, (count + columns - 1) / columns * reel->size.y);
  for (int i = 0; i < count; i++)
    tw_picture_paste (&sheet, &tw_reel_still (reel, i)->picture,
                      (TwPoint){ i % columns * reel->size.x, i / columns * reel->size.y });
  return tw_png_encode_with_grid (&sheet, grid, error);
}
