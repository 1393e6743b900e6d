/* What this folder's edits share. */
#pragma once

#include "model/project.h"

/* The record, or NULL with an error. */
gconstpointer tw_edits_require (TwProject *project, TwKind kind, TwId id, GError **error);

/* Puts one record as one undo step, and takes the reference to it. */
gboolean tw_edits_put (TwProject *project, const char *label, gpointer record, GError **error);

/* Within an open edit: unlinks the objects whose targets that edit has deleted since `before`. */
void tw_edits_unlink_deleted (TwProject *project, TwSnapshot *before);
