#include <glib/gi18n.h>

#include "model/script/assist.h"
#include "model/script/parser.h"
#include "model/text/dialogue.h"

static void parse_line (TwParser *parser, TwNode *block);

static void
skip_blank_lines (TwParser *parser)
{
  while (parser->token->type == TW_TOKEN_LINE_END)
    parser->token++;
}

static void
end_line (TwParser *parser)
{
  if (!tw_parser_at_line_end (parser))
    tw_parser_fail_expecting (parser, _ ("the end of the line"));
}

static gboolean
at_block_end (TwParser *parser)
{
  skip_blank_lines (parser);
  return parser->token->type == TW_TOKEN_END || tw_token_is (parser->token, "end") ||
         tw_token_is (parser->token, "function") || (parser->ifs > 0 && tw_token_is (parser->token, "else")) ||
         (parser->choices > 0 && tw_token_is (parser->token, "option"));
}

/* Starts on the line that opens it. `open` counts it while it lasts, and may be NULL. */
static TwNode *
parse_block (TwParser *parser, guint *open)
{
  TwNode *block = tw_parser_node (parser, TW_NODE_BLOCK, parser->token->span);
  const guint slots = parser->slots->len;

  end_line (parser);
  tw_parser_enter (parser);
  if (open != NULL)
    ++*open;
  while (!at_block_end (parser))
    parse_line (parser, block);
  if (open != NULL)
    --*open;
  tw_parser_leave (parser);
  g_ptr_array_set_size (parser->slots, (int) slots);
  return block;
}

/* A block that lacks its `end` takes that of the block around it. The indentation tells which one it was. */
static void
parse_end (TwParser *parser, const TwToken *opener)
{
  const int column = parser->token->span.column;

  if (tw_parser_accept (parser, "end")) {
    if (column < opener->span.column && parser->suspect == NULL)
      parser->suspect = opener;
    tw_parser_accept (parser, opener->text);
    end_line (parser);
    return;
  }
  if (parser->suspect != NULL && parser->suspect > opener)
    opener = g_steal_pointer (&parser->suspect);
  if (tw_token_is (parser->token, "function"))
    tw_parser_report (parser, opener->span, "script-syntax", "This “%s” has no “end” before the next function.",
                      opener->text);
  else
    tw_parser_report (parser, opener->span, "script-syntax", "This “%s” has no “end”.", opener->text);
}

static TwNode *
parse_if (TwParser *parser, const TwToken *word)
{
  TwNode *node = tw_parser_node (parser, TW_NODE_IF, word->span);
  gboolean otherwise;

  do {
    tw_node_add (node, tw_parse_expression (parser));
    tw_parser_accept (parser, "then");
    tw_node_add (node, parse_block (parser, &parser->ifs));
    otherwise = tw_parser_accept (parser, "else");
  } while (otherwise && tw_parser_accept (parser, "if"));
  if (otherwise)
    tw_node_add (node, parse_block (parser, NULL));
  parse_end (parser, word);
  return node;
}

static TwNode *
parse_loop (TwParser *parser, const TwToken *word)
{
  const gboolean counts = tw_token_is (word, "repeat");
  TwNode *node = tw_parser_node (parser, counts ? TW_NODE_REPEAT : TW_NODE_WHILE, word->span);
  const guint slots = parser->slots->len;

  tw_node_add (node, tw_parse_expression (parser));
  if (counts)
    node->number = tw_parser_declare (parser, NULL, word->span)->number;
  tw_node_add (node, parse_block (parser, &parser->loops));
  g_ptr_array_set_size (parser->slots, (int) slots);
  parse_end (parser, word);
  return node;
}

static TwNode *
parse_option_text (TwParser *parser)
{
  g_autofree char *sample = NULL;
  TwNode *text;
  guint width;

  if (parser->token->type != TW_TOKEN_QUOTE) {
    tw_parser_fail_expecting (parser, _ ("the option's text in quotes"));
    return tw_parser_node (parser, TW_NODE_TEXT, parser->token->span);
  }
  text = tw_parse_text (parser);
  sample = tw_script_text_sample (text, "{}");
  width = tw_dialogue_option_width (sample);
  if (width == 0)
    tw_parser_report (parser, text->span, "script-option", "An option needs a text.");
  else if (width > TW_DIALOGUE_OPTION_WIDTH)
    tw_parser_report (parser, text->span, "script-option",
                      "An option has room for %d characters, and this one takes %u.", TW_DIALOGUE_OPTION_WIDTH, width);
  return text;
}

