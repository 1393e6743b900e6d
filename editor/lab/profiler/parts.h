/* What the profiler shows in the window. */
#pragma once

#include "editor/lab/profiler/profiler.h"
#include "editor/world/feature.h"

extern const TwOverlay tw_heat_overlay, tw_redraw_overlay;

void tw_heat_overlay_install (const TwWorldParts *parts);
void tw_redraw_overlay_install (const TwWorldParts *parts);

/* One standard's ticks from left to right, stacked by owner. A click goes to that place. */
GtkWidget *tw_profile_chart_new (TwProfiler *profiler, gboolean ntsc);

/* All actor types have one. */
const GdkRGBA *tw_owner_colour (guint owner);

/* The figures of the profile that it has now. */
GtkWidget *tw_profile_tables_new (TwProfiler *profiler);
