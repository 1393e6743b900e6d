#include "exporters/refusal.h"

#include "model/error.h"

const TwProblem *
tw_first_error (const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR)
      return problem;
  }
  return NULL;
}

gboolean
tw_refuse_errors (const GPtrArray *problems, GError **error)
{
  const TwProblem *problem = tw_first_error (problems);

  return problem == NULL ||
         tw_fail (error, TW_ERROR_INVALID, "The game cannot be built. %s: %s", problem->where, problem->message);
}
