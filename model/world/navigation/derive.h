/* The steps of tw_navigation_new, in order. */
#pragma once

#include "model/world/navigation/ground.h"

/* platforms.c: fills `platforms`, `rows` and `owners`. */
void tw_derive_platforms (TwNavigation *navigation);

/* junctions.c: appends the junctions that the map gives. */
void tw_derive_junctions (TwNavigation *navigation);

/* amendments.c: disables and adds junctions as `records` say. */
void tw_amend_junctions (TwNavigation *navigation);
