/* Drawing on a sound's picture, with the pointer or the keys. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/sound/desk.h"
#include "editor/sound/plot.h"

#define LEAST_HEIGHT 280
#define LABEL _ ("Draw Sound")
#define HINT _ ("Drag to draw. In the lanes, Shift mixes waveforms and the right button clears.")

typedef enum {
  PEN_SET,
  PEN_MIX,
  PEN_CLEAR
} Pen;

typedef struct {
  TwDesk *desk;
  GtkWidget *area;
  GtkLabel *reading;
  GtkGesture *drag;
  int span;   /* which holds still during a drag */
  int cursor; /* a frame, or -1 */
  gboolean drawing;
  Pen pen;
  TwPlotPlace last;
  double pointer_x;
} Graph;

static const TwSound *
sound_of (const Graph *self)
{
  return tw_desk_get (self->desk, TW_KIND_SOUND);
}

static TwPlot
plot_of (const Graph *self)
{
  return (TwPlot){ gtk_widget_get_width (self->area), gtk_widget_get_height (self->area), self->span };
}

static void
update (Graph *self)
{
  g_autoptr (GArray) frames = NULL;
  g_autofree char *reading = NULL;

  if (sound_of (self) == NULL)
    return;
  frames = tw_sound_get_frames (sound_of (self));
  if (!self->drawing)
    self->span = tw_plot_span (sound_of (self));
  self->cursor = MIN (self->cursor, self->span - 1);
  if (self->cursor >= 0 && self->cursor < (int) frames->len)
    reading = tw_plot_describe (&g_array_index (frames, TwSoundStep, self->cursor), self->cursor);
  gtk_label_set_text (self->reading, reading != NULL ? reading : "");
  gtk_widget_queue_draw (self->area);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Graph *self = data;

  if (sound_of (self) != NULL)
    tw_plot_draw (&(TwPlot){ width, height, self->span }, self->area, cr, sound_of (self), self->cursor);
}

/* Noise does not mix: on a SID, that silences it. */
static void
mark (TwSoundStep *step, int lane, Pen pen)
{
  const TwWaveform wave = 1U << lane;

  if (lane == TW_LANE_GATE)
    step->released = pen == PEN_CLEAR;
  else if (pen == PEN_CLEAR)
    step->waveform &= ~wave;
  else if (pen == PEN_MIX && wave != TW_WAVE_NOISE)
    step->waveform = (step->waveform & ~TW_WAVE_NOISE) | wave;
  else
    step->waveform = wave;
}

/* The sound's frames, made long enough to hold this one. */
static GArray *
frames_through (const Graph *self, int frame)
{
  GArray *frames = tw_sound_get_frames (sound_of (self));

  tw_sound_frames_resize (frames, MAX ((int) frames->len, frame + 1));
  return frames;
}

static void
draw_to (Graph *self, TwPlotPlace to)
{
  const TwPlotPlace from = self->last;
  const int distance = ABS (to.frame - from.frame);
  g_autoptr (GArray) frames = frames_through (self, MAX (from.frame, to.frame));

  for (int i = 0; i <= distance; i++) {
    TwSoundStep *step = &g_array_index (frames, TwSoundStep, to.frame + (from.frame > to.frame ? i : -i));

    if (from.lane == TW_LANE_PITCH)
      step->note = to.note + (from.note - to.note) * i / MAX (distance, 1);
    else
      mark (step, from.lane, self->pen);
  }
  self->last = (TwPlotPlace){ to.frame, from.lane, to.note };
  self->cursor = to.frame;
  tw_desk_put_frames (self->desk, LABEL, frames);
}

/* The gate has only two states, so drawing on it turns it over. */
static Pen
choose_pen (const Graph *self, TwPlotPlace at, GdkModifierType keys)
{
  g_autoptr (GArray) frames = frames_through (self, at.frame);

  if (at.lane == TW_LANE_GATE && !g_array_index (frames, TwSoundStep, at.frame).released)
    return PEN_CLEAR;
  return keys & GDK_SHIFT_MASK ? PEN_MIX : PEN_SET;
}

static void
on_drag_begin (Graph *self, double x, double y)
{
  const TwPlot plot = plot_of (self);
  const TwPlotPlace at = tw_plot_find (&plot, x, y);
  const gboolean clears = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (self->drag)) != GDK_BUTTON_PRIMARY;

  gtk_widget_grab_focus (self->area);
  if (at.lane == TW_N_LANES || (clears && at.lane == TW_LANE_PITCH))
    return;
  self->pen =
      clears ? PEN_CLEAR
             : choose_pen (self, at, gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (self->drag)));
  self->last = at;
  tw_document_begin_gesture (self->desk->document, LABEL);
  self->drawing = TRUE;
  draw_to (self, at);
}

