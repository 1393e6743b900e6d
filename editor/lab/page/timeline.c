/* The chosen recording from left to right: a lane for each of the joystick's switches, and once it has been played, the
 * areas and the lost frames. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/lab/page/lab.h"
#include "model/playtest/joystick.h"

enum {
  LANE = 17,
  MARGIN = 8,
  NAMES = 52,
  SWITCHES = 7,
  AREA_LANE = SWITCHES,
  LOST_LANE,
  LANES,
};

typedef struct {
  TwLab *lab;
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA ink;
  double scale; /* pixels a turn */
} Plot;

static void
write_text (const Plot *plot, const char *text, double x, int lane, double width)
{
  pango_layout_set_text (plot->layout, text, -1);
  pango_layout_set_width (plot->layout, (int) width * PANGO_SCALE);
  gdk_cairo_set_source_rgba (plot->cr, &plot->ink);
  cairo_move_to (plot->cr, x, MARGIN + lane * LANE);
  pango_cairo_show_layout (plot->cr, plot->layout);
}

static double
x_of (const Plot *plot, guint turn)
{
  return floor (MARGIN + NAMES + turn * plot->scale);
}

static void
add_bar (const Plot *plot, int lane, guint first, guint end)
{
  cairo_rectangle (plot->cr, x_of (plot, first), MARGIN + lane * LANE + 1,
                   MAX (x_of (plot, end) - x_of (plot, first), 1), LANE - 3);
}

static void
draw_lanes (const Plot *plot, guint turns)
{
  static const char *const names[LANES] = { N_ ("Up"),     N_ ("Down"), N_ ("Left"), N_ ("Right"), N_ ("Fire"),
                                            N_ ("Fire 2"), N_ ("Menu"), N_ ("Area"), N_ ("Lost") };

  for (int lane = 0; lane < LANES; lane++) {
    write_text (plot, _ (names[lane]), MARGIN, lane, NAMES);
    cairo_set_source_rgba (plot->cr, 0.5, 0.5, 0.5, 0.1);
    add_bar (plot, lane, 0, turns);
    cairo_fill (plot->cr);
  }
}

static void
draw_joystick (const Plot *plot, const GByteArray *held)
{
  cairo_set_source_rgb (plot->cr, 0.21, 0.52, 0.89);
  for (int lane = 0; lane < SWITCHES; lane++) {
    for (guint first = 0, end; first < held->len; first = end + 1) {
      for (end = first; end < held->len && (held->data[end] >> lane & 1) != 0;)
        end++;
      if (end > first)
        add_bar (plot, lane, first, end);
    }
  }
  cairo_fill (plot->cr);
}

static void
draw_outcome (const Plot *plot, const TwOutcome *outcome)
{
  for (guint i = 0; i < outcome->entered->len; i++) {
    const TwMoment *entry = &g_array_index (outcome->entered, TwMoment, i);
    const guint end = i + 1 < outcome->entered->len ? entry[1].turn : outcome->turns;
    const TwRecord *area = tw_snapshot_get (tw_document_peek (plot->lab->document), TW_KIND_AREA, entry->area);
    const double room = x_of (plot, end) - x_of (plot, entry->turn) - 4;

    cairo_set_source_rgba (plot->cr, 0.5, 0.5, 0.5, i % 2 == 0 ? 0.2 : 0.4);
    add_bar (plot, AREA_LANE, entry->turn, end);
    cairo_fill (plot->cr);
    if (area != NULL && room > 2 * LANE)
      write_text (plot, area->name, x_of (plot, entry->turn) + 2, AREA_LANE, room);
  }
  cairo_set_source_rgb (plot->cr, 0.88, 0.11, 0.14);
  for (guint i = 0; i < outcome->lost->len; i++) {
    const guint turn = g_array_index (outcome->lost, TwMoment, i).turn;

    add_bar (plot, LOST_LANE, turn, turn + 1);
  }
  cairo_fill (plot->cr);
}

static void
draw_time (const Plot *plot, guint turns)
{
  const TwDeckStatus status = tw_deck_get_status (plot->lab->deck);
  g_autofree char *time = tw_lab_read_frames (plot->lab, turns);
  g_autofree char *length = g_strdup_printf (ngettext ("%u frame, %s", "%u frames, %s", turns), turns, time);

  pango_layout_set_alignment (plot->layout, PANGO_ALIGN_RIGHT);
  write_text (plot, length, 0, LANES, x_of (plot, MAX (turns, 1)));
  if (status.recording == plot->lab->chosen && status.task != TW_DECK_RECORDING) {
    cairo_rectangle (plot->cr, x_of (plot, status.turn), MARGIN, 2, LANES * LANE);
    cairo_fill (plot->cr);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TwLab *lab = data;
  const TwRecording *recording = tw_lab_get_recording (lab);
  const TwPlayed *played = tw_deck_get_result (lab->deck, lab->chosen, lab->ntsc);
  g_autoptr (GError) error = NULL;
  g_autoptr (GByteArray) held = tw_joystick_read (recording != NULL ? recording->joystick : "", &error);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  Plot plot = { .lab = lab, .cr = cr, .layout = layout };

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &plot.ink);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  if (held == NULL) {
    write_text (&plot, error->message, MARGIN, 0, width - 2 * MARGIN);
    return;
  }
  plot.scale = (double) (width - NAMES - 2 * MARGIN) / MAX (held->len, 1);
  draw_lanes (&plot, MAX (held->len, 1));
  draw_joystick (&plot, held);
  if (played != NULL && played->outcome != NULL)
    draw_outcome (&plot, played->outcome);
  draw_time (&plot, held->len);
}

GtkWidget *
tw_lab_timeline_new (TwLab *lab)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 2 * MARGIN + (LANES + 1) * LANE, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_IMG, "css-classes", (const char *[]){ "card", "caption", NULL }, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Timeline"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, lab, NULL);
  g_signal_connect_object (lab, "changed", G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}
