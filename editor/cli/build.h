/* What the commands that build share. */
#pragma once

#include <cJSON.h>
#include <gio/gio.h>
#include <stdio.h>

#include "editor/cli/arguments.h"
#include "editor/cli/output.h"
#include "exporters/media/media.h"
#include "model/record.h"

gboolean tw_cli_parse_target (const char *name, TwTarget *target, GError **error);

/* Reads an option's AREA:X,Y. The area's name ends at the last colon. */
gboolean tw_cli_parse_place (const char *option, const char *text, char **area, TwPoint *at, GError **error);

/* One a line. */
void tw_cli_print_problems (FILE *stream, const GPtrArray *problems);

/* As the array "problems". */
void tw_cli_add_problems (cJSON *json, const GPtrArray *problems);

/* Fails if any of the TwProblems is an error. */
gboolean tw_cli_refuse_errors (const TwCliArguments *arguments, const GPtrArray *problems, GError **error);

/* Is cancelled when this program is told to stop, so that VICE and its files go with it. Lasts until the exit. */
GCancellable *tw_cli_cancel_on_signals (void);

gboolean tw_cli_export_release (const TwCliArguments *arguments, GError **error);
