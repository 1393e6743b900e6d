/* The window's knowledge of the game that runs. It asks VICE only while a widget that shows it is on screen.
 *
 * Signals:
 *   changed ()    there is a new state, or the link's own has changed
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"
#include "editor/run/live-link.h"
#include "exporters/watch/state.h"

#define TW_TYPE_WATCHER (tw_watcher_get_type ())
G_DECLARE_FINAL_TYPE (TwWatcher, tw_watcher, TW, WATCHER, GObject)

/* The document's one watcher. */
TwWatcher *tw_watcher_get (TwDocument *document);

/* Keeps the state fresh while the widget is mapped, and calls `changed` with it. */
void tw_watcher_show_in (TwWatcher *self, GtkWidget *widget, GCallback changed);

/* NULL until a game has played a turn, and after it has ended. Borrowed until the next "changed". */
const TwGameState *tw_watcher_get_state (TwWatcher *self);

/* TW_LIVE_CLOSED when no game runs. */
TwLiveState tw_watcher_get_link_state (TwWatcher *self);

typedef enum {
  TW_ORDER_FLAG,
  TW_ORDER_ITEM,
  TW_ORDER_WEAPON,
  TW_ORDER_HEALTH,
  TW_ORDER_TELEPORT,
} TwOrderKind;

typedef struct {
  TwOrderKind kind;
  TwId id; /* a flag, an item or an area */
  int value;
  TwPoint position;
} TwOrder;

/* Changes the running game, and tells the user if it cannot. No state from before the change follows. */
void tw_watcher_order (TwWatcher *self, TwOrder order);
