/* The current area's waves over time, with a playhead that the canvas previews. It shows itself when the wave tool is
 * chosen or a wave is selected, and goes when that ends, unless the user opened it. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/world/navigation/marks.h"
#include "editor/world/navigation/parts.h"
#include "editor/world/navigation/time-scale.h"
#include "editor/world/navigation/wave-row.h"
#include "model/world/navigation/wave.h"

#define LEAST_SPAN (10 * TW_FRAMES_PER_SECOND)
#define ROWS_HEIGHT 104 /* four rows; it is fixed, so that a new wave does not move the canvas */

G_DECLARE_FINAL_TYPE (TwTimeline, tw_timeline, TW, TIMELINE, GtkBox)

struct _TwTimeline {
  GtkBox parent;
  TwNavigationState *state;
  GtkWidget *play, *ruler, *rows, *empty;
  GtkLabel *time;
  gboolean kept; /* the user opened it */
  guint ticker;
  gint64 zero; /* the clock's microsecond at which the playhead was at 0 */
};

G_DEFINE_FINAL_TYPE (TwTimeline, tw_timeline, GTK_TYPE_BOX)

static TwList
waves_of (const TwTimeline *self)
{
  const TwArea *area = tw_document_get_area (self->state->document);

  return tw_snapshot_children (tw_document_peek (self->state->document), TW_KIND_WAVE,
                               area != NULL ? area->base.id : TW_ID_NONE);
}

static gint64
end_time (const TwTimeline *self)
{
  gint64 end = 0;

  TW_EACH (TwWave, wave, waves_of (self))
    end = MAX (end, tw_wave_end_time (wave));
  return end;
}

/* Spare rows are only hidden, as one of them may be what is being clicked. */
static void
update_rows (TwTimeline *self)
{
  TwList waves = waves_of (self);
  GtkWidget *row = self->empty;

  gtk_widget_set_visible (self->empty, waves.length == 0);
  for (guint i = 0; i < waves.length; i++) {
    if (gtk_widget_get_next_sibling (row) == NULL)
      gtk_box_append (GTK_BOX (self->rows), tw_wave_row_new (self->state->document));
    row = gtk_widget_get_next_sibling (row);
    gtk_widget_set_visible (row, TRUE);
    tw_wave_row_show (TW_WAVE_ROW (row), waves.items[i], i);
  }
  while ((row = gtk_widget_get_next_sibling (row)) != NULL)
    gtk_widget_set_visible (row, FALSE);
}

static void
update (TwTimeline *self)
{
  TwNavigationState *state = self->state;
  g_autofree char *time = NULL;

  if (!state->previewing)
    return;
  if (!state->timing)
    state->span = (end_time (self) * 9 / 8 / LEAST_SPAN + 1) * LEAST_SPAN;
  state->playhead = MIN (state->playhead, state->span);
  time = g_strdup_printf (_ ("%.1f s"), (double) state->playhead / TW_FRAMES_PER_SECOND);
  gtk_label_set_text (self->time, time);
  update_rows (self);
  gtk_widget_queue_draw (self->ruler);
}

static void
stop (TwTimeline *self)
{
  if (self->ticker != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->ticker);
  self->ticker = 0;
  gtk_button_set_icon_name (GTK_BUTTON (self->play), "media-playback-start-symbolic");
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TwTimeline *self = TW_TIMELINE (widget);
  gint64 time = (g_get_monotonic_time () - self->zero) * TW_FRAMES_PER_SECOND / G_USEC_PER_SEC;

  self->state->playhead = MIN (time, end_time (self));
  if (time >= end_time (self))
    stop (self);
  tw_navigation_state_changed (self->state);
  return G_SOURCE_CONTINUE;
}

static void
play_or_pause (gpointer data)
{
  TwTimeline *self = data;

  if (self->ticker != 0) {
    stop (self);
    return;
  }
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (self->state->playhead >= end_time (self))
    self->state->playhead = 0;
  self->zero = g_get_monotonic_time () - self->state->playhead * G_USEC_PER_SEC / TW_FRAMES_PER_SECOND;
  self->ticker = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
  gtk_button_set_icon_name (GTK_BUTTON (self->play), "media-playback-pause-symbolic");
}

static void
seek (TwTimeline *self, gint64 time)
{
  stop (self);
  self->state->playhead = CLAMP (time, 0, self->state->span);
  tw_navigation_state_changed (self->state);
}

static void
rewind_playhead (gpointer self)
{
  seek (self, 0);
}

static void
scrub (GtkGesture *drag, double unused_x, double unused_y, TwTimeline *self)
{
  double x, y;

  if (gtk_gesture_get_point (drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)), &x, &y))
    seek (self, tw_timeline_locate (self->state, self->ruler, x));
}

