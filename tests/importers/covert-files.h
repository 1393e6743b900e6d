/* Small Covert Bitops files, in both layouts, with the features that the sample files lack. */
#pragma once

#include <glib.h>

/* Appends little-endian numbers. `sizes` has a digit for each, which is its size in bytes, and any spaces. */
void tw_test_put (GByteArray *bytes, const char *sizes, ...);

GBytes *tw_test_covert_charsets (void);
GBytes *tw_test_covert_framework_map (void);
GBytes *tw_test_covert_ranger_map (void);
GBytes *tw_test_covert_framework_sprite (void);
GBytes *tw_test_covert_ranger_sprite (void);

/* A map in the framework's layout with `count` empty zones of one size, filled with shape 1 of charset 1. */
GBytes *tw_test_covert_plain_map (int count, int width, int height);
