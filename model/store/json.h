/* Records as JSON. Messages from here start in lower case, to follow the name of a file or record. */
#pragma once

#include <cJSON.h>

#include "model/field.h"
#include "model/snapshot.h"

#define TW_TEXT_FORMAT "tilewright"
#define TW_TEXT_VERSION 5

/* Refuses what is not UTF-8, and a merge's conflict markers. `text` ends with a NUL at `length`. A message gives the
 * line. */
gboolean tw_json_check_lines (const char *text, gsize length, GError **error);

/* Checks the same first. */
cJSON *tw_json_parse (const char *text, gsize length, GError **error);

/* Checks types and sizes; tw_record_validate checks the ranges. */
gboolean tw_json_read_field (const cJSON *value, const TwField *field, gpointer holder, GError **error);

/* Reads an object's members, and refuses any that is there twice, or is neither a field nor one of `others`. */
gboolean tw_json_read_fields (const cJSON *object, const TwField *fields, const char *const *others, gpointer holder,
                              GError **error);

gboolean tw_json_read_id (const cJSON *value, const char *name, TwId *id, GError **error);

/* One value, on one line. */
char *tw_json_write_field (const TwField *field, gconstpointer holder);

/* The file of a record and all that it owns. */
char *tw_json_write_file (TwSnapshot *snapshot, const TwRecord *record);

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define TW_EACH_JSON(item, parent) for (const cJSON *item = (parent)->child; item != NULL; item = item->next)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cJSON, cJSON_Delete)
