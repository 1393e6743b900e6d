/* Which units share a file. */
#pragma once

#include "exporters/compile/compile.h"

/* At most `limit` lists of the TwUnits that areas need. The player's is the first. */
GPtrArray *tw_group_units (const TwCompiledGame *game, guint limit);
