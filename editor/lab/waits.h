/* Times a replay's waits for areas, loads and saves in VICE, where the medium is real. */
#pragma once

#include "editor/lab/replay.h"

typedef struct {
  TwMoment from;   /* where the picture stopped */
  TwId to;         /* the area that it went on in */
  guint frames;    /* for which it stood still or was black */
  guint files;     /* that were loaded meanwhile */
  gboolean kernal; /* they came through the Kernal, as the fastloader could not use the drive */
} TwWait;

/* As tw_replay, with hooks of its own in place of the options'. Appends a TwWait to `waits` for each after the start.
 */
TwOutcome *tw_replay_timing_waits (TwBuild *build, const GByteArray *joystick, const TwReplayOptions *options,
                                   GArray *waits, GCancellable *cancellable, GError **error);

double tw_wait_seconds (const TwWait *wait, gboolean ntsc);

/* "From "Hall" to "Cellar": 1.24 s, 3 files" */
char *tw_wait_describe (const TwWait *wait, TwSnapshot *snapshot, gboolean ntsc);
