/* tilewright-cli: finds the command, runs it, and turns its error into a message and an exit status. */
#include <glib/gi18n.h>
#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "editor/cli/commands.h"
#include "editor/cli/help.h"
#include "editor/cli/output.h"
#include "editor/cli/progress.h"
#include "editor/locale/language.h"

#define HEAP_STEP (8 << 20)

enum {
  STATUS_DONE,
  STATUS_FAILED,
  STATUS_MISUSED,
};

static gboolean
run_in_step (const TwCliCommand *command, const TwCliArguments *arguments, GError **error)
{
  const char *path = arguments->operands[0];
  const gboolean edits = command->access == TW_CLI_EDITS;

  if ((edits || command->access == TW_CLI_READS) && !tw_cli_keep_in_step (path, NULL, error))
    return FALSE;
  return command->run (arguments, error) && (!edits || tw_cli_keep_in_step (path, NULL, error));
}

static gboolean
run_command (const TwCliCommand *command, char **words, GError **error)
{
  g_auto (TwCliArguments) arguments = { 0 };
  gboolean done;

  if (!tw_cli_parse (command, words, &arguments, error))
    return FALSE;
  if (arguments.flags[TW_CLI_HELP]) {
    tw_cli_print_help (command);
    return TRUE;
  }
  if (!tw_cli_spare_projects (arguments.values[TW_CLI_OUTPUT],
                              command->access != TW_CLI_NO_PROJECT ? arguments.operands[0] : NULL, error))
    return FALSE;
  if (!arguments.flags[TW_CLI_JSON])
    tw_cli_progress_begin (_ (command->doing));
  done = run_in_step (command, &arguments, error);
  tw_cli_progress_end ();
  return done;
}

static gboolean
run_without_command (char **words, GError **error)
{
  const char *word = words[0];

  if (word == NULL)
    return tw_cli_misuse (error, "A command is missing.");
  if (g_str_equal (word, "--version"))
    tw_cli_print ("tilewright-cli %s\n", TW_VERSION);
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    tw_cli_print_overview ();
  else if (g_str_equal (word, "--man-page"))
    tw_cli_print_man_page ();
  else if (g_str_equal (word, "--complete"))
    tw_cli_complete (words + 1);
  else
    return tw_cli_misuse (error, "There is no command \"%s\".", word);
  return TRUE;
}

static int
report (const TwCliCommand *command, const GError *error)
{
  tw_cli_say ("tilewright-cli: %s", error->message);
  if (error->domain != TW_CLI_USAGE_ERROR)
    return STATUS_FAILED;
  if (command != NULL)
    tw_cli_say (_ ("Usage: tilewright-cli %s %s"), command->name, command->usage);
  else
    tw_cli_say (_ ("Usage: tilewright-cli COMMAND ARGUMENT...\n\"tilewright-cli --help\" lists the commands."));
  return STATUS_MISUSED;
}

int
main (int argc, char **argv)
{
#ifdef G_OS_WIN32
  g_auto (GStrv) words = g_win32_get_command_line ();
#else
  char **words = argv;
#endif
  const TwCliCommand *command = tw_cli_find_command (words[1]);
  g_autoptr (GError) error = NULL;
  gboolean done;

#ifdef __GLIBC__
  /* Growing and trimming the heap in small steps would take a twentieth of a build's time. */
  mallopt (M_TOP_PAD, HEAP_STEP);
  mallopt (M_MMAP_THRESHOLD, HEAP_STEP);
  mallopt (M_TRIM_THRESHOLD, 8 * HEAP_STEP);
#endif
  tw_language_init ();
  g_set_prgname ("tilewright-cli");
  /* Every file is a local one, so there is no need to start the desktop's file services. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);
  done = command != NULL ? run_command (command, words + 1, &error) : run_without_command (words + 1, &error);
  if (done && (fflush (stdout) != 0 || ferror (stdout)))
    done = tw_fail (&error, TW_ERROR_STORE, "The result could not be written to standard output.");
  return done ? STATUS_DONE : report (command, error);
}
