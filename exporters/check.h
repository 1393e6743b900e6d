/* tw_check, for those who go on to search the game. */
#pragma once

#include "exporters/compile/compile.h"

/* Adds the problems of tw_check. Returns the game, or NULL if it does not compile. */
TwCompiledGame *tw_check_game (TwSnapshot *snapshot, GPtrArray *problems);
