/* A document's latest profile, on PAL and NTSC, which the Lab page and the world's heat map both show. It is made off
 * the main thread: first the cycles, and then the waits, in VICE.
 *
 * Signals:
 *   changed ()             it has begun or ended, or has more results
 *   show (gboolean ntsc)   the world should show that heat map
 */
#pragma once

#include "editor/app/document.h"
#include "editor/lab/waits.h"
#include "exporters/profile/profile.h"

#define TW_TYPE_PROFILER (tw_profiler_get_type ())
G_DECLARE_FINAL_TYPE (TwProfiler, tw_profiler, TW, PROFILER, GObject)

typedef struct {
  TwId recording;
  TwTarget target;
  gboolean waits_ntsc;
  TwProfile *profiles[2]; /* PAL and NTSC; NULL until they are made */
  GArray *waits;          /* TwWait; NULL until they are timed */
  GError *error;          /* why either is missing */
} TwProfiled;

/* It belongs to the document. */
TwProfiler *tw_profiler_for (TwDocument *document);

/* Forgets the last profile. It must not be busy. */
void tw_profiler_start (TwProfiler *self, TwId recording, TwTarget target, gboolean waits_ntsc);
void tw_profiler_stop (TwProfiler *self);

gboolean tw_profiler_is_busy (TwProfiler *self);
const TwProfiled *tw_profiler_get (TwProfiler *self);

/* Whether the project has been edited since the profile was made. */
gboolean tw_profiler_is_outdated (TwProfiler *self);

/* Goes to a place in the world, and shows that standard's heat map. */
void tw_profiler_show (TwProfiler *self, gboolean ntsc, TwId area, TwPoint tile);
