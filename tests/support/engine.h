/* Where things are in the engine. */
#pragma once

#include <glib.h>

#include "c64runtime/include/layout.h"

/* The address of one of the engine's labels. */
guint16 tw_engine_address (const char *name);
