/* What the program says of itself, from the tables of commands and options. */
#pragma once

#include "editor/cli/arguments.h"

void tw_cli_print_overview (void);
void tw_cli_print_help (const TwCliCommand *command);

/* tilewright-cli(1), as roff. */
void tw_cli_print_man_page (void);

/* For the scripts in data/completion. `words` follow the program's name, and the last is the one to complete. Prints
 * what it may become, one a line, with a tab before any description; or only ":files" where a path belongs. */
void tw_cli_complete (char *const *words);
