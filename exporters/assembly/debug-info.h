/* Reads ld65's --dbgfile. */
#pragma once

#include <glib.h>

/* The line of the source file `name` that made the byte at an offset of the output, or 0. */
int tw_debug_info_line_at (const char *info, const char *name, guint offset);

/* FALSE if no symbol outside all scopes has this name. */
gboolean tw_debug_info_symbol (const char *info, const char *name, gint64 *value);
