/* Maps for the navigation tests. */
#pragma once

#include "model/geometry.h"
#include "model/world/navigation/navigation.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

/* As for tw_test_add_drawn_area: the last row is row 10. */
#define TW_DRAW(world, ...)                                                                                            \
  tw_test_add_drawn_area (world, "Room", (TwPoint){ 0, 0 }, (const char *const[]){ __VA_ARGS__, NULL })

/* Floors, walls, ladders, stairs and hills, laid over each other at random. */
TwId tw_test_add_maze (TwTestWorld *world, int width, int height);

const TwFoundJunction *tw_test_junction (const TwNavigation *navigation, guint index);

/* The area's first junction of this kind in this tile, which must exist. */
TwFoundJunction tw_test_find_junction (TwProject *project, TwId area, TwJunctionKind kind, int x, int y);

TwId tw_test_add_actor_type (TwProject *project, const char *name, gboolean item);
