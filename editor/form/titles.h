/* Words for the model's colours, kinds and records, in the user's language. */
#pragma once

#include "model/record.h"

/* "Light blue" */
const char *tw_colour_title (int colour);

/* "Actor type" */
const char *tw_kind_title (TwKind kind);

/* Its name, or "Unnamed". */
const char *tw_record_label (gconstpointer record);

/* Translates a table's member that may be NULL or empty. */
const char *tw_translated (const char *text);
