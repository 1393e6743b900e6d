#include "editor/world/things/glyphs.h"

#define SIDE 12
#define MARGIN ((TW_GLYPH_PLATE - SIDE) / 2)

static const GdkRGBA yellow = { 0.97F, 0.83F, 0.18F, 1 };
static const GdkRGBA violet = { 0.86F, 0.54F, 0.87F, 1 };
static const GdkRGBA green = { 0.34F, 0.89F, 0.54F, 1 };
static const GdkRGBA red = { 1, 0.42F, 0.38F, 1 };
static const GdkRGBA cyan = { 0.2F, 0.8F, 0.85F, 1 };

static const GdkRGBA *const colours[TW_N_GLYPHS] = {
  [TW_OBJECT_SIDE_DOOR] = &yellow, [TW_OBJECT_DOOR] = &yellow,    [TW_OBJECT_LOCKER] = &violet,
  [TW_OBJECT_COVER] = &violet,     [TW_OBJECT_SWITCH] = &green,   [TW_OBJECT_LIFT] = &violet,
  [TW_OBJECT_TRIGGER] = &green,    [TW_OBJECT_BARRIER] = &violet, [TW_OBJECT_SCENERY] = &violet,
  [TW_GLYPH_ACTOR] = &red,         [TW_GLYPH_ITEM] = &cyan,       [TW_GLYPH_FLAG] = &green,
};

/* Side by side in the order of their numbers, in two rows. */
#define ACROSS 6
static const char *const sheet[2 * SIDE] = {
  "........#### ....####.... ............ .....##..... ........###. .....##.....",
  "..........## ...######... .##########. ..########.. ........###. ....####....",
  "..........## ..########.. ############ .#####....#. ........###. ...######...",
  "....#.....## ..########.. ############ .#####....#. .......##... ..########..",
  "....##....## ..########.. #####..##### .#####....#. .......##... ............",
  "#######...## ..########.. .....##..... .#####....#. ......##.... ############",
  "#######...## ..#####..#.. ####.##.#### .#####....#. ......##.... ############",
  "....##....## ..#####..#.. ####....#### .#####....#. ....####.... ............",
  "....#.....## ..########.. ############ ..####...#.. ...######... ..########..",
  "..........## ..########.. ############ ...###..#... ..########.. ...######...",
  "..........## ..########.. ############ ....##.#.... ############ ....####....",
  "........#### ############ ............ .....##..... ############ .....##.....",

  "......####.. .##..##..##. .....##..... ....####.... ............ .##.........",
  ".....####... .##..##..##. ....####.... ....##.#.... ...######... .######.....",
  "....####.... ############ ...######... ....####.... ..##.##.##.. .##########.",
  "...####..... ############ ....####.... .....##..... .##.####.##. .##########.",
  "..########.. .##..##..##. ...######... ...######... ############ .##########.",
  "..#######... .##..##..##. ..########.. ..#.####.### ............ .##########.",
  ".....###.... .##..##..##. ...######... ..#.####.... .###.##.###. .##....####.",
  "....###..... .##..##..##. ..########.. ....####.... ..##.##.##.. .##.........",
  "....##...... ############ .##########. ....#..#.... ...######... .##.........",
  "...##....... ############ .....##..... ...##..##... ....####.... .##.........",
  "...#........ .##..##..##. .....##..... ...#....#... .....##..... .##.........",
  "..#......... .##..##..##. ...######... ...##...##.. ............ .##.........",
};

G_STATIC_ASSERT (TW_N_GLYPHS == 2 * ACROSS);

int
tw_glyph_of_type (const TwActorType *type)
{
  return type != NULL && type->item ? TW_GLYPH_ITEM : TW_GLYPH_ACTOR;
}

const GdkRGBA *
tw_glyph_colour (int glyph)
{
  return colours[glyph];
}

static cairo_surface_t *
render (int glyph)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TW_GLYPH_PLATE, TW_GLYPH_PLATE);
  cairo_t *cr = cairo_create (image);

  tw_draw_fill (cr, (TwRect){ 0, 0, TW_GLYPH_PLATE, TW_GLYPH_PLATE }, &tw_tag_plate);
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      if (sheet[glyph / ACROSS * SIDE + y][glyph % ACROSS * (SIDE + 1) + x] == '#')
        tw_draw_fill (cr, (TwRect){ MARGIN + x, MARGIN + y, 1, 1 }, colours[glyph]);
    }
  }
  cairo_destroy (cr);
  return image;
}

void
tw_glyph_draw (cairo_t *cr, int glyph, TwRect to, double opacity)
{
  static cairo_surface_t *images[TW_N_GLYPHS];

  if (images[glyph] == NULL)
    images[glyph] = render (glyph);
  tw_draw_image (cr, images[glyph], to, opacity);
}
