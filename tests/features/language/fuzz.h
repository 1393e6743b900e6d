#pragma once

#include <glib.h>

/* Checks, completes and renames the bytes as a script, and aborts if a promise of model/script/ is broken. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
