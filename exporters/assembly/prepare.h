/* Makes a module's text ready for ca65. */
#pragma once

#include "exporters/assembly/assemble.h"
#include "exporters/assembly/messages.h"

/* Puts numbers for names, takes out comments, and reports the commands that a module may not use. */
char *tw_module_prepare (TwModuleReport *report, const TwAssemblyOptions *options);
