/* Makes the lists of files that a TwMastering takes. */
#pragma once

#include <glib.h>

/* An empty list of GBytes. */
GPtrArray *tw_test_files_new (void);

/* Add a file that loads as `contents`. */
void tw_test_files_add_plain (GPtrArray *files, GBytes *contents);
void tw_test_files_add_packed (GPtrArray *files, GBytes *contents);

/* Seeded bytes, of which about half repeat earlier ones. */
GBytes *tw_test_files_contents (gsize size, guint32 seed);
