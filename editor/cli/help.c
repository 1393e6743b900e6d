#include "editor/cli/help.h"

#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "exporters/formats.h"

void
tw_cli_print_overview (void)
{
  tw_cli_print (_ ("Usage: tilewright-cli COMMAND ARGUMENT...\n\nCommands:\n"));
  for (const TwCliCommand *command = tw_cli_commands; command->name != NULL; command++)
    tw_cli_print ("  %s %s\n      %s\n", command->name, command->usage, _ (command->summary));
  tw_cli_print (
      _ ("\n\"tilewright-cli COMMAND --help\" explains a command's options; \"tilewright-cli --version\" gives the "
         "version.\n"
         "Exit status: 0 done, 1 the project or input has errors, 2 wrong usage.\n"));
}

static void
print_option (TwCliOption option)
{
  g_autofree char *spelling = tw_cli_option_spell (option);
  g_autofree char *help = tw_cli_option_describe (option);

  tw_cli_print ("  %-19s %s\n", spelling, help);
}

void
tw_cli_print_help (const TwCliCommand *command)
{
  /* Translators: a command, its arguments, and a sentence on what it does. */
  tw_cli_print (_ ("Usage: tilewright-cli %s %s\n\n%s.\n\nOptions:\n"), command->name, command->usage,
                _ (command->summary));
  for (TwCliOption option = 0; option < TW_CLI_N_OPTIONS; option++) {
    if (tw_cli_takes (command, option))
      print_option (option);
  }
  if (command->run == tw_cli_export) {
    tw_cli_print (_ ("\nFormats:\n"));
    for (const TwExportFormat *format = tw_export_formats; format->name != NULL; format++)
      tw_cli_print ("  %-19s %s: %s\n", format->name, _ (format->title), _ (format->summary));
  }
}
