#include "tests/features/install/shell.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define PREAMBLE "export SOURCE=$1 BUILD=$2 PATH=$2:$PATH LC_ALL=C.UTF-8; unset LANGUAGE; cd \"$3\"; exec 2>&1\n"

char *
tw_shell_output (const char *script)
{
  g_autofree char *whole = g_strconcat (PREAMBLE, script, NULL);
  g_autofree char *folder = tw_test_path (".");
  g_auto (TwTestRun) run =
      tw_test_run ("bash", "-eo", "pipefail", "-c", whole, "bash", TW_SOURCE_DIR, TW_BUILD_DIR, folder, NULL);
  char *output =
      g_string_free (g_string_new_len (g_bytes_get_data (run.out, NULL), (gssize) g_bytes_get_size (run.out)), FALSE);

  if (run.status != 0)
    g_error ("status %d from:\n%s\n%s%s", run.status, script, output, run.err);
  return output;
}

void
tw_shell (const char *script, const char *words)
{
  g_autofree char *output = tw_shell_output (script);

  if (strstr (output, words) == NULL)
    g_error ("no \"%s\" from:\n%s\n%s", words, script, output);
}

static void
take_terminal (gpointer path)
{
  int terminal;

  setsid ();
  terminal = open (path, O_RDWR);
  for (int stream = 0; terminal >= 0 && stream <= STDERR_FILENO; stream++)
    dup2 (terminal, stream);
}

char *
tw_shell_on_terminal (const char *script, const char *cue, const char *keys)
{
  const int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *whole = g_strconcat (PREAMBLE, script, NULL);
  g_autofree char *folder = tw_test_path (".");
  g_autoptr (GSubprocess) shell = NULL;
  GString *written = g_string_new (NULL);
  char buffer[4096];

  g_assert_cmpint (unlockpt (terminal), ==, 0);
  g_assert_cmpint (ioctl (terminal, TIOCSWINSZ, &(struct winsize){ .ws_row = 24, .ws_col = 60 }), ==, 0);
  g_subprocess_launcher_set_child_setup (launcher, take_terminal, ptsname (terminal), NULL);
  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  shell = g_subprocess_launcher_spawn (launcher, NULL, "bash", "-c", whole, "bash", TW_SOURCE_DIR, TW_BUILD_DIR, folder,
                                       NULL);
  for (gssize count; (count = read (terminal, buffer, sizeof buffer)) > 0;) {
    g_string_append_len (written, buffer, count);
    if (cue != NULL && strstr (written->str, cue) != NULL) {
      g_assert_cmpint (write (terminal, keys, strlen (keys)), ==, strlen (keys));
      cue = NULL;
    }
  }
  g_assert_true (g_subprocess_wait (shell, NULL, NULL));
  close (terminal);
  g_assert_null (cue);
  return g_string_free (written, FALSE);
}

char *
tw_shell_screen (const char *written)
{
  g_auto (GStrv) lines = g_strsplit (written, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++) {
    gsize column = 0, length = 0;

    for (const char *at = *line; *at != '\0'; at++) {
      if (*at == '\r')
        column = 0;
      else
        (*line)[column++] = *at;
      length = MAX (length, column);
    }
    (*line)[length] = '\0';
    g_strchomp (*line);
  }
  return g_strjoinv ("\n", lines);
}
