/* This folder's overlays. Those with a legend need installing. */
#pragma once

#include "editor/world/feature.h"
#include "exporters/compile/report.h"

extern const TwOverlay tw_collision_overlay, tw_colour_overlay, tw_grid_overlay, tw_screens_overlay;

void tw_collision_overlay_install (const TwWorldParts *parts);
void tw_colour_overlay_install (const TwWorldParts *parts);

/* The last report on the area's tileset, or NULL. If it is out of date, the next one has the canvas drawn again. */
const TwTilesetReport *tw_colour_overlay_report (TwDocument *document, const TwArea *area);
