/* Gives each cycle of a running game to an owner, and cuts the time into a profile's ticks. A cycle belongs to the
 * innermost of the engine's marked routines that is running, but those that the VIC takes are its own. */
#pragma once

#include "exporters/profile/c64.h"
#include "exporters/profile/profile.h"

typedef struct TwTally TwTally;

/* It borrows all three, and fills in the profile's owners. */
TwTally *tw_tally_new (TwProfile *profile, const TwBuild *build, TwC64 *c64);

/* Fills in the profile's crossings. */
void tw_tally_free (TwTally *self);

/* As tw_c64_step, in this turn of the recording. */
TwCpuStatus tw_tally_step (TwTally *self, guint turn);

/* Call when a subroutine has been made to return. */
void tw_tally_unwind (TwTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTally, tw_tally_free)
