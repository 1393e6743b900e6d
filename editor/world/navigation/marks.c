#include "editor/world/navigation/marks.h"

#include <math.h>

#define LARGEST_RADIUS 11
#define LABEL_WIDTH 420

const GdkRGBA tw_mark_grey = { 0.42F, 0.42F, 0.44F, 1 };
const GdkRGBA tw_mark_red = { 0.85F, 0.13F, 0.17F, 1 };
const GdkRGBA tw_mark_white = { 1, 1, 1, 1 };

TwPoint
tw_scene_place_pixel (const TwScene *scene, const TwArea *area, TwPoint pixel)
{
  TwRect placed = tw_viewport_place (
      scene->viewport, (TwRect){ area->at.x * TW_TILE_SIZE + pixel.x, area->at.y * TW_TILE_SIZE + pixel.y, 0, 0 });

  return (TwPoint){ placed.x, placed.y };
}

TwPoint
tw_scene_cell_middle (const TwScene *scene, const TwArea *area, TwPoint cell)
{
  TwRect placed = tw_scene_place_cell (scene, area, cell);

  return (TwPoint){ placed.x + placed.width / 2, placed.y + placed.height / 2 };
}

double
tw_mark_radius (const TwScene *scene)
{
  return CLAMP (scene->viewport->zoom * TW_TILE_SIZE / 2, 2, LARGEST_RADIUS);
}

void
tw_mark_stroke (cairo_t *cr, double width, const GdkRGBA *colour, gboolean dashed)
{
  const double dashes[] = { 2 * width, 2.5 * width };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.7 * colour->alpha);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
tw_mark_barbs (cairo_t *cr, TwPoint from, TwPoint to, double size)
{
  const double spread = G_PI / 5;
  double back = atan2 (from.y - to.y, from.x - to.x);

  cairo_move_to (cr, to.x + size * cos (back - spread), to.y + size * sin (back - spread));
  cairo_line_to (cr, to.x, to.y);
  cairo_line_to (cr, to.x + size * cos (back + spread), to.y + size * sin (back + spread));
}

void
tw_mark_disc (cairo_t *cr, TwPoint at, double radius, const GdkRGBA *colour)
{
  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, radius - 0.5, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.9 * colour->alpha);
  cairo_set_line_width (cr, radius > LARGEST_RADIUS / 2.0 ? 1 : 0.5);
  cairo_stroke (cr);
}

void
tw_mark_label (const TwScene *scene, TwPoint at, const char *text)
{
  /* The share of the plate that lies left of the mark changes near the sides, so that all of it stays in view. */
  double across = (double) at.x / scene->viewport->width;
  gboolean near_side = at.x < LABEL_WIDTH / 2 || at.x > scene->viewport->width - LABEL_WIDTH / 2;
  int gap = (int) tw_mark_radius (scene) + 3;
  gboolean below = at.y < 3 * LARGEST_RADIUS;

  tw_draw_tag (
      scene->cr, scene->layout,
      (TwTag){
          text, { at.x, at.y + (below ? gap : -gap) }, near_side ? across : 0.5, !below, LABEL_WIDTH, &tw_tag_plate });
}

void
tw_mark_sign (cairo_t *cr, const char *sign, TwPoint at, double radius, gboolean mirrored)
{
  double unit = radius / 7.5;

  for (const char *next = sign; *next != '\0'; next += 2) {
    if (*next == 'M') {
      cairo_new_sub_path (cr);
      next++;
    }
    cairo_line_to (cr, at.x + (next[0] - '4') * (mirrored ? -unit : unit), at.y + (next[1] - '4') * unit);
  }
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 1.4 * unit);
  cairo_stroke (cr);
}

const GdkRGBA *
tw_wave_colour (guint index)
{
  static const GdkRGBA colours[] = {
    { 0.15F, 0.68F, 0.8F, 1 }, { 0.95F, 0.55F, 0.1F, 1 }, { 0.3F, 0.72F, 0.35F, 1 },
    { 0.88F, 0.4F, 0.7F, 1 },  { 0.55F, 0.5F, 0.95F, 1 }, { 0.8F, 0.68F, 0.1F, 1 },
  };

  return &colours[index % G_N_ELEMENTS (colours)];
}
