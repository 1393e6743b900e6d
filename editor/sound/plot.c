#include "editor/sound/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/draw.h"
#include "model/graphics/tile.h"

enum {
  LEFT = 78, /* room for the lanes' names */
  RIGHT = 12,
  TOP = 24,
  GAP = 8,
  LANE_HEIGHT = 20,
  LOUDNESS_HEIGHT = 40,
  BELOW_PITCH = 3 * GAP + TW_N_LANES * LANE_HEIGHT + LOUDNESS_HEIGHT,
  SPAN_STEP = 10,
  LEAST_SPAN = 30,
};

static const struct {
  const char *title;
  GdkRGBA colour;
} lanes[TW_N_LANES] = {
  { N_ ("Triangle"), { 0.45F, 0.85F, 0.55F, 1 } }, { N_ ("Sawtooth"), { 1, 0.68F, 0.3F, 1 } },
  { N_ ("Pulse"), { 0.42F, 0.7F, 1, 1 } },         { N_ ("Noise"), { 0.95F, 0.5F, 0.7F, 1 } },
  { N_ ("Gate"), { 0.8F, 0.8F, 0.86F, 1 } },
};

static const GdkRGBA paper = { 0.1F, 0.1F, 0.14F, 1 };
static const GdkRGBA ink = { 0.78F, 0.78F, 0.84F, 1 };

typedef struct {
  const TwPlot *plot;
  cairo_t *cr;
  PangoLayout *layout;
  const GArray *frames;
} Painter;

int
tw_plot_span (const TwSound *sound)
{
  const int wanted = tw_sound_length (sound) * 5 / 4 + SPAN_STEP;

  return CLAMP (wanted - wanted % SPAN_STEP, LEAST_SPAN, TW_MAX_SOUND_FRAMES);
}

static int
frame_x (const TwPlot *plot, int frame)
{
  return LEFT + (plot->width - LEFT - RIGHT) * frame / plot->span;
}

/* Of the note's lower edge. */
static int
note_y (const TwPlot *plot, int note)
{
  return TOP + (plot->height - TOP - BELOW_PITCH) * (TW_SOUND_NOTES - note) / TW_SOUND_NOTES;
}

static int
lane_y (const TwPlot *plot, int lane)
{
  return note_y (plot, 0) + GAP + lane * LANE_HEIGHT;
}

TwPlotPlace
tw_plot_find (const TwPlot *plot, double x, double y)
{
  const int frame = (int) floor ((x - LEFT) * plot->span / (plot->width - LEFT - RIGHT));
  const int note = (int) floor ((note_y (plot, 0) - y) * TW_SOUND_NOTES / (note_y (plot, 0) - TOP));
  const int lane = (int) floor ((y - lane_y (plot, 0)) / LANE_HEIGHT);

  return (TwPlotPlace){ CLAMP (frame, 0, plot->span - 1), CLAMP (lane, TW_LANE_PITCH, TW_N_LANES),
                        CLAMP (note, 0, TW_SOUND_NOTES - 1) };
}

static gboolean
is_in_lane (const TwSoundStep *step, int lane)
{
  return lane == TW_LANE_GATE ? !step->released : (step->waveform >> lane & 1) != 0;
}

static const GdkRGBA *
colour_of (const TwSoundStep *step)
{
  return step->waveform != 0 ? &lanes[g_bit_nth_msf (step->waveform, -1)].colour : &ink;
}

static void
fill (cairo_t *cr, TwRect rect, const GdkRGBA *colour, float alpha)
{
  tw_draw_fill (cr, rect, &(GdkRGBA){ colour->red, colour->green, colour->blue, alpha });
}

/* The text is centred on `y`, and `align` of it lies left of `x`. */
static void
write_text (const Painter *self, const char *text, int x, int y, double align)
{
  int width, height;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);
  cairo_move_to (self->cr, round (x - width * align), round (y - height / 2.0));
  gdk_cairo_set_source_rgba (self->cr, &ink);
  pango_cairo_show_layout (self->cr, self->layout);
}

static TwRect
column (const TwPlot *plot, int frame, int y, int height)
{
  const int x = frame_x (plot, frame);

  return (TwRect){ x, y, MAX (frame_x (plot, frame + 1) - x - 1, 1), height };
}

static void
draw_scales (const Painter *self)
{
  const TwPlot *plot = self->plot;
  const int every = plot->span > 3 * LEAST_SPAN ? 25 : 5;

  for (int note = 0; note < TW_SOUND_NOTES; note += TW_OCTAVE) {
    g_autofree char *name = tw_note_name (note);

    fill (self->cr, (TwRect){ LEFT, note_y (plot, note), plot->width - LEFT - RIGHT, 1 }, &ink, 0.16F);
    write_text (self, name, LEFT - GAP, note_y (plot, note) - GAP, 1);
  }
  for (int frame = 0; frame < plot->span; frame += every) {
    g_autofree char *time = g_strdup_printf (_ ("%.1f s"), (double) frame / TW_PAL_FRAME_RATE);

    fill (self->cr, (TwRect){ frame_x (plot, frame) - 1, TOP, 1, note_y (plot, 0) - TOP }, &ink, 0.1F);
    write_text (self, time, frame_x (plot, frame), TOP / 2, 0);
  }
}

