/* script and plugins, and the plug-ins' part in import and export. */
#include "editor/cli/plugins.h"

#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/problems.h"
#include "plugins/host/consent.h"
#include "plugins/host/run.h"

#define ANY_TYPE (-1)

GPtrArray *
tw_cli_load_plugins (const TwCliArguments *arguments)
{
  GPtrArray *plugins = tw_plugins_load (arguments->operands[0], NULL);

  for (guint i = 0; i < plugins->len; i++) {
    const TwPlugin *plugin = plugins->pdata[i];

    if (!plugin->allowed && plugin->fault == NULL)
      tw_cli_say (
          _ ("note: The project's plug-in \"%s\" is new or has changed, so it does not run. If you trust it, use "
             "\"tilewright-cli plugins PROJECT --allow FILE\"."),
          plugin->name);
  }
  return plugins;
}

static void
print_line (const char *text, gsize length, gpointer data)
{
  tw_cli_print_bytes (text, length);
  tw_cli_print ("\n");
}

static GHashTable *
settings_new (const TwCliArguments *arguments, const char *input)
{
  GHashTable *settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (input != NULL)
    g_hash_table_insert (settings, g_strdup ("input"), (gpointer) input);
  if (arguments->values[TW_CLI_OUTPUT] != NULL)
    g_hash_table_insert (settings, g_strdup ("output"), arguments->values[TW_CLI_OUTPUT]);
  if (arguments->values[TW_CLI_NAME] != NULL)
    g_hash_table_insert (settings, g_strdup ("name"), arguments->values[TW_CLI_NAME]);
  return settings;
}

static gboolean
apply (const TwPluginResult *result, TwProject *project, GError **error)
{
  if (result == NULL || !tw_plugin_result_apply (result, project, error))
    return FALSE;
  tw_cli_say_notes (result->notes);
  tw_cli_print_problems (result->problems);
  return TRUE;
}

static gboolean
run_with_words (const TwCliArguments *arguments, const TwPluginAction *action, TwProject *project, const char *input,
                char *const *words, GError **error)
{
  g_autoptr (GHashTable) settings = settings_new (arguments, input);
  const TwPluginRun run = {
    .action = action, .settings = settings, .project_path = arguments->operands[0], .print = print_line
  };
  g_autoptr (GError) misuse = NULL;
  g_autoptr (TwPluginResult) result = NULL;

  for (char *const *word = words; *word != NULL; word++) {
    char *sign = strchr (*word, '=');

    if (sign == NULL)
      return tw_cli_misuse (error, "\"%s\" is no setting of the form NAME=VALUE.", *word);
    if (!g_hash_table_insert (settings, g_strndup (*word, (gsize) (sign - *word)), sign + 1))
      return tw_cli_misuse (error, "\"%s\" sets what is set already.", *word);
  }
  if (!tw_plugin_check_settings (action, settings, &misuse))
    return tw_cli_misuse (error, "%s", misuse->message);
  result = tw_plugin_run (&run, tw_project_peek (project), error);
  return apply (result, project, error);
}

gboolean
tw_cli_run_action (const TwCliArguments *arguments, const TwPluginAction *action, TwProject *project, const char *input,
                   GError **error)
{
  return run_with_words (arguments, action, project, input, arguments->rest, error);
}

gboolean
tw_cli_refuse_settings (const TwCliArguments *arguments, GError **error)
{
  return arguments->rest[0] == NULL || tw_cli_misuse (error, "\"%s\" is one argument too many.", arguments->rest[0]);
}

/* The built-in names, which may be NULL, and the actions of this type. Also says why any plug-in is missing from them.
 */
static char *
list_names (const GPtrArray *plugins, int type, GStrv built_in)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  if (built_in != NULL)
    g_strv_builder_addv (builder, (const char **) built_in);
  for (guint i = 0; i < plugins->len; i++) {
    const TwPlugin *plugin = plugins->pdata[i];

    if (plugin->fault != NULL)
      tw_cli_say (_ ("note: A plug-in could not be loaded: %s"), plugin->fault);
    for (guint j = 0; j < plugin->actions->len; j++) {
      const TwPluginAction *action = plugin->actions->pdata[j];

      if (type == ANY_TYPE || (int) action->type == type)
        g_strv_builder_add (builder, action->name);
    }
  }
  names = g_strv_builder_end (builder);
  return names[0] != NULL ? g_strjoinv (", ", names) : g_strdup (_ ("none"));
}

