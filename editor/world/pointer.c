#include "editor/world/pointer.h"

#include <glib/gi18n.h>

#include "model/world/paint.h"

static const TwTool *
shown_tool (const TwWorldPointer *self)
{
  return self->active != NULL ? self->active : tw_tool_find (tw_document_get_tool (self->stroke.document));
}

static const TwArea *
stroke_area (const TwWorldPointer *self)
{
  return tw_snapshot_get (tw_document_peek (self->stroke.document), TW_KIND_AREA, self->stroke.area);
}

static gboolean
can_work (const TwWorldPointer *self, const TwTool *tool)
{
  const TwArea *area = stroke_area (self);

  if (tool->on_world)
    return self->active != NULL || !self->outside;
  return area != NULL && (!tool->uses_brush || tw_document_brush_suits (self->stroke.document, area));
}

static TwPoint
within (const TwArea *area, TwPoint tile)
{
  return area != NULL ? (TwPoint){ tile.x - area->at.x, tile.y - area->at.y } : tile;
}

static void
end_stroke (TwWorldPointer *self, gboolean keep)
{
  const TwTool *tool = g_steal_pointer (&self->active);

  if (tool == NULL)
    return;
  self->stroke.button = 0;
  self->stroke.start = self->stroke.at;
  if (tool->undo_label != NULL)
    tw_document_end_gesture (self->stroke.document, keep);
  if (tool->momentary)
    tw_world_pointer_leave_momentary_tool (self);
}

static void
call (TwWorldPointer *self, TwStrokeFunc function)
{
  g_autoptr (GError) error = NULL;

  if (function != NULL && !function (&self->stroke, &error)) {
    end_stroke (self, FALSE);
    tw_document_report (self->stroke.document, error);
  }
}

static void
press (TwWorldPointer *self, guint button)
{
  const TwTool *tool = button == GDK_BUTTON_SECONDARY ? &tw_pick_tool : shown_tool (self);
  gboolean works = can_work (self, tool);

  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY)
    return;
  if (self->stroke.area != TW_ID_NONE)
    tw_document_set_area (self->stroke.document, self->stroke.area);
  if (!works)
    return;
  self->active = tool;
  self->stroke.button = button;
  if (tool->undo_label != NULL)
    tw_document_begin_gesture (self->stroke.document, _ (tool->undo_label));
  call (self, tool->press);
}

static void
continue_stroke (TwWorldPointer *self, TwPointerPhase phase, TwPoint tile)
{
  TwStroke *stroke = &self->stroke;

  stroke->previous = stroke->at;
  stroke->at = within (stroke_area (self), tile);
  if (phase == TW_POINTER_CANCEL) {
    end_stroke (self, FALSE);
  } else if (phase == TW_POINTER_RELEASE) {
    call (self, self->active->release);
    end_stroke (self, TRUE);
  } else if (!tw_point_equal (stroke->previous, stroke->at)) {
    call (self, self->active->drag);
  }
}

gboolean
tw_world_pointer_handle (TwWorldPointer *self, const TwPointerEvent *event)
{
  TwStroke *stroke = &self->stroke;
  TwStroke before = *stroke;
  const char *cursor = tw_world_pointer_cursor (self);
  TwPoint tile = { tw_floor_divide (event->at.x, TW_TILE_SIZE), tw_floor_divide (event->at.y, TW_TILE_SIZE) };
  const TwArea *area =
      event->phase != TW_POINTER_LEAVE ? tw_world_area_at (tw_document_peek (stroke->document), tile) : NULL;
  TwPlace place = area != NULL ? (TwPlace){ area->base.id, within (area, tile) } : (TwPlace){ 0 };

  tw_document_set_pointer (stroke->document, place);
  self->outside = event->phase == TW_POINTER_LEAVE;
  stroke->modifiers = event->modifiers;
  if (self->active != NULL) {
    continue_stroke (self, event->phase, tile);
  } else {
    if (shown_tool (self)->on_world && event->button != GDK_BUTTON_SECONDARY)
      place = (TwPlace){ TW_ID_NONE, tile };
    stroke->area = place.area;
    stroke->start_pixel = event->at;
    stroke->start = stroke->previous = stroke->at = place.at;
    stroke->button = 0;
    if (event->phase == TW_POINTER_PRESS)
      press (self, event->button);
  }
  return stroke->area != before.area || stroke->button != before.button || !tw_point_equal (stroke->at, before.at) ||
         g_strcmp0 (cursor, tw_world_pointer_cursor (self)) != 0;
}

void
tw_world_pointer_tool_changed (TwWorldPointer *self)
{
  const TwTool *tool = tw_tool_find (tw_document_get_tool (self->stroke.document));

  if (!tool->momentary)
    self->lasting_tool = tool;
}

gboolean
tw_world_pointer_leave_momentary_tool (TwWorldPointer *self)
{
  if (!shown_tool (self)->momentary)
    return FALSE;
  tw_document_set_tool (self->stroke.document, self->lasting_tool->name);
  return TRUE;
}

const char *
tw_world_pointer_cursor (const TwWorldPointer *self)
{
  const TwTool *tool = shown_tool (self);

  if (!can_work (self, tool))
    return self->stroke.area != TW_ID_NONE ? "pointer" : NULL;
  return tool->cursor != NULL ? tool->cursor (&self->stroke) : "crosshair";
}

void
tw_world_pointer_draw (const TwWorldPointer *self, const TwScene *scene)
{
  const TwTool *tool = shown_tool (self);

  if (tool->draw == NULL || !can_work (self, tool))
    return;
  cairo_save (scene->cr);
  tool->draw (scene, stroke_area (self), &self->stroke);
  cairo_restore (scene->cr);
}
