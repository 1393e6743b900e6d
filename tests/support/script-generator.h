/* Random scripts that are valid and soon end, for comparing ways of running them. */
#pragma once

#include "model/snapshot.h"

/* Their results are in the globals g0 to g3 and `sum`, which most statements stir a value into, and in the snapshot's
 * story flags and items, of which it must have at least one each. They use variables, all operators, conditions, loops,
 * functions, `stop`, `wait` and `wait until`. */
char *tw_test_generate_script (TwSnapshot *snapshot, guint32 seed);
