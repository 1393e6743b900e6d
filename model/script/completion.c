#include "model/script/assist.h"
#include "model/script/names.h"
#include "model/script/tokens.h"
#include "model/world/placed.h"
#include "model/world/things/placing.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const statement_words[] = {
  "if",  "else",   "end",      "while",  "repeat", "break",  "stop",
  "var", "global", "function", "return", "choose", "option", NULL,
};
static const char *const operand_words[] = { "not", "true", "false", "nobody", NULL };
static const char *const joining_words[] = { "and", "or", NULL };

typedef struct {
  TwSnapshot *snapshot;
  const TwToken *tokens;
  const TwToken *token; /* at or after the cursor */
  char *typed;          /* folded */
  GArray *best, *rest;  /* those that start with it, and those that have it further on */
} Search;

static void
completion_clear (gpointer data)
{
  TwCompletion *completion = data;

  g_free (completion->label);
  g_free (completion->text);
  g_free (completion->detail);
}

/* NULL if the label does not match. */
static TwCompletion *
offer (Search *search, TwCompletionType type, const char *label, const char *detail)
{
  g_autofree char *folded = g_utf8_casefold (label, -1);
  const char *found = strstr (folded, search->typed);
  GArray *list = found == folded ? search->best : search->rest;
  TwCompletion completion = { .type = type };

  if (found == NULL)
    return NULL;
  completion.label = g_strdup (label);
  completion.text = g_strdup (label);
  completion.detail = g_strdup (detail);
  g_array_append_val (list, completion);
  return &g_array_index (list, TwCompletion, list->len - 1);
}

static void
offer_words (Search *search, const char *const *words)
{
  for (; *words != NULL; words++)
    offer (search, TW_COMPLETION_KEYWORD, *words, "");
}

static void
offer_commands (Search *search, TwScriptRole role)
{
  for (guint i = 0; i < TW_N_SCRIPT_COMMANDS; i++) {
    if (tw_script_commands[i].role & role)
      offer (search, TW_COMPLETION_COMMAND, tw_script_commands[i].name, _ (tw_script_commands[i].help));
  }
}

static void
offer_records (Search *search, TwArgumentType type)
{
  TW_EACH (TwRecord, record, tw_snapshot_list (search->snapshot, tw_argument_info (type)->kind)) {
    const gboolean placed = tw_kind_is_placed (record->kind), named = record->name[0] != '\0';
    g_autofree char *place = placed ? tw_thing_describe (search->snapshot, record) : g_strdup ("");
    TwCompletion *completion = NULL;

    if (tw_argument_accepts (type, record))
      completion = offer (search, TW_COMPLETION_RECORD, named ? record->name : place, named ? place : "");
    if (completion != NULL) {
      g_free (completion->text);
      completion->text = tw_script_quote_record (search->snapshot, record);
      completion->record = record;
    }
  }
}

/* Adds the words from `token` to the end of its line. */
static void
add_words (GPtrArray *words, const TwToken *token)
{
  for (; token->type != TW_TOKEN_LINE_END; token++) {
    if (token->type == TW_TOKEN_WORD)
      g_ptr_array_add (words, (gpointer) token);
  }
}

/* Walks back from the cursor's line, over the blocks and branches that have ended. */
static void
find_locals (const Search *search, GPtrArray *names)
{
  gboolean other_branch = FALSE;
  guint depth = 0;

  for (const TwToken *token = search->token; token-- > search->tokens;) {
    if (!token->starts_line || token->span.line == search->token->span.line)
      continue;
    if (tw_token_is (token, "end")) {
      depth++;
    } else if (depth > 0) {
      depth -= tw_token_opens_block (token);
    } else if (tw_token_is (token, "function")) {
      add_words (names, token + 1 + (token[1].type == TW_TOKEN_WORD));
      return;
    } else if (tw_token_opens_block (token) || tw_token_is (token, "else") || tw_token_is (token, "option")) {
      other_branch = !tw_token_opens_block (token);
    } else if (!other_branch && tw_token_is (token, "var") && token[1].type == TW_TOKEN_WORD) {
      g_ptr_array_add (names, (gpointer) (token + 1));
    }
  }
}

static void
offer_declared (Search *search)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  find_locals (search, names);
  for (const TwToken *token = search->tokens; token->type != TW_TOKEN_END; token++) {
    if (token->starts_line && tw_token_is (token, "global"))
      add_words (names, token + 1);
    else if (token->starts_line && tw_token_is (token, "function") && token[1].type == TW_TOKEN_WORD)
      g_ptr_array_add (names, (gpointer) (token + 1));
  }
  for (guint i = 0; i < names->len; i++) {
    const TwToken *name = names->pdata[i];
    g_autofree char *typed = g_strndup (name->start, (gsize) (name->end - name->start));

    if (g_hash_table_add (seen, (gpointer) name->text))
      offer (search, tw_token_is (name - 1, "function") ? TW_COMPLETION_FUNCTION : TW_COMPLETION_VARIABLE, typed, "");
  }
}

