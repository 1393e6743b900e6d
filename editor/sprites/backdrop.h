/* A piece of an area, to see a sprite against. Places are pixels of the area. */
#pragma once

#include "editor/canvas/draw.h"
#include "editor/canvas/viewport.h"
#include "model/snapshot.h"

/* Standing on the middle of this tile. */
TwPoint tw_backdrop_place_on (TwPoint tile);

/* Somewhere to stand: the ground under the game's start if that is here, or else near the middle. */
TwPoint tw_backdrop_find_place (TwSnapshot *snapshot, const TwArea *area);

/* Fills `content` of a view with the area, so that `place` is at the content's pixel `at`. */
void tw_backdrop_draw (cairo_t *cr, const TwViewport *viewport, TwRect content, TwSnapshot *snapshot,
                       const TwArea *area, TwPoint place, TwPoint at);
