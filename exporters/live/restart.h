/* Starts another build of a running game where the player is, with what they have done and hold. The machine is as in
 * patch.h. From the first step on it must load the files of the new build.
 *
 *   restart = tw_restart_begin (from, to, cpu, &error);     at `play`; run to `begin_game`
 *   tw_restart_carry_over (restart, cpu);                   run to `play`
 *   tw_restart_end (restart, cpu);
 */
#pragma once

#include "exporters/build.h"
#include "model/cpu/cpu.h"

typedef struct TwRestart TwRestart;

/* Changes nothing on failure. It borrows `to`. */
TwRestart *tw_restart_begin (const TwBuild *from, const TwBuild *to, TwCpu *cpu, GError **error);
void tw_restart_carry_over (TwRestart *restart, TwCpu *cpu);
void tw_restart_end (TwRestart *restart, TwCpu *cpu);
void tw_restart_free (TwRestart *restart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRestart, tw_restart_free)
