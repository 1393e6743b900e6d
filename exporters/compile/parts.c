#include "exporters/compile/parts.h"

#define ROW_BYTES (TW_PART_WIDTH / 8)

typedef struct {
  const TwPicture *picture;
  TwPicture shown; /* by the parts so far */
  guint strays;    /* pixels shown outside the picture */
} Cutter;

static gboolean
is_inside (const TwPicture *picture, int x, int y)
{
  return x >= 0 && y >= 0 && x < picture->width && y < picture->height;
}

static int
bits_per_pixel (gboolean multicolour)
{
  return multicolour ? 2 : 1;
}

/* `column` counts bits from the row's left. */
static void
put_bits (TwSpriteImage *image, int column, int row, int count, guint bits)
{
  image->bytes[row * ROW_BYTES + column / 8] |= bits << (8 - count - column % 8);
}

/* The bits for one of a part's pixels, `span` wide: the first colour under it that it has and no part in front shows.
 */
static guint
cut_pixel (Cutter *cutter, const int colours[4], int x, int y, int span)
{
  const TwPicture *picture = cutter->picture;
  guint8 *shown = cutter->shown.pixels;
  guint bits = 0;

  for (int at = x; at < x + span && bits == 0; at++) {
    if (!is_inside (picture, at, y) || shown[y * picture->width + at] != TW_TRANSPARENT)
      continue;
    for (guint candidate = 1; candidate < 4; candidate++) {
      if (colours[candidate] == picture->pixels[y * picture->width + at])
        bits = candidate;
    }
  }
  for (int at = x; at < x + span && bits != 0; at++) {
    if (!is_inside (picture, at, y))
      cutter->strays++;
    else if (shown[y * picture->width + at] == TW_TRANSPARENT)
      shown[y * picture->width + at] = (guint8) colours[bits];
  }
  return bits;
}

static void
cut_part (Cutter *cutter, const TwPart *part, const guint8 shared[2], TwSpriteImage *image)
{
  const int multicolours[4] = { -1, shared[0], part->colour, shared[1] };
  const int hires_colours[4] = { -1, part->colour, -1, -1 };
  int count = bits_per_pixel (part->multicolour);
  int scale = part->expanded ? 2 : 1;

  *image = (TwSpriteImage){ 0 };
  for (int row = 0; row < TW_PART_HEIGHT; row++) {
    for (int column = 0; column < TW_PART_WIDTH; column += count)
      put_bits (image, column, row, count,
                cut_pixel (cutter, part->multicolour ? multicolours : hires_colours, part->x + column * scale,
                           part->y + row, count * scale));
  }
}

guint
tw_cut_parts (const TwFrame *frame, const guint8 shared_colours[2], TwSpriteImage *images)
{
  const TwPicture *picture = &frame->picture;
  Cutter cutter = { .picture = picture };
  guint wrong = 0;

  tw_picture_reset (&cutter.shown, picture->width, picture->height);
  for (guint i = 0; i < frame->parts->len; i++)
    cut_part (&cutter, &g_array_index (frame->parts, TwPart, i), shared_colours, &images[i]);
  for (int i = 0; i < picture->width * picture->height; i++)
    wrong += picture->pixels[i] != cutter.shown.pixels[i];
  tw_picture_clear (&cutter.shown);
  return wrong + cutter.strays;
}

TwSpriteImage
tw_mirror_image (const TwSpriteImage *image, gboolean multicolour)
{
  int count = bits_per_pixel (multicolour);
  TwSpriteImage mirrored = { 0 };

  for (int row = 0; row < TW_PART_HEIGHT; row++) {
    for (int column = 0; column < TW_PART_WIDTH; column += count) {
      guint bits = image->bytes[row * ROW_BYTES + column / 8] >> (8 - count - column % 8) & ((1U << count) - 1);
      put_bits (&mirrored, TW_PART_WIDTH - count - column, row, count, bits);
    }
  }
  return mirrored;
}
