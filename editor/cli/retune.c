#include "exporters/retune.h"

#include "editor/cli/commands.h"
#include "editor/cli/output.h"

static void
print_json (const TwRetuning *retuning)
{
  g_autoptr (cJSON) json = cJSON_CreateObject ();
  g_autofree char *widths = tw_lz_widths_to_text (&retuning->widths);

  cJSON_AddStringToObject (json, "offset_widths", widths);
  cJSON_AddNumberToObject (json, "before", retuning->before);
  cJSON_AddNumberToObject (json, "after", retuning->after);
  tw_cli_print_json (json);
}

gboolean
tw_cli_retune (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (TwProject) project = tw_project_open (arguments->operands[0], error);
  g_autofree char *outcome = NULL;
  TwRetuning retuning;

  if (project == NULL || !tw_retune (tw_project_peek (project), &retuning, NULL, error) ||
      !tw_retuning_apply (&retuning, project, error))
    return FALSE;
  outcome = tw_retuning_describe (&retuning);
  if (arguments->flags[TW_CLI_JSON])
    print_json (&retuning);
  else
    tw_cli_print ("%s\n", outcome);
  return TRUE;
}
