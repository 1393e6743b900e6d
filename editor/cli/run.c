/* run. */
#include "editor/cli/build.h"
#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/problems.h"
#include "editor/cli/progress.h"
#include "editor/run/kept-saves.h"
#include "editor/run/vice.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

#ifdef G_OS_UNIX
static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static gpointer
watch_signals (gpointer loop)
{
  g_main_loop_run (loop);
  return NULL;
}
#endif

GCancellable *
tw_cli_cancel_on_signals (void)
{
  GCancellable *cancellable = g_cancellable_new ();

#ifdef G_OS_UNIX
  g_unix_signal_add (SIGINT, cancel, cancellable);
  g_unix_signal_add (SIGTERM, cancel, cancellable);
  g_unix_signal_add (SIGHUP, cancel, cancellable);
  g_thread_unref (g_thread_new ("signals", watch_signals, g_main_loop_new (NULL, FALSE)));
#endif
  return cancellable;
}

static gboolean
play (const TwBuild *build, const char *saves, GError **error)
{
  GCancellable *cancellable = tw_cli_cancel_on_signals ();
  gboolean played;

  tw_cli_progress_end ();
  if (build->sides->len > 1)
    tw_cli_say ("%s", TW_VICE_SIDES_HINT);
  played =
      tw_vice_run (build->image, build->options.target,
                   &(TwViceChoices){ .sides = build->sides, .saves = build->saves ? saves : NULL }, cancellable, error);
  if (played || !g_cancellable_is_cancelled (cancellable))
    return played;
  g_clear_error (error);
  return tw_fail (error, TW_ERROR_PROGRAM, "The game was stopped.");
}

gboolean
tw_cli_run (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (TwBuild) build = NULL;
  g_autofree char *saves = tw_kept_saves_folder (arguments->operands[0]);

  if (arguments->flags[TW_CLI_TITLE] && arguments->values[TW_CLI_START] != NULL)
    return tw_cli_misuse (error, "Give either --title or --start.");
  build = tw_cli_build_project (arguments, !arguments->flags[TW_CLI_TITLE], error);
  if (build == NULL)
    return FALSE;
  tw_cli_say_problems (build->problems);
  return tw_cli_refuse_errors (arguments, build->problems, error) &&
         (!arguments->flags[TW_CLI_ERASE_SAVES] || tw_kept_saves_erase (saves, error)) && play (build, saves, error);
}
