/* The painting commands, as the actions "paint.NAME" with their keys and their part of the Edit menu. */
#pragma once

#include "editor/world/feature.h"

void tw_paint_commands_install (const TwWorldParts *parts);
