/* Recordings that the search writes. */
#pragma once

#include "exporters/reach/graph.h"
#include "model/playtest/recording.h"

/* Plays a new game until the player's feet are in a tile, fetching the keys and working the switches on the way.
 * Returns a recording of that which expects to arrive, for tw_project_put. `name` gains a number if it is taken, and
 * may be NULL. */
TwRecording *tw_way_record (TwSnapshot *snapshot, TwMoves *moves, const TwArea *area, TwPoint tile, const char *name,
                            GCancellable *cancellable, GError **error);
