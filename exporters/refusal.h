/* For jobs that need a game that builds. */
#pragma once

#include "model/problem.h"

/* NULL if there are only warnings. */
const TwProblem *tw_first_error (const GPtrArray *problems);

/* Fails with TW_ERROR_INVALID and the first error, with its place, if there is one. */
gboolean tw_refuse_errors (const GPtrArray *problems, GError **error);
