/* sync, and the rounds before and after other commands. */
#include "model/store/team/sync.h"

#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/problems.h"

static gboolean
report (const TwSync *sync, GError **error)
{
  g_autofree char *folder = tw_sync_folder (sync->path);

  tw_cli_say_problems (sync->problems);
  return sync->problems->len == 0 ||
         tw_fail (error, TW_ERROR_INVALID, "\"%s\" is not in step with \"%s\".%s", sync->path, folder,
                  sync->choosable ? _ (" Run sync with --keep project or --keep folder.") : "");
}

gboolean
tw_cli_sync (const TwCliArguments *arguments, GError **error)
{
  const char *side = arguments->values[TW_CLI_KEEP];
  const TwKeep keep = g_strcmp0 (side, "project") == 0  ? TW_KEEP_PROJECT
                      : g_strcmp0 (side, "folder") == 0 ? TW_KEEP_FOLDER
                                                        : TW_KEEP_NEITHER;
  g_autoptr (TwProject) project = NULL;
  g_autoptr (TwSync) sync = NULL;

  if (side != NULL && keep == TW_KEEP_NEITHER)
    return tw_cli_misuse (error, "--keep must be project or folder.");
  if (arguments->flags[TW_CLI_OFF])
    return side == NULL ? tw_sync_turn_off (arguments->operands[0], error)
                        : tw_cli_misuse (error, "--off and --keep do not go together.");
  project = tw_sync_open (arguments->operands[0], error);
  sync = project != NULL ? tw_sync (project, keep) : NULL;
  return sync != NULL && report (sync, error);
}

gboolean
tw_cli_keep_in_step (const char *path, GPtrArray *problems, GError **error)
{
  g_autoptr (TwProject) project = tw_sync_is_on (path) ? tw_project_open (path, NULL) : NULL;
  g_autoptr (TwSync) sync = project != NULL ? tw_sync (project, TW_KEEP_NEITHER) : NULL;

  if (sync != NULL && problems != NULL)
    g_ptr_array_extend (problems, sync->problems, (GCopyFunc) G_CALLBACK (tw_problem_ref), NULL);
  return sync == NULL || problems != NULL || report (sync, error);
}
