/* Variables and functions. */
#include <glib/gi18n.h>

#include "model/script/parser.h"
#include "model/script/spelling.h"

typedef enum {
  UNSEEN,
  ON_PATH,
  DONE
} Visit;

typedef struct {
  const char *word, *ours;
} ForeignWord;

/* Words of other programming languages, and ours for them: both untranslated. */
static const ForeignWord foreign[] = {
  { "elif", "else if" }, { "elseif", "else if" }, { "elsif", "else if" }, { "endif", "end" },
  { "for", "repeat" },   { "loop", "while" },     { "print", "say" },     { "let", "var" },
  { "local", "var" },    { "def", "function" },   { "sleep", "wait" },    { "exit", "stop" },
};

static int
index_in (GHashTable *table, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, name)) - 1;
}

/* These commands are newer than the language, so stored scripts may have functions and variables of the same names. */
static gboolean
gives_way (const TwScriptCommand *command)
{
  return command == NULL || command->category == TW_CATEGORY_SOUND || command->id == TW_SCRIPT_CHECKPOINT ||
         command->id == TW_SCRIPT_SAVE || command->id > TW_SCRIPT_PLAYER;
}

static gboolean
is_reserved (const TwToken *token)
{
  const TwScriptCommand *command = token->command;

  return tw_token_is_keyword (token) ||
         (!gives_way (command) && command->role == TW_ROLE_GIVES && command->parameters[0].name == NULL);
}

static gboolean
is_name (const TwToken *token)
{
  return token->type == TW_TOKEN_WORD && !is_reserved (token);
}

static void
declare_globals (TwParser *parser, const TwToken *token)
{
  GPtrArray *globals = parser->script->globals;

  for (; is_name (token); token += 2) {
    if (!g_hash_table_contains (parser->globals, token->text)) {
      g_ptr_array_add (globals, (gpointer) token->text);
      g_hash_table_insert (parser->globals, (gpointer) token->text, GUINT_TO_POINTER (globals->len));
    }
    if (!tw_token_is (token + 1, ","))
      break;
  }
}

static void
declare_function (TwParser *parser, const TwToken *name)
{
  GPtrArray *functions = parser->script->functions;
  TwScriptFunction *function;

  if (!is_name (name) || !gives_way (name->command) || g_hash_table_contains (parser->functions, name->text))
    return;
  if (functions->len == TW_SCRIPT_MAX_FUNCTIONS) {
    tw_parser_stop (parser, name->span, "A script can have at most %d functions.", TW_SCRIPT_MAX_FUNCTIONS);
    return;
  }
  function = g_new0 (TwScriptFunction, 1);
  function->name = name->text;
  function->span = name->span;
  for (const TwToken *token = name + 1; token->type != TW_TOKEN_LINE_END; token++)
    function->n_parameters += token->type == TW_TOKEN_WORD;
  g_ptr_array_add (functions, function);
  g_ptr_array_add (parser->calls, g_ptr_array_new ());
  g_hash_table_insert (parser->functions, (gpointer) name->text, GUINT_TO_POINTER (functions->len));
}

void
tw_parser_declare_ahead (TwParser *parser)
{
  for (const TwToken *token = parser->token; token->type != TW_TOKEN_END && !parser->stopped; token++) {
    if (token->starts_line && tw_token_is (token, "global"))
      declare_globals (parser, token + 1);
    else if (token->starts_line && tw_token_is (token, "function"))
      declare_function (parser, token + 1);
  }
}

const TwToken *
tw_parser_take_name (TwParser *parser, const char *what)
{
  if (is_name (parser->token))
    return tw_parser_take (parser);
  if (is_reserved (parser->token))
    tw_parser_fail (parser, "“%s” is a word of the language. Pick another name.", parser->token->text);
  else
    tw_parser_fail_expecting (parser, what);
  return NULL;
}

