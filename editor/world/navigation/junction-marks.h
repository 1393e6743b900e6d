/* Junctions and the ways between them, on the canvas. */
#pragma once

#include "editor/world/navigation/marks.h"
#include "model/world/navigation/navigation.h"

void tw_junction_draw (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                       const TwFoundJunction *junction);

/* Goes on with the present path from the junction's platform to where it leads, `lift` pixels of the area above the
 * feet. Returns the point from whose direction it arrives. */
TwPoint tw_junction_trace (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                           const TwFoundJunction *junction, int lift);

/* The arrow from a junction to where it leads. */
void tw_junction_draw_way (const TwScene *scene, const TwArea *area, const TwNavigation *navigation,
                           const TwFoundJunction *junction);

/* The point `lift` pixels of the area above the feet in a tile. */
TwPoint tw_mark_above_feet (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile,
                            int lift);

/* Goes on with the present path to that point, and returns it. */
TwPoint tw_mark_line_to_feet (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile,
                              int lift);
