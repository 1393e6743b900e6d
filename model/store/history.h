/* The steps that undo and redo take. A zeroed TwHistory is empty. */
#pragma once

#include "model/project.h"

/* Past either limit the oldest steps go. The newest always stays. */
#define TW_MAX_HISTORY_STEPS 10000
#define TW_MAX_HISTORY_BYTES (256 * 1024 * 1024)

typedef struct {
  char *label;
  GArray *changes;
  gsize bytes;
  gint64 time; /* when it was made, as from g_get_real_time */
} TwStep;

/* The head of each queue is its next TwStep. */
typedef struct {
  GQueue undo, redo;
  gsize bytes;
} TwHistory;

/* Adds a step to undo, and drops all that could be redone. */
void tw_history_add (TwHistory *history, const char *label, GArray *changes);

/* Makes the last two steps to undo one. Returns FALSE, and drops both, if they cancel out. */
gboolean tw_history_join (TwHistory *history);
void tw_history_clear (TwHistory *history);

/* A TwStepInfo for each step, the oldest first. */
GArray *tw_history_list (const TwHistory *history);

/* What turns `state` into the one that had `position` steps to undo, as one set of changes.h. */
GArray *tw_history_changes_to (const TwHistory *history, TwSnapshot *state, guint position);

/* Moves steps between the queues until there are `position` to undo. */
void tw_history_seek (TwHistory *history, guint position);
