/* VICE's memory, for exporters/watch/state.h. */
#pragma once

#include "editor/run/monitor.h"
#include "exporters/watch/state.h"

TwGameMemory tw_game_memory_of_monitor (TwMonitor *monitor);
