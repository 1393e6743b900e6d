/* What the edits of all kinds of record share. */
#pragma once

#include "model/project.h"

/* The record, or NULL and an error that says it is gone. */
gconstpointer tw_editing_require (TwProject *project, TwKind kind, TwId id, GError **error);

/* Puts one record as one undo step, and takes the reference to it. */
gboolean tw_editing_put (TwProject *project, const char *label, gpointer record, GError **error);

/* The same, but returns the record's id, or TW_ID_NONE on failure. */
TwId tw_editing_add (TwProject *project, const char *label, gpointer record, GError **error);

/* Commits the innermost edit, or takes it back and returns FALSE. */
gboolean tw_editing_finish (TwProject *project, gboolean keep, GError **error);

/* A copy that is a new record of `owner`, and will be listed last. */
gpointer tw_record_clone (gconstpointer record, TwId owner);
