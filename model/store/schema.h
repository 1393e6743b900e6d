/* The project file's tables. Migration N takes a file from version N - 1 to N, and a new file is as if it had run them
 * all. */
#pragma once

#define TW_APPLICATION_ID 0x54574c57 /* "TWLW" */

/* SQL scripts, ending with NULL. A released one never changes. */
extern const char *const tw_migrations[];

/* One script that does to an empty database what all of `migrations` do. SQLite reads its whole schema again for each
 * added column, so here the columns stand in their CREATE TABLE. Free it with g_free. */
char *tw_migrations_fold (const char *const *migrations);
