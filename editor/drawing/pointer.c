/* Turns a drag into a stroke, a pick or a change of the selection. */
#include <glib/gi18n.h>

#include "editor/drawing/pixel-editor-private.h"

static void
apply_stroke (TwPixelEditor *self)
{
  const TwStroke stroke = { (TwPoint *) self->points->data, self->points->len, self->pen, self->constrained,
                            self->data };
  g_autoptr (GError) error = NULL;
  g_autoptr (TwCanvas) canvas = NULL;

  tw_pixel_editor_restart_gesture (self, _ (self->tool->label));
  if (self->tool->edit != NULL) {
    if (!self->tool->edit (&stroke, &error))
      tw_document_report (self->document, error);
    return;
  }
  canvas = self->host->open (self->data, FALSE);
  if (self->selection.width > 0)
    canvas->mask = tw_rect_intersect (self->selection, canvas->bounds);
  self->tool->draw (canvas, &stroke);
  tw_pixel_editor_store (self, canvas);
}

static void
extend_stroke (TwPixelEditor *self, const TwPointerEvent *event)
{
  const int grain = MAX (self->tool->grain, 1);
  const gboolean constrained = (event->modifiers & GDK_SHIFT_MASK) != 0;
  const TwPoint at = { tw_floor_divide (event->at.x, grain), tw_floor_divide (event->at.y, grain) };
  const guint length = self->points->len;
  const TwPoint last = length > 0 ? g_array_index (self->points, TwPoint, length - 1) : at;

  if (length > 0 && tw_point_equal (at, last) && constrained == self->constrained)
    return;
  for (TwLine line = tw_line (last, at); grain > 1 && tw_line_next (&line);)
    g_array_append_val (self->points, line.at);
  if (self->points->len == length)
    g_array_append_val (self->points, at);
  self->constrained = constrained;
  apply_stroke (self);
}

static void
follow_stroke (TwPixelEditor *self, const TwPointerEvent *event)
{
  if (event->phase == TW_POINTER_PRESS) {
    g_array_set_size (self->points, 0);
    tw_pixel_editor_begin_gesture (self, _ (self->tool->label));
  }
  if (event->phase == TW_POINTER_PRESS || event->phase == TW_POINTER_DRAG)
    extend_stroke (self, event);
  else
    tw_pixel_editor_end_gesture (self, event->phase == TW_POINTER_RELEASE);
}

static void
follow_pick (TwPixelEditor *self, const TwPointerEvent *event)
{
  const TwPen pen = tw_canvas_get (tw_pixel_editor_peek (self), event->at);

  if (event->phase != TW_POINTER_RELEASE || pen == TW_PEN_NONE)
    return;
  self->drag = TW_DRAG_NONE;
  tw_pixel_editor_choose_pen (self, pen);
}

static TwDrag
drag_for (TwPixelEditor *self, const TwPointerEvent *event)
{
  if (tw_pixel_editor_peek (self) == NULL || event->button > GDK_BUTTON_SECONDARY)
    return TW_DRAG_NONE;
  if (self->host->claim != NULL && self->host->claim (self->data, event->at))
    return TW_DRAG_NONE;
  if (event->button == GDK_BUTTON_SECONDARY || tw_pixel_editor_has_tool (self, "picker"))
    return TW_DRAG_PICK;
  if (tw_pixel_editor_has_tool (self, "select"))
    return tw_rect_contains (self->selection, event->at) ? TW_DRAG_MOVE : TW_DRAG_SELECT;
  return TW_DRAG_STROKE;
}

void
tw_pixel_editor_follow_pointer (TwPixelEditor *self, const TwPointerEvent *event)
{
  self->pointer = event->at;
  self->hovering = event->phase != TW_POINTER_LEAVE;
  if (event->phase == TW_POINTER_PRESS)
    self->drag = drag_for (self, event);
  if (self->drag == TW_DRAG_STROKE)
    follow_stroke (self, event);
  else if (self->drag == TW_DRAG_PICK)
    follow_pick (self, event);
  else if (self->drag != TW_DRAG_NONE)
    tw_selection_follow_pointer (self, event);
  if (event->phase == TW_POINTER_RELEASE || event->phase == TW_POINTER_CANCEL)
    self->drag = TW_DRAG_NONE;
  tw_pixel_editor_pointer_changed (self);
}
