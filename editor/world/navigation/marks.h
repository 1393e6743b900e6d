/* Round marks and lines that show on any art. Points are the widget's, unless they are called pixels of an area. */
#pragma once

#include "editor/world/scene.h"
#include "model/world/navigation/navigation.h"

extern const GdkRGBA tw_mark_grey, tw_mark_red, tw_mark_white;

TwPoint tw_scene_place_pixel (const TwScene *scene, const TwArea *area, TwPoint pixel);
TwPoint tw_scene_cell_middle (const TwScene *scene, const TwArea *area, TwPoint cell);

/* Half the size of a mark: it fills a tile, up to a point. */
double tw_mark_radius (const TwScene *scene);

/* Strokes the present path with a dark edge. */
void tw_mark_stroke (cairo_t *cr, double width, const GdkRGBA *colour, gboolean dashed);

/* Adds to the present path the barbs of an arrow that points from `from` and ends at `to`. */
void tw_mark_barbs (cairo_t *cr, TwPoint from, TwPoint to, double size);

void tw_mark_disc (cairo_t *cr, TwPoint at, double radius, const GdkRGBA *colour);

/* White lines on a disc. In `sign`, "M" begins a line, and each pair of digits is a point from 0,0 to 8,8. */
void tw_mark_sign (cairo_t *cr, const char *sign, TwPoint at, double radius, gboolean mirrored);

/* Text on a plate above a mark, kept within the widget. */
void tw_mark_label (const TwScene *scene, TwPoint at, const char *text);

void tw_junction_draw (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                       const TwFoundJunction *junction);

/* Goes on with the present path from the junction's platform to where it leads, `lift` pixels of the area above the
 * feet. Returns the point from whose direction it arrives. */
TwPoint tw_junction_trace (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                           const TwFoundJunction *junction, int lift);

/* The arrow from a junction to where it leads. */
void tw_junction_draw_way (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                           const TwFoundJunction *junction);

/* The point `lift` pixels of the area above the feet in a tile. */
TwPoint tw_mark_above_feet (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile,
                            int lift);

/* Goes on with the present path to that point, and returns it. */
TwPoint tw_mark_line_to_feet (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile,
                              int lift);

/* The colour of the wave at this place in its area's list. */
const GdkRGBA *tw_wave_colour (guint index);
