#include "editor/world/navigation/time-scale.h"

#include <math.h>

#include "editor/world/navigation/marks.h"
#include "model/world/navigation/wave.h"

#define MARGIN 8
#define LEAST_STEP_WIDTH 48

static double
pixels_a_frame (const TwNavigationState *state, GtkWidget *track)
{
  return MAX (gtk_widget_get_width (track) - 2 * MARGIN, 1) / (double) MAX (state->span, 1);
}

double
tw_timeline_place (const TwNavigationState *state, GtkWidget *track, gint64 time)
{
  return MARGIN + (double) time * pixels_a_frame (state, track);
}

gint64
tw_timeline_locate (const TwNavigationState *state, GtkWidget *track, double x)
{
  return llround ((x - MARGIN) / pixels_a_frame (state, track));
}

gint64
tw_timeline_step (const TwNavigationState *state, GtkWidget *track)
{
  static const int multiples[] = { 1, 2, 5 };

  for (gint64 power = TW_FRAMES_PER_SECOND;; power *= 10) {
    for (gsize i = 0; i < G_N_ELEMENTS (multiples); i++) {
      if ((double) (power * multiples[i]) * pixels_a_frame (state, track) >= LEAST_STEP_WIDTH)
        return power * multiples[i];
    }
  }
}

void
tw_timeline_draw_grid (const TwNavigationState *state, GtkWidget *track, cairo_t *cr, int top)
{
  gint64 step = tw_timeline_step (state, track);
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (track), &colour);
  colour.alpha *= 0.18F;
  for (gint64 time = 0; time <= state->span; time += step)
    tw_draw_fill (cr, (TwRect){ (int) tw_timeline_place (state, track, time), top, 1, gtk_widget_get_height (track) },
                  &colour);
}

void
tw_timeline_draw_playhead (const TwNavigationState *state, GtkWidget *track, cairo_t *cr)
{
  int x = (int) tw_timeline_place (state, track, state->playhead);

  tw_draw_fill (cr, (TwRect){ x, 0, 2, gtk_widget_get_height (track) }, &tw_mark_red);
}
