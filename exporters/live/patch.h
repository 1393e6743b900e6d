/* Turns a running game into another build of its project, in place: the player, the actors and the scripts go on.
 *
 * The machine is a TwCpu that stands at the label `play`, with its I/O at $d000: our own core, or a copy of VICE's. */
#pragma once

#include "exporters/build.h"
#include "model/cpu/cpu.h"

/* Whether two builds have the same files. */
gboolean tw_builds_are_alike (const TwBuild *a, const TwBuild *b);

/* `cpu` plays `from`. Afterwards it must load the files of `to`. It may have a routine to run before it is at `play`
 * again.
 *
 * Returns NULL if that is done. Otherwise it changes nothing, and returns what is in the way, as a static, translated
 * clause such as "the area has another size". restart.h takes any edit. */
const char *tw_patch_game (const TwBuild *from, const TwBuild *to, TwCpu *cpu);
