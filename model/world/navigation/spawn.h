/* Spawn points. */
#pragma once

#include "model/project.h"

/* Places a spawn point on the platform at or below `at`, or at `at` if there is none. It has the settings of the spawn
 * point `like`; with none, its enemy is the project's newest. One undo step. Returns TW_ID_NONE on failure. */
TwId tw_spawn_point_add (TwProject *project, TwId area, TwPoint at, TwId like, GError **error);

/* Makes a story flag, and has it switch the spawn point. One undo step. */
gboolean tw_spawn_point_new_flag (TwProject *project, TwId spawn_point, const char *name, GError **error);

/* The tiles in which its enemies may stand. */
TwRect tw_spawn_point_range (const TwSpawnPoint *spawn_point);

/* Whether the tile is the spawn point's own, or one that its enemy fills. */
gboolean tw_spawn_point_covers (const TwSpawnPoint *spawn_point, TwPoint tile);

/* How often one of a list of TwChoices is picked, from 0 to 1. */
double tw_choice_chance (const GArray *choices, guint index);

/* The project's last actor type that can be fought, or TW_ID_NONE. */
TwId tw_newest_enemy_type (TwSnapshot *snapshot);

/* "Wave 3": the first such name that none of the area's records of this kind has. */
char *tw_numbered_name (TwSnapshot *snapshot, TwKind kind, TwId area, const char *stem);
