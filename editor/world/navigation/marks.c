#include "editor/world/navigation/marks.h"

#include <math.h>

#define LARGEST_RADIUS 11
#define LABEL_WIDTH 420
#define WAY_LIFT 3 /* pixels of the area */

const GdkRGBA tw_mark_grey = { 0.42F, 0.42F, 0.44F, 1 };
const GdkRGBA tw_mark_red = { 0.85F, 0.13F, 0.17F, 1 };
const GdkRGBA tw_mark_white = { 1, 1, 1, 1 };

/* Signs are those of junctions to the right. */
static const struct {
  const char *sign;
  GdkRGBA colour;
} looks[TW_N_JUNCTION_KINDS] = {
  [TW_JUNCTION_STAIRS_UP] = { "M1771M317175", { 0.13F, 0.6F, 0.33F, 1 } },
  [TW_JUNCTION_STAIRS_DOWN] = { "M1177M377773", { 0.13F, 0.6F, 0.33F, 1 } },
  [TW_JUNCTION_LADDER_UP] = { "M4840M134073", { 0.13F, 0.45F, 0.88F, 1 } },
  [TW_JUNCTION_LADDER_DOWN] = { "M4048M154875", { 0.13F, 0.45F, 0.88F, 1 } },
  [TW_JUNCTION_DEAD_END] = { "M0454M325436M7177", { 0.42F, 0.29F, 0.2F, 1 } },
  [TW_JUNCTION_LEDGE] = { "M181383M508356", { 0.6F, 0.27F, 0.72F, 1 } },
  [TW_JUNCTION_DROP] = { "M015158M255885", { 0.9F, 0.45F, 0, 1 } },
  [TW_JUNCTION_HIGH_DROP] = { "M4045M4848", { 0.85F, 0.13F, 0.17F, 1 } },
};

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

void
tw_junction_draw (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                  const TwFoundJunction *junction)
{
  static const GdkRGBA gold = { 1, 0.85F, 0.2F, 1 };
  gboolean idle = junction->disabled || tw_junction_is_stranded (navigation, junction);
  TwPoint at = tw_scene_cell_middle (scene, area, junction->mark);
  double radius = tw_mark_radius (scene);
  cairo_t *cr = scene->cr;

  tw_mark_disc (cr, at, radius, idle ? &tw_mark_grey : &looks[junction->kind].colour);
  if (scene->viewport->zoom > TW_DETAILED_ZOOM)
    tw_mark_sign (cr, looks[junction->kind].sign, at, radius, junction->leftward);
  if (junction->added) {
    cairo_arc (cr, at.x, at.y, radius + 1, 0, 2 * G_PI);
    tw_mark_stroke (cr, 2, &gold, FALSE);
  }
  if (idle) {
    cairo_move_to (cr, at.x - radius * 0.8, at.y - radius * 0.8);
    cairo_line_to (cr, at.x + radius * 0.8, at.y + radius * 0.8);
    tw_mark_stroke (cr, radius / 5, &tw_mark_red, FALSE);
  }
}

TwPoint
tw_mark_above_feet (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile, int lift)
{
  TwPoint feet = tw_navigation_feet (navigation, tile);

  return tw_scene_place_pixel (scene, area, (TwPoint){ feet.x, feet.y - lift });
}

TwPoint
tw_mark_line_to_feet (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile, int lift)
{
  TwPoint at = tw_mark_above_feet (scene, area, navigation, tile, lift);

  cairo_line_to (scene->cr, at.x, at.y);
  return at;
}

TwPoint
tw_junction_trace (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                   const TwFoundJunction *junction, int lift)
{
  TwPoint from = tw_mark_line_to_feet (scene, area, navigation, junction->at, lift);
  TwPoint to = tw_mark_above_feet (scene, area, navigation, junction->to, lift);
  int top = MIN (from.y, to.y) - (int) (scene->viewport->zoom * TW_TILE_SIZE);

  switch (junction->kind) {
  case TW_JUNCTION_LEDGE:
    cairo_curve_to (scene->cr, from.x, top, (from.x + 3.0 * to.x) / 4, top, to.x, to.y);
    return (TwPoint){ (from.x + 3 * to.x) / 4, top };
  case TW_JUNCTION_DROP:
  case TW_JUNCTION_HIGH_DROP:
    cairo_curve_to (scene->cr, to.x, from.y, to.x, from.y, to.x, to.y);
    return (TwPoint){ to.x, from.y };
  default:
    cairo_line_to (scene->cr, to.x, to.y);
    return from;
  }
}

void
tw_junction_draw_way (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                      const TwFoundJunction *junction)
{
  gboolean shut = junction->disabled || tw_junction_kind_stops (junction->kind);
  const GdkRGBA *colour = shut ? &tw_mark_red : &tw_mark_white;
  TwPoint from;

  if (!junction->leads)
    return;
  cairo_new_path (scene->cr);
  from = tw_junction_trace (scene, area, navigation, junction, WAY_LIFT);
  tw_mark_stroke (scene->cr, 2, colour, shut);
  tw_mark_barbs (scene->cr, from, tw_mark_above_feet (scene, area, navigation, junction->to, WAY_LIFT),
                 tw_mark_radius (scene) * 0.7);
  tw_mark_stroke (scene->cr, 2, colour, FALSE);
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
