/* The man page. It is installed in English, so its own text is all untranslated. */
#include "editor/cli/commands.h"
#include "editor/cli/help.h"
#include "editor/cli/output.h"
#include "exporters/formats.h"

static const char opening[] = ".TH TILEWRIGHT-CLI 1 \"\" \"Tilewright " TW_VERSION "\"\n"
                              ".nh\n.ad l\n"
                              ".SH NAME\n"
                              "tilewright-cli \\- make, check and build Commodore 64 games without a window\n"
                              ".SH SYNOPSIS\n"
                              ".B tilewright\\-cli\n.I COMMAND ARGUMENT...\n.br\n"
                              ".B tilewright\\-cli\n.RB [ \\fICOMMAND\\fP \"] \" \\-\\-help\n.br\n"
                              ".B tilewright\\-cli \\-\\-version\n"
                              ".SH DESCRIPTION\n"
                              "A project is one file,\n.IR NAME .twp,\nthat holds a whole game.\n"
                              "Results go to standard output, and messages to standard error.\n"
                              "If that is a terminal, a long command shows its progress there.\n"
                              ".SH COMMANDS\n";

static const char *const statuses[][2] = {
  { "0", "Done, perhaps with warnings" },
  { "1", "The project or the input has errors" },
  { "2", "Wrong usage" },
};

static const char *const variables[][2] = {
  { "TILEWRIGHT_VICE", "The emulator to run in the place of x64sc" },
  { "TILEWRIGHT_VICE_OPTIONS", "More options for it, quoted as for a shell" },
  { "TILEWRIGHT_OPEN_ROMS", "The folder of Open ROMs, for a VICE that has no ROMs" },
  { "TILEWRIGHT_PROGRESS_DELAY", "The milliseconds before progress shows" },
  { "TILEWRIGHT_LOCALEDIR", "A folder of translations to use in the place of the installed ones" },
};

static const char closing[] = ".SH EXAMPLES\n.EX\n"
                              "tilewright\\-cli new game.twp\n"
                              "tilewright\\-cli run game.twp\n"
                              "tilewright\\-cli build game.twp \\-\\-target d64 \\-o game.d64\n"
                              ".EE\n"
                              ".SH SEE ALSO\n"
                              ".BR tilewright (1),\nwhere F1 opens the manual;\n.BR x64sc (1)\n";

/* As a line of plain text, after a request that may be empty. */
static void
print_text (const char *request, const char *text)
{
  g_autoptr (GString) line = g_string_new (request);

  g_string_append (line, "\\&");
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);

    if (character == '-')
      g_string_append (line, "\\-");
    else if (character == '\\' || character == '"' || character > '~')
      g_string_append_printf (line, "\\[u%04X]", character);
    else
      g_string_append_c (line, *at);
  }
  tw_cli_print ("%s\n", line->str);
}

static void
print_entry (const char *term, const char *meaning)
{
  print_text (".TP\n.B ", term);
  print_text ("", meaning);
}

static void
print_option (TwCliOption option)
{
  g_autofree char *spelling = tw_cli_option_spell (option);
  g_autofree char *help = tw_cli_option_describe (option);

  print_entry (spelling, help);
}

static void
print_command (const TwCliCommand *command)
{
  g_autofree char *usage = g_strjoin (" ", "tilewright-cli", command->name, command->usage, NULL);
  g_autofree char *summary = g_strconcat (command->summary, ".", NULL);

  print_text (".SS ", command->name);
  print_text (".B ", usage);
  print_text (".PP\n", summary);
  for (TwCliOption option = 0; option < TW_CLI_N_OPTIONS; option++) {
    if (option != TW_CLI_HELP && tw_cli_takes (command, option))
      print_option (option);
  }
}

void
tw_cli_print_man_page (void)
{
  tw_cli_print ("%s", opening);
  for (const TwCliCommand *command = tw_cli_commands; command->name != NULL; command++)
    print_command (command);
  tw_cli_print (".SH FORMATS\n");
  for (const TwExportFormat *format = tw_export_formats; format->name != NULL; format++)
    print_entry (format->name, format->summary);
  tw_cli_print (".SH EXIT STATUS\n");
  for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++)
    print_entry (statuses[i][0], statuses[i][1]);
  tw_cli_print (".SH ENVIRONMENT\n");
  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    print_entry (variables[i][0], variables[i][1]);
  tw_cli_print ("%s", closing);
}
