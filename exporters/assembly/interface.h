/* The engine's names for modules, from c64runtime/kernel/interface.s. */
#pragma once

#include <glib.h>

/* ca65 source that defines the public names. */
char *tw_interface_source (void);

/* The public names, in that order. */
GStrv tw_interface_names (void);

/* The value of any name, public or not. */
int tw_interface_value (const char *name);
