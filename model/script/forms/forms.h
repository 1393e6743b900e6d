/* A form for each kind of line in a script: the table's commands, and the language's own statements. A form's values
 * are what would be typed in its blanks, so whatever an author wrote there comes back unchanged.
 *
 *     const TwScriptForm *form = tw_script_form_read ("give \"Bread\", 2", &values);    { "\"Bread\"", "2" }
 */
#pragma once

#include "model/script/tree.h"

#define TW_CATEGORY_VARIABLES TW_N_SCRIPT_CATEGORIES
#define TW_MAX_BLANKS TW_SCRIPT_MAX_OPTIONS

typedef enum {
  TW_BLANK_ARGUMENT, /* as its parameter's type says */
  TW_BLANK_OPTION,   /* a text of one row */
  TW_BLANK_CONDITION,
  TW_BLANK_TYPED, /* an expression, or a list */
  TW_BLANK_NAME,  /* a new one. This and the rest are one word. */
  TW_BLANK_VARIABLE,
  TW_BLANK_FUNCTION,
} TwBlankType;

typedef struct {
  TwBlankType type;
  TwScriptParameter parameter; /* with the fallback "", it may stay empty */
} TwBlank;

typedef struct {
  const char *title;
  TwScriptCategory category;
  const char *pattern; /* with % for each blank; NULL for a command */
  const char *help;
  TwBlank blanks[TW_MAX_BLANKS + 1]; /* up to one whose parameter has no name */
  const TwScriptCommand *command;
} TwScriptForm;

/* All TwScriptForms. */
const GArray *tw_script_forms (void);

/* "Fade Out" for "fade_out". */
char *tw_script_title (const char *name);

/* The form of the statement that `line` starts with, or NULL. */
const TwScriptForm *tw_script_form_read (const char *line, GStrv *values);

/* Its values before anything is filled in. */
GStrv tw_script_form_start (const TwScriptForm *form);

/* The first blank that still needs a value, or NULL. */
const TwBlank *tw_script_form_find_gap (const TwScriptForm *form, const char *const *values);

/* The statement's first line. */
char *tw_script_form_write (const TwScriptForm *form, const char *const *values);

/* That, and the further lines of a new block. */
char *tw_script_form_write_new (const TwScriptForm *form, const char *const *values);