TwNode *
tw_parser_declare (TwParser *parser, const TwToken *name, TwSpan span)
{
  TwNode *node = tw_parser_node (parser, TW_NODE_LOCAL, span);

  if (parser->slots->len == TW_SCRIPT_MAX_SLOTS) {
    tw_parser_stop (parser, span,
                    "A script or function can have at most %d variables at a time, counting each “repeat” as one.",
                    TW_SCRIPT_MAX_SLOTS);
    return node;
  }
  if (name != NULL) {
    if (tw_parser_find_variable (parser, name->text, span) != NULL)
      tw_parser_report (parser, span, "script-name", "There is already a variable called “%s”.", name->text);
    else if (tw_parser_find_function (parser, name->text) >= 0)
      tw_parser_report (parser, span, "script-name", "There is already a function called “%s”.", name->text);
    g_hash_table_add (parser->locals, (gpointer) name->text);
    node->text = name->text;
  }
  node->number = (int) parser->slots->len;
  g_ptr_array_add (parser->slots, (gpointer) (name != NULL ? name->text : ""));
  parser->function->n_slots = MAX (parser->function->n_slots, parser->slots->len);
  return node;
}

TwNode *
tw_parser_find_variable (TwParser *parser, const char *name, TwSpan span)
{
  const int global = index_in (parser->globals, name);
  TwNode *node = NULL;
  guint slot;

  if (g_ptr_array_find_with_equal_func (parser->slots, name, g_str_equal, &slot)) {
    node = tw_parser_node (parser, TW_NODE_LOCAL, span);
    node->number = (int) slot;
  } else if (global >= 0) {
    node = tw_parser_node (parser, TW_NODE_GLOBAL, span);
    node->number = global;
    node->text = parser->script->globals->pdata[global];
  }
  return node;
}

int
tw_parser_find_function (TwParser *parser, const char *name)
{
  return index_in (parser->functions, name);
}

static void
consider_words (TwParser *parser, TwSpelling *spelling, TwScriptRole role)
{
  for (guint i = 0; i < parser->script->functions->len; i++)
    tw_spelling_consider (spelling, ((const TwScriptFunction *) parser->script->functions->pdata[i])->name);
  for (guint i = 0; i < TW_N_SCRIPT_COMMANDS; i++) {
    if (tw_script_commands[i].role & role)
      tw_spelling_consider (spelling, tw_script_commands[i].name);
  }
  for (const char *const *keyword = tw_script_keywords; *keyword != NULL; keyword++)
    tw_spelling_consider (spelling, *keyword);
  for (guint i = 0; role == TW_ROLE_ACTS && i < G_N_ELEMENTS (foreign); i++) {
    if (g_str_equal (spelling->typed, foreign[i].word))
      spelling->best = foreign[i].ours;
  }
}

static void
consider_all (TwSpelling *spelling, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    tw_spelling_consider (spelling, names->pdata[i]);
}

void
tw_parser_report_unknown (TwParser *parser, const char *name, TwSpan span, TwScriptRole role)
{
  TwSpelling spelling = { .typed = name };
  g_autofree char *advice = NULL;

  if (parser->stopped)
    return;
  if (role != TW_ROLE_ACTS) {
    consider_all (&spelling, parser->slots);
    consider_all (&spelling, parser->script->globals);
  }
  if (role != 0)
    consider_words (parser, &spelling, role);
  advice = tw_spelling_advice (&spelling);

  if (role == TW_ROLE_ACTS)
    tw_parser_report (parser, span, "script-name", "There is no command or function called “%s”.%s", name, advice);
  else if (g_hash_table_contains (parser->locals, name))
    tw_parser_report (parser, span, "script-name",
                      "“%s” is known only in the block where “var” declares it. A “global” is known everywhere.", name);
  else
    tw_parser_report (parser, span, "script-name", "There is no variable called “%s”.%s", name,
                      spelling.best != NULL ? advice : _ (" Declare it with “var” or “global”."));
}

static void
follow_calls (TwParser *parser, guint function, Visit *visits)
{
  const GPtrArray *calls = parser->calls->pdata[function];

  visits[function] = ON_PATH;
  for (guint i = 0; i < calls->len; i++) {
    const TwNode *call = calls->pdata[i];
    const TwScriptFunction *called = parser->script->functions->pdata[call->number];

    if (visits[call->number] == ON_PATH)
      tw_parser_report (parser, call->span, "script-recursion",
                        "This makes “%s” call itself, which the C64 has no room for. Use a loop.", called->name);
    else if (visits[call->number] == UNSEEN)
      follow_calls (parser, (guint) call->number, visits);
  }
  visits[function] = DONE;
}

void
tw_parser_refuse_recursion (TwParser *parser)
{
  Visit visits[TW_SCRIPT_MAX_FUNCTIONS] = { UNSEEN };

  for (guint i = 0; i < parser->calls->len; i++) {
    if (visits[i] == UNSEEN)
      follow_calls (parser, i, visits);
  }
}
