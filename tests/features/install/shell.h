/* Shell commands in the test's own folder. They find the checkout in $SOURCE and the build in $BUILD, which is also
 * first on the PATH. */
#pragma once

#include "tests/support/support.h"

/* It must end well, as must each of its lines. Returns what it printed to standard output and error. */
char *tw_shell_output (const char *script);

/* The same; what it prints must hold `words`. */
void tw_shell (const char *script, const char *words);

/* Runs it on a terminal of 60 columns, and gives all that was written there. The first time that this holds `cue`,
 * `keys` are typed. Both may be NULL. */
char *tw_shell_on_terminal (const char *script, const char *cue, const char *keys);

/* What stays on a terminal's screen of that, without spaces at the ends of lines. */
char *tw_shell_screen (const char *written);
