/* The selection of a pixel editor, and the commands that work on it. */
#include <glib/gi18n.h>

#include "editor/drawing/pixel-editor-private.h"

static TwProject *
project_of (TwPixelEditor *self)
{
  return tw_document_get_project (self->document);
}

static void
stop_floating (TwPixelEditor *self)
{
  g_clear_pointer (&self->floating.after, tw_snapshot_unref);
  g_clear_pointer (&self->floating.block, g_free);
}

/* A snapshot that is held never changes, so any edit since would have made the project another. */
static gboolean
is_floating (TwPixelEditor *self)
{
  return self->floating.after == tw_project_peek (project_of (self)) &&
         (!self->floating.undoable || tw_project_undo_label (project_of (self)) != NULL);
}

void
tw_selection_set (TwPixelEditor *self, TwRect rect)
{
  stop_floating (self);
  self->selection = rect;
  tw_pixel_editor_pointer_changed (self);
}

static const char *
floating_label (TwPixelEditor *self)
{
  return self->floating.lifted ? _ ("Move Pixels") : _ ("Paste Pixels");
}

static void
put_floating (TwPixelEditor *self, TwPoint at)
{
  g_autoptr (TwCanvas) canvas = self->host->open (self->data, TRUE);
  const TwRect from = self->floating.block->rect;

  if (self->floating.lifted)
    tw_canvas_clear (canvas, from);
  tw_canvas_paste (canvas, self->floating.block, at);
  tw_pixel_editor_store (self, canvas);
  self->selection = (TwRect){ at.x, at.y, from.width, from.height };
}

static void
keep_floating (TwPixelEditor *self, TwSnapshot *before)
{
  g_clear_pointer (&self->floating.after, tw_snapshot_unref);
  self->floating.at = (TwPoint){ self->selection.x, self->selection.y };
  self->floating.after = tw_project_snapshot (project_of (self));
  self->floating.undoable = !tw_snapshot_equal (before, self->floating.after);
}

static void
lift (TwPixelEditor *self)
{
  TwBlock *block = tw_canvas_copy (tw_pixel_editor_peek (self), self->selection);

  stop_floating (self);
  self->floating = (TwFloating){ block, { block->rect.x, block->rect.y }, .lifted = TRUE };
}

static gboolean
travel (TwPixelEditor *self, gboolean (*step) (TwProject *project, GError **error))
{
  g_autoptr (GError) error = NULL;

  if (!self->floating.undoable || step (project_of (self), &error))
    return TRUE;
  tw_document_report (self->document, error);
  return FALSE;
}

static void
move (TwPixelEditor *self, TwPoint pointer)
{
  const int step = self->floating.block->step;
  const int dx = (tw_floor_divide (pointer.x, step) - tw_floor_divide (self->grabbed.x, step)) * step;
  const TwPoint at = { self->floating.at.x + dx, self->floating.at.y + pointer.y - self->grabbed.y };

  if (tw_point_equal (at, self->moved_to))
    return;
  self->moved_to = at;
  if (self->before_move != NULL) {
    tw_pixel_editor_restart_gesture (self, floating_label (self));
  } else if (travel (self, tw_project_undo)) {
    self->before_move = tw_project_snapshot (project_of (self));
    tw_pixel_editor_begin_gesture (self, floating_label (self));
  } else {
    self->drag = TW_DRAG_NONE;
    return;
  }
  put_floating (self, at);
}

static void
end_move (TwPixelEditor *self, gboolean keep)
{
  g_autoptr (TwSnapshot) before = g_steal_pointer (&self->before_move);

  if (before == NULL)
    return;
  tw_pixel_editor_end_gesture (self, keep);
  if (!keep) {
    travel (self, tw_project_redo);
    self->selection = self->former_selection;
  }
  keep_floating (self, before);
}

