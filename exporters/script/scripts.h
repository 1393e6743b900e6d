/* The project's scripts in a build. One is compiled if something in the game runs it. */
#pragma once

#include "exporters/compile/compile.h"

/* Checks every script, and casts those of the game, its areas and their objects. */
void tw_begin_scripts (TwCompiledGame *game, GPtrArray *problems);

/* The unit of the script that `holder` names, for whoever runs it to need; or NULL if there is none. */
TwUnit *tw_cast_script (TwCompiledGame *game, TwId id, gconstpointer holder, GPtrArray *problems);

/* Compiles the scripts that have been cast since the last call, which may cast types. Returns whether there were any.
 */
gboolean tw_write_scripts (TwCompiledGame *game, GPtrArray *problems);

/* Warns of what is wrong in the scripts that nothing runs. */
void tw_check_other_scripts (TwCompiledGame *game, GPtrArray *problems);
void tw_scripts_free (TwScripts *scripts);

/* The rest is for later steps. The first gives NULL for a script that was not cast. */
const TwUnit *tw_find_script (const TwCompiledGame *game, TwId id);
GBytes *tw_scripts_get_pairs (const TwCompiledGame *game);
gboolean tw_scripts_switch (const TwCompiledGame *game, const TwObject *object);

/* Appends the TwCompiledAreas that the area's scripts move the player to. */
void tw_scripts_list_moves (const TwCompiledGame *game, const TwCompiledArea *area, GPtrArray *areas);
