#include "editor/world/navigation/wave-row.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/navigation/marks.h"
#include "editor/world/navigation/time-scale.h"
#include "model/world/navigation/wave.h"

#define BAR_INSET 4
#define GRIP_WIDTH 6 /* to either side of a notch */
#define SNAP 5       /* video frames */

struct _TwWaveRow {
  GtkBox parent;
  TwNavigationState *state;
  TwId wave;
  guint index;
  GtkLabel *name;
  GtkWidget *select, *mute, *solo, *track;
  GtkGesture *drag;
  const TwWave *dragged; /* as it was at the press */
  gboolean stretching;   /* the last notch is held, rather than the bar */
};

G_DEFINE_FINAL_TYPE (TwWaveRow, tw_wave_row, GTK_TYPE_BOX)

static const TwWave *
wave_of (const TwWaveRow *self)
{
  return tw_snapshot_get (tw_document_peek (self->state->document), TW_KIND_WAVE, self->wave);
}

static int
place (const TwWaveRow *self, gint64 time)
{
  return (int) MIN (tw_timeline_place (self->state, self->track, time), G_MAXINT16);
}

static void
draw_bar (TwWaveRow *self, cairo_t *cr, const TwWave *wave, int height)
{
  TwDocument *document = self->state->document;
  GdkRGBA colour =
      tw_wave_is_audible (tw_document_peek (document), wave) ? *tw_wave_colour (self->index) : tw_mark_grey;
  int left = place (self, wave->start) - GRIP_WIDTH / 2;
  int last = place (self, tw_wave_entry_time (wave, wave->count - 1)) + GRIP_WIDTH / 2 + 1;
  TwRect whole = { left, BAR_INSET, MAX (place (self, tw_wave_end_time (wave)), last) - left, height - 2 * BAR_INSET };

  tw_draw_fill (cr, (TwRect){ left, whole.y, last - left, whole.height }, &colour);
  if (tw_document_get_selected (document) == wave)
    tw_draw_frame (cr, tw_rect_grow (whole, 1), 2, &colour);
  colour.alpha = 0.35F;
  tw_draw_fill (cr, whole, &colour);
  for (int actor = 0; actor < wave->count; actor++)
    tw_draw_fill (cr, (TwRect){ place (self, tw_wave_entry_time (wave, actor)), whole.y + 4, 2, whole.height - 8 },
                  &tw_mark_white);
}

static void
draw_track (GtkDrawingArea *track, cairo_t *cr, int width, int height, gpointer data)
{
  TwWaveRow *self = data;

  tw_timeline_draw_grid (self->state, self->track, cr, 0);
  if (wave_of (self) != NULL)
    draw_bar (self, cr, wave_of (self), height);
  tw_timeline_draw_playhead (self->state, self->track, cr);
}

static gboolean
is_on_last_notch (const TwWaveRow *self, const TwWave *wave, double x)
{
  int last = place (self, tw_wave_entry_time (wave, wave->count - 1));

  return wave->count > 1 && ABS (x - last) <= GRIP_WIDTH && 2 * x > last + place (self, wave->start);
}

static gboolean
is_on_bar (const TwWaveRow *self, const TwWave *wave, double x)
{
  return x >= place (self, wave->start) - GRIP_WIDTH && x <= place (self, tw_wave_end_time (wave)) + GRIP_WIDTH;
}

static void
on_motion (TwWaveRow *self, double x)
{
  const TwWave *wave = wave_of (self);

  if (wave != NULL && self->dragged == NULL)
    gtk_widget_set_cursor_from_name (self->track, is_on_last_notch (self, wave, x) ? "col-resize"
                                                  : is_on_bar (self, wave, x)      ? "grab"
                                                                                   : NULL);
}

static void
on_select (TwWaveRow *self)
{
  tw_select_and_inspect (self->state->document, GTK_WIDGET (self), TW_KIND_WAVE, self->wave);
}

static void
on_drag_begin (TwWaveRow *self, double x)
{
  on_select (self);
  if (!is_on_bar (self, wave_of (self), x))
    return;
  self->dragged = tw_record_ref (wave_of (self));
  self->stretching = is_on_last_notch (self, self->dragged, x);
  self->state->timing = TRUE;
  tw_document_begin_gesture (self->state->document, self->stretching ? _ ("Change Wave’s Interval") : _ ("Move Wave"));
}

/* The nearest tenth of a second, once the value has moved at all. */
static int
adjust (int value, gint64 by, int least)
{
  gint64 snapped = (value + by + SNAP / 2) / SNAP * SNAP;

  return by == 0 ? value : (int) CLAMP (snapped, least, G_MAXUINT16);
}

