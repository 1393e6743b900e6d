/* Reads the JSON of sprite files. The first failure is kept in the reader, as model/reader.h describes. */
#pragma once

#include "model/reader.h"
#include "model/store/json.h"

#include <gio/gio.h>

#define TW_MAX_SPRITE_JSON (16 * 1024 * 1024) /* bytes */

cJSON *tw_json_file_read (GFile *file, GError **error);

/* NULL if `object` is NULL or lacks it. */
const cJSON *tw_json_member (const cJSON *object, const char *key);

/* A whole number in range. Otherwise fails the reader, naming `what`, and gives `least`. */
int tw_json_whole (TwReader *reader, const cJSON *value, int least, int most, const char *what);

/* FALSE if the member is absent or null. */
gboolean tw_json_flag (TwReader *reader, const cJSON *object, const char *key);
