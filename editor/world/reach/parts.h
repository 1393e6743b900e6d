/* What the player can reach, on the canvas. */
#pragma once

#include "editor/world/feature.h"

extern const TwTool tw_way_tool;

void tw_way_tool_install (const TwWorldParts *parts);

/* Turns the shading on. */
void tw_reach_overlay_show (TwDocument *document);
