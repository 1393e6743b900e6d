/* The figures are drawn in the tile's own pixels, from 0 to 16. */
#include "editor/canvas/collision-marks.h"

#include <glib/gi18n.h>

#define SIDE ((double) TW_TILE_SIZE)
#define WASH 0.38 /* the opacity of a filled part */

const TwCollisionKind tw_collision_kinds[TW_N_COLLISION_KINDS] = {
  { TW_COLLISION_GROUND,
    N_ ("Ground"),
    N_ ("Can be stood on, and jumped through from below"),
    { 0.25F, 0.95F, 0.35F, 1 } },
  { TW_COLLISION_WALL, N_ ("Wall"), N_ ("Solid from every side"), { 1, 0.25F, 0.25F, 1 } },
  { TW_COLLISION_LADDER, N_ ("Ladder"), N_ ("Can be climbed"), { 1, 0.9F, 0.15F, 1 } },
  { TW_COLLISION_WATER, N_ ("Water"), N_ ("Lies under water"), { 0.2F, 0.65F, 1, 1 } },
  { TW_COLLISION_HAZARD, N_ ("Hazard"), N_ ("Hurts whoever touches it"), { 1, 0.55F, 0.05F, 1 } },
  { TW_COLLISION_CONVEYOR_LEFT, N_ ("Conveyor left"), N_ ("Carries to the left"), { 0.2F, 1, 0.9F, 1 } },
  { TW_COLLISION_CONVEYOR_RIGHT, N_ ("Conveyor right"), N_ ("Carries to the right"), { 0.2F, 1, 0.9F, 1 } },
  { TW_COLLISION_DROP, N_ ("Drop"), N_ ("Enemies stop here, and placed items do not fall"), { 1, 1, 1, 1 } },
  { TW_COLLISION_LIFT_SHAFT, N_ ("Lift shaft"), N_ ("A lift travels along it"), { 0.7F, 0.55F, 1, 1 } },
  { TW_COLLISION_LIFT_STOP, N_ ("Lift stop"), N_ ("A floor in a lift shaft"), { 1, 0.45F, 0.85F, 1 } },
  { TW_COLLISION_ANCHOR, N_ ("Anchor"), N_ ("Holds the grapple's hook"), { 1, 0.75F, 0.5F, 1 } },
};

/* From the bottom up. */
static const TwCollision layers[TW_N_COLLISION_KINDS] = {
  TW_COLLISION_WATER,  TW_COLLISION_LIFT_SHAFT,    TW_COLLISION_WALL,           TW_COLLISION_GROUND,
  TW_COLLISION_LADDER, TW_COLLISION_CONVEYOR_LEFT, TW_COLLISION_CONVEYOR_RIGHT, TW_COLLISION_LIFT_STOP,
  TW_COLLISION_DROP,   TW_COLLISION_ANCHOR,        TW_COLLISION_HAZARD,
};

static const struct {
  const char *title;
  double left, right; /* the surface's depth at each side */
} slopes[TW_N_SLOPES] = {
  [TW_SLOPE_FLAT] = { N_ ("Flat"), 0, 0 },
  [TW_SLOPE_UP] = { N_ ("Steep up"), SIDE, 0 },
  [TW_SLOPE_UP_HIGH] = { N_ ("Gentle up, high half"), SIDE / 2, 0 },
  [TW_SLOPE_UP_LOW] = { N_ ("Gentle up, low half"), SIDE, SIDE / 2 },
  [TW_SLOPE_HALF] = { N_ ("Half height"), SIDE / 2, SIDE / 2 },
  [TW_SLOPE_DOWN] = { N_ ("Steep down"), 0, SIDE },
  [TW_SLOPE_DOWN_HIGH] = { N_ ("Gentle down, high half"), 0, SIDE / 2 },
  [TW_SLOPE_DOWN_LOW] = { N_ ("Gentle down, low half"), SIDE / 2, SIDE },
};

const char *
tw_slope_title (TwSlope slope)
{
  return _ (slopes[slope].title);
}

static const GdkRGBA *
colour_of (TwCollision flag)
{
  const TwCollisionKind *kind = tw_collision_kinds;

  while (kind->flag != flag)
    kind++;
  return &kind->colour;
}

const GdkRGBA *
tw_collision_colour (TwCollision collision)
{
  for (int i = TW_N_COLLISION_KINDS - 1; i >= 0; i--)
    if (collision & layers[i])
      return colour_of (layers[i]);
  return NULL;
}

static void
wash (cairo_t *cr, const GdkRGBA *colour)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, WASH);
  cairo_fill (cr);
}

