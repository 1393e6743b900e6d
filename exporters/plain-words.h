/* Makes a user's name fit for a file's name or an identifier. */
#pragma once

#include <glib.h>

/* Its words in small ASCII letters and digits, with `separator` between them. It takes no further letter once it has
 * `most` bytes, and may be empty. */
GString *tw_plain_words (const char *name, char separator, gsize most);
