/* What feature.c puts together. */
#pragma once

#include "editor/app/command.h"
#include "editor/world/feature.h"
#include "editor/world/navigation/state.h"

extern const TwTool tw_junction_tool, tw_route_tool, tw_spawn_tool, tw_wave_tool;
extern const TwOverlay tw_junctions_overlay, tw_route_overlay, tw_spawn_points_overlay, tw_waves_overlay;

/* Each adds its tool's options. */
void tw_junction_tool_install (const TwWorldParts *parts);
void tw_route_tool_install (const TwWorldParts *parts);
void tw_wave_tool_install (const TwWorldParts *parts);

/* Also gives the page the commands "timeline.toggle" and "timeline.play". */
void tw_timeline_install (const TwWorldParts *parts);

GtkWidget *tw_junction_inspector_new (TwDocument *document);
GtkWidget *tw_spawn_point_inspector_new (TwDocument *document);
GtkWidget *tw_wave_inspector_new (TwDocument *document);

/* The tiles of a spawn point's jitter, and its mark. */
void tw_spawn_point_draw (const TwScene *scene, const TwArea *area, const TwSpawnPoint *point, double opacity);
