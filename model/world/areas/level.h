/* Levels, and the names of levels and areas. Each edit is one undo step. */
#pragma once

#include "model/project.h"

/* With no `name`, one that is free. Returns its id, or none. */
TwId tw_level_create (TwProject *project, const char *name, GError **error);

/* Deletes its areas too, as tw_area_delete does. */
gboolean tw_level_delete (TwProject *project, TwId level, GError **error);

/* Its TwAreas, which are borrowed from the snapshot. */
GPtrArray *tw_level_areas (TwSnapshot *snapshot, TwId level);

/* Whether the level or area `id`, or a new one if that is none, may have this name. */
gboolean tw_world_check_name (TwSnapshot *snapshot, TwKind kind, TwId id, const char *name, GError **error);

/* Renames a level or an area. */
gboolean tw_world_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error);
