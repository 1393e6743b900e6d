/* Builds the document's game and plays it in VICE, both off the main thread, one game at a time. What goes wrong
 * becomes the document's problems. The application does not end before VICE has.
 *
 * Signals:
 *   state-changed ()
 *   link-changed ()     there is a new link, or none, or the link has changed
 */
#pragma once

#include "editor/app/document.h"
#include "editor/run/live-link.h"

#define TW_TYPE_RUNNER (tw_runner_get_type ())
G_DECLARE_FINAL_TYPE (TwRunner, tw_runner, TW, RUNNER, GObject)

typedef enum {
  TW_RUNNER_IDLE,
  TW_RUNNER_BUILDING,
  TW_RUNNER_PLAYING,
} TwRunnerState;

/* The document's one runner, which it owns. Stop it before the document goes. */
TwRunner *tw_runner_for (TwDocument *document);

/* Ends the game that is running, then builds and plays the project as it is now. */
void tw_runner_run (TwRunner *self, TwBuildOptions options);
void tw_runner_stop (TwRunner *self);

/* Erases the games that earlier runs have saved, and says so. The runner is idle. */
void tw_runner_erase_saves (TwRunner *self);

TwRunnerState tw_runner_get_state (TwRunner *self);

/* The link to the game that is playing; NULL if there is none. */
TwLiveLink *tw_runner_get_link (TwRunner *self);
