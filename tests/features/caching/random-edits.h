/* Edits at random, of all that a build reads. They may leave the game with errors. */
#pragma once

#include "model/project.h"

guint tw_random_edit_count (void);
const char *tw_random_edit_name (guint edit);

/* Makes one undo step of that sort, or undoes one. Does nothing if the project has nothing to edit so. */
void tw_random_edit (TwProject *project, guint edit, GRand *rand);
