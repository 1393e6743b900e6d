/* Dragging the player. The gesture takes a press on them before the canvas sees it, so no tool hears of it. */
#include "editor/world/live/parts.h"
#include "exporters/watch/footing.h"
#include "model/world/paint.h"

#define GRAB "grab"

typedef struct {
  TwDocument *document;
  TwPixelView *canvas;
  TwLiveLayer *layer;
  GtkGesture *gesture;
  gboolean hovering;       /* the canvas's tool has the pointer, which it has not while Space is held */
  const char *tool_cursor; /* what GRAB has replaced */
  gboolean grab_shown;
  gboolean dragging;
  TwPoint grip; /* from the pointer to the feet, in pixels of the world */
  TwOrder drop; /* its area is none where there is no room */
} Drag;

static gboolean
can_grab (const Drag *self, TwPoint pixel)
{
  return self->hovering && !tw_tool_find (tw_document_get_tool (self->document))->momentary &&
         tw_live_layer_hits_player (self->layer, pixel);
}

static void
on_pointer (Drag *self, const TwPointerEvent *event)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self->canvas));
  const char *name = cursor != NULL ? g_intern_string (gdk_cursor_get_name (cursor)) : NULL;
  gboolean over;

  self->hovering = event->phase == TW_POINTER_HOVER;
  over = can_grab (self, event->at);
  if (over && g_strcmp0 (name, GRAB) != 0) {
    self->tool_cursor = name;
    self->grab_shown = TRUE;
    tw_pixel_view_set_tool_cursor (self->canvas, GRAB);
  } else if (!over && self->grab_shown) {
    self->grab_shown = FALSE;
    if (g_strcmp0 (name, GRAB) == 0)
      tw_pixel_view_set_tool_cursor (self->canvas, self->tool_cursor);
  }
}

static void
on_begin (Drag *self, double x, double y)
{
  const TwPoint pixel = tw_viewport_locate (tw_pixel_view_get_viewport (self->canvas), x, y);
  TwPoint feet;

  self->dragging = can_grab (self, pixel) && tw_live_layer_find_player (self->layer, &feet);
  gtk_gesture_set_state (self->gesture, self->dragging ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!self->dragging)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->grip = (TwPoint){ feet.x - pixel.x, feet.y - pixel.y };
  self->drop.id = TW_ID_NONE;
}

static void
on_update (Drag *self, double offset_x, double offset_y)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  TwLiveGhost ghost = { .shown = TRUE };
  const TwArea *area;
  TwPoint tile;
  double x, y;

  if (!self->dragging || (offset_x == 0 && offset_y == 0))
    return;
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->gesture), &x, &y);
  ghost.feet = tw_viewport_locate (tw_pixel_view_get_viewport (self->canvas), x + offset_x, y + offset_y);
  ghost.feet = (TwPoint){ ghost.feet.x + self->grip.x, ghost.feet.y + self->grip.y };
  tile = (TwPoint){ tw_floor_divide (ghost.feet.x, TW_TILE_SIZE), tw_floor_divide (ghost.feet.y, TW_TILE_SIZE) };
  area = tw_world_area_at (snapshot, tile);
  ghost.fits = area != NULL && tw_find_footing (snapshot, area, (TwPoint){ tile.x - area->at.x, tile.y - area->at.y },
                                                &self->drop.position);
  self->drop.id = ghost.fits ? area->base.id : TW_ID_NONE;
  if (ghost.fits)
    ghost.feet = (TwPoint){ area->at.x * TW_TILE_SIZE + self->drop.position.x / TW_POSITION_PIXEL,
                            area->at.y * TW_TILE_SIZE + self->drop.position.y / TW_POSITION_PIXEL };
  tw_live_layer_set_ghost (self->layer, ghost);
}

static void
stop (Drag *self)
{
  if (self->dragging)
    tw_live_layer_set_ghost (self->layer, (TwLiveGhost){ 0 });
  self->dragging = FALSE;
}

static void
on_end (Drag *self, double offset_x, double offset_y)
{
  on_update (self, offset_x, offset_y);
  if (self->dragging && self->drop.id != TW_ID_NONE)
    tw_watcher_order (tw_watcher_get (self->document), self->drop);
  else if (self->dragging && (offset_x != 0 || offset_y != 0))
    tw_document_tell (self->document, "The player has no room there");
  stop (self);
}

static gboolean
on_key (Drag *self, guint key)
{
  const gboolean cancels = self->dragging && key == GDK_KEY_Escape;

  if (cancels)
    stop (self);
  return cancels;
}

void
tw_live_drag_install (TwDocument *document, TwWorldView *view, TwLiveLayer *layer)
{
  Drag *self = g_new (Drag, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Drag){ document, tw_world_view_get_canvas (view), layer, gtk_gesture_drag_new (),
                  .drop.kind = TW_ORDER_TELEPORT };
  g_object_set_data_full (G_OBJECT (view), "live-drag", self, g_free);
  g_signal_connect_swapped (self->canvas, "pointer", G_CALLBACK (on_pointer), self);
  g_signal_connect_swapped (self->gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (self->gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (self->gesture, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (self->gesture, "cancel", G_CALLBACK (stop), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->gesture), GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (self->gesture));
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
