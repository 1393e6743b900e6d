/* What an editor asks about a script while it is typed. The text may have errors. Lines and columns are as in TwSpan,
 * and the cursor is before the character at its column. Diagnostics come from tw_script_check. */
#pragma once

#include "model/script/tree.h"

typedef enum {
  TW_COMPLETION_KEYWORD,
  TW_COMPLETION_COMMAND, /* or value */
  TW_COMPLETION_VARIABLE,
  TW_COMPLETION_FUNCTION,
  TW_COMPLETION_RECORD,
} TwCompletionType;

typedef struct {
  TwCompletionType type;
  char *label;            /* to show */
  char *text;             /* to put in place of `replaced`; a record's has its quotes */
  char *detail;           /* one line of help, or where a thing is; may be empty */
  const TwRecord *record; /* borrowed from the snapshot; NULL for other types */
} TwCompletion;

/* The TwCompletions that fit at the cursor and match what is typed there, the best first. `replaced` gets the word or
 * quotation at the cursor, which may have no length. There are none in comments and spoken text. */
GArray *tw_script_complete (TwSnapshot *snapshot, const char *text, int line, int column, TwSpan *replaced);

/* The `say` (a COMMAND) on this line, or the CHOOSE whose `choose` or `option` is on it; otherwise NULL. Even in a
 * script with errors, it has all its children. A speaker that could not be found is the NUMBER 0. */
const TwNode *tw_script_dialogue_at (const TwScript *script, int line);

/* A TEXT as model/text/dialogue.h takes it: with `number` for each {name}, and other braces doubled. */
char *tw_script_text_sample (const TwNode *text, const char *number);