static void
draw_pitch (const Painter *self)
{
  for (int frame = 0; frame < (int) self->frames->len; frame++) {
    const TwSoundStep *step = &g_array_index (self->frames, TwSoundStep, frame);
    const int y = note_y (self->plot, step->note + 1);

    fill (self->cr, column (self->plot, frame, y, note_y (self->plot, 0) - y), colour_of (step),
          step->released ? 0.1F : 0.24F);
    fill (self->cr, column (self->plot, frame, y - 1, 5), colour_of (step), step->waveform != 0 ? 1 : 0.3F);
  }
}

static void
draw_lane (const Painter *self, int lane)
{
  const int y = lane_y (self->plot, lane);

  write_text (self, _ (lanes[lane].title), LEFT - GAP, y + LANE_HEIGHT / 2, 1);
  for (int frame = 0; frame < self->plot->span; frame++) {
    const gboolean within = frame < (int) self->frames->len;
    const gboolean on = within && is_in_lane (&g_array_index (self->frames, TwSoundStep, frame), lane);

    fill (self->cr, column (self->plot, frame, y + 1, LANE_HEIGHT - 2), &lanes[lane].colour,
          on       ? 0.95F
          : within ? 0.14F
                   : 0.05F);
  }
}

static void
draw_loudness (const Painter *self, const TwSound *sound)
{
  const int bottom = self->plot->height - GAP;
  double levels[TW_MAX_SOUND_FRAMES];

  tw_sound_loudness (sound, levels, self->plot->span);
  write_text (self, _ ("Loudness"), LEFT - GAP, bottom - LOUDNESS_HEIGHT / 2, 1);
  cairo_new_path (self->cr);
  cairo_move_to (self->cr, LEFT, bottom);
  for (int frame = 0; frame < self->plot->span; frame++)
    cairo_line_to (self->cr, frame_x (self->plot, frame + 1), bottom - 1 - levels[frame] * (LOUDNESS_HEIGHT - 1));
  cairo_line_to (self->cr, self->plot->width - RIGHT, bottom);
  cairo_set_source_rgba (self->cr, ink.red, ink.green, ink.blue, 0.4);
  cairo_fill (self->cr);
}

void
tw_plot_draw (const TwPlot *plot, GtkWidget *widget, cairo_t *cr, const TwSound *sound, int cursor)
{
  g_autoptr (PangoLayout) layout = tw_tag_layout_new (widget);
  g_autoptr (GArray) frames = tw_sound_get_frames (sound);
  const Painter self = { plot, cr, layout, frames };

  tw_draw_fill (cr, (TwRect){ 0, 0, plot->width, plot->height }, &paper);
  if (cursor >= 0)
    fill (cr, column (plot, cursor, TOP, plot->height - TOP - GAP), &ink, 0.14F);
  draw_scales (&self);
  draw_pitch (&self);
  for (int lane = 0; lane < TW_N_LANES; lane++)
    draw_lane (&self, lane);
  draw_loudness (&self, sound);
}

void
tw_plot_thumbnail (const TwSound *sound, cairo_t *cr, int width, int height)
{
  g_autoptr (GArray) frames = tw_sound_get_frames (sound);

  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &paper);
  for (int x = 2; x < width - 2 && frames->len > 0; x++) {
    const TwSoundStep *step = &g_array_index (frames, TwSoundStep, (x - 2) * (int) frames->len / (width - 4));
    const int y = (height - 2) * (TW_SOUND_NOTES - step->note) / TW_SOUND_NOTES;

    fill (cr, (TwRect){ x, y, 1, height - y }, colour_of (step), 0.25F);
    fill (cr, (TwRect){ x, y, 1, 2 }, colour_of (step), 1);
  }
}

void
tw_plot_notes (cairo_t *cr, int width, int height)
{
  const int x = width / 2, y = height / 2;

  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &paper);
  fill (cr, (TwRect){ x - 3, y - 8, 11, 3 }, &ink, 1);
  for (int stem = x - 3; stem <= x + 6; stem += 9) {
    fill (cr, (TwRect){ stem, y - 8, 2, 14 }, &ink, 1);
    cairo_arc (cr, stem - 1, y + 6, 3, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

char *
tw_plot_describe (const TwSoundStep *step, int frame)
{
  g_autofree char *note = tw_note_name (step->note);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Frame %d: %s"), frame + 1, note);
  for (int lane = 0; lane < TW_N_LANES; lane++) {
    if (is_in_lane (step, lane))
      g_string_append_printf (text, " · %s", _ (lanes[lane].title));
  }
  return g_string_free (text, FALSE);
}
