/* Deleting things, actor types and story flags, so that no id is left dangling. */
#pragma once

#include "model/project.h"

/* The records that refer to this one, in any field or list. They are borrowed from the snapshot. */
GPtrArray *tw_record_find_users (TwSnapshot *snapshot, gconstpointer record);

/* One line for each user and each script that names the record: its place and name, and what deleting the record
 * does to it. Empty if there are none. */
char *tw_record_describe_users (TwSnapshot *snapshot, gconstpointer record);

/* The actors of a type go. Other references to the record become none, or leave their list. An edit must be open. */
void tw_record_drop_uses (TwProject *project, gconstpointer record);

/* Drops its uses and deletes it, as one undo step. */
gboolean tw_thing_delete (TwProject *project, TwKind kind, TwId id, GError **error);
