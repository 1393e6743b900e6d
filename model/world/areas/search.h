/* Finds levels, areas and placed things by name. */
#pragma once

#include "model/snapshot.h"

/* What a list calls a record: its name, or else what it is, such as "Side door" or an actor's type. */
char *tw_world_label (TwSnapshot *snapshot, gconstpointer record);

/* The records whose labels hold every word of `query`, whatever the letter case and accents: levels, then areas, then
 * things. They are borrowed from the snapshot. A query without words finds nothing. */
GPtrArray *tw_world_search (TwSnapshot *snapshot, const char *query);
