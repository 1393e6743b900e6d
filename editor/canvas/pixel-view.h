/* A crisp, zoomable view of a picture that someone else draws: the world, a shape, a sprite.
 *
 * The view zooms and pans by itself (wheel, Ctrl+wheel, middle drag, Space+drag, arrow keys). Its owner gives it the
 * content's bounds, draws in "draw", and runs its tools from "pointer".
 *
 * Signals:
 *   draw (cairo_t *)                     in the widget's coordinates; see tw_pixel_view_get_viewport
 *   pointer (const TwPointerEvent *)     whatever is not panning; also sent when the content moves under the pointer
 *
 * Properties, all read-only: zoom, left, top (as in TwViewport).
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/viewport.h"

#define TW_TYPE_PIXEL_VIEW (tw_pixel_view_get_type ())
G_DECLARE_FINAL_TYPE (TwPixelView, tw_pixel_view, TW, PIXEL_VIEW, GtkWidget)

/* Each press is followed by any number of drags, then by one release or one cancel. */
typedef enum {
  TW_POINTER_HOVER,
  TW_POINTER_LEAVE,
  TW_POINTER_PRESS,
  TW_POINTER_DRAG,
  TW_POINTER_RELEASE,
  TW_POINTER_CANCEL, /* by Escape, another button, or tw_pixel_view_cancel */
} TwPointerPhase;

typedef struct {
  TwPointerPhase phase;
  TwPoint at;   /* a content pixel */
  guint button; /* 0 unless one is held */
  GdkModifierType modifiers;
} TwPointerEvent;

const TwViewport *tw_pixel_view_get_viewport (TwPixelView *self);

/* What "fit" shows. The user cannot scroll it out of sight, nor zoom out much past it. */
void tw_pixel_view_set_bounds (TwPixelView *self, TwRect content);

/* Puts the middle of `content` in the middle of the view. */
void tw_pixel_view_show (TwPixelView *self, TwRect content, double zoom);
void tw_pixel_view_fit (TwPixelView *self);

/* These zoom at the pointer if it is over the view, and at the middle if not. */
void tw_pixel_view_set_zoom (TwPixelView *self, double zoom);
void tw_pixel_view_step_zoom (TwPixelView *self, int direction);

/* Moves the view over the content, by widget pixels. */
void tw_pixel_view_scroll (TwPixelView *self, double dx, double dy);

/* The name of the cursor to show when not panning; a static string, or NULL for the arrow. */
void tw_pixel_view_set_tool_cursor (TwPixelView *self, const char *name);

/* Cancels the drag in progress, if there is one. */
void tw_pixel_view_cancel (TwPixelView *self);