static TwNode *
parse_choose (TwParser *parser, const TwToken *word)
{
  TwNode *node = tw_parser_node (parser, TW_NODE_CHOOSE, word->span);
  const TwNode *stray = parse_block (parser, &parser->choices);

  if (stray->n_children > 0)
    tw_parser_report (parser, stray->children[0]->span, "script-syntax",
                      "The first line of a “choose” must be an “option”.");
  else if (!tw_token_is (parser->token, "option"))
    tw_parser_report (parser, word->span, "script-option", "A “choose” needs at least one “option”.");
  while (tw_token_is (parser->token, "option")) {
    const TwSpan span = tw_parser_take (parser)->span;

    if (node->n_children == 2 * TW_SCRIPT_MAX_OPTIONS)
      tw_parser_report (parser, span, "script-option", "A “choose” can have at most %d options.",
                        TW_SCRIPT_MAX_OPTIONS);
    tw_node_add (node, parse_option_text (parser));
    tw_node_add (node, parse_block (parser, &parser->choices));
  }
  parse_end (parser, word);
  return node;
}

static TwNode *
assign (TwParser *parser, TwSpan span, TwNode *variable, TwNode *value)
{
  return tw_node_add (tw_node_add (tw_parser_node (parser, TW_NODE_ASSIGN, span), variable), value);
}

static TwNode *
parse_var (TwParser *parser, const TwToken *word)
{
  const TwToken *name = tw_parser_take_name (parser, _ ("the variable's name"));
  TwNode *value =
      tw_parser_accept (parser, "=") ? tw_parse_expression (parser) : tw_parser_number (parser, 0, word->span);

  return name != NULL ? assign (parser, word->span, tw_parser_declare (parser, name, name->span), value) : NULL;
}

static TwNode *
parse_global (TwParser *parser, const TwToken *word)
{
  do {
    const TwToken *name = tw_parser_take_name (parser, _ ("the variable's name"));

    if (name != NULL && tw_parser_find_function (parser, name->text) >= 0)
      tw_parser_report (parser, name->span, "script-name", "There is already a function called “%s”.", name->text);
  } while (tw_parser_accept (parser, ","));
  if (tw_token_is (parser->token, "="))
    tw_parser_fail (parser, "A global is 0 when the game starts, and keeps its value. Change it on a line of its own.");
  return NULL;
}

static TwNode *
parse_break (TwParser *parser, const TwToken *word)
{
  if (parser->loops == 0)
    tw_parser_report (parser, word->span, "script-syntax",
                      "“break” leaves a “while” or a “repeat”, and is in none here.");
  return tw_parser_node (parser, TW_NODE_BREAK, word->span);
}

static TwNode *
parse_stop (TwParser *parser, const TwToken *word)
{
  return tw_parser_node (parser, TW_NODE_STOP, word->span);
}

static TwNode *
parse_return (TwParser *parser, const TwToken *word)
{
  if (parser->function == parser->script->main)
    tw_parser_report (parser, word->span, "script-syntax",
                      "“return” leaves a function. To end the script, write “stop”.");
  return tw_node_add (tw_parser_node (parser, TW_NODE_RETURN, word->span),
                      tw_parser_at_line_end (parser) ? tw_parser_number (parser, 0, word->span)
                                                     : tw_parse_expression (parser));
}

static TwNode *
parse_stray (TwParser *parser, const TwToken *word)
{
  parser->token = word;
  if (tw_token_is (word, "end"))
    tw_parser_fail (parser, "This “end” belongs to no block.");
  else
    tw_parser_fail (parser, "This “%s” belongs to no “%s”.", word->text, tw_token_is (word, "else") ? "if" : "choose");
  return NULL;
}

static TwNode *
parse_assignment (TwParser *parser)
{
  const TwToken *name = tw_parser_take_name (parser, _ ("a variable")), *symbol = tw_parser_take (parser);
  TwNode *variable, *value, *sum;

  if (name == NULL)
    return NULL;
  variable = tw_parser_find_variable (parser, name->text, name->span);
  if (variable == NULL)
    tw_parser_report_unknown (parser, name->text, name->span, 0);
  value = tw_parse_expression (parser);
  if (variable == NULL)
    return NULL;
  if (tw_token_is (symbol, "="))
    return assign (parser, name->span, variable, value);
  sum = tw_node_add (tw_parser_node (parser, TW_NODE_CHAIN, name->span),
                     tw_parser_find_variable (parser, name->text, name->span));
  value->joiner = tw_token_is (symbol, "+=") ? TW_OPERATOR_ADD : TW_OPERATOR_SUBTRACT;
  return assign (parser, name->span, variable, tw_node_add (sum, value));
}

static void
fail_statement (TwParser *parser)
{
  const TwToken *token = parser->token;

  if (token->type != TW_TOKEN_WORD || tw_token_is_keyword (token))
    tw_parser_fail_expecting (parser, _ ("a command"));
  else if (tw_parser_find_variable (parser, token->text, token->span) != NULL)
    tw_parser_fail (parser, "To change a variable, write “%s = …”, or use “+=” or “-=”.", token->text);
  else if (token->command != NULL)
    tw_parser_fail (parser, "“%s” only gives a value. Use it after “if”, or put it in a variable.", token->text);
  else
    tw_parser_report_unknown (parser, token->text, token->span, TW_ROLE_ACTS);
  tw_parser_skip_line (parser);
}

