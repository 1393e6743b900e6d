/* Indents a script's lines, and puts statements where they belong among its blocks. A line's `number` counts from 1. */
#pragma once

#include <glib.h>

typedef struct {
  char *text;      /* all of the script */
  int first, last; /* the lines that were written */
  int cursor;      /* the line to go on from */
} TwScriptEdit;

/* The blank space that the line should start with. */
char *tw_script_indentation (const char *text, int number);

/* Adds the statement, which may be a block, below the line, or on it if it is blank. A further branch goes to the end
 * of the block around the line, and a function to the end of the script. */
TwScriptEdit tw_script_insert (const char *text, int number, const char *statement);

/* Keeps the line's indentation and comment. */
TwScriptEdit tw_script_replace (const char *text, int number, const char *statement);

void tw_script_edit_clear (TwScriptEdit *edit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwScriptEdit, tw_script_edit_clear)
