/* The steps that undo and redo take. A zeroed TwHistory is empty. */
#pragma once

#include <glib.h>

/* Past either limit the oldest steps go. The newest always stays. */
#define TW_MAX_HISTORY_STEPS 10000
#define TW_MAX_HISTORY_BYTES (256 * 1024 * 1024)

typedef struct {
  char *label;
  GArray *changes;
  gsize bytes;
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
