/* A list of breakpoints in scripts. Each is a line of one version of its script, so it can be found in any other. */
#pragma once

#include "exporters/script/points.h"

typedef struct {
  const TwSource *source;
  int line;
  gboolean lost; /* its line or its script has been deleted since; undoing that brings it back */
} TwBreakpoint;

/* Arrays of TwBreakpoint. The copy lacks those that are lost. */
GArray *tw_breakpoints_new (void);
GArray *tw_breakpoints_copy (const GArray *breakpoints);

/* `source` is the script as it was last followed. */
void tw_breakpoints_toggle (GArray *breakpoints, const TwSource *source, int line);

/* Moves each to its line in the snapshot's version of its script. Returns whether any script was another. */
gboolean tw_breakpoints_follow (GArray *breakpoints, TwSnapshot *snapshot);

/* For each breakpoint, the TwScriptPoint at which it stops in the game, or NULL. */
GPtrArray *tw_breakpoints_resolve (const GArray *breakpoints, const TwCompiledGame *game);
