/* The plain files that hold the text of scripts and modules, each beside the JSON file of its record. */
#pragma once

#include <gio/gio.h>

#include "model/script/source.h"

/* NULL for a kind that has no plain files. */
const char *tw_text_source_extension (TwKind kind);

/* FALSE for other records, and for a text that would not come back the same from a plain file: that stays in the JSON.
 */
gboolean tw_text_source_is_plain (const TwRecord *record);

/* The path of the plain file that goes with a JSON file. */
char *tw_text_source_path (const char *json_path, TwKind kind);

/* A table of the kind's plain files that are there: tw_text_source_path -> the path as the folder spells it. */
GHashTable *tw_text_source_list (GFile *folder, TwKind kind, GError **error);

/* The text, with no byte-order mark and with line feeds for line ends. */
char *tw_text_source_load (GFile *file, GError **error);

/* Gives a record that was read from `json_path` its text, and takes that file off the list. */
gboolean tw_text_source_read (GFile *folder, const char *json_path, GHashTable *list, TwSource *source, GError **error);

/* Fails if any file is left on the list. */
gboolean tw_text_source_check_all_read (GFile *folder, GHashTable *list, GError **error);
