/* Commands, values and calls, with their arguments. */
#include <glib/gi18n.h>

#include "model/script/parser.h"

typedef struct {
  TwNode *node;
  gboolean brackets;
  gboolean tight; /* a value without brackets, so `random 6 + 1` adds to what `random 6` gives */
} List;

/* In `wait (a + b) * 2`, the brackets belong to the argument. */
static gboolean
brackets_end_line (const TwToken *token)
{
  for (guint depth = 0; token->type != TW_TOKEN_LINE_END; token++) {
    depth += tw_token_is (token, "(");
    if (tw_token_is (token, ")") && --depth == 0)
      return token[1].type == TW_TOKEN_LINE_END;
  }
  return TRUE;
}

static List
open_list (TwParser *parser, TwNodeType type, gboolean may_be_tight)
{
  const TwToken *name = tw_parser_take (parser);
  List list = { .node = tw_parser_node (parser, type, name->span) };

  list.brackets = tw_token_is (parser->token, "(") && (!name->starts_line || brackets_end_line (parser->token));
  list.tight = may_be_tight && !list.brackets && !name->starts_line;
  if (list.brackets)
    tw_parser_take (parser);
  parser->argument_lists++;
  tw_parser_enter (parser);
  return list;
}

static gboolean
has_argument (TwParser *parser, const List *list, gboolean first)
{
  if (first)
    return !tw_parser_at_line_end (parser) && !tw_token_is (parser->token, ")");
  if (list->tight && parser->argument_lists > 1)
    return FALSE; /* the comma is the outer list's */
  return tw_parser_accept (parser, ",");
}

static TwNode *
close_list (TwParser *parser, const List *list)
{
  if (list->brackets)
    tw_parser_expect (parser, ")");
  parser->argument_lists--;
  tw_parser_leave (parser);
  return list->node;
}

static void
fail_needing (TwParser *parser, const TwScriptCommand *command, const TwScriptParameter *parameter)
{
  const TwArgumentInfo *info = tw_argument_info (parameter->type);
  const gboolean quoted = parameter->type >= TW_ARGUMENT_TEXT;
  g_autofree char *usage = tw_script_command_usage (command);

  if (tw_token_is (parser->token, "'") || tw_token_is (parser->token, "‘"))
    tw_parser_fail_expecting (parser, _ (info->noun));
  else if (quoted)
    tw_parser_fail (parser, "“%s” needs %s in quotes here. Write: %s", command->name, _ (info->noun), usage);
  else
    tw_parser_fail (parser, "“%s” needs %s here. Write: %s", command->name, _ (info->noun), usage);
}

/* A word means the same with quotes round it. */
static TwNode *
parse_choice (TwParser *parser, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++) {
    if (g_ascii_strcasecmp (parser->token->text, words[i]) == 0)
      return tw_parser_number (parser, i, tw_parser_take (parser)->span);
  }
  return NULL;
}

static gboolean
is_button (const TwToken *token)
{
  return token->type == TW_TOKEN_WORD && g_strv_contains (tw_argument_info (TW_ARGUMENT_BUTTONS)->words, token->text);
}

/* So that `pressed left + fire` asks about both. */
static TwNode *
parse_buttons (TwParser *parser)
{
  TwNode *node = tw_parse_operand (parser);

  while (tw_token_is (parser->token, "+") && is_button (parser->token + 1)) {
    tw_parser_take (parser);
    node->number |= tw_script_constant (tw_parser_take (parser)->text);
  }
  return node;
}

static TwNode *
parse_value (TwParser *parser, const List *list, const TwScriptParameter *parameter)
{
  TwNode *node;

  if (!list->tight)
    node = tw_parse_expression (parser);
  else
    node = is_button (parser->token) ? parse_buttons (parser) : tw_parse_operand (parser);
  if (node->type != TW_NODE_NUMBER || parser->failed_line == node->span.line)
    return node;
  if (node->number < parameter->minimum || node->number > parameter->maximum)
    tw_parser_report (parser, node->span, "script-range", "“%s” must be from %d to %d.", parameter->name,
                      parameter->minimum, parameter->maximum);
  return node;
}

