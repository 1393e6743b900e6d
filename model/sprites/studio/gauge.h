/* How many hardware sprites a frame takes on each raster line, and how many the player and shots may add. */
#pragma once

#include "c64runtime/include/layout.h"
#include "model/snapshot.h"

typedef struct {
  GArray *tops; /* int: the y of each of the frame's parts */
  guint peak;   /* the most that they take on one line */

  /* These can be at any height, so each line has to leave room for their worst. Neither counts the frame itself. */
  guint player, shots;
} TwGauge;

TwGauge tw_gauge_read (TwSnapshot *snapshot, const TwFrame *frame);
void tw_gauge_clear (TwGauge *gauge);

/* The frame's own hardware sprites on a line of its canvas, as tw_multiplex_load counts them. */
guint tw_gauge_load (const TwGauge *gauge, int line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwGauge, tw_gauge_clear)
