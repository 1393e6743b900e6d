/* Where results and messages go. All text is written as UTF-8, whatever the locale. */
#pragma once

#include <cJSON.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cJSON, cJSON_Delete)

/* Writes a line to standard error. */
void tw_cli_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Writes each sentence to standard error as a note. */
void tw_cli_say_notes (const GPtrArray *notes);

/* "1 area", "2 areas". */
char *tw_cli_count (guint count, const char *noun);

void tw_cli_print_json (const cJSON *json);

/* Adds an empty object to the array. */
cJSON *tw_cli_append_object (cJSON *array);

/* Whether a file can be made or replaced at `path`: its folder exists, and it is no folder or device itself. */
gboolean tw_cli_check_output (const char *path, GError **error);

/* Replaces the file atomically. */
gboolean tw_cli_write (const char *path, GBytes *contents, GError **error);
