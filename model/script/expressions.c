#include "model/script/parser.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/script/spelling.h"

typedef enum {
  COMPARISON,
  SUM,
  PRODUCT,
  OPERAND
} Level;

static const struct {
  const char *symbol;
  Level level;
  TwOperator joiner;
} operators[] = {
  { "+", SUM, TW_OPERATOR_ADD },
  { "-", SUM, TW_OPERATOR_SUBTRACT },
  { "*", PRODUCT, TW_OPERATOR_MULTIPLY },
  { "/", PRODUCT, TW_OPERATOR_DIVIDE },
  { "%", PRODUCT, TW_OPERATOR_REMAINDER },
  { "==", COMPARISON, TW_OPERATOR_EQUAL },
  { "=", COMPARISON, TW_OPERATOR_EQUAL },
  { "!=", COMPARISON, TW_OPERATOR_UNEQUAL },
  { "<>", COMPARISON, TW_OPERATOR_UNEQUAL },
  { "<", COMPARISON, TW_OPERATOR_LESS },
  { "<=", COMPARISON, TW_OPERATOR_LESS_OR_EQUAL },
  { ">", COMPARISON, TW_OPERATOR_GREATER },
  { ">=", COMPARISON, TW_OPERATOR_GREATER_OR_EQUAL },
};

int
tw_script_constant (const char *word)
{
  const char *const *buttons = tw_argument_info (TW_ARGUMENT_BUTTONS)->words;

  for (int i = 0; buttons[i] != NULL; i++) {
    if (g_str_equal (word, buttons[i]))
      return 1 << i;
  }
  if (g_str_equal (word, "true"))
    return 1;
  return g_str_equal (word, "false") || g_str_equal (word, "nobody") ? 0 : -1;
}

static TwNode *
parse_number (TwParser *parser, gboolean negative, TwSpan span)
{
  const TwToken *token = tw_parser_take (parser);
  guint64 value = 0;

  span.length = token->span.column + token->span.length - span.column;
  if (token->text[strspn (token->text, "0123456789")] != '\0')
    tw_parser_report (parser, span, "script-syntax", "“%s” is not a number, and a name cannot start with a digit.",
                      token->text);
  else if (!g_ascii_string_to_unsigned (token->text, 10, 0, G_MAXINT16 + negative, &value, NULL))
    tw_parser_report (parser, span, "script-range", "Numbers go from %d to %d.", G_MININT16, G_MAXINT16);
  else
    return tw_parser_number (parser, negative ? -(int) value : (int) value, span);
  return tw_parser_number (parser, 1, span);
}

static gboolean
starts_argument (const TwToken *token)
{
  return token->type == TW_TOKEN_QUOTE || token->type == TW_TOKEN_NUMBER || tw_token_is (token, "(") ||
         (token->type == TW_TOKEN_WORD && !tw_token_is (token, "and") && !tw_token_is (token, "or") &&
          !tw_token_is (token, "then"));
}

static void
fail_on_command (TwParser *parser, const TwToken *token)
{
  const TwScriptCommandId id = token->command->id;
  const TwSpelling meant = { .best = id == TW_SCRIPT_OPEN ? "is_open" : id == TW_SCRIPT_SET ? "flag" : NULL };
  g_autofree char *advice = tw_spelling_advice (&meant);

  /* Translators: the second %s is a further sentence with a space before it, or nothing. */
  tw_parser_fail (parser, "“%s” is a command, and gives no value.%s", token->text, advice);
}

/* A variable may be called `count` or `health`, and the value of that name is still there when an argument follows. */
static TwNode *
parse_word (TwParser *parser)
{
  const TwToken *token = parser->token;
  const gboolean gives = token->command != NULL && (token->command->role & TW_ROLE_GIVES);
  const int constant = tw_script_constant (token->text), function = tw_parser_find_function (parser, token->text);
  TwNode *variable = tw_parser_find_variable (parser, token->text, token->span);

  if (function >= 0)
    return tw_parse_call (parser, function);
  if (gives && (variable == NULL || starts_argument (token + 1)))
    return tw_parse_command (parser);

  if (variable == NULL && constant < 0) {
    if (tw_token_is_keyword (token))
      tw_parser_fail_expecting (parser, _ ("a value"));
    else if (token->command != NULL)
      fail_on_command (parser, token);
    else
      tw_parser_report_unknown (parser, token->text, token->span, TW_ROLE_GIVES);
    if (starts_argument (token + 1)) {
      tw_parser_skip_line (parser);
      parser->failed_line = token->span.line;
    }
  }
  tw_parser_take (parser);
  return variable != NULL ? variable : tw_parser_number (parser, ABS (constant), token->span);
}

