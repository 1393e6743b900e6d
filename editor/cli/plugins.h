/* What other commands ask of plug-ins. */
#pragma once

#include "editor/cli/arguments.h"
#include "model/project.h"
#include "plugins/host/plugin.h"

/* The plug-ins for the command's project. Notes each one that is not allowed to run. */
GPtrArray *tw_cli_load_plugins (const TwCliArguments *arguments);

/* Runs the action with the command's NAME=VALUE operands, and applies what it did. `input` may be NULL. */
gboolean tw_cli_run_action (const TwCliArguments *arguments, const TwPluginAction *action, TwProject *project,
                            const char *input, GError **error);

/* For a format that is not built in. */
gboolean tw_cli_export_by_plugin (const TwCliArguments *arguments, GError **error);

/* The importer that --format names, or else that of a plug-in for a file that no built-in format reads. Sets `action`,
 * which `plugins` holds, or leaves it NULL. */
gboolean tw_cli_find_importer (const TwCliArguments *arguments, GPtrArray **plugins, const TwPluginAction **action,
                               GError **error);

/* Fails if there are NAME=VALUE operands, which only a plug-in takes. */
gboolean tw_cli_refuse_settings (const TwCliArguments *arguments, GError **error);
