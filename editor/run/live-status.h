/* Has each game that the document runs follow its edits, while the action "live" is on, and words how that goes.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "editor/app/document.h"

#define TW_TYPE_LIVE_STATUS (tw_live_status_get_type ())
G_DECLARE_FINAL_TYPE (TwLiveStatus, tw_live_status, TW, LIVE_STATUS, GObject)

/* Adds its action to `actions`. */
TwLiveStatus *tw_live_status_new (TwDocument *document, GActionMap *actions);

/* NULL while there is nothing to tell. */
const char *tw_live_status_get_text (TwLiveStatus *self);
