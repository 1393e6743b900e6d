/* Deleting things, actor types and story flags, so that no id is left dangling. */
#pragma once

#include "model/project.h"

/* The records that refer to this one, in any field or list. They are borrowed from the snapshot. */
GPtrArray *tw_record_find_users (TwSnapshot *snapshot, gconstpointer record);

/* One line for each user: its place and name, and what deleting the record does to it. Empty if there are none. */
char *tw_record_describe_users (TwSnapshot *snapshot, gconstpointer record);

/* One undo step. The actors of a deleted type go too. Other references become none, or leave their list. */
gboolean tw_thing_delete (TwProject *project, TwKind kind, TwId id, GError **error);
