#include "editor/cli/arguments.h"

#include <glib/gi18n.h>

gboolean
tw_cli_misuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TW_CLI_USAGE_ERROR, G_OPTION_ERROR_FAILED, _ (format), arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
tw_cli_parse_number (const char *text, int *number)
{
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &value, NULL))
    return FALSE;
  *number = (int) value;
  return TRUE;
}

gboolean
tw_cli_takes (const TwCliCommand *command, TwCliOption option)
{
  return option == TW_CLI_HELP ||
         (tw_cli_option (option)->name != NULL && ((command->required | command->optional) & TW_CLI_BIT (option)) != 0);
}

/* Every value is read as a file name, which is the one kind that GLib leaves as it is in any locale. */
static gboolean
read_words (const TwCliCommand *command, char **words, TwCliArguments *arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv (words);
  GOptionEntry entries[TW_CLI_N_OPTIONS + 2] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->operands, NULL, NULL },
  };
  GOptionEntry *entry = &entries[1];

  for (int i = 0; i < TW_CLI_N_OPTIONS; i++) {
    if (!tw_cli_takes (command, i))
      continue;
    entry->long_name = tw_cli_option (i)->name;
    entry->short_name = tw_cli_option (i)->letter;
    entry->arg = tw_cli_option (i)->value != NULL ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE;
    entry->arg_data =
        tw_cli_option (i)->value != NULL ? (gpointer) &arguments->values[i] : (gpointer) &arguments->flags[i];
    entry++;
  }
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, entries, NULL);
  return g_option_context_parse_strv (context, &rest, error);
}

static gboolean
check_operands (const TwCliCommand *command, TwCliArguments *arguments, GError **error)
{
  GStrv operands = arguments->operands;
  guint given = operands != NULL ? g_strv_length (operands) : 0;
  guint wanted = 0;

  for (; wanted < G_N_ELEMENTS (command->operands) && command->operands[wanted] != NULL; wanted++) {
    if (wanted == given || operands[wanted][0] == '\0')
      return tw_cli_misuse (error, "%s is missing.", command->operands[wanted]);
  }
  arguments->rest = operands + wanted;
  if (given > wanted && !command->takes_more)
    return tw_cli_misuse (error, "\"%s\" is one argument too many.", operands[wanted]);
  return TRUE;
}

static gboolean
check_value (const TwCliCommand *command, int option, const char *value, GError **error)
{
  const char *name = tw_cli_option (option)->name;

  if (value == NULL && (command->required & TW_CLI_BIT (option)) != 0)
    return tw_cli_misuse (error, "--%s %s is missing.", name, tw_cli_option (option)->value);
  if (value != NULL && value[0] == '\0')
    return tw_cli_misuse (error, "The value of --%s is empty.", name);
  if (value != NULL && !tw_cli_option (option)->is_path && !g_utf8_validate (value, -1, NULL))
    return tw_cli_misuse (error, "The value of --%s is not UTF-8 text.", name);
  return TRUE;
}

gboolean
tw_cli_parse (const TwCliCommand *command, char **words, TwCliArguments *arguments, GError **error)
{
  if (!read_words (command, words, arguments, error))
    return FALSE;
  if (arguments->flags[TW_CLI_HELP])
    return TRUE;
  if (!check_operands (command, arguments, error))
    return FALSE;
  for (int i = 0; i < TW_CLI_N_OPTIONS; i++) {
    if (!check_value (command, i, arguments->values[i], error))
      return FALSE;
  }
  return TRUE;
}

void
tw_cli_arguments_clear (TwCliArguments *arguments)
{
  g_strfreev (arguments->operands);
  for (int i = 0; i < TW_CLI_N_OPTIONS; i++)
    g_free (arguments->values[i]);
}