static TwNode *
parse_nested (TwParser *parser, TwNode *(*parse) (TwParser *parser))
{
  TwNode *node;

  tw_parser_enter (parser);
  node = parse (parser);
  tw_parser_leave (parser);
  return node;
}

TwNode *
tw_parse_operand (TwParser *parser)
{
  const TwToken *token = parser->token;

  if (tw_parser_accept (parser, "-")) {
    if (parser->token->type == TW_TOKEN_NUMBER)
      return parse_number (parser, TRUE, token->span);
    return tw_node_add (tw_parser_node (parser, TW_NODE_NEGATE, token->span), parse_nested (parser, tw_parse_operand));
  }
  if (tw_parser_accept (parser, "(")) {
    TwNode *inner = parse_nested (parser, tw_parse_expression);

    tw_parser_expect (parser, ")");
    return inner;
  }
  if (token->type == TW_TOKEN_NUMBER)
    return parse_number (parser, FALSE, token->span);
  if (token->type == TW_TOKEN_WORD)
    return parse_word (parser);
  if (token->type == TW_TOKEN_QUOTE && tw_token_kind (token) == TW_KIND_ACTOR)
    return tw_parse_record (parser, TW_ARGUMENT_ACTOR);
  tw_parser_fail_expecting (parser, _ ("a value"));
  return tw_parser_number (parser, 1, token->span);
}

static int
find_operator (const TwToken *token, Level level)
{
  for (int i = 0; token->type == TW_TOKEN_SYMBOL && i < (int) G_N_ELEMENTS (operators); i++) {
    if (operators[i].level == level && tw_token_is (token, operators[i].symbol))
      return i;
  }
  return -1;
}

static TwNode *
parse_level (TwParser *parser, Level level)
{
  TwNode *first, *chain = NULL;
  int found;

  if (level == OPERAND)
    return tw_parse_operand (parser);
  first = parse_level (parser, level + 1);
  while ((found = find_operator (parser->token, level)) >= 0) {
    TwNode *next;

    if (chain == NULL)
      chain = tw_node_add (tw_parser_node (parser, TW_NODE_CHAIN, first->span), first);
    else if (level == COMPARISON)
      tw_parser_fail (parser, "Compare two values at a time, as in “a < b and b < c”.");
    tw_parser_take (parser);
    next = parse_level (parser, level + 1);
    next->joiner = operators[found].joiner;
    if (level == PRODUCT && next->joiner != TW_OPERATOR_MULTIPLY && next->type == TW_NODE_NUMBER && next->number == 0)
      tw_parser_report (parser, next->span, "script-range", "This divides by zero.");
    tw_node_add (chain, next);
  }
  return chain != NULL ? chain : first;
}

static TwNode *
parse_not (TwParser *parser)
{
  const TwSpan span = parser->token->span;

  if (!tw_parser_accept (parser, "not"))
    return parse_level (parser, COMPARISON);
  return tw_node_add (tw_parser_node (parser, TW_NODE_NOT, span), parse_nested (parser, parse_not));
}

static TwNode *
parse_joined (TwParser *parser, const char *word, TwNodeType type, TwNode *(*parse) (TwParser *parser))
{
  TwNode *first = parse (parser), *joined;

  if (!tw_token_is (parser->token, word))
    return first;
  joined = tw_node_add (tw_parser_node (parser, type, first->span), first);
  while (tw_parser_accept (parser, word))
    tw_node_add (joined, parse (parser));
  return joined;
}

static TwNode *
parse_and (TwParser *parser)
{
  return parse_joined (parser, "and", TW_NODE_AND, parse_not);
}

TwNode *
tw_parse_expression (TwParser *parser)
{
  return parse_joined (parser, "or", TW_NODE_OR, parse_and);
}