static void
draw_ruler (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TwTimeline *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->ruler, NULL);
  gint64 step = tw_timeline_step (self->state, self->ruler);
  double playhead = (int) tw_timeline_place (self->state, self->ruler, self->state->playhead) + 1;
  GdkRGBA colour;

  tw_timeline_draw_grid (self->state, self->ruler, cr, height / 4);
  gtk_style_context_get_color (gtk_widget_get_style_context (self->ruler), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  for (gint64 time = 0; time + step / 2 < self->state->span; time += step) {
    g_autofree char *text = g_strdup_printf (_ ("%d s"), (int) (time / TW_FRAMES_PER_SECOND));

    pango_layout_set_text (layout, text, -1);
    cairo_move_to (cr, (int) tw_timeline_place (self->state, self->ruler, time) + 5, height / 4.0);
    pango_cairo_show_layout (cr, layout);
  }
  cairo_new_path (cr);
  tw_timeline_draw_playhead (self->state, self->ruler, cr);
  cairo_move_to (cr, playhead - 6, 0);
  cairo_rel_line_to (cr, 12, 0);
  cairo_rel_line_to (cr, -6, 8);
  cairo_fill (cr);
}

static void
toggle (gpointer data)
{
  TwTimeline *self = data;

  self->kept = !gtk_widget_get_visible (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), self->kept);
}

static void
follow_work (TwTimeline *self)
{
  TwDocument *document = self->state->document;
  gboolean wanted = tw_selected_of_kind (document, TW_KIND_WAVE) != NULL ||
                    g_str_equal (tw_document_get_tool (document), tw_wave_tool.name);

  gtk_widget_set_visible (GTK_WIDGET (self), wanted || self->kept);
  update (self);
}

static void
on_mapping (TwTimeline *self)
{
  self->state->previewing = gtk_widget_get_mapped (GTK_WIDGET (self));
  if (!self->state->previewing)
    stop (self);
  tw_navigation_state_changed (self->state);
}

static const TwCommand commands[] = {
  { "toggle", N_ ("Show or Hide the Wave Timeline"), "<Shift>w", toggle },
  { "play", N_ ("Play or Pause the Waves"), "<Control>Return", play_or_pause },
  { "rewind", N_ ("Rewind the Waves"), NULL, rewind_playhead },
  { 0 },
};

static GtkWidget *
header_new (TwTimeline *self)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *head =
      g_object_new (GTK_TYPE_BOX, "spacing", 2, "width-request", TW_TIMELINE_HEAD_WIDTH, "hexpand", FALSE, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->time = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->time), "numeric");
  gtk_box_append (GTK_BOX (head), tw_flat_button_new ("media-skip-backward-symbolic", "timeline.rewind"));
  self->play = tw_flat_button_new ("media-playback-start-symbolic", "timeline.play");
  gtk_box_append (GTK_BOX (head), self->play);
  gtk_box_append (GTK_BOX (head), GTK_WIDGET (self->time));
  gtk_box_append (GTK_BOX (head), tw_flat_button_new ("pan-down-symbolic", "timeline.toggle"));

  self->ruler = g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, NULL);
  tw_widget_describe (self->ruler, _ ("Playhead"), NULL);
  gtk_widget_add_css_class (self->ruler, "caption");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->ruler), draw_ruler, self, NULL);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (scrub), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (scrub), self);
  gtk_widget_add_controller (self->ruler, GTK_EVENT_CONTROLLER (drag));
  gtk_box_append (GTK_BOX (header), head);
  gtk_box_append (GTK_BOX (header), self->ruler);
  return header;
}

static GtkWidget *
timeline_new (TwDocument *document)
{
  TwTimeline *self =
      g_object_new (tw_timeline_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);

  self->state = tw_navigation_state (document);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->state, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "area-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (follow_work), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::tool", G_CALLBACK (follow_work), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapping), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapping), NULL);
  return GTK_WIDGET (self);
}

void
tw_timeline_install (const TwWorldParts *parts)
{
  GtkWidget *self = timeline_new (parts->document);

  gtk_box_append (parts->bottom, self);
  tw_commands_install (parts->page, "timeline", commands, self);
}

static void
tw_timeline_class_init (TwTimelineClass *class)
{
}

static void
tw_timeline_init (TwTimeline *self)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->empty =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("This area has no waves. Click out a path with the wave tool."),
                    "ellipsize", PANGO_ELLIPSIZE_END, "height-request", ROWS_HEIGHT, NULL);
  gtk_widget_add_css_class (self->empty, "dim-label");
  gtk_widget_add_css_class (body, "status-line");
  gtk_box_append (GTK_BOX (self->rows), self->empty);
  gtk_box_append (GTK_BOX (body), header_new (self));
  gtk_box_append (GTK_BOX (body), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "min-content-height", ROWS_HEIGHT, NULL));
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (self), body);
}
