/* Art as lines of text: a char, a row of a map, or a row of a picture. */
#pragma once

#include "model/field.h"
#include "model/store/json.h"

/* The number of lines of chars, a grid or a picture. */
int tw_art_line_count (const TwField *field, gconstpointer holder);

/* Nothing in a line needs escaping in JSON. */
void tw_art_write_line (GString *out, const TwField *field, gconstpointer holder, int line);

/* Reads a JSON array of lines. */
gboolean tw_art_read (const cJSON *lines, const TwField *field, gpointer holder, GError **error);