void
tw_selection_follow_pointer (TwPixelEditor *self, const TwPointerEvent *event)
{
  if (event->phase == TW_POINTER_PRESS) {
    self->grabbed = event->at;
    self->former_selection = self->selection;
    if (self->drag == TW_DRAG_SELECT)
      tw_selection_set (self, (TwRect){ 0 });
    else if (!is_floating (self))
      lift (self);
    self->moved_to = self->floating.at;
  } else if (self->drag == TW_DRAG_MOVE) {
    if (event->phase == TW_POINTER_DRAG)
      move (self, event->at);
    else
      end_move (self, event->phase == TW_POINTER_RELEASE);
  } else if (event->phase == TW_POINTER_CANCEL) {
    self->selection = self->former_selection;
  } else if (self->selection.width > 0 || !tw_point_equal (event->at, self->grabbed)) {
    const TwCanvas *canvas = tw_pixel_editor_peek (self);

    self->selection = tw_rect_intersect (tw_canvas_span (canvas, self->grabbed, event->at), canvas->bounds);
  }
}

/* NULL if there is no picture. Its mask is the selection, if there is one. */
static TwCanvas *
open_selected (TwPixelEditor *self)
{
  tw_document_cancel_gesture (self->document);

  TwCanvas *canvas = self->host->open (self->data, TRUE);

  if (canvas != NULL && self->selection.width > 0)
    canvas->mask = tw_rect_intersect (self->selection, canvas->bounds);
  return canvas;
}

static void
store_as (TwPixelEditor *self, const TwCanvas *canvas, const char *label)
{
  tw_pixel_editor_begin_gesture (self, label);
  tw_pixel_editor_store (self, canvas);
  tw_pixel_editor_end_gesture (self, TRUE);
}

void
tw_selection_copy (TwPixelEditor *self)
{
  g_autoptr (TwCanvas) canvas = open_selected (self);

  if (canvas == NULL || canvas->mask.width == 0)
    return;
  g_free (self->clipboard);
  self->clipboard = tw_canvas_copy (canvas, canvas->mask);
  tw_pixel_editor_pointer_changed (self);
}

void
tw_selection_delete (TwPixelEditor *self, const char *label)
{
  g_autoptr (TwCanvas) canvas = open_selected (self);

  if (canvas == NULL)
    return;
  tw_canvas_clear (canvas, canvas->mask);
  store_as (self, canvas, label);
}

void
tw_selection_paste (TwPixelEditor *self)
{
  g_autoptr (TwCanvas) canvas = open_selected (self);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project_of (self));

  if (canvas == NULL || self->clipboard == NULL)
    return;

  const TwRect from = self->clipboard->rect;
  const TwPoint wanted =
      self->selection.width > 0 ? (TwPoint){ canvas->mask.x, canvas->mask.y } : (TwPoint){ from.x, from.y };
  const TwPoint at = { MAX (MIN (wanted.x, canvas->bounds.width - from.width), 0),
                       MAX (MIN (wanted.y, canvas->bounds.height - from.height), 0) };

  stop_floating (self);
  self->floating = (TwFloating){
    .block = g_memdup2 (self->clipboard, sizeof (TwBlock) + sizeof (TwBlockPixel) * (gsize) from.width * from.height),
  };
  tw_pixel_editor_begin_gesture (self, floating_label (self));
  put_floating (self, (TwPoint){ at.x - (at.x - from.x) % self->clipboard->step, at.y });
  tw_pixel_editor_end_gesture (self, TRUE);
  keep_floating (self, before);
  g_object_set (self, "tool", "select", NULL);
}

void
tw_selection_flip (TwPixelEditor *self, gboolean vertically)
{
  g_autoptr (TwCanvas) canvas = open_selected (self);
  g_autoptr (GError) error = NULL;

  if (canvas == NULL)
    return;
  if (self->selection.width > 0 || self->host->flip == NULL) {
    tw_canvas_flip (canvas, canvas->mask, vertically);
    store_as (self, canvas, _ ("Flip"));
  } else if (!self->host->flip (self->data, vertically, &error)) {
    tw_document_report (self->document, error);
  }
}

void
tw_selection_shift (TwPixelEditor *self, int dx, int dy)
{
  g_autoptr (TwCanvas) canvas = open_selected (self);

  if (canvas == NULL)
    return;
  tw_canvas_shift (canvas, canvas->mask, dx, dy);
  store_as (self, canvas, _ ("Shift Pixels"));
}