/* A dark edge makes the line show on any art. */
static void
ink (cairo_t *cr, const GdkRGBA *colour, double width)
{
  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  cairo_set_line_width (cr, width + 1);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
trace_below (cairo_t *cr, TwSlope slope, double bottom)
{
  line (cr, 0, slopes[slope].left, SIDE, slopes[slope].right);
  cairo_line_to (cr, SIDE, bottom);
  cairo_line_to (cr, 0, bottom);
}

static void
draw_ground (cairo_t *cr, const GdkRGBA *colour, TwSlope slope, gboolean solid)
{
  double left = slopes[slope].left, right = slopes[slope].right;

  if (!solid) {
    trace_below (cr, slope, slope == TW_SLOPE_FLAT ? 6 : SIDE);
    wash (cr, colour);
  }
  if (slope == TW_SLOPE_FLAT)
    left = right = 1;
  line (cr, -SIDE, 2 * left - right, 2 * SIDE, 2 * right - left);
  ink (cr, colour, 2);
}

static void
draw_wall (cairo_t *cr, const GdkRGBA *colour, TwSlope slope)
{
  cairo_save (cr);
  trace_below (cr, slope, SIDE);
  cairo_clip_preserve (cr);
  wash (cr, colour);
  line (cr, 0, 0, SIDE, SIDE);
  line (cr, SIDE, 0, 0, SIDE);
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, 0.8);
  cairo_set_line_width (cr, 0.75);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_water (cairo_t *cr, const GdkRGBA *colour)
{
  cairo_rectangle (cr, 0, 0, SIDE, SIDE);
  wash (cr, colour);
  cairo_move_to (cr, 0, 11);
  cairo_rel_curve_to (cr, 4, -6, 4, 6, 8, 0);
  cairo_rel_curve_to (cr, 4, -6, 4, 6, 8, 0);
  ink (cr, colour, 1);
}

static void
draw_conveyor (cairo_t *cr, const GdkRGBA *colour, int direction)
{
  for (int x = 5; x <= 11; x += 6) {
    line (cr, x - 1.5 * direction, 4.5, x + 1.5 * direction, 8);
    cairo_line_to (cr, x - 1.5 * direction, 11.5);
  }
  ink (cr, colour, 1.5);
}

static void
draw_layer (cairo_t *cr, TwCollision flag, TwCollision all, TwSlope slope)
{
  const GdkRGBA *colour = colour_of (flag);

  switch (flag) {
  case TW_COLLISION_GROUND:
    draw_ground (cr, colour, slope, (all & TW_COLLISION_WALL) != 0);
    break;
  case TW_COLLISION_WALL:
    draw_wall (cr, colour, slope);
    break;
  case TW_COLLISION_WATER:
    draw_water (cr, colour);
    break;
  case TW_COLLISION_CONVEYOR_LEFT:
  case TW_COLLISION_CONVEYOR_RIGHT:
    draw_conveyor (cr, colour, flag == TW_COLLISION_CONVEYOR_LEFT ? -1 : 1);
    break;
  case TW_COLLISION_LADDER:
    line (cr, 4.5, 0, 4.5, SIDE);
    line (cr, 11.5, 0, 11.5, SIDE);
    line (cr, 4.5, 4.5, 11.5, 4.5);
    line (cr, 4.5, 12.5, 11.5, 12.5);
    ink (cr, colour, 1);
    break;
  case TW_COLLISION_HAZARD:
    cairo_move_to (cr, 0, 15);
    for (int x = 4; x <= TW_TILE_SIZE; x += 4)
      cairo_line_to (cr, x, x % 8 == 0 ? 15 : 7);
    ink (cr, colour, 1.5);
    break;
  case TW_COLLISION_DROP:
    line (cr, 8, 4, 8, 13);
    line (cr, 4.5, 9.5, 8, 13);
    cairo_line_to (cr, 11.5, 9.5);
    ink (cr, colour, 1.25);
    break;
  case TW_COLLISION_LIFT_SHAFT:
    cairo_rectangle (cr, 0, 0, SIDE, SIDE);
    wash (cr, colour);
    line (cr, 1.5, 0, 1.5, SIDE);
    line (cr, 14.5, 0, 14.5, SIDE);
    ink (cr, colour, 1);
    break;
  case TW_COLLISION_ANCHOR:
    cairo_arc (cr, 8, 9, 4, -G_PI_2, 3 * G_PI_2);
    cairo_line_to (cr, 8, 0);
    ink (cr, colour, 1.5);
    break;
  case TW_COLLISION_LIFT_STOP:
    cairo_rectangle (cr, 4.5, 4.5, 7, 7);
    ink (cr, colour, 1.5);
    break;
  }
}

void
tw_draw_collision (cairo_t *cr, TwRect rect, TwCollision collision, TwSlope slope)
{
  if (collision == 0 || rect.width <= 0 || rect.height <= 0)
    return;
  cairo_save (cr);
  tw_draw_clip (cr, rect);
  cairo_translate (cr, rect.x, rect.y);
  cairo_scale (cr, rect.width / SIDE, rect.height / SIDE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int i = 0; i < TW_N_COLLISION_KINDS; i++)
    if (collision & layers[i])
      draw_layer (cr, layers[i], collision, slope);
  cairo_restore (cr);
}
