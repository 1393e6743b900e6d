/* What a shell offers for the Tab key. It opens no project, since that could migrate one. */
#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/help.h"
#include "editor/cli/output.h"

#define FILES ":files\n"

static void
offer (const char *typed, const char *start, const char *end, const char *description)
{
  g_autofree char *word = g_strconcat (start, end, NULL);

  if (g_str_has_prefix (word, typed))
    tw_cli_print ("%s%s%s\n", word, description != NULL ? "\t" : "", description != NULL ? description : "");
}

/* The command's option with a value that the word names; TW_CLI_N_OPTIONS if there is none. */
static TwCliOption
find_option (const TwCliCommand *command, const char *word)
{
  for (TwCliOption option = 0; option < TW_CLI_N_OPTIONS; option++) {
    const TwCliOptionInfo *info = tw_cli_option (option);
    const char letter[] = { '-', info->letter, '\0' };

    if (tw_cli_takes (command, option) && info->value != NULL &&
        (g_str_has_prefix (word, "--") ? g_str_equal (word + 2, info->name)
                                       : info->letter != 0 && g_str_equal (word, letter)))
      return option;
  }
  return TW_CLI_N_OPTIONS;
}

/* `start` is what comes before the value in the same word. */
static void
offer_values (const TwCliCommand *command, TwCliOption option, const char *typed, const char *start)
{
  g_auto (GStrv) choices = tw_cli_option_choices (option);

  if (tw_cli_option (option)->is_path)
    tw_cli_print (FILES);
  if (option == TW_CLI_FORMAT && command->run != tw_cli_export)
    return;
  for (GStrv choice = choices; *choice != NULL; choice++)
    offer (typed, start, *choice, NULL);
}

static void
offer_arguments (const TwCliCommand *command, const char *previous, const char *typed)
{
  const gsize name_length = strcspn (typed, "=");
  g_autofree char *name = g_strndup (typed, name_length);
  g_autofree char *start = g_strconcat (name, "=", NULL);
  const TwCliOption before = find_option (command, previous), within = find_option (command, name);

  if (before != TW_CLI_N_OPTIONS) {
    offer_values (command, before, typed, "");
  } else if (within != TW_CLI_N_OPTIONS && typed[name_length] == '=') {
    offer_values (command, within, typed, start);
  } else if (typed[0] == '-') {
    for (TwCliOption option = 0; option < TW_CLI_N_OPTIONS; option++) {
      if (tw_cli_takes (command, option))
        offer (typed, "--", tw_cli_option (option)->name, _ (tw_cli_option (option)->help));
    }
  } else {
    tw_cli_print (FILES);
  }
}

void
tw_cli_complete (char *const *words)
{
  const guint count = g_strv_length ((char **) words);
  const char *typed = count > 0 ? words[count - 1] : "";
  const TwCliCommand *named = tw_cli_find_command (words[0]);

  if (count > 1) {
    if (named != NULL)
      offer_arguments (named, words[count - 2], typed);
  } else if (typed[0] == '-') {
    offer (typed, "--", "help", _ (tw_cli_option (TW_CLI_HELP)->help));
    offer (typed, "--", "version", _ ("Print the version"));
  } else {
    for (const TwCliCommand *command = tw_cli_commands; command->name != NULL; command++)
      offer (typed, "", command->name, _ (command->summary));
  }
}
