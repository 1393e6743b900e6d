/* Adding and renaming scripts and modules. Each call is one undo step; tw_thing_delete deletes them. */
#pragma once

#include "model/project.h"

/* `name` gains a number if it is taken. `text` is NULL for the text that a new one starts with. */
TwId tw_source_add (TwProject *project, TwKind kind, const char *name, const char *text, GError **error);

gboolean tw_source_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error);
