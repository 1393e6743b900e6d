/* What the meter writes to the file that TW_METER_LOG names: one of these for each frame that the window paints. */
#pragma once

#include <glib.h>

#define TW_METER_LOG "TW_METER_LOG"

typedef enum {
  TW_FRAME_POINTER = 1 << 0, /* it answers the mouse */
  TW_FRAME_KEY = 1 << 1,
  TW_FRAME_CANVAS = 1 << 2, /* a pixel view was drawn */
} TwFrameCause;

/* Times are microseconds of the main thread. */
typedef struct {
  TwFrameCause causes;
  gint64 wall, cpu;         /* all its work since the frame before, without the waits for events */
  gint64 age, lifetime_cpu; /* since the process began */
  gint64 rasterising;       /* the part of the CPU time that is not our own work */
} TwMeteredFrame;
