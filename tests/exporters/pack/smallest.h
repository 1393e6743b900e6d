/* A yardstick for the packer, with which it shares nothing. */
#pragma once

#include <glib.h>

/* The size of the smallest Doynamite stream for these bytes, found by trying every token at every position. */
gsize tw_test_smallest_stream (GBytes *bytes);
