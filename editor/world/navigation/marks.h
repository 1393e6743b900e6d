/* Round marks and lines that show on any art. Points are the widget's, unless they are called pixels of an area. */
#pragma once

#include "editor/world/scene.h"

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

/* The colour of the wave at this place in its area's list. */
const GdkRGBA *tw_wave_colour (guint index);
