#include "importers/png/colours.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/graphics/palette.h"

#define MAX_SAMPLED 1024  /* distinct colours that choose the palette */
#define CLOSE (9 * 8 * 8) /* the distance of 8 steps in each channel */
#define DISPLAY_GAMMA 2.2

typedef struct {
  const char *name;
  TwPalette palette;
} Known;

/* As emulators and paint programs offer them, after Colodore and Pepto. The first of equals wins. */
// clang-format off
/* Their names are untranslated. */
static const Known others[] = {
  { "VICE's Colodore",
    { { 0x000000, 0xffffff, 0x96282e, 0x5bd6ce, 0x9f2dad, 0x41b936, 0x2724c4, 0xeff347,
      0x9f4815, 0x5e3500, 0xda5f66, 0x474747, 0x787878, 0x91ff84, 0x6864ff, 0xaeaeae } } },
  { "Pepto NTSC",
    { { 0x000000, 0xffffff, 0x7c352b, 0x5aa6b1, 0x694185, 0x5d8643, 0x212e78, 0xcfbe6f,
      0x894a26, 0x5b3300, 0xaf6459, 0x434343, 0x6b6b6b, 0xa0cb84, 0x5665b3, 0x959595 } } },
  { "Old Pepto",
    { { 0x000000, 0xffffff, 0x58291d, 0x91c6d5, 0x915ca8, 0x588d43, 0x352879, 0xb8c76f,
      0x916f43, 0x433900, 0x9a6759, 0x353535, 0x747474, 0x9ad284, 0x7466be, 0xb8b8b8 } } },
  { "VICE",
    { { 0x000000, 0xfdfefc, 0xbe1a24, 0x30e6c6, 0xb41ae2, 0x1fd21e, 0x211bae, 0xdff60a,
      0xb84104, 0x6a3304, 0xfe4a57, 0x424540, 0x70746f, 0x59fe59, 0x5f53fe, 0xa4a7a2 } } },
  { "Community Colors",
    { { 0x000000, 0xffffff, 0xaf2a29, 0x62d8cc, 0xb03fb6, 0x4ac64a, 0x3739c4, 0xe4ed4e,
      0xb6591c, 0x683808, 0xea746c, 0x4d4d4d, 0x848484, 0xa6fa9e, 0x707ce6, 0xb6b6b5 } } },
  { "Ptoing",
    { { 0x000000, 0xffffff, 0x8c3e34, 0x7abfc7, 0x8d47b3, 0x68a941, 0x3e31a2, 0xd0dc71,
      0x905f25, 0x574200, 0xbb776d, 0x545454, 0x808080, 0xacea88, 0x7c70da, 0xababab } } },
  { "Pixcen",
    { { 0x000000, 0xffffff, 0x894036, 0x7abfc7, 0x8a46ae, 0x68a941, 0x3e31a2, 0xd0dc71,
      0x905f25, 0x5c4700, 0xbb776d, 0x555555, 0x808080, 0xacea88, 0x7c70da, 0xababab } } },
  { "PALette",
    { { 0x000000, 0xd5d5d5, 0x72352c, 0x659fa6, 0x733a91, 0x568d35, 0x2e237d, 0xaeb75e,
      0x774f1e, 0x4b3c00, 0x9c635a, 0x474747, 0x6b6b6b, 0x8fc271, 0x675db6, 0x8f8f8f } } },
  { "Deekay",
    { { 0x000000, 0xffffff, 0x882000, 0x68d0a8, 0xa838a0, 0x50b818, 0x181090, 0xf0e858,
      0xa04800, 0x472b1b, 0xc87870, 0x484848, 0x808080, 0x98ff98, 0x5090d0, 0xb8b8b8 } } },
  { "C64HQ",
    { { 0x0a0a0a, 0xfff8ff, 0x851f02, 0x65cda8, 0xa73b9f, 0x4dab19, 0x1a0c92, 0xebe353,
      0xa94b02, 0x441e00, 0xd28074, 0x464646, 0x8b8b8b, 0x8ef68e, 0x4d91d1, 0xbababa } } },
  { "CCS64",
    { { 0x101010, 0xffffff, 0xe04040, 0x60ffff, 0xe060e0, 0x40e040, 0x4040e0, 0xffff40,
      0xe0a040, 0x9c7448, 0xffa0a0, 0x545454, 0x888888, 0xa0ffa0, 0xa0a0ff, 0xc0c0c0 } } },
  { "C64S",
    { { 0x000000, 0xfcfcfc, 0xa80000, 0x54fcfc, 0xa800a8, 0x00a800, 0x0000a8, 0xfcfc00,
      0xa85400, 0x802c00, 0xfc5454, 0x545454, 0x808080, 0x54fc54, 0x5454fc, 0xa8a8a8 } } },
  { "Frodo",
    { { 0x000000, 0xffffff, 0xcc0000, 0x00ffcc, 0xff00ff, 0x00cc00, 0x0000cc, 0xffff00,
      0xff8800, 0x884400, 0xff8888, 0x444444, 0x888888, 0x88ff88, 0x8888ff, 0xcccccc } } },
  { "Godot",
    { { 0x000000, 0xffffff, 0x880000, 0xaaffee, 0xcc44cc, 0x00cc55, 0x0000aa, 0xeeee77,
      0xdd8855, 0x664400, 0xfe7777, 0x333333, 0x777777, 0xaaff66, 0x0088ff, 0xbbbbbb } } },
  { "PC64",
    { { 0x212121, 0xffffff, 0xb52121, 0x73ffff, 0xb521b5, 0x21b521, 0x2121b5, 0xffff21,
      0xb57321, 0x944221, 0xff7373, 0x737373, 0x949494, 0x73ff73, 0x7373ff, 0xb5b5b5 } } },
  { "ChristopherJam",
    { { 0x000000, 0xffffff, 0x7d202c, 0x4fb3a5, 0x84258c, 0x339840, 0x2a1b9d, 0xbfd04a,
      0x7f410d, 0x4c2e00, 0xb44f5c, 0x3c3c3c, 0x646464, 0x7ce587, 0x6351db, 0x939393 } } },
};
// clang-format on

