/* Keeps the names in scripts and modules meaning the same records. What changes the project needs an open edit. */
#pragma once

#include "model/project.h"

/* Whether the TwChanges, which `snapshot` has, can have changed what a name in a script means. */
gboolean tw_scripts_are_affected (TwSnapshot *snapshot, const GArray *changes);

/* After an edit's TwChanges. A script that the edit wrote may already use the new names, so only those that mean
 * nothing are rewritten there. */
void tw_scripts_follow_edit (TwProject *project, const GArray *changes);

/* Makes scripts as they would be had `step`, which is joined from the keys of a typed name, been one edit. A name
 * that meant nothing is then not carried off by a record that bore it for one key. */
void tw_scripts_follow_step (TwProject *project, const GArray *step);

/* Gives each script and module of `holder` the text that means in the project what its own means in `from`. */
void tw_scripts_carry (TwProject *project, TwSnapshot *holder, TwSnapshot *from);
