/* How scripts and modules name records: "Lever", or "Lever@7k2m9xq4bd" if the name alone is empty or not unique in its
 * kind.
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

/* Whether a script or module names the record, or something that is deleted with it: an area's things, a type's actors.
 */
gboolean tw_source_names_record (TwSnapshot *snapshot, const TwSource *source, gconstpointer record);

/* The record that a name without its quotes and escapes means, or NULL. Constant time. */
gconstpointer tw_script_find_record (TwSnapshot *snapshot, TwKind kind, const char *name);

gboolean tw_script_can_name (TwKind kind);

/* The scripts and then the modules, borrowed from the snapshot. */
GPtrArray *tw_sources_list (TwSnapshot *snapshot);

/* The text that means in `to` what a script or module means in `from`. A name that means nothing there, or whose record
 * is gone, stays. With `only_lost`, so does one that means anything in `to`. */
char *tw_source_carry (const TwSource *source, TwSnapshot *from, TwSnapshot *to, gboolean only_lost);
