#include "editor/cli/problems.h"

#include <glib/gi18n.h>

#include "editor/cli/output.h"
#include "model/error.h"

static char *
describe (const TwProblem *problem)
{
  /* Translators: a place, a message and the problem's code. */
  return g_strdup_printf (problem->severity == TW_SEVERITY_ERROR ? _ ("error: %s: %s [%s]")
                                                                 : _ ("warning: %s: %s [%s]"),
                          problem->where, problem->message, problem->code);
}

void
tw_cli_print_problems (const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *text = describe (problems->pdata[i]);

    tw_cli_print ("%s\n", text);
  }
}

void
tw_cli_say_problems (const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *text = describe (problems->pdata[i]);

    tw_cli_say ("%s", text);
  }
}

void
tw_cli_add_problems (cJSON *json, const GPtrArray *problems)
{
  cJSON *list = cJSON_AddArrayToObject (json, "problems");

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];
    cJSON *item = tw_cli_append_object (list);

    cJSON_AddStringToObject (item, "severity", problem->severity == TW_SEVERITY_ERROR ? "error" : "warning");
    cJSON_AddStringToObject (item, "code", problem->code);
    cJSON_AddStringToObject (item, "message", problem->message);
    cJSON_AddStringToObject (item, "where", problem->where);
    if (problem->line > 0)
      cJSON_AddNumberToObject (item, "line", problem->line);
    if (problem->column > 0)
      cJSON_AddNumberToObject (item, "column", problem->column);
  }
}

gboolean
tw_cli_refuse_errors (const TwCliArguments *arguments, const GPtrArray *problems, GError **error)
{
  const guint errors = tw_problems_count (problems, TW_SEVERITY_ERROR);

  return errors == 0 || tw_fail (error, TW_ERROR_INVALID,
                                 ngettext ("\"%s\" has %u error, so it cannot be built.",
                                           "\"%s\" has %u errors, so it cannot be built.", errors),
                                 arguments->operands[0], errors);
}
