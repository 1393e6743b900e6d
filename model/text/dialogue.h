/* Lays out what scripts say for the panel.
 *
 * Text is UTF-8 as the designer wrote it. "{name}" is a number that the game fills in, "{{" and "}}" are braces, and a
 * line break starts a row. Check it with tw_font_find_lacking; here, what the font lacks becomes a question mark.
 */
#pragma once

#include <glib.h>

#include "c64runtime/include/layout.h"

/* Stands for a number in laid-out text, which is otherwise printable ASCII. A caller that has parsed the text itself
 * may write "{}" for one. */
#define TW_DIALOGUE_NUMBER '\001'
#define TW_DIALOGUE_NUMBER_WIDTH 6 /* "-32768" */

/* The widest option of a choice; a wider one is for the checker to refuse. */
#define TW_DIALOGUE_OPTION_WIDTH C64_PANEL_WIDTH

/* Wraps a line into rows, of which there is at least one. Each C64_PANEL_ROWS of them are a page. */
GStrv tw_dialogue_wrap (const char *text);
guint tw_dialogue_count_pages (const char *text);

/* An option as its one row, and the columns that this may take. */
char *tw_dialogue_option (const char *text);
guint tw_dialogue_option_width (const char *text);

/* How many of a choice's options show at a time: 4 or 2. */
guint tw_dialogue_options_shown (const char *const *options);
