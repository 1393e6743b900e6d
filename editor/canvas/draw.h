/* Crisp drawing with cairo. All rectangles are in the widget's coordinates, and may reach far outside it. */
#pragma once

#include <gtk/gtk.h>

#include "model/graphics/sprite.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* A C64 colour, or TW_TRANSPARENT, as a pixel of a cairo image. Whoever keeps such pixels follows display.h. */
guint32 tw_colour_to_pixel (int colour);

/* Any colour as such a pixel. */
guint32 tw_rgba_to_pixel (const GdkRGBA *colour);

/* Stretches an image over `to`. Enlarged pixels stay square; reduced ones are blended. */
void tw_draw_image (cairo_t *cr, cairo_surface_t *image, TwRect to, double opacity);
void tw_draw_picture (cairo_t *cr, const TwPicture *picture, TwRect to, double opacity);

/* Draws a picture into `to`, facing left if `mirrored`. */
void tw_draw_facing (cairo_t *cr, const TwPicture *picture, TwRect to, gboolean mirrored, double opacity);

/* What shows where a picture is transparent. */
void tw_draw_chequer (cairo_t *cr, TwRect rect);

/* Where a picture of this size goes in the middle of `room`: at a whole zoom up to `most`, or reduced to fit. */
TwRect tw_fit_picture (int width, int height, TwRect room, int most);

/* The same, up to twice its size. */
TwRect tw_thumbnail_fit (int width, int height, TwRect room);

/* A sample of a C64 colour that fills a widget of this size. */
void tw_draw_chip (cairo_t *cr, int colour, int width, int height);

void tw_draw_fill (cairo_t *cr, TwRect rect, const GdkRGBA *colour);

/* A frame of `thickness` pixels just inside `rect`. */
void tw_draw_frame (cairo_t *cr, TwRect rect, int thickness, const GdkRGBA *colour);

/* A frame with a dark edge outside it, which shows on any art. */
void tw_draw_outline (cairo_t *cr, TwRect rect, int thickness, const GdkRGBA *colour);

void tw_draw_clip (cairo_t *cr, TwRect rect);

typedef struct {
  const char *text; /* never markup */
  TwPoint at;
  double x_align, y_align; /* which point of the tag lies on `at`: 0,0 is its top left and 1,1 its bottom right */
  int max_width;           /* longer text is cut short */
  const GdkRGBA *colour;   /* of the plate; the text is white */
} TwTag;

/* The usual colour of a plate. */
extern const GdkRGBA tw_tag_plate;

/* A layout for tw_draw_tag, in a small size of the widget's font. */
PangoLayout *tw_tag_layout_new (GtkWidget *widget);

/* One line of text on a plate. */
void tw_draw_tag (cairo_t *cr, PangoLayout *layout, TwTag tag);
