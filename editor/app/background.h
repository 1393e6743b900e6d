/* Works on a snapshot in another thread once editing pauses: one run at a time, and never in the middle of a drag. */
#pragma once

#include "model/project.h"

typedef struct TwBackground TwBackground;

typedef struct {
  /* What a run needs from its owner besides the snapshot. Both may be NULL. */
  gpointer (*copy_input) (gpointer owner);
  GDestroyNotify free_input;

  /* In the other thread. It must not return NULL. */
  gpointer (*run) (TwSnapshot *snapshot, gpointer input, GCancellable *cancellable);
  GDestroyNotify free_result;

  /* Gets the result for its own. It is not called for a run that was cancelled. */
  void (*take) (gpointer owner, gpointer result);
} TwBackgroundWork;

TwBackground *tw_background_new (TwProject *project, const TwBackgroundWork *work, gpointer owner);

/* Cancels a run, and does not wait for it. */
void tw_background_free (TwBackground *self);

/* Asks for a run after a pause that starts now. */
void tw_background_await_pause (TwBackground *self);

/* The same, but without the pause if nothing is in the way. */
void tw_background_run_soon (TwBackground *self);

/* Takes back what was asked for. A run that has begun goes on. */
void tw_background_stop_waiting (TwBackground *self);
void tw_background_cancel_run (TwBackground *self);
