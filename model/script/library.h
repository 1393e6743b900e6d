/* Adding and renaming scripts and modules, and finding what runs them. An edit is one undo step; tw_thing_delete
 * deletes them. */
#pragma once

#include "model/project.h"

/* `name` gains a number if it is taken. `text` is NULL for the text that a new one starts with. */
TwId tw_source_add (TwProject *project, TwKind kind, const char *name, const char *text, GError **error);

gboolean tw_source_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error);

typedef struct {
  const TwRecord *user; /* borrowed from the snapshot */
  char *description;    /* "Cave: Lever, on use" */
} TwSourceUse;

/* A TwSourceUse for each field that refers to the source, and each other script that runs it. */
GArray *tw_source_list_uses (TwSnapshot *snapshot, const TwSource *source);
