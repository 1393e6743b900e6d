/* This folder's overlays. Those with a legend need installing. */
#pragma once

#include "editor/world/feature.h"

extern const TwOverlay tw_collision_overlay, tw_colour_overlay, tw_grid_overlay, tw_screens_overlay;

void tw_collision_overlay_install (const TwWorldParts *parts);
void tw_colour_overlay_install (const TwWorldParts *parts);
