/* Records what a player does with the joystick, in a VICE of its own. It blocks, and uses no GTK. */
#pragma once

#include "editor/lab/replay.h"

/* Turns between two stops of VICE, unless the options have a stride. So many are lost at most if VICE is closed. */
#define TW_CAPTURE_STRIDE 50

/* Plays a build from tw_replay_build, and appends each turn's joystick, until `enough` is cancelled, VICE ends or the
 * recording is as long as one may be. The outcome is that of just those turns. If the game crashes or VICE fails after
 * some turns, it gives both their outcome and the error. */
TwOutcome *tw_capture (TwBuild *build, const TwReplayOptions *options, GByteArray *joystick, GCancellable *enough,
                       GCancellable *cancellable, GError **error);
