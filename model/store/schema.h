/* The project file's tables. Migration N takes a file from version N - 1 to N, and a new file runs them all. */
#pragma once

#define TW_APPLICATION_ID 0x54574c57 /* "TWLW" */

/* SQL scripts, ending with NULL. A released one never changes. */
extern const char *const tw_migrations[];
