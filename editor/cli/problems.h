/* Lists of TwProblems, as text and as JSON. */
#pragma once

#include <cJSON.h>

#include "editor/cli/arguments.h"
#include "model/problem.h"

/* One a line: as a result, or as messages. */
void tw_cli_print_problems (const GPtrArray *problems);
void tw_cli_say_problems (const GPtrArray *problems);

/* As the array "problems". */
void tw_cli_add_problems (cJSON *json, const GPtrArray *problems);

/* Fails if any is an error. */
gboolean tw_cli_refuse_errors (const TwCliArguments *arguments, const GPtrArray *problems, GError **error);
