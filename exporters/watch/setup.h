/* Puts a set-up into a build. It changes no file's size, so the game is laid out as it is without one. */
#pragma once

#include "exporters/compile/compile.h"

/* `file` is the game's, with its Game record in place. Warns of what the set-up names and the game lacks. */
void tw_link_setup (const TwCompiledGame *game, TwId id, GByteArray *file, GPtrArray *problems);
