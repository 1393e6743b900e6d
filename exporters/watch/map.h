/* How one build has numbered a project's areas, types, flags and items. It never changes, so any thread may read it. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/watch/state.h"

TwStateMap *tw_state_map_new (const TwCompiledGame *game);
