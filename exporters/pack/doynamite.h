/* Doynamite 1.1 streams with the default offset classes. */
#pragma once

#include <glib.h>

/* The most that either direction takes as unpacked data. */
#define TW_DOYNAMITE_MAX_SIZE (16 * 1024 * 1024)

/* The smallest stream that decodes to `data`, which is at most TW_DOYNAMITE_MAX_SIZE bytes. */
GBytes *tw_doynamite_pack (GBytes *data);

GBytes *tw_doynamite_unpack (GBytes *stream, GError **error);
