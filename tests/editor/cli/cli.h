/* Runs the real tilewright-cli in the test's own folder, with LC_ALL=C. */
#pragma once

#include <cJSON.h>

#include "tests/importers/importing.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cJSON, cJSON_Delete)

/* `line` is the rest of a shell command. The command must end with `status`. Its messages must hold `words` or, if that
 * is NULL, be none. Returns its standard output. */
char *tw_test_cli_output (int status, const char *line, const char *words);

/* The same, for a command that must print nothing to standard output. */
void tw_test_cli (int status, const char *line, const char *words);

/* The same, for one that must print JSON. */
cJSON *tw_test_cli_json (int status, const char *line, const char *words);

/* The value at a path such as "areas/0/name", written as JSON, must be `wanted`. */
void tw_test_assert_json (const cJSON *json, const char *path, const char *wanted);

/* The contents of a file in the test's folder, or NULL if there is none. */
GBytes *tw_test_load (const char *name);

/* The file must hold exactly this, or be absent if `wanted` is NULL. */
void tw_test_assert_file (const char *name, GBytes *wanted);