static const struct {
  const char *word;
  TwNode *(*parse) (TwParser *parser, const TwToken *word);
  gboolean has_block;
} statements[] = {
  { "if", parse_if, TRUE },         { "while", parse_loop, TRUE },    { "repeat", parse_loop, TRUE },
  { "choose", parse_choose, TRUE }, { "var", parse_var, FALSE },      { "global", parse_global, FALSE },
  { "break", parse_break, FALSE },  { "stop", parse_stop, FALSE },    { "return", parse_return, FALSE },
  { "else", parse_stray, FALSE },   { "option", parse_stray, FALSE }, { "end", parse_stray, FALSE },
};

static TwNode *
parse_simple (TwParser *parser)
{
  const TwToken *token = parser->token, *next = token + 1;
  const int function = token->type == TW_TOKEN_WORD ? tw_parser_find_function (parser, token->text) : -1;

  if (tw_token_is (next, "=") || tw_token_is (next, "+=") || tw_token_is (next, "-="))
    return parse_assignment (parser);
  if (tw_token_is (token, "wait") && tw_token_is (next, "until")) {
    parser->token += 2;
    return tw_node_add (tw_parser_node (parser, TW_NODE_WAIT_UNTIL, token->span), tw_parse_expression (parser));
  }
  if (function >= 0)
    return tw_parse_call (parser, function);
  if (token->command != NULL && (token->command->role & TW_ROLE_ACTS))
    return tw_parse_command (parser);
  fail_statement (parser);
  return NULL;
}

static void
parse_line (TwParser *parser, TwNode *block)
{
  guint i = 0;
  TwNode *node;

  while (i < G_N_ELEMENTS (statements) && !tw_token_is (parser->token, statements[i].word))
    i++;
  node = i < G_N_ELEMENTS (statements) ? statements[i].parse (parser, tw_parser_take (parser)) : parse_simple (parser);
  if (i == G_N_ELEMENTS (statements) || !statements[i].has_block)
    end_line (parser);
  if (node != NULL)
    tw_node_add (block, node);
}

static void
parse_parameters (TwParser *parser)
{
  const gboolean brackets = tw_parser_accept (parser, "(");

  parser->function->parameters = tw_parser_node (parser, TW_NODE_BLOCK, parser->token->span);
  if (!tw_parser_at_line_end (parser) && !tw_token_is (parser->token, ")")) {
    do {
      const TwToken *name = tw_parser_take_name (parser, _ ("a parameter's name"));

      if (name != NULL)
        tw_node_add (parser->function->parameters, tw_parser_declare (parser, name, name->span));
    } while (tw_parser_accept (parser, ","));
  }
  if (brackets)
    tw_parser_expect (parser, ")");
}

/* The index of the function that starts here, or -1 if its name cannot be used. */
static int
parse_function_name (TwParser *parser)
{
  const TwToken *name = tw_parser_take_name (parser, _ ("the function's name"));
  const int index = name != NULL ? tw_parser_find_function (parser, name->text) : -1;

  if (index >= 0 && ((const TwScriptFunction *) parser->script->functions->pdata[index])->body == NULL)
    return index;
  if (index >= 0)
    tw_parser_report (parser, name->span, "script-name", "There is already a function called “%s”.", name->text);
  else if (name != NULL)
    tw_parser_report (parser, name->span, "script-name", "There is already a command or value called “%s”.",
                      name->text);
  return -1;
}

static void
parse_function (TwParser *parser)
{
  const TwToken *word = tw_parser_take (parser);
  const int index = parse_function_name (parser);
  g_autoptr (GPtrArray) slots = g_ptr_array_new ();
  GPtrArray *outer_slots = parser->slots;
  TwScriptFunction nameless = { 0 };

  parser->function = index >= 0 ? parser->script->functions->pdata[index] : &nameless;
  parser->own_calls = index >= 0 ? parser->calls->pdata[index] : NULL;
  parser->slots = slots;
  parse_parameters (parser);
  parser->function->body = parse_block (parser, NULL);
  parser->function->last_line = parser->token->span.line;
  parse_end (parser, word);
  parser->function = parser->script->main;
  parser->own_calls = NULL;
  parser->slots = outer_slots;
}

void
tw_parse_script (TwParser *parser)
{
  TwNode *body = tw_parser_node (parser, TW_NODE_BLOCK, parser->token->span);

  parser->function->body = body;
  tw_parser_declare_ahead (parser);
  for (skip_blank_lines (parser); parser->token->type != TW_TOKEN_END; skip_blank_lines (parser)) {
    parser->suspect = NULL;
    if (tw_token_is (parser->token, "function"))
      parse_function (parser);
    else
      parse_line (parser, body);
  }
  tw_parser_refuse_recursion (parser);
}
