#include "model/sprites/parts.h"

typedef struct {
  const TwPart *front; /* the first part to show it, or NULL */
  guint8 colour;
  guint8 unsteady; /* a part with another y shows another colour */
} Pixel;

typedef struct {
  const TwPicture *picture;
  Pixel *pixels;
  guint strays; /* pixels shown outside the picture */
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
  image->bytes[row * TW_PART_ROW_BYTES + column / 8] |= bits << (8 - count - column % 8);
}

/* The bits for one of a part's pixels, `span` wide: the first colour under it that it has and no part in front shows.
 */
static guint
cut_pixel (Cutter *cutter, const TwPart *part, const int colours[4], int x, int y, int span)
{
  const TwPicture *picture = cutter->picture;
  guint bits = 0;

  for (int at = x; at < x + span && bits == 0; at++) {
    if (!is_inside (picture, at, y) || cutter->pixels[y * picture->width + at].front != NULL)
      continue;
    for (guint candidate = 1; candidate < 4; candidate++) {
      if (colours[candidate] == picture->pixels[y * picture->width + at])
        bits = candidate;
    }
  }
  for (int at = x; at < x + span && bits != 0; at++) {
    Pixel *pixel = is_inside (picture, at, y) ? &cutter->pixels[y * picture->width + at] : NULL;

    if (pixel == NULL)
      cutter->strays++;
    else if (pixel->front == NULL)
      *pixel = (Pixel){ part, (guint8) colours[bits], FALSE };
    else if (pixel->front->y != part->y && pixel->colour != colours[bits])
      pixel->unsteady = TRUE;
  }
  return bits;
}

static void
cut_part (Cutter *cutter, const TwPart *part, const int shared[2], TwSpriteImage *image)
{
  const int multicolours[4] = { -1, shared[0], part->colour, shared[1] };
  const int hires_colours[4] = { -1, part->colour, -1, -1 };
  int count = bits_per_pixel (part->multicolour);
  int scale = part->expanded ? 2 : 1;

  *image = (TwSpriteImage){ 0 };
  for (int row = 0; row < TW_PART_HEIGHT; row++) {
    for (int column = 0; column < TW_PART_WIDTH; column += count)
      put_bits (image, column, row, count,
                cut_pixel (cutter, part, part->multicolour ? multicolours : hires_colours, part->x + column * scale,
                           part->y + row, count * scale));
  }
}

TwRect
tw_part_bounds (const TwPart *part)
{
  return (TwRect){ part->x, part->y, TW_PART_WIDTH * (part->expanded ? 2 : 1), TW_PART_HEIGHT };
}

guint
tw_cut_parts (const TwPicture *picture, const GArray *parts, const int shared_colours[2], TwSpriteImage *images,
              guint8 *wrong)
{
  const gsize size = (gsize) picture->width * picture->height;
  g_autofree Pixel *pixels = g_new0 (Pixel, size);
  Cutter cutter = { picture, pixels, 0 };
  TwSpriteImage unwanted;
  guint count = 0;

  for (guint i = 0; i < parts->len; i++)
    cut_part (&cutter, &g_array_index (parts, TwPart, i), shared_colours, images != NULL ? &images[i] : &unwanted);
  for (gsize i = 0; i < size; i++) {
    const gboolean is_wrong =
        pixels[i].unsteady || picture->pixels[i] != (pixels[i].front != NULL ? pixels[i].colour : TW_TRANSPARENT);

    count += is_wrong;
    if (wrong != NULL)
      wrong[i] = (guint8) is_wrong;
  }
  return count + cutter.strays;
}

TwSpriteImage
tw_mirror_image (const TwSpriteImage *image, gboolean multicolour)
{
  int count = bits_per_pixel (multicolour);
  TwSpriteImage mirrored = { 0 };

  for (int row = 0; row < TW_PART_HEIGHT; row++) {
    for (int column = 0; column < TW_PART_WIDTH; column += count) {
      guint bits = image->bytes[row * TW_PART_ROW_BYTES + column / 8] >> (8 - count - column % 8) & ((1U << count) - 1);
      put_bits (&mirrored, TW_PART_WIDTH - count - column, row, count, bits);
    }
  }
  return mirrored;
}
