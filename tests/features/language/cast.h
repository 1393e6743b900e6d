/* A project with one of everything that scripts can name. */
#pragma once

#include "model/project.h"
#include "model/script/tree.h"

/* The areas "Cave" and "Tower"; the items "Brass key" and "Bread"; the actor type "Guard"; the flags "Door open" and
 * "Alarm"; the script "Ending"; and in the cave, the actor "Keeper", the object "Tower door", two objects called
 * "Lever" and the spawn point "Barracks". Their ids are always the same. */
TwProject *tw_test_cast_new (void);

/* "LINE:COLUMN+LENGTH message" for each diagnostic, one a line. */
char *tw_test_list_diagnostics (const TwScript *script);