static gboolean
ends_operand (const TwToken *token)
{
  if (token->command != NULL)
    return token->command->role == TW_ROLE_GIVES && token->command->parameters[0].name == NULL;
  return token->type != TW_TOKEN_SYMBOL ? !tw_token_is_keyword (token) : tw_token_is (token, ")");
}

static void
offer_operands (Search *search)
{
  const TwToken *token = search->token;

  if (token->wanted == TW_ARGUMENT_ACTOR) {
    offer_words (search, tw_argument_info (token->wanted)->words);
    offer_declared (search);
    offer_records (search, TW_ARGUMENT_ACTOR);
    return;
  }
  if (tw_token_is (token - 1, "wait"))
    offer (search, TW_COMPLETION_KEYWORD, "until", "");
  offer_words (search, tw_argument_info (token->wanted)->words);
  offer_declared (search);
  offer_commands (search, TW_ROLE_GIVES);
  offer_words (search, operand_words);
}

static void
offer_within_line (Search *search)
{
  const TwToken *token = search->token, *before = token - 1, *first = before;
  const TwArgumentInfo *info = tw_argument_info (token->wanted);

  while (!first->starts_line)
    first--;
  if (tw_token_is (first, "global") || tw_token_is (first, "function") || tw_token_is (before, "var") ||
      tw_token_is (first, "end") || token->wanted == TW_ARGUMENT_TEXT)
    return;
  if (tw_token_is (before, "else"))
    offer (search, TW_COMPLETION_KEYWORD, "if", "");
  else if (before != first && ends_operand (before))
    offer_words (search,
                 token->wanted == TW_ARGUMENT_NUMBER || first->command == NULL ? joining_words : joining_words + 2);
  else if (token->wanted <= TW_ARGUMENT_BUTTONS)
    offer_operands (search);
  else if (info->kind != TW_N_KINDS)
    offer_records (search, token->wanted);
  else
    offer_words (search, info->words);
}

static void
offer_all (Search *search, gboolean within)
{
  const TwToken *token = search->token;

  if (within && token->type == TW_TOKEN_QUOTE) {
    if (tw_token_kind (token) != TW_N_KINDS && !token->starts_line)
      offer_records (search, tw_token_kind (token) == TW_KIND_ACTOR ? TW_ARGUMENT_ACTOR : token->wanted);
  } else if (token->starts_line) {
    offer_commands (search, TW_ROLE_ACTS);
    offer_words (search, statement_words);
    offer_declared (search);
  } else {
    offer_within_line (search);
  }
}

/* The token that the cursor is in, or the word that it ends, or else the next one. NULL if there is no such line. */
static const TwToken *
find_token (const TwToken *token, int line, int column)
{
  for (; token->type != TW_TOKEN_END; token++) {
    const gboolean open_ended = token->type == TW_TOKEN_WORD || token->type == TW_TOKEN_NUMBER || token->unclosed;

    if (token->span.line == line &&
        (token->type == TW_TOKEN_LINE_END || column < token->span.column + token->span.length + open_ended))
      return token;
  }
  return NULL;
}

static char *
fold_typed (const TwToken *token, int column)
{
  const glong quote = token->type == TW_TOKEN_QUOTE;
  g_autofree char *typed = g_utf8_substring (token->start, quote, column - token->span.column);
  g_autofree char *plain = tw_script_unescape (typed);

  return g_utf8_casefold (plain, -1);
}

GArray *
tw_script_complete (TwSnapshot *snapshot, const char *text, int line, int column, TwSpan *replaced)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (4096);
  g_autoptr (GArray) tokens = tw_script_tokenize (valid, strings);
  g_autoptr (GArray) rest = g_array_new (FALSE, FALSE, sizeof (TwCompletion));
  const TwToken *first = &g_array_index (tokens, TwToken, 0), *token = find_token (first, line, column);
  const gboolean within = token != NULL && column > token->span.column;
  const gboolean in_name = within && (token->type == TW_TOKEN_WORD || token->type == TW_TOKEN_QUOTE);
  g_autofree char *typed = in_name ? fold_typed (token, column) : g_strdup ("");
  Search search = { snapshot, first, token, typed, g_array_new (FALSE, FALSE, sizeof (TwCompletion)), rest };

  g_array_set_clear_func (search.best, completion_clear);
  *replaced = in_name ? token->span : (TwSpan){ line, column, 0 };
  if (in_name && token->unclosed)
    replaced->length = column - token->span.column; /* what follows on the line is not part of the name */
  if (token != NULL && (in_name || !within))
    offer_all (&search, within);
  return g_array_append_vals (search.best, rest->data, rest->len);
}
