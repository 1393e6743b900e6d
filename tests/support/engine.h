/* The engine, and where things are in it. */
#pragma once

#include <gio/gio.h>

#include "c64runtime/include/layout.h"
#include "exporters/link/address.h"

/* What is loaded to C64_ENGINE_START, before a game's kit is patched in. */
static inline GBytes *
tw_test_engine_core (void)
{
  return g_resources_lookup_data ("/org/tilewright/engine/engine", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