static void
on_drag_update (TwWaveRow *self, double offset)
{
  gint64 by = tw_timeline_locate (self->state, self->track, offset) - tw_timeline_locate (self->state, self->track, 0);
  TwWave *changed;

  if (self->dragged == NULL)
    return;
  changed = tw_record_copy (self->dragged);
  if (self->stretching)
    changed->interval = adjust (changed->interval, by / (changed->count - 1), 1);
  else
    changed->start = adjust (changed->start, by, 0);
  tw_document_put (self->state->document, _ ("Move Wave"), changed);
}

static void
end_drag (TwWaveRow *self, gboolean keep)
{
  if (self->dragged == NULL)
    return;
  g_clear_pointer (&self->dragged, tw_record_unref);
  self->state->timing = FALSE;
  tw_document_end_gesture (self->state->document, keep);
  tw_navigation_state_changed (self->state);
}

static void
on_drag_end (TwWaveRow *self, double offset)
{
  on_drag_update (self, offset);
  end_drag (self, TRUE);
}

static void
cancel_drag (TwWaveRow *self)
{
  end_drag (self, FALSE);
}

static gboolean
on_escape (GtkWidget *row, GVariant *arguments, gpointer data)
{
  gboolean dragging = TW_WAVE_ROW (row)->dragged != NULL;

  cancel_drag (TW_WAVE_ROW (row));
  return dragging;
}

static void
on_switch (TwWaveRow *self, GtkWidget *button)
{
  gboolean mute = button == self->mute;
  gboolean active = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
  TwWave *changed = tw_record_copy (wave_of (self));

  *(mute ? &changed->muted : &changed->solo) = active;
  tw_document_put (self->state->document,
                   !mute    ? _ ("Change Solo")
                   : active ? _ ("Mute Wave")
                            : _ ("Unmute Wave"),
                   changed);
}

/* Takes `title`. */
static void
describe (GtkWidget *widget, char *title)
{
  tw_widget_describe (widget, title, NULL);
  g_free (title);
}

void
tw_wave_row_show (TwWaveRow *self, const TwWave *wave, guint index)
{
  const char *name = wave->base.name[0] != '\0' ? wave->base.name : _ ("Wave");

  self->wave = wave->base.id;
  self->index = index;
  if (!g_str_equal (name, gtk_label_get_text (self->name))) {
    gtk_label_set_text (self->name, name);
    describe (self->select, g_strdup_printf (_ ("Select %s"), name));
    describe (self->mute, g_strdup_printf (_ ("Mute %s"), name));
    describe (self->solo, g_strdup_printf (_ ("Solo %s"), name));
    describe (self->track, g_strdup_printf (_ ("Timing of %s"), name));
  }
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->select),
                                tw_document_get_selected (self->state->document) == wave);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->mute), wave->muted);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->solo), wave->solo);
  gtk_widget_queue_draw (self->track);
}

static void
on_name_clicked (TwWaveRow *self)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->select), TRUE);
  on_select (self);
}

static GtkWidget *
add_toggle (TwWaveRow *self, GtkWidget *head, GtkWidget *label, GCallback clicked)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (head), button);
  return button;
}

static void
add_track (TwWaveRow *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->track = g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, NULL);
  self->drag = gtk_gesture_drag_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->track), draw_track, self, NULL);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (cancel_drag), self);
  g_signal_connect_swapped (self->track, "unmap", G_CALLBACK (cancel_drag), self);
  gtk_widget_add_controller (self->track, motion);
  gtk_widget_add_controller (self->track, GTK_EVENT_CONTROLLER (self->drag));
  gtk_box_append (GTK_BOX (self), self->track);
}

GtkWidget *
tw_wave_row_new (TwDocument *document)
{
  TwWaveRow *self = g_object_new (TW_TYPE_WAVE_ROW, NULL);

  self->state = tw_navigation_state (document);
  g_signal_connect_object (document, "cancel-gesture", G_CALLBACK (cancel_drag), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_wave_row_class_init (TwWaveRowClass *class)
{
}

static void
tw_wave_row_init (TwWaveRow *self)
{
  GtkWidget *head =
      g_object_new (GTK_TYPE_BOX, "spacing", 2, "width-request", TW_TIMELINE_HEAD_WIDTH, "hexpand", FALSE, NULL);

  self->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                             "hexpand", TRUE, NULL);
  self->select = add_toggle (self, head, GTK_WIDGET (self->name), G_CALLBACK (on_name_clicked));
  self->mute = add_toggle (self, head, gtk_label_new (C_ ("initial of Mute", "M")), G_CALLBACK (on_switch));
  self->solo = add_toggle (self, head, gtk_label_new (C_ ("initial of Solo", "S")), G_CALLBACK (on_switch));
  gtk_box_append (GTK_BOX (self), head);
  add_track (self);
  tw_shortcut_add_full (GTK_WIDGET (self), "Escape", gtk_callback_action_new (on_escape, NULL, NULL), NULL);
}
