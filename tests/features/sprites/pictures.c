#include "tests/features/sprites/pictures.h"

#include <string.h>

TwPicture
tw_test_picture (const char *const *rows)
{
  TwPicture picture = { 0 };

  tw_picture_reset (&picture, (int) strlen (rows[0]), (int) g_strv_length ((char **) rows));
  for (int y = 0; y < picture.height; y++) {
    for (int x = 0; x < picture.width; x++) {
      if (rows[y][x] != '.')
        picture.pixels[y * picture.width + x] = (guint8) g_ascii_xdigit_value (rows[y][x]);
    }
  }
  return picture;
}

void
tw_test_fill_picture (TwPicture *picture, TwRect rect, int colour)
{
  for (int y = MAX (rect.y, 0); y < MIN (rect.y + rect.height, picture->height); y++) {
    for (int x = MAX (rect.x, 0); x < MIN (rect.x + rect.width, picture->width); x++)
      picture->pixels[y * picture->width + x] = (guint8) colour;
  }
}

TwPicture
tw_test_noise_picture (GRand *rand, int width, int height, int span, int colours)
{
  TwPicture picture = { 0 };

  tw_picture_reset (&picture, width, height);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x += span) {
      const int colour = g_rand_int_range (rand, 0, colours + 1);

      tw_test_fill_picture (&picture, (TwRect){ x, y, span, 1 }, colour < colours ? colour : TW_TRANSPARENT);
    }
  }
  return picture;
}

static void
draw_oval (GRand *rand, TwPicture *picture)
{
  const int middle_x = g_rand_int_range (rand, 0, picture->width) & ~1;
  const int middle_y = g_rand_int_range (rand, 0, picture->height);
  const int across = g_rand_int_range (rand, 3, 11) * 2, down = g_rand_int_range (rand, 5, 20);
  const int colour = g_rand_int_range (rand, 2, 5);
  const gboolean flecked = g_rand_int_range (rand, 0, 4) == 0;

  for (int y = -down; y <= down; y++) {
    for (int x = -across; x <= across; x += 2) {
      const int reach = 100 * x * x / (across * across) + 100 * y * y / (down * down);

      if (reach < 100)
        tw_test_fill_picture (picture, (TwRect){ middle_x + x, middle_y + y, 2, 1 },
                              reach > 75 ? 0 : (reach > 50 && y < 0 ? 1 : colour));
      if (flecked && reach < 20 && g_rand_boolean (rand))
        tw_test_fill_picture (picture, (TwRect){ middle_x + x, middle_y + y, 1, 1 }, 0);
    }
  }
}

TwPicture
tw_test_creature_picture (GRand *rand, int width, int height, int ovals)
{
  TwPicture picture = { 0 };

  tw_picture_reset (&picture, width, height);
  for (int i = 0; i < ovals; i++)
    draw_oval (rand, &picture);
  return picture;
}
