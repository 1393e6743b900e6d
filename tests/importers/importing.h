/* What the importers' tests share. */
#pragma once

#include <string.h>

#include "importers/import.h"
#include "tests/support/support.h"

#define tw_assert_contains(text, part) g_assert_cmpstr (strstr ((text), (part)) != NULL ? (part) : (text), ==, (part))

#define tw_assert_point(point, wanted_x, wanted_y)                                                                     \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_assert_cmpint ((point).x, ==, (wanted_x));                                                                       \
    g_assert_cmpint ((point).y, ==, (wanted_y));                                                                       \
  }                                                                                                                    \
  G_STMT_END

/* Writes a file in the test's folder. tw_test_save takes the caller's reference. */
void tw_test_save (const char *name, GBytes *contents);
void tw_test_save_text (const char *name, const char *text);

/* Imports a file, named from the test's folder or in full, which must succeed. Returns the notes, one a line. */
char *tw_test_import (TwProject *project, const char *file, const char *name);
char *tw_test_import_with (TwProject *project, const char *file, TwImportOptions options);

/* The same, for an import that must make no note. */
void tw_test_import_cleanly (TwProject *project, const char *file);

/* The import must fail with this code and these words, and leave no trace. */
void tw_test_import_fails (const char *file, TwError code, const char *words);

/* Record number `index` of the kind. */
gconstpointer tw_test_nth (TwProject *project, TwKind kind, guint index);

/* The names of all records of the kind, with commas between, must be `names`. */
void tw_test_assert_names (TwProject *project, TwKind kind, const char *names);
