/* How scripts name records: "Lever", or "Lever@7k2m9xq4bd" if the name alone is empty or not unique in its kind.
 *
 * A project rewrites these names whenever an edit would change what they mean, in the same undo step. So an open editor
 * must follow changes to its script's text, as it does for undo.
 */
#pragma once

#include "model/project.h"

/* The record's name as a script writes it, with its quotes. */
char *tw_script_quote_record (TwSnapshot *snapshot, gconstpointer record);

/* A text as a script writes it, with its quotes. A {name} in it stays a variable. */
char *tw_script_quote_text (const char *text);

/* Whether a script's text names the record. */
gboolean tw_script_names_record (TwSnapshot *snapshot, const char *text, gconstpointer record);
