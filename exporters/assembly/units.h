/* The project's modules in a build. */
#pragma once

#include "exporters/compile/compile.h"

/* The unit of an assembly type's module, which needs the types that it names. NULL, with a problem, if there is none.
 */
TwUnit *tw_cast_module (TwCompiledGame *game, const TwCompiledType *type, GPtrArray *problems);

/* Warns of the faults of the modules that have not been cast. */
void tw_check_other_modules (TwCompiledGame *game, GPtrArray *problems);
