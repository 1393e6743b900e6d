/* What recording and replaying share: a VICE of its own that plays a new game with a tape in it, and the outcome so
 * far. */
#pragma once

#include "editor/lab/replay.h"
#include "editor/lab/tape.h"

typedef struct TwSession TwSession;

/* Runs the game to its first turn. It borrows `build` and `options`, and calls their `at_stop`. */
TwSession *tw_session_start (TwBuild *build, TwTapeMode mode, const TwReplayOptions *options, GCancellable *cancellable,
                             GError **error);

/* Ends VICE. */
void tw_session_free (TwSession *self);

/* Plays a tape, as tw_tape_load takes it, to its end. Once `enough`, which may be NULL, is cancelled, it stops at the
 * next turn instead. */
gboolean tw_session_play (TwSession *self, const guint8 *held, guint turns, GCancellable *enough, GError **error);

const TwReplayMachine *tw_session_get_machine (const TwSession *self);

/* Calls the hook, if it is not NULL. */
gboolean tw_session_call (TwSession *self, TwReplayHook hook, GError **error);

/* For a machine that stands at a turn. */
TwOutcome *tw_session_read_outcome (TwSession *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSession, tw_session_free)
