#include "editor/world/navigation/junction-marks.h"

#define WAY_LIFT 3 /* pixels of the area */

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
