/* Where results and messages go. All text is written as UTF-8, whatever the locale. */
#pragma once

#include <cJSON.h>

#include "model/snapshot.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cJSON, cJSON_Delete)

/* Write to standard output, clear of the line of progress. */
void tw_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void tw_cli_print_bytes (const char *bytes, gsize length);

/* Writes a line to standard error. */
void tw_cli_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Writes each sentence to standard error as a note. */
void tw_cli_say_notes (const GPtrArray *notes);

void tw_cli_print_json (const cJSON *json);

/* Adds an empty object to the array. */
cJSON *tw_cli_append_object (cJSON *array);

/* The record's name, or null if there is none. */
cJSON *tw_cli_json_name (TwSnapshot *snapshot, TwKind kind, TwId id);

/* Replaces the file atomically. */
gboolean tw_cli_write (const char *path, GBytes *contents, GError **error);
