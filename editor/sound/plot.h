/* The picture of a sound: its pitch over time, and below that a lane for each waveform, the gate, and its loudness. */
#pragma once

#include <gtk/gtk.h>

#include "model/sound/effect.h"

/* A waveform's lane is the number of its bit. */
enum {
  TW_LANE_PITCH = -1,
  TW_LANE_GATE = 4,
  TW_N_LANES,
};

typedef struct {
  int width, height;
  int span; /* the frames that it has room for */
} TwPlot;

typedef struct {
  int frame, lane, note;
} TwPlotPlace;

/* A span with room to draw beyond the sound's end. */
int tw_plot_span (const TwSound *sound);

/* The nearest place to a point. */
TwPlotPlace tw_plot_find (const TwPlot *plot, double x, double y);

/* `cursor` is a frame to mark, or negative. */
void tw_plot_draw (const TwPlot *plot, GtkWidget *widget, cairo_t *cr, const TwSound *sound, int cursor);

void tw_plot_thumbnail (const TwSound *sound, cairo_t *cr, int width, int height);

/* The picture that stands for any song. */
void tw_plot_notes (cairo_t *cr, int width, int height);

/* "Frame 3: C#4 · Pulse · Gate" */
char *tw_plot_describe (const TwSoundStep *step, int frame);
