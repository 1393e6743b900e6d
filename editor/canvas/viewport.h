/* Where a zoomed picture lies in a widget. "Content" coordinates count the picture's pixels and may run into the
 * millions, which is past what cairo can hold: convert them here, and draw in the widget's coordinates. */
#pragma once

#include "model/record.h"

typedef struct {
  double zoom;       /* widget pixels to a content pixel */
  double left, top;  /* how far the widget's corner is from the content's origin, in whole widget pixels */
  int width, height; /* of the widget */
  int scale;         /* device pixels to a widget pixel */
} TwViewport;

/* Content to widget. Rectangles that touch in the content touch in the widget. */
TwRect tw_viewport_place (const TwViewport *viewport, TwRect content);

/* The content pixel under a point of the widget. */
TwPoint tw_viewport_locate (const TwViewport *viewport, double x, double y);

/* The content that can be seen. */
TwRect tw_viewport_visible (const TwViewport *viewport);

/* Changes the zoom, and keeps what is under this point of the widget there. */
void tw_viewport_zoom_at (TwViewport *viewport, double zoom, double x, double y);

void tw_viewport_centre (TwViewport *viewport, TwRect content);

/* Scrolls as little as possible, so that some of `content` stays in view. */
void tw_viewport_keep_in_view (TwViewport *viewport, TwRect content);

/* The largest zoom that shows all of `content`: a whole number, or else a fraction that leaves a margin. */
double tw_viewport_fitting_zoom (const TwViewport *viewport, TwRect content);

/* The next zoom in (direction 1) or out (-1): whole numbers from 1 to 64, and halvings below 1. */
double tw_zoom_step (double zoom, int direction);
