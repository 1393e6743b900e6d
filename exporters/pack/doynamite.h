/* Doynamite 1.1 streams with the default offset classes. docs/packing.md describes them.
 *
 * Both calls keep no state, so any number of threads may use them at once. */
#pragma once

#include <glib.h>

/* The most that either direction takes as unpacked data. */
#define TW_DOYNAMITE_MAX_SIZE (16 * 1024 * 1024)

/* The smallest stream that decodes to `data`, which is at most TW_DOYNAMITE_MAX_SIZE bytes. Empty data gives a stream
 * of three bytes, the end marker alone. Time and memory are proportional to the size, whatever the bytes are. */
GBytes *tw_doynamite_pack (GBytes *data);

/* Fails with TW_ERROR_DAMAGED unless `stream` is exactly one whole stream, and with TW_ERROR_TOO_LARGE if it holds more
 * than TW_DOYNAMITE_MAX_SIZE bytes. The caller adds the file's name to the message. */
GBytes *tw_doynamite_unpack (GBytes *stream, GError **error);

/* For each byte of the stream, about how many cycles the 6502 depacker takes until it reads the next. Free it with
 * g_free. In a damaged stream the rest are 0. */
guint *tw_doynamite_cycles (GBytes *stream);
