/* How many parts the engine leaves out for want of room in a tick's list. It does not count them, so a copy of the
 * machine draws the actor again into an empty list. */
#pragma once

#include "model/cpu/cpu.h"

/* For a processor at `draw_actor_hidden`, if it fell through from the test for room. */
guint tw_count_refused_parts (const TwCpu *cpu);

/* For one at `draw_actor_full`. */
guint tw_count_cut_parts (const TwCpu *cpu);