static const TwPluginAction *
find_action (const GPtrArray *plugins, const char *name, int type, GStrv built_in, GError **error)
{
  const TwPluginAction *action = tw_plugins_find (plugins, name);
  g_autofree char *known = NULL;

  if (action != NULL && (type == ANY_TYPE || (int) action->type == type))
    return action;
  known = list_names (plugins, type, built_in);
  if (type == ANY_TYPE)
    tw_cli_misuse (error, "There is no script or action \"%s\". Known: %s.", name, known);
  else
    tw_cli_misuse (error, "There is no format \"%s\". Known: %s.", name, known);
  return NULL;
}

static gboolean
refuse_options (const TwCliArguments *arguments, guint64 allowed, GError **error)
{
  for (int i = 0; i < TW_CLI_N_OPTIONS; i++) {
    if ((allowed & TW_CLI_BIT (i)) == 0 && (arguments->values[i] != NULL || arguments->flags[i]))
      return tw_cli_misuse (error, "A plug-in takes its settings as NAME=VALUE, not the options of built-in formats.");
  }
  return TRUE;
}

gboolean
tw_cli_export_by_plugin (const TwCliArguments *arguments, GError **error)
{
  g_auto (GStrv) known = tw_cli_option_choices (TW_CLI_FORMAT);
  g_autoptr (GPtrArray) plugins = tw_cli_load_plugins (arguments);
  const TwPluginAction *action =
      find_action (plugins, arguments->values[TW_CLI_FORMAT], TW_ACTION_EXPORTER, known, error);
  g_autoptr (TwProject) project = NULL;

  if (action == NULL || !refuse_options (arguments, TW_CLI_BIT (TW_CLI_FORMAT) | TW_CLI_BIT (TW_CLI_OUTPUT), error))
    return FALSE;
  project = tw_project_open (arguments->operands[0], error);
  return project != NULL && tw_cli_run_action (arguments, action, project, NULL, error);
}

gboolean
tw_cli_find_importer (const TwCliArguments *arguments, GPtrArray **plugins, const TwPluginAction **action,
                      GError **error)
{
  const char *format = arguments->values[TW_CLI_FORMAT];
  g_autoptr (GFile) file = g_file_new_for_path (arguments->operands[1]);

  if (format == NULL && !tw_plugins_may_import (file))
    return tw_cli_refuse_settings (arguments, error);
  *plugins = tw_cli_load_plugins (arguments);
  *action = format != NULL ? find_action (*plugins, format, TW_ACTION_IMPORTER, NULL, error)
                           : tw_plugins_find_importer (*plugins, file);
  if (*action == NULL)
    return format == NULL && tw_cli_refuse_settings (arguments, error);
  return refuse_options (arguments, TW_CLI_BIT (TW_CLI_FORMAT) | TW_CLI_BIT (TW_CLI_NAME), error);
}

/* A file that declares actions is a plug-in: its first argument names one, unless it has only one. */
static gboolean
run_declared (const TwCliArguments *arguments, const GPtrArray *actions, TwProject *project, GError **error)
{
  const char *input = arguments->values[TW_CLI_INPUT];

  for (guint i = 0; i < actions->len; i++) {
    const TwPluginAction *action = actions->pdata[i];

    if (g_strcmp0 (action->name, arguments->rest[0]) == 0)
      return run_with_words (arguments, action, project, input, arguments->rest + 1, error);
  }
  if (actions->len > 1)
    return tw_cli_misuse (error, "The file declares several actions. Name one after it, such as %s.",
                          ((const TwPluginAction *) actions->pdata[0])->name);
  return tw_cli_run_action (arguments, actions->pdata[0], project, input, error);
}

static gboolean
run_file (const TwCliArguments *arguments, TwProject *project, GError **error)
{
  g_autoptr (TwPlugin) script = tw_plugin_read (arguments->operands[1], error);
  g_autoptr (GHashTable) settings = settings_new (arguments, arguments->values[TW_CLI_INPUT]);
  const TwPluginRun run = { .script = script,
                            .arguments = (const char *const *) arguments->rest,
                            .settings = settings,
                            .project_path = arguments->operands[0],
                            .print = print_line };
  g_autoptr (TwPluginResult) result = script != NULL ? tw_plugin_run (&run, tw_project_peek (project), error) : NULL;

  if (result != NULL && result->declared->len > 0)
    return run_declared (arguments, result->declared, project, error);
  return apply (result, project, error);
}