static void
on_drag_update (Graph *self, double dx, double dy)
{
  const TwPlot plot = plot_of (self);
  double x, y;

  if (self->drawing && gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y))
    draw_to (self, tw_plot_find (&plot, x + dx, y + dy));
}

static void
finish (Graph *self, gboolean keep)
{
  if (!self->drawing)
    return;
  self->drawing = FALSE;
  tw_document_end_gesture (self->desk->document, keep);
  update (self);
}

static void
on_drag_end (Graph *self, double dx, double dy)
{
  on_drag_update (self, dx, dy);
  finish (self, TRUE);
}

static void
on_cancel (GtkWidget *area)
{
  finish (g_object_get_data (G_OBJECT (area), "part"), FALSE);
}

/* GTK repeats the last motion after a layout, which must not take the cursor from the keys. */
static void
on_motion (Graph *self, double x, double y)
{
  const TwPlot plot = plot_of (self);

  if (ABS (x - self->pointer_x) < 1)
    return;
  self->pointer_x = x;
  self->cursor = tw_plot_find (&plot, x, y).frame;
  update (self);
}

static void
edit_at_cursor (Graph *self, int lane, int semitones, GdkModifierType keys)
{
  g_autoptr (GArray) frames = frames_through (self, self->cursor);
  TwSoundStep *step = &g_array_index (frames, TwSoundStep, self->cursor);

  if (lane == TW_LANE_PITCH)
    step->note = CLAMP (step->note + semitones, 0, TW_SOUND_NOTES - 1);
  else
    mark (step, lane,
          step->waveform >> lane & 1 ? PEN_CLEAR : choose_pen (self, (TwPlotPlace){ self->cursor, lane, 0 }, keys));
  tw_desk_put_frames (self->desk, LABEL, frames);
}

static gboolean
on_key (Graph *self, guint key, guint code, GdkModifierType keys)
{
  static const char initials[] = "tspng";
  const char *initial = key < G_MAXINT8 && key != 0 ? strchr (initials, g_ascii_tolower ((char) key)) : NULL;
  const int semitones = keys & GDK_SHIFT_MASK ? TW_OCTAVE : 1;

  if (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (self->drawing) {
    if (key == GDK_KEY_Escape)
      finish (self, FALSE);
    return TRUE;
  }
  self->cursor = MAX (self->cursor, 0);
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    self->cursor = MAX (self->cursor + (key == GDK_KEY_Left ? -1 : 1), 0);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    edit_at_cursor (self, TW_LANE_PITCH, key == GDK_KEY_Up ? semitones : -semitones, keys);
  else if (initial != NULL)
    edit_at_cursor (self, (int) (initial - initials), 0, keys);
  else
    return FALSE;
  update (self);
  return TRUE;
}

static void
add_controllers (Graph *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (self->drag));
  gtk_widget_add_controller (self->area, motion);
  gtk_widget_add_controller (self->area, keys);
  g_signal_connect_object (self->desk->document, "cancel-gesture", G_CALLBACK (on_cancel), self->area,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
caption_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ "caption", NULL }, NULL);
}

GtkWidget *
tw_desk_graph_new (TwDesk *desk)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", LEAST_HEIGHT, "vexpand", TRUE, "focusable",
                                  TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *reading = caption_new (NULL);
  Graph *self = g_memdup2 (&(Graph){ desk, area, GTK_LABEL (reading), .span = 1, .cursor = -1 }, sizeof *self);

  gtk_widget_add_css_class (area, "sound-graph");
  gtk_widget_set_name (area, "sound-graph");
  gtk_widget_set_cursor_from_name (area, "crosshair");
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Pitch and Waveforms"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Left and Right choose a frame, Up and Down its note, and T, S, P, N and G its lanes."), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, NULL);
  gtk_widget_set_hexpand (reading, TRUE);
  add_controllers (self);
  tw_shortcut_claim (area, "Return", "listen.play");
  tw_desk_follow (desk, area, self, G_CALLBACK (update));
  return tw_column_new ("sound-plot", area, tw_row_new (NULL, reading, caption_new (HINT), NULL), NULL);
}
