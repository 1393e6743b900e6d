/* Parsing and checking, which are one pass. Private to this folder.
 *
 * A statement is a line. A syntax error skips to the end of that line, where nothing more matches, so the callers
 * finish their nodes with stand-ins and need no checks of their own.
 */
#pragma once

#include "model/script/tokens.h"

typedef struct {
  TwScript *script;
  const TwToken *token; /* the next one */
  int failed_line;      /* has had its syntax error */
  gboolean stopped;     /* at a limit; nothing more is read or reported */
  guint errors;
  guint nesting;
  guint argument_lists;

  /* The blocks that are open */
  guint loops, ifs, choices;
  const TwToken *suspect; /* opened the first block whose `end` is further left than itself */

  TwScriptFunction *function;
  GPtrArray *slots;      /* the name in each slot that is in use; empty for a counter */
  GHashTable *locals;    /* every name that a local has had */
  GHashTable *globals;   /* name -> index + 1 */
  GHashTable *functions; /* name -> index + 1 */
  GPtrArray *calls;      /* for each function, its CALL nodes */
  GPtrArray *own_calls;  /* those of `function`, or NULL in `main` */
} TwParser;

/* parser.c */

void tw_parser_report (TwParser *parser, TwSpan span, const char *code, const char *format, ...) G_GNUC_PRINTF (4, 5);

/* A syntax error at the next token. */
void tw_parser_fail (TwParser *parser, const char *format, ...) G_GNUC_PRINTF (2, 3);
void tw_parser_fail_expecting (TwParser *parser, const char *expected);

/* An error after which nothing more is read. */
void tw_parser_stop (TwParser *parser, TwSpan span, const char *format, ...) G_GNUC_PRINTF (3, 4);

gboolean tw_parser_at_line_end (const TwParser *parser);
void tw_parser_skip_line (TwParser *parser);

/* The next token, which it moves past unless that ends the line. */
const TwToken *tw_parser_take (TwParser *parser);
gboolean tw_parser_accept (TwParser *parser, const char *text);
void tw_parser_expect (TwParser *parser, const char *text);

/* One level of nesting. Past the limit, the parser stops. */
void tw_parser_enter (TwParser *parser);
void tw_parser_leave (TwParser *parser);

TwNode *tw_parser_node (TwParser *parser, TwNodeType type, TwSpan span);
TwNode *tw_parser_number (TwParser *parser, int number, TwSpan span);

/* Returns `parent`. */
TwNode *tw_node_add (TwNode *parent, TwNode *child);

/* scope.c */

/* Globals and functions are known throughout the script, also above their declarations. */
void tw_parser_declare_ahead (TwParser *parser);

/* Takes the name of something new, or fails and returns NULL. */
const TwToken *tw_parser_take_name (TwParser *parser, const char *what);

/* A LOCAL in a free slot. `name` is NULL for a counter. */
TwNode *tw_parser_declare (TwParser *parser, const TwToken *name, TwSpan span);

/* A LOCAL or a GLOBAL, or NULL. */
TwNode *tw_parser_find_variable (TwParser *parser, const char *name, TwSpan span);

/* The function's index, or -1. */
int tw_parser_find_function (TwParser *parser, const char *name);

/* `role` is what else than a variable could stand there, or 0. */
void tw_parser_report_unknown (TwParser *parser, const char *name, TwSpan span, TwScriptRole role);
void tw_parser_refuse_recursion (TwParser *parser);

/* expressions.c, arguments.c, quotes.c and statements.c */

TwNode *tw_parse_expression (TwParser *parser);

/* An expression with no operator between two sides. */
TwNode *tw_parse_operand (TwParser *parser);

/* The number that a word such as `true` or `fire` stands for, or -1. */
int tw_script_constant (const char *word);

/* These start at the name. */
TwNode *tw_parse_command (TwParser *parser);
TwNode *tw_parse_call (TwParser *parser, int function);

/* These start at a quote. */
TwNode *tw_parse_record (TwParser *parser, TwArgumentType type);
TwNode *tw_parse_text (TwParser *parser);

void tw_parse_script (TwParser *parser);