gboolean
tw_cli_script (const TwCliArguments *arguments, GError **error)
{
  const char *name = arguments->operands[1];
  const gboolean is_file = strpbrk (name, "./" G_DIR_SEPARATOR_S) != NULL;
  g_autoptr (GPtrArray) plugins = is_file ? NULL : tw_cli_load_plugins (arguments);
  const TwPluginAction *action = is_file ? NULL : find_action (plugins, name, ANY_TYPE, NULL, error);
  g_autoptr (TwProject) project = is_file || action != NULL ? tw_project_open (arguments->operands[0], error) : NULL;

  if (project == NULL)
    return FALSE;
  return is_file ? run_file (arguments, project, error)
                 : tw_cli_run_action (arguments, action, project, arguments->values[TW_CLI_INPUT], error);
}

static void
print_setting (const TwPluginSetting *setting)
{
  g_autofree char *choices = g_strjoinv (", ", setting->words);

  tw_cli_print ("      %s=%s  %s (", setting->name, setting->initial, setting->title);
  if (setting->type == TW_SETTING_INTEGER || setting->type == TW_SETTING_COLOUR)
    tw_cli_print (_ ("%d to %d)\n"), setting->min, setting->max);
  else if (setting->type == TW_SETTING_RECORD)
    tw_cli_print (setting->optional ? _ ("optional %s)\n") : "%s)\n", tw_kind_name (setting->kind));
  else
    tw_cli_print ("%s)\n", setting->type == TW_SETTING_CHOICE ? choices : tw_plugin_setting_types[setting->type]);
}

static void
print_plugin (const TwPlugin *plugin)
{
  static const char *const origins[] = { N_ ("bundled"), N_ ("yours"), N_ ("the project's") };

  tw_cli_print (plugin->allowed ? "%s (%s)\n" : _ ("%s (%s, not allowed)\n"), plugin->name,
                _ (origins[plugin->origin]));
  if (plugin->fault != NULL)
    tw_cli_print (_ ("  It could not be loaded: %s\n"), plugin->fault);
  for (guint i = 0; i < plugin->actions->len; i++) {
    const TwPluginAction *action = plugin->actions->pdata[i];

    tw_cli_print ("  %s %s: %s\n", tw_plugin_action_types[action->type], action->name,
                  action->description[0] != '\0' ? action->description : action->title);
    for (guint j = 0; j < action->settings->len; j++)
      print_setting (action->settings->pdata[j]);
  }
}

static gboolean
decide (const GPtrArray *plugins, const char *file, gboolean allow, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (file, NULL);

  for (guint i = 0; i < plugins->len; i++) {
    const TwPlugin *plugin = plugins->pdata[i];

    if (plugin->origin != TW_PLUGIN_OF_PROJECT ||
        !(g_str_equal (plugin->name, file) || g_str_equal (plugin->path, path)))
      continue;
    if (allow && plugin->source == NULL)
      return tw_fail (error, TW_ERROR_INVALID, "%s", plugin->fault);
    return allow ? tw_consent_give (plugin, error) : tw_consent_withdraw (plugin, error);
  }
  return tw_fail (error, TW_ERROR_NOT_FOUND, "There is no plug-in \"%s\" in the folder \"plugins\" beside the project.",
                  file);
}

gboolean
tw_cli_plugins (const TwCliArguments *arguments, GError **error)
{
  const char *allowed = arguments->values[TW_CLI_ALLOW], *forbidden = arguments->values[TW_CLI_FORBID];
  g_autoptr (TwSnapshot) snapshot = NULL;
  g_autoptr (GPtrArray) plugins = NULL;

  if (allowed != NULL && forbidden != NULL)
    return tw_cli_misuse (error, "Give only one of --allow and --forbid.");
  snapshot = tw_cli_load (arguments, error);
  if (snapshot == NULL)
    return FALSE;
  plugins = tw_plugins_load (arguments->operands[0], NULL);
  if (allowed != NULL || forbidden != NULL)
    return decide (plugins, allowed != NULL ? allowed : forbidden, allowed != NULL, error);
  for (guint i = 0; i < plugins->len; i++)
    print_plugin (plugins->pdata[i]);
  return TRUE;
}
