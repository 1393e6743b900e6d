/* Where things are in the engine. */
#pragma once

#include <glib.h>

/* The address of one of the engine's labels, which must exist and be unique. Any thread may ask. */
guint16 tw_engine_address (const char *name);
