/* The records of one kind in a snapshot. Snapshots share a table until one of them changes it.
 * Its sorted lists and its index of names are built when first asked for, on any thread. */
#pragma once

#include "model/snapshot.h"

typedef struct TwTable TwTable;

TwTable *tw_table_new (void);
TwTable *tw_table_ref (TwTable *table);
void tw_table_unref (TwTable *table);

/* Adds or replaces the record with this id, or removes it if `record` is NULL. A shared table is copied first. */
void tw_table_set (TwTable **table, TwId id, gconstpointer record);

gconstpointer tw_table_get (TwTable *table, TwId id);
TwList tw_table_list (TwTable *table);
TwList tw_table_children (TwTable *table, TwId owner);

/* No record has a higher order. */
int tw_table_last_order (TwTable *table);

gconstpointer tw_table_find (TwTable *table, const char *name);
guint tw_table_count_named (TwTable *table, const char *name);
char *tw_table_unique_name (TwTable *table, const char *wanted);
