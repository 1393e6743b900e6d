/* A condition as a form shows it: terms, of which all or any must hold. What does not fit that shape is one term that
 * is kept as it was typed. */
#pragma once

#include "model/script/commands.h"

typedef enum {
  TW_TEST_YES,
  TW_TEST_NO,
  TW_TEST_EQUAL, /* from here on, with a number */
  TW_TEST_UNEQUAL,
  TW_TEST_LESS,
  TW_TEST_AT_MOST,
  TW_TEST_MORE,
  TW_TEST_AT_LEAST,
  TW_N_TESTS,
} TwTest;

typedef struct {
  const TwScriptCommand *value; /* NULL: the one argument is an expression */
  GStrv arguments;              /* as typed; "" if it is not filled in */
  TwTest test;
  char *number;
} TwTerm;

typedef struct {
  gboolean any;
  GPtrArray *terms; /* TwTerm; at least one */
} TwCondition;

/* With its arguments' fallbacks, and a test that suits it. `value` may be NULL. */
TwTerm *tw_term_new (const TwScriptCommand *value);
void tw_term_free (gpointer data);

/* Whether the term is a value of the table that is only ever true or false. */
gboolean tw_term_is_yes_or_no (const TwTerm *term);

/* The caller frees `terms`. */
TwCondition tw_condition_read (const char *text);

/* "" while anything is not filled in. */
char *tw_condition_write (const TwCondition *condition);
