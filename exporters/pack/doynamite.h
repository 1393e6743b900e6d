/* Doynamite 1.1 streams. docs/packing.md describes them.
 *
 * The calls keep no state, so any number of threads may use them at once. */
#pragma once

#include "model/offset-widths.h"

/* The most that either direction takes as unpacked data. */
#define TW_DOYNAMITE_MAX_SIZE (16 * 1024 * 1024)

/* The smallest stream that decodes to `data`, which is at most TW_DOYNAMITE_MAX_SIZE bytes. Empty data gives a stream
 * of three bytes, the end marker alone. Time and memory are proportional to the size, whatever the bytes are. */
GBytes *tw_doynamite_pack (GBytes *data);

/* Fails with TW_ERROR_DAMAGED unless `stream` is exactly one whole stream, and with TW_ERROR_TOO_LARGE if it holds more
 * than TW_DOYNAMITE_MAX_SIZE bytes. The caller adds the file's name to the message. */
GBytes *tw_doynamite_unpack (GBytes *stream, GError **error);

/* Those two use the default widths. These take any, and a dictionary, which counts as if it had been unpacked just
 * before the data. It may be NULL. */
GBytes *tw_doynamite_pack_with (GBytes *data, GBytes *dictionary, const TwLzWidths *widths);
GBytes *tw_doynamite_unpack_with (GBytes *stream, GBytes *dictionary, const TwLzWidths *widths, GError **error);

/* For each byte of the stream, about how many cycles the 6502 depacker takes until it reads the next. Free it with
 * g_free. In a damaged stream the rest are 0. */
guint *tw_doynamite_cycles (GBytes *stream);
