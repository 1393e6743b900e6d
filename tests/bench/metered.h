/* The real window with meter.c loaded into it. */
#pragma once

#include "tests/bench/meter.h"
#include "tests/gui/driver.h"

typedef struct {
  TwGui *gui;
  char *log;
  gsize frames_read;
} TwMetered;

/* Returns once the world shows. */
TwMetered *tw_metered_start (const char *project);
void tw_metered_quit (TwMetered *window);

/* The TwMeteredFrames since the last call. */
GArray *tw_metered_take_frames (TwMetered *window);
void tw_metered_skip_frames (TwMetered *window);

/* As the first call: all that came before the first picture of the world, as one frame. */
TwMeteredFrame tw_metered_take_opening (TwMetered *window);

/* The most that has been resident so far. */
double tw_metered_peak_megabytes (TwMetered *window);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMetered, tw_metered_quit)
