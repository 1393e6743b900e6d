/* Tilewright's errors. Each message is a sentence for a designer, and names the file or thing at fault. */
#pragma once

#include <glib.h>

#define TW_ERROR (tw_error_quark ())

typedef enum {
  TW_ERROR_INVALID,   /* an edit or argument that makes no sense */
  TW_ERROR_NOT_FOUND, /* no such file, record or program */
  TW_ERROR_DAMAGED,   /* broken or cut-off input */
  TW_ERROR_VERSION,   /* input from a newer or unknown version */
  TW_ERROR_TOO_LARGE, /* past a stated limit */
  TW_ERROR_STORE,     /* the project file could not be read or written */
  TW_ERROR_PROGRAM,   /* another program failed */
} TwError;

GQuark tw_error_quark (void);

/* Sets `error` and returns FALSE, for `return tw_fail (...)`. */
gboolean tw_fail (GError **error, TwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
