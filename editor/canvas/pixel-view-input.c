#include "editor/canvas/pixel-view-private.h"

#include <math.h>

#define SCROLL_STEP 64       /* widget pixels for a notch of the wheel or an arrow key */
#define TOUCHPAD_PER_ZOOM 40 /* touchpad pixels for a zoom step */

static void
update_cursor (TwPixelView *self)
{
  const char *name = self->space_held ? "grab" : self->tool_cursor;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->panning ? "grabbing" : name);
}

void
tw_pixel_view_set_tool_cursor (TwPixelView *self, const char *name)
{
  if (g_strcmp0 (name, self->tool_cursor) == 0)
    return;
  self->tool_cursor = name;
  update_cursor (self);
}

void
tw_pixel_view_input_update (TwPixelView *self)
{
  if (self->button != 0)
    tw_pixel_view_emit_pointer (self, TW_POINTER_DRAG);
  else if (self->hovered && !self->panning && !self->space_held)
    tw_pixel_view_emit_pointer (self, TW_POINTER_HOVER);
  else
    tw_pixel_view_emit_pointer (self, TW_POINTER_LEAVE);
}

static void
end_drag (TwPixelView *self, TwPointerPhase phase)
{
  if (self->button != 0)
    tw_pixel_view_emit_pointer (self, phase);
  self->button = 0;
  self->panning = FALSE;
  update_cursor (self);
  tw_pixel_view_input_update (self);
}

void
tw_pixel_view_cancel (TwPixelView *self)
{
  if (self->button != 0)
    end_drag (self, TW_POINTER_CANCEL);
}

static void
track (TwPixelView *self, double x, double y, gpointer controller)
{
  self->pointer_x = x;
  self->pointer_y = y;
  self->modifiers = gtk_event_controller_get_current_event_state (controller);
}

static void
on_motion (TwPixelView *self, double x, double y, GtkEventController *motion)
{
  self->hovered = TRUE;
  if (self->button != 0 || self->panning)
    return;
  track (self, x, y, motion);
  tw_pixel_view_input_update (self);
}

static void
on_leave (TwPixelView *self)
{
  self->hovered = FALSE;
  tw_pixel_view_input_update (self);
}

static void
on_drag_begin (TwPixelView *self, double x, double y, GtkGestureSingle *drag)
{
  guint button = gtk_gesture_single_get_current_button (drag);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  track (self, x, y, drag);
  if (button == GDK_BUTTON_MIDDLE || self->space_held) {
    self->panning = TRUE;
    update_cursor (self);
  } else {
    self->button = button;
    tw_pixel_view_emit_pointer (self, TW_POINTER_PRESS);
  }
}

/* GTK merges all motion within a frame into one event, which would cut the corners off a quick stroke. */
static void
replay_merged_motion (TwPixelView *self, double x, double y, GtkGestureDrag *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double event_x, event_y;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &event_x, &event_y))
    return;
  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length && self->button != 0; i++) {
    track (self, x + history[i].axes[GDK_AXIS_X] - event_x, y + history[i].axes[GDK_AXIS_Y] - event_y, drag);
    tw_pixel_view_emit_pointer (self, TW_POINTER_DRAG);
  }
}

static void
on_drag_update (TwPixelView *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  x += offset_x;
  y += offset_y;
  if (self->panning)
    tw_pixel_view_scroll (self, round (self->pointer_x) - round (x), round (self->pointer_y) - round (y));
  replay_merged_motion (self, x, y, drag);
  track (self, x, y, drag);
  tw_pixel_view_input_update (self);
}

static void
on_drag_end (TwPixelView *self)
{
  end_drag (self, TW_POINTER_RELEASE);
}

static void
zoom_by_wheel (TwPixelView *self, double steps)
{
  self->wheel += steps;
  while (fabs (self->wheel) >= 1) {
    int direction = self->wheel > 0 ? 1 : -1;

    self->wheel -= direction;
    tw_pixel_view_step_zoom (self, direction);
  }
}

static gboolean
on_scroll (TwPixelView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean notches = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  double step = notches ? SCROLL_STEP : 1;

  if (modifiers & GDK_CONTROL_MASK)
    zoom_by_wheel (self, notches ? -dy : -dy / TOUCHPAD_PER_ZOOM);
  else if (modifiers & GDK_SHIFT_MASK)
    tw_pixel_view_scroll (self, dy * step, dx * step);
  else
    tw_pixel_view_scroll (self, dx * step, dy * step);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (TwPixelView *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if ((dx == 0 && dy == 0) || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  tw_pixel_view_scroll (self, dx * SCROLL_STEP, dy * SCROLL_STEP);
  return GDK_EVENT_STOP;
}

static void
hold_space (TwPixelView *self, gboolean held)
{
  self->space_held = held;
  update_cursor (self);
  tw_pixel_view_input_update (self);
}

/* Space belongs to the view under the pointer, whichever button has the focus, unless the user is typing. */
static gboolean
on_window_key_pressed (TwPixelView *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean typing = GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);

  if (key == GDK_KEY_Escape && self->button != 0)
    tw_pixel_view_cancel (self);
  else if (key == GDK_KEY_space && !(modifiers & GDK_CONTROL_MASK) && !typing &&
           (self->hovered || focus == GTK_WIDGET (self)))
    hold_space (self, TRUE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_window_key_released (TwPixelView *self, guint key)
{
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

/* A key that is let go in another window sends no release here. */
static void
on_window_activity (TwPixelView *self)
{
  if (self->space_held)
    hold_space (self, FALSE);
}

void
tw_pixel_view_input_root (TwPixelView *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  self->window_keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->window_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->window_keys, "key-pressed", G_CALLBACK (on_window_key_pressed), self);
  g_signal_connect_swapped (self->window_keys, "key-released", G_CALLBACK (on_window_key_released), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_window_activity), self);
  gtk_widget_add_controller (window, self->window_keys);
}

void
tw_pixel_view_input_unroot (TwPixelView *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  g_signal_handlers_disconnect_by_func (window, on_window_activity, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->window_keys));
}

void
tw_pixel_view_input_init (TwPixelView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (tw_pixel_view_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
