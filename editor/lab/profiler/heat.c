#include "editor/lab/profiler/heat.h"

#define OPACITY 0.55F

static const GdkRGBA colours[TW_HEAT_STEPS] = {
  { 0.15F, 0.4F, 1, 1 }, { 0.1F, 0.8F, 0.5F, 1 }, { 1, 0.9F, 0.1F, 1 }, { 1, 0.5F, 0, 1 }, { 1, 0, 0.15F, 1 },
};

static void
draw_mark (cairo_t *cr, TwRect rect, guint16 code)
{
  tw_draw_fill (cr, rect, &colours[code - 1]);
}

const TwCellMarks tw_heat_marks = { .draw = draw_mark };

guint8
tw_heat_code (double value, const int limits[TW_HEAT_STEPS - 1])
{
  guint8 step = 0;

  while (step < TW_HEAT_STEPS - 1 && value > limits[step])
    step++;
  return step + 1;
}

static guint32
to_pixel (const GdkRGBA *colour)
{
  const float most = 255 * OPACITY;

  return (guint32) most << 24 | (guint32) (most * colour->red) << 16 | (guint32) (most * colour->green) << 8 |
         (guint32) (most * colour->blue);
}

void
tw_heat_draw (const TwScene *scene, const TwArea *area, const guint8 *codes, int width, int height)
{
  const TwRect cells = tw_rect_intersect (tw_scene_visible_cells (scene, area), (TwRect){ 0, 0, width, height });
  g_autoptr (cairo_surface_t) image = NULL;
  guint32 *pixels;

  if (cells.width <= 0 || cells.height <= 0)
    return;
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cells.width, cells.height);
  pixels = (guint32 *) cairo_image_surface_get_data (image);
  for (int i = 0; i < cells.width * cells.height; i++) {
    const guint8 code = codes[(cells.y + i / cells.width) * width + cells.x + i % cells.width];

    pixels[i] = code != 0 ? to_pixel (&colours[code - 1]) : 0;
  }
  cairo_surface_mark_dirty (image);
  tw_draw_image (scene->cr, image, tw_scene_place (scene, area, cells), 1);
}