/* NULL if what is there cannot be such an argument. */
static TwNode *
parse_argument (TwParser *parser, const List *list, const TwScriptParameter *parameter)
{
  const gboolean quoted = parser->token->type == TW_TOKEN_QUOTE;

  if (tw_parser_at_line_end (parser))
    return NULL;
  switch (parameter->type) {
  case TW_ARGUMENT_NUMBER:
  case TW_ARGUMENT_BUTTONS:
    return quoted ? NULL : parse_value (parser, list, parameter);
  case TW_ARGUMENT_ACTOR:
    return parser->token->type == TW_TOKEN_NUMBER ? NULL : parse_value (parser, list, parameter);
  case TW_ARGUMENT_SIDE:
  case TW_ARGUMENT_POSE:
    return parse_choice (parser, tw_argument_info (parameter->type)->words);
  case TW_ARGUMENT_TEXT:
    return quoted ? tw_parse_text (parser) : NULL;
  default:
    return quoted ? tw_parse_record (parser, parameter->type) : NULL;
  }
}

static TwNode *
stand_in (TwParser *parser, const TwScriptParameter *parameter, TwSpan span)
{
  TwNode *node;

  if (parameter->type == TW_ARGUMENT_TEXT)
    return tw_parser_node (parser, TW_NODE_TEXT, span);
  if (parameter->fallback == NULL || parameter->type == TW_ARGUMENT_NUMBER)
    return tw_parser_number (
        parser, parameter->fallback != NULL ? (int) g_ascii_strtoll (parameter->fallback, NULL, 10) : 0, span);
  node = tw_parser_node (parser, TW_NODE_COMMAND, span);
  node->command = tw_script_command_find (parameter->fallback);
  return node;
}

/* Whether `say` has no speaker: no comma is left on its line, and no quote follows its first argument. */
static gboolean
skips_first (const TwParser *parser, const TwScriptCommand *command)
{
  const TwToken *token = parser->token;

  if (command->id != TW_SCRIPT_SAY || token->type == TW_TOKEN_END)
    return FALSE;
  if (token->type == TW_TOKEN_QUOTE)
    return token->wanted == TW_ARGUMENT_TEXT;
  for (; token->type != TW_TOKEN_LINE_END; token++) {
    if (token->type == TW_TOKEN_QUOTE || tw_token_is (token, ","))
      return FALSE;
  }
  return TRUE;
}

static void
fail_on_leftovers (TwParser *parser, const List *list)
{
  g_autofree char *usage = NULL;

  if (list->tight || !tw_token_is (parser->token, ","))
    return;
  usage = tw_script_command_usage (list->node->command);
  tw_parser_fail (parser, "This is more than “%s” takes. Write: %s", list->node->command->name, usage);
}

TwNode *
tw_parse_command (TwParser *parser)
{
  const TwScriptCommand *command = parser->token->command;
  const List list = open_list (parser, TW_NODE_COMMAND, command->role == TW_ROLE_GIVES);
  const TwScriptParameter *first = command->parameters + skips_first (parser, command);

  list.node->command = command;
  if (command->role == TW_ROLE_ACTS_AND_GIVES && !list.brackets && parser->argument_lists > 1)
    tw_parser_fail (parser, "As an argument, “%s” needs brackets round its own.", command->name);
  for (const TwScriptParameter *parameter = command->parameters; parameter->name != NULL; parameter++) {
    const gboolean given = parameter >= first && has_argument (parser, &list, parameter == first);
    TwNode *argument = given ? parse_argument (parser, &list, parameter) : NULL;

    if (!given && parameter > first && !list.tight && parser->token->type < TW_TOKEN_SYMBOL)
      tw_parser_fail_expecting (parser, _ ("a comma"));
    else if (argument == NULL && (given || parameter->fallback == NULL))
      fail_needing (parser, command, parameter);
    tw_node_add (list.node, argument != NULL ? argument : stand_in (parser, parameter, list.node->span));
  }
  fail_on_leftovers (parser, &list);
  return close_list (parser, &list);
}

TwNode *
tw_parse_call (TwParser *parser, int function)
{
  const TwScriptFunction *called = parser->script->functions->pdata[function];
  const List list = open_list (parser, TW_NODE_CALL, TRUE);
  TwNode *call = list.node;

  call->number = function;
  if (parser->own_calls != NULL)
    g_ptr_array_add (parser->own_calls, call);
  while (!list.tight && has_argument (parser, &list, call->n_children == 0))
    tw_node_add (call, tw_parse_expression (parser));
  if (list.tight && called->n_parameters > 0)
    tw_parser_fail_expecting (parser, _ ("the function's arguments in brackets"));
  close_list (parser, &list);
  if (call->n_children != called->n_parameters && parser->failed_line != call->span.line)
    tw_parser_report (
        parser, call->span, "script-arguments",
        ngettext ("“%s” takes %u argument, not %u.", "“%s” takes %u arguments, not %u.", called->n_parameters),
        called->name, called->n_parameters, call->n_children);
  return call;
}
