/* Reads a running game's state with as few stops of VICE as it can, since the game loses the time of each. */
#pragma once

#include "editor/run/live-link.h"
#include "exporters/watch/state.h"

/* Milliseconds to leave from one answer to the next question. */
#define TW_WATCH_INTERVAL 80

/* It waits through menus and loads, and reads a held game at once. `done` is called with the link. */
void tw_watch_read (TwLiveLink *link, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);
TwGameState *tw_watch_read_finish (GAsyncResult *result, GError **error);
