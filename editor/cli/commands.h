/* The commands, which docs/command-line.md describes. The first operand is the project, except for pack and unpack. */
#pragma once

#include "editor/cli/arguments.h"
#include "model/project.h"

/* Ends with an empty row. */
extern const TwCliCommand tw_cli_commands[];

/* NULL if there is none of that name. */
const TwCliCommand *tw_cli_find_command (const char *name);

gboolean tw_cli_new (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_import (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_export (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_sync (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_split (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_info (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_check (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_reach (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_render (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_build (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_run (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_playtest (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_script (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_plugins (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_retune (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_pack (const TwCliArguments *arguments, GError **error);
gboolean tw_cli_unpack (const TwCliArguments *arguments, GError **error);

/* What the project holds, for a command that only reads it. */
TwSnapshot *tw_cli_load (const TwCliArguments *arguments, GError **error);

/* Fails if the output, which may be NULL, is the project, which may be NULL, or any .twp file that exists. */
gboolean tw_cli_spare_projects (const char *output, const char *project, GError **error);

/* A round with the text folder, if the project is kept in step. What is in the way goes to `problems`; if that is NULL,
 * it is printed and fails the call. */
gboolean tw_cli_keep_in_step (const char *path, GPtrArray *problems, GError **error);

/* The record of that name. The error names it and lists the first few that exist. */
gconstpointer tw_cli_find (TwSnapshot *snapshot, TwKind kind, const char *name, GError **error);