/* One way to read an image's samples. */
typedef struct {
  Known known;
  guint8 levels[256];
} Reading;

gboolean
tw_png_is_opaque (const TwPng *image)
{
  for (int i = 0; i < image->width * image->height; i++) {
    if (image->pixels[i] == TW_PNG_CLEAR)
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_png_has_background (const TwPng *image)
{
  const guint32 *pixels = image->pixels, *last_row = pixels + (gsize) (image->height - 1) * image->width;
  int same = 0, all = 0;

  for (int x = 0; x < image->width; x++)
    same += (pixels[x] == pixels[0]) + (last_row[x] == pixels[0]);
  for (const guint32 *row = pixels; row <= last_row; row += image->width)
    same += (row[0] == pixels[0]) + (row[image->width - 1] == pixels[0]);
  for (int i = 0; i < image->width * image->height; i++)
    all += pixels[i] == pixels[0];
  return same > image->width + image->height && all < image->width * image->height;
}

void
tw_png_clear_background (TwPng *image)
{
  const guint32 background = image->pixels[0];

  for (int i = 0; i < image->width * image->height; i++) {
    if (image->pixels[i] == background)
      image->pixels[i] = TW_PNG_CLEAR;
  }
}

/* The eye is most exact about green. */
static int
find_nearest (const Reading *reading, guint32 rgb, int *distance)
{
  static const int weights[] = { 2, 4, 3 }; /* blue, green, red */
  int nearest = 0;

  *distance = G_MAXINT;
  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    int sum = 0;

    for (int channel = 0; channel < 3; channel++) {
      const int difference =
          reading->levels[rgb >> 8 * channel & 0xff] - (int) (reading->known.palette.rgb[colour] >> 8 * channel & 0xff);

      sum += weights[channel] * difference * difference;
    }
    if (sum < *distance) {
      *distance = sum;
      nearest = colour;
    }
  }
  return nearest;
}

/* From colour to how many pixels have it. */
static GHashTable *
count_colours (const TwPng *image)
{
  GHashTable *counts = g_hash_table_new (NULL, NULL);

  for (int i = 1, start = 0; i <= image->width * image->height; i++) {
    gpointer key = GUINT_TO_POINTER (image->pixels[start]);
    guint count;

    if (i < image->width * image->height && image->pixels[i] == image->pixels[start])
      continue;
    count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));
    if (image->pixels[start] != TW_PNG_CLEAR && (count > 0 || g_hash_table_size (counts) < MAX_SAMPLED))
      g_hash_table_insert (counts, key, GUINT_TO_POINTER (count + i - start));
    start = i;
  }
  return counts;
}

