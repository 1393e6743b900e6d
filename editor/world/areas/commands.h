/* The commands "area.*", which work on the current area and its level. */
#pragma once

#include "editor/world/feature.h"

void tw_area_commands_install (const TwWorldParts *parts);
