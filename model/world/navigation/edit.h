/* A designer's choices of junctions. Each is one undo step. */
#pragma once

#include "model/world/navigation/navigation.h"

/* Disables or enables the junction whose mark is in this tile, or removes it if it was added. */
gboolean tw_junction_toggle (TwProject *project, TwId area, TwPoint mark, GError **error);

/* Whether a junction from tw_navigation_try could work, and is not there already. */
gboolean tw_junction_check (const TwNavigation *navigation, const TwFoundJunction *junction, GError **error);

/* Adds a junction to the platform at or below `at`, unless tw_junction_check refuses it. */
gboolean tw_junction_add (TwProject *project, TwId area, TwJunctionKind kind, TwPoint at, gboolean leftward,
                          GError **error);

/* Deletes all of the area's choices, which leaves the junctions that the map gives. */
gboolean tw_junctions_reset (TwProject *project, TwId area, GError **error);
