/* check and reach. */
#include <glib/gi18n.h>

#include "editor/cli/build.h"
#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/plugins.h"
#include "editor/cli/problems.h"
#include "exporters/reach/reach.h"
#include "exporters/reach/way.h"
#include "plugins/host/run.h"

static void
print_json (const GPtrArray *problems, const TwReach *reach)
{
  g_autoptr (cJSON) json = cJSON_CreateObject ();
  cJSON *list;

  tw_cli_add_problems (json, problems);
  list = cJSON_AddArrayToObject (json, "assumptions");
  for (guint i = 0; reach != NULL && i < reach->assumptions->len; i++) {
    const TwProblem *assumption = reach->assumptions->pdata[i];
    cJSON *item = tw_cli_append_object (list);

    cJSON_AddStringToObject (item, "code", assumption->code);
    cJSON_AddStringToObject (item, "message", assumption->message);
    cJSON_AddStringToObject (item, "where", assumption->where);
  }
  tw_cli_print_json (json);
}

static void
print_assumptions (const TwReach *reach)
{
  g_autofree char *summary = tw_reach_describe (reach);

  tw_cli_print ("%s\n", summary);
  for (guint i = 0; i < reach->assumptions->len; i++) {
    const TwProblem *assumption = reach->assumptions->pdata[i];

    tw_cli_print (_ ("assumption: %s: %s [%s]\n"), assumption->where, assumption->message, assumption->code);
  }
}

gboolean
tw_cli_check (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwSnapshot) snapshot =
      tw_cli_keep_in_step (arguments->operands[0], problems, error) ? tw_cli_load (arguments, error) : NULL;
  g_autoptr (TwCompiledGame) game = snapshot != NULL ? tw_check_game (snapshot, problems) : NULL;
  g_autoptr (TwMoves) moves = game != NULL ? tw_moves_new () : NULL;
  g_autoptr (TwReach) reach = game != NULL ? tw_reach_new (game, moves, problems, NULL) : NULL;
  g_autoptr (GPtrArray) plugins = snapshot != NULL ? tw_cli_load_plugins (arguments) : NULL;

  if (snapshot == NULL)
    return FALSE;
  for (guint i = 0; reach != NULL && i < reach->problems->len; i++)
    g_ptr_array_add (problems, tw_problem_ref (reach->problems->pdata[i]));
  tw_plugins_check (plugins, snapshot, problems, NULL);
  if (arguments->flags[TW_CLI_JSON])
    print_json (problems, reach);
  else if (problems->len > 0)
    tw_cli_print_problems (problems);
  else
    tw_cli_print (_ ("No problems.\n"));
  if (reach != NULL && arguments->flags[TW_CLI_ASSUMPTIONS] && !arguments->flags[TW_CLI_JSON])
    print_assumptions (reach);
  return tw_cli_refuse_errors (arguments, problems, error);
}

gboolean
tw_cli_reach (const TwCliArguments *arguments, GError **error)
{
  const char *wanted = arguments->values[TW_CLI_NAME];
  g_autofree char *area_name = NULL;
  g_autoptr (TwProject) project = NULL;
  g_autoptr (TwSnapshot) snapshot = NULL;
  g_autoptr (TwMoves) moves = tw_moves_new ();
  g_autofree char *name = NULL;
  TwRecording *recording;
  const TwArea *area;
  TwPoint tile;

  if (!tw_cli_parse_place ("--to", arguments->values[TW_CLI_TO], &area_name, &tile, error))
    return FALSE;
  project = tw_project_open (arguments->operands[0], error);
  if (project == NULL)
    return FALSE;
  snapshot = tw_project_snapshot (project);
  area = tw_cli_find (snapshot, TW_KIND_AREA, area_name, error);
  recording = area != NULL ? tw_way_record (snapshot, moves, area, tile, wanted, NULL, error) : NULL;
  if (recording == NULL)
    return FALSE;
  name = g_strdup (recording->base.name);
  tw_project_begin (project, _ ("Record a Way"));
  tw_project_put (project, recording);
  if (!tw_project_commit (project, error))
    return FALSE;
  tw_cli_print ("%s\n", name);
  return TRUE;
}
