#include "model/graphics/bitmap.h"

#include <glib/gi18n.h>

#include "model/graphics/palette.h"

#define MAX_LISTED 5

guint
tw_bitmap_cell_colours (const TwBitmap *bitmap, int cell)
{
  guint colours = 0;

  for (int i = 0; i < TW_CELL_WIDTH * TW_CELL_HEIGHT; i++) {
    const int colour = bitmap->picture.pixels[tw_bitmap_index (cell, i % TW_CELL_WIDTH, i / TW_CELL_WIDTH)];

    if (colour < TW_N_COLOURS && colour != bitmap->background)
      colours |= 1U << colour;
  }
  return colours;
}

gboolean
tw_bitmap_is_crowded (const TwBitmap *bitmap, int cell)
{
  return __builtin_popcount (tw_bitmap_cell_colours (bitmap, cell)) > TW_CELL_COLOURS;
}

gboolean
tw_bitmap_is_full_size (const TwBitmap *bitmap)
{
  return bitmap->picture.width == TW_BITMAP_WIDTH && bitmap->picture.height == TW_BITMAP_HEIGHT;
}

static int
count_crowded (const TwBitmap *bitmap)
{
  int count = 0;

  for (int cell = 0; cell < TW_BITMAP_CELLS; cell++)
    count += tw_bitmap_is_crowded (bitmap, cell);
  return count;
}

void
tw_bitmap_choose_background (TwBitmap *bitmap)
{
  int uses[G_MAXUINT8 + 1] = { 0 };
  int best = 0, fewest = G_MAXINT;

  for (int i = 0; i < TW_BITMAP_WIDTH * TW_BITMAP_HEIGHT; i++)
    uses[bitmap->picture.pixels[i]]++;
  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    int crowded;

    bitmap->background = colour;
    crowded = count_crowded (bitmap);
    if (crowded < fewest || (crowded == fewest && uses[colour] > uses[best])) {
      fewest = crowded;
      best = colour;
    }
  }
  bitmap->background = best;
}

static char *
describe_crowding (const TwBitmap *bitmap, TwRect source, int count)
{
  const int across = source.width / TW_BITMAP_WIDTH, down = source.height / TW_BITMAP_HEIGHT;
  g_autoptr (GString) places = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (int cell = 0, listed = 0; listed < MIN (count, MAX_LISTED); cell++) {
    const int corner = tw_bitmap_index (cell, 0, 0);

    if (tw_bitmap_is_crowded (bitmap, cell))
      g_string_append_printf (places, "%s%d,%d", listed++ == 0 ? "" : "; ",
                              source.x + corner % TW_BITMAP_WIDTH * across, source.y + corner / TW_BITMAP_WIDTH * down);
  }
  g_string_printf (text, _ ("A cell of %dx%d pixels can have %d colours besides the background, which is %s."),
                   TW_CELL_WIDTH * across, TW_CELL_HEIGHT * down, TW_CELL_COLOURS, tw_colour_name (bitmap->background));
  g_string_append_c (text, ' ');
  g_string_append_printf (text,
                          count > MAX_LISTED ? ngettext ("%d cell has too many: at pixel %s; and others.",
                                                         "%d cells have too many: at pixel %s; and others.", count)
                                             : ngettext ("%d cell has too many: at pixel %s.",
                                                         "%d cells have too many: at pixel %s.", count),
                          count, places->str);
  return g_string_free (text, FALSE);
}

char *
tw_bitmap_describe_fault (const TwBitmap *bitmap, TwRect source)
{
  int count;

  if (!tw_bitmap_is_full_size (bitmap))
    return g_strdup_printf (_ ("It has %dx%d pixels, and must have %dx%d."), bitmap->picture.width,
                            bitmap->picture.height, TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT);
  count = count_crowded (bitmap);
  return count > 0 ? describe_crowding (bitmap, source, count) : NULL;
}
