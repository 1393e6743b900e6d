/* The world page's left column: search, the tree of levels and areas, and the minimap. */
#pragma once

#include "editor/world/feature.h"

#define TW_TYPE_NAVIGATOR (tw_navigator_get_type ())
G_DECLARE_FINAL_TYPE (TwNavigator, tw_navigator, TW, NAVIGATOR, GtkBox)

void tw_navigator_install (const TwWorldParts *parts);