/* By distances rather than their squares, so that a few stray colours do not outvote exact ones. */
static double
measure_misfit (const Reading *reading, GHashTable *counts)
{
  GHashTableIter iterator;
  gpointer rgb, count;
  double misfit = 0;
  int distance;

  g_hash_table_iter_init (&iterator, counts);
  while (g_hash_table_iter_next (&iterator, &rgb, &count)) {
    find_nearest (reading, GPOINTER_TO_UINT (rgb), &distance);
    misfit += sqrt ((double) distance * GPOINTER_TO_UINT (count));
  }
  return misfit;
}

/* Some programs apply the gamma that they state and others only state it, so both are tried. */
static Reading
choose_reading (const TwPng *image)
{
  g_autoptr (GHashTable) counts = count_colours (image);
  /* untranslated */
  const Known usual[] = { { "Colodore", *tw_palette_default () }, { "Pepto", *tw_palette_pepto () } };
  Reading reading, best = { 0 };
  double least = G_MAXDOUBLE;

  for (int applied = 0; applied <= (image->gamma > 0); applied++) {
    for (int i = 0; i < 256; i++)
      reading.levels[i] = (guint8) lround (255 * pow (i / 255.0, applied ? 1 / (image->gamma * DISPLAY_GAMMA) : 1));
    for (gsize i = 0; i < G_N_ELEMENTS (usual) + G_N_ELEMENTS (others); i++) {
      double misfit;

      reading.known = i < G_N_ELEMENTS (usual) ? usual[i] : others[i - G_N_ELEMENTS (usual)];
      misfit = measure_misfit (&reading, counts);
      if (misfit < least) {
        least = misfit;
        best = reading;
      }
    }
  }
  return best;
}

const char *
tw_png_map_colours (const TwPng *image, TwPicture *picture, guint8 *strange)
{
  const Reading reading = choose_reading (image);
  int colour = TW_TRANSPARENT, distance = 0;

  tw_picture_reset (picture, image->width, image->height);
  for (int i = 0; i < image->width * image->height; i++) {
    const gboolean clear = image->pixels[i] == TW_PNG_CLEAR;

    if (i == 0 || image->pixels[i] != image->pixels[i - 1])
      colour = clear ? TW_TRANSPARENT : find_nearest (&reading, image->pixels[i], &distance);
    picture->pixels[i] = (guint8) colour;
    strange[i] = !clear && distance > CLOSE;
  }
  return reading.known.name;
}

char *
tw_png_to_picture (const TwPng *image, TwPicture *picture)
{
  const int total = image->width * image->height;
  g_autofree guint8 *strange = g_malloc (total);
  const char *palette = tw_png_map_colours (image, picture, strange);
  const guint8 *first = memchr (strange, TRUE, total);
  int count = 0;

  if (first == NULL)
    return NULL;
  for (int i = 0; i < total; i++)
    count += strange[i];
  /* Translators: this follows "The image has", and a full stop follows it. */
  return g_strdup_printf (
      _ ("colours that are not the C64's (palette: %s) in %d of its pixels, the first at %d,%d. Each "
         "got the nearest"),
      palette, count, (int) (first - strange) % image->width, (int) (first - strange) / image->width);
}
