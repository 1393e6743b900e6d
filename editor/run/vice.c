#include "editor/run/vice.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "editor/run/kept-saves.h"
#include "editor/run/launch.h"
#include "editor/run/quit.h"
#include "model/error.h"

#define MAX_OUTPUT_SHOWN 4000 /* bytes, from the end */

void
tw_vice_remove_folder (const char *folder) // NOLINT(misc-no-recursion): a game of files is a folder in it
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_remove (path) != 0)
      tw_vice_remove_folder (path);
  }
  g_rmdir (folder);
}

static void
launch_clear (TwLaunch *launch)
{
  if (launch->folder != NULL)
    tw_vice_remove_folder (launch->folder);
  g_free (launch->program);
  g_strfreev (launch->user_options);
  g_free (launch->folder);
  g_free (launch->medium);
  g_free (launch->trial_output);
  g_free (launch->trial_settings);
  g_strfreev (launch->open_roms);
  g_strv_builder_unref (launch->command);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwLaunch, launch_clear)

/* VICE makes its own folder in each of these, and gives up if one of them is missing, as on a new account. */
static void
make_user_folders (void)
{
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_mkdir_with_parents (g_get_user_config_dir (), 0700);
  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
}

char *
tw_launch_execute (const TwLaunch *launch, GStrv command, GCancellable *cancellable, GError **failure, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  g_autoptr (GSubprocess) process = NULL;

  if (launch->medium != NULL)
    tw_quit_shield (launcher);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, error);
  if (process == NULL)
    return NULL;
  if (g_output_stream_splice (output, g_subprocess_get_stdout_pipe (process), G_OUTPUT_STREAM_SPLICE_NONE, cancellable,
                              error) < 0 ||
      !g_subprocess_wait (process, cancellable, error)) {
    if (launch->medium != NULL)
      tw_quit_ask (process, launch->folder);
    g_subprocess_force_exit (process);
    g_subprocess_wait (process, NULL, NULL);
    return NULL;
  }
  g_spawn_check_wait_status (g_subprocess_get_status (process), failure);
  g_output_stream_write (output, "", 1, NULL, NULL);
  return g_strdup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (output)));
}

static gboolean
report_failure (GStrv command, const char *output, const GError *failure, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *message = NULL;
  const char *shown = output + MAX (strlen (output), MAX_OUTPUT_SHOWN) - MAX_OUTPUT_SHOWN;

  for (GStrv word = command; *word != NULL; word++) {
    g_autofree char *quoted = g_shell_quote (*word);

    g_string_append_printf (text, "%s%s", word == command ? "" : " ",
                            g_regex_match_simple ("^[\\w/.:+-]+$", *word, G_REGEX_RAW, 0) ? *word : quoted);
  }
  while (shown > output && shown[-1] != '\n' && shown[0] != '\0')
    shown++;
  g_string_append_printf (text, _ ("\nIts output was:\n%s"), shown);
  message = g_utf8_make_valid (text->str, -1);
  return tw_fail (error, TW_ERROR_PROGRAM, "VICE failed (%s). The command was:\n%s", failure->message,
                  g_strchomp (message));
}

gboolean
tw_vice_run (GBytes *image, TwTarget target, const TwViceChoices *choices, GCancellable *cancellable, GError **error)
{
  g_auto (TwLaunch) launch = { .command = g_strv_builder_new () };
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) command = NULL;
  g_autofree char *output = NULL;

  if (choices != NULL)
    launch.choices = *choices;
  if (!tw_launch_find_program (&launch, error) || !tw_launch_read_user_options (&launch, error))
    return FALSE;
  make_user_folders ();
  launch.folder = g_dir_make_tmp ("tilewright-XXXXXX", error);
  if (launch.folder == NULL || !tw_launch_examine (&launch, cancellable, error))
    return FALSE;
  command = tw_launch_compose_command (&launch, image, target, error);
  if (command == NULL)
    return FALSE;
  output = tw_launch_execute (&launch, command, cancellable, &failure, error);
  if (launch.medium != NULL &&
      !tw_kept_saves_store (launch.choices.saves, target, launch.medium, output != NULL ? error : NULL))
    return FALSE;
  if (output == NULL)
    return FALSE;
  /* untranslated */
  if (launch.choices.cycles > 0 && strstr (output, "cycle limit reached") != NULL)
    return TRUE;
  return failure == NULL || report_failure (command, output, failure, error);
}
