/* A line on the terminal that says what a long command is doing, from what exporters/activity.h reports:
 *
 *     / Building: packing [#########           ] 45% 3 s
 */
#pragma once

#include <glib.h>

/* Does nothing unless standard error is a terminal. The line shows after a delay, which $TILEWRIGHT_PROGRESS_DELAY may
 * give in milliseconds. `title` is borrowed. */
void tw_cli_progress_begin (const char *title);

/* Wipes the line for good. */
void tw_cli_progress_end (void);

/* Wipes it, and keeps it away while other text is written. It comes back only after whole lines. */
void tw_cli_progress_suspend (void);
void tw_cli_progress_resume (gboolean line_has_ended);
