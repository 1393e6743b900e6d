#include "model/script/tokens.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xfeff
#define USUAL_TOKEN_BYTES 6

typedef struct {
  const char *at;
  int line, column;
  GStringChunk *strings;
} Lexer;

/* The command whose arguments are being read, outside or inside one pair of brackets. */
typedef struct {
  const TwScriptCommand *command;
  guint index;
} Arguments;

/* Unlike g_utf8_next_char, this never steps over the end of a text that is not UTF-8. */
static const char *
next_char (const char *at)
{
  const gboolean ascii = (guint8) *at++ < 0x80;

  while (!ascii && (*at & 0xc0) == 0x80)
    at++;
  return at;
}

static gunichar
char_at (const char *at)
{
  return (guint8) *at < 0x80 ? (gunichar) *at : g_utf8_get_char_validated (at, -1);
}

static gboolean
ends_line (char byte)
{
  return byte == '\0' || byte == '\n' || byte == '\r';
}

static gboolean
is_quote (gunichar character)
{
  return character == '"' || (character >= 0x201c && character <= 0x201e);
}

static void
move_to (Lexer *lexer, const char *end)
{
  for (; lexer->at < end; lexer->at = next_char (lexer->at))
    lexer->column++;
}

const char *
tw_script_skip_word (const char *at)
{
  while (*at == '_' || g_unichar_isalnum (char_at (at)))
    at = next_char (at);
  return at;
}

/* g_utf8_strdown follows the locale, and in a Turkish one "IF" would not be "if". */
char *
tw_script_lower (const char *start, const char *end)
{
  GString *lower = g_string_new (NULL);

  for (const char *at = start; at < end; at = next_char (at)) {
    if ((guint8) *at < 0x80)
      g_string_append_c (lower, g_ascii_tolower (*at));
    else
      g_string_append_unichar (lower, g_unichar_tolower (char_at (at)));
  }
  return g_string_free (lower, FALSE);
}

static const char *
keep (Lexer *lexer, const char *start, const char *end)
{
  return g_string_chunk_insert_len (lexer->strings, start, end - start);
}

/* Word processors curl quotes. Within straight ones, curled ones are text. */
static void
read_quote (Lexer *lexer, TwToken *token)
{
  const gboolean straight = *token->start == '"';
  const char *inside = next_char (token->start), *at = inside;

  while (!ends_line (*at) && !(straight ? *at == '"' : is_quote (char_at (at))))
    at = next_char (at + (at[0] == '\\' && (at[1] == '"' || at[1] == '\\')));
  token->type = TW_TOKEN_QUOTE;
  token->text = keep (lexer, inside, at);
  token->unclosed = ends_line (*at);
  token->end = token->unclosed ? at : next_char (at);
}

static void
read_word (Lexer *lexer, TwToken *token)
{
  g_autofree char *lower = NULL;

  token->end = tw_script_skip_word (token->start);
  lower = tw_script_lower (token->start, token->end);
  token->type = g_ascii_isdigit (*lower) ? TW_TOKEN_NUMBER : TW_TOKEN_WORD;
  token->text = g_string_chunk_insert (lexer->strings, lower);
  token->command = token->type == TW_TOKEN_WORD ? tw_script_command_find (lower) : NULL;
}

static void
read_symbol (Lexer *lexer, TwToken *token)
{
  static const char *const pairs[] = { "==", "!=", "<>", "<=", ">=", "+=", "-=", "&&", "||", "//" };

  token->type = TW_TOKEN_SYMBOL;
  token->end = next_char (token->start);
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++) {
    if (token->start[0] == pairs[i][0] && token->start[1] == pairs[i][1])
      token->end = token->start + 2;
  }
  token->text = keep (lexer, token->start, token->end);
}

static TwToken
read_token (Lexer *lexer)
{
  TwToken token = { .type = TW_TOKEN_LINE_END, .text = "" };

  while (!ends_line (*lexer->at) && (g_unichar_isspace (char_at (lexer->at)) || char_at (lexer->at) == BYTE_ORDER_MARK))
    move_to (lexer, lexer->at + 1);
  token.start = lexer->at;
  token.span = (TwSpan){ lexer->line, lexer->column, 0 };

  if (*token.start == '#' || ends_line (*token.start))
    token.end = token.start + strcspn (token.start, "\r\n");
  else if (is_quote (char_at (token.start)))
    read_quote (lexer, &token);
  else if (*token.start == '_' || g_unichar_isalnum (char_at (token.start)))
    read_word (lexer, &token);
  else
    read_symbol (lexer, &token);

  move_to (lexer, token.end);
  token.span.length = lexer->column - token.span.column;
  return token;
}

static TwArgumentType
wanted_by (const Arguments *arguments, const TwToken *token)
{
  const TwScriptCommand *command = arguments->command;

  if (command == NULL || arguments->index >= tw_script_command_count_parameters (command))
    return TW_ARGUMENT_NUMBER;
  if (command->id == TW_SCRIPT_SAY && token->type == TW_TOKEN_QUOTE && !tw_token_is (token + 1, ",") &&
      token[1].type != TW_TOKEN_QUOTE)
    return TW_ARGUMENT_TEXT;
  return command->parameters[arguments->index].type;
}

/* A variable may have a command's name. Then an operator follows. */
static gboolean
starts_arguments (const TwToken *token)
{
  const TwToken *next = token + 1;

  if (token->command == NULL || !(token->starts_line || token->command->role == TW_ROLE_ACTS_AND_GIVES))
    return FALSE;
  return next->type != TW_TOKEN_SYMBOL || (token->starts_line && (tw_token_is (next, "(") || tw_token_is (next, "-")));
}

static void
mark_wanted (TwToken *line, GArray *brackets)
{
  Arguments arguments = { NULL, 0 };

  g_array_set_size (brackets, 0);
  for (TwToken *token = line; token->type != TW_TOKEN_LINE_END; token++) {
    const TwScriptCommand *command = token->command;

    if (starts_arguments (token)) {
      arguments = (Arguments){ command, 0 };
    } else if (tw_token_is (token, "(")) {
      g_array_append_val (brackets, arguments);
      arguments = (Arguments){ token > line ? token[-1].command : NULL, 0 };
    } else if (tw_token_is (token, ")") && brackets->len > 0) {
      arguments = g_array_index (brackets, Arguments, brackets->len - 1);
      g_array_set_size (brackets, brackets->len - 1);
    } else if (tw_token_is (token, ",")) {
      arguments.index++;
    }

    if (tw_token_is (line, "option"))
      token[1].wanted = TW_ARGUMENT_TEXT;
    else if (command != NULL && command->role == TW_ROLE_GIVES && command->parameters[0].name != NULL)
      token[1].wanted = command->parameters[0].type;
    else
      token[1].wanted = wanted_by (&arguments, token + 1);
  }
}

static void
read_line (Lexer *lexer, GArray *tokens)
{
  TwToken token;

  for (gboolean first = TRUE; first || token.type != TW_TOKEN_LINE_END; first = FALSE) {
    token = read_token (lexer);
    token.starts_line = first;
    g_array_append_val (tokens, token);
  }
}

GArray *
tw_script_tokenize (const char *text, GStringChunk *strings)
{
  Lexer lexer = { text, 1, 1, strings };
  GArray *tokens = g_array_sized_new (FALSE, FALSE, sizeof (TwToken), (guint) strlen (text) / USUAL_TOKEN_BYTES);
  g_autoptr (GArray) brackets = g_array_new (FALSE, FALSE, sizeof (Arguments));
  TwToken end = { .type = TW_TOKEN_END, .text = "" };

  for (;; lexer.line++, lexer.column = 1) {
    const guint first = tokens->len;

    read_line (&lexer, tokens);
    mark_wanted (&g_array_index (tokens, TwToken, first), brackets);
    if (*lexer.at == '\0')
      break;
    lexer.at += lexer.at[0] == '\r' && lexer.at[1] == '\n' ? 2 : 1;
  }
  end.span = (TwSpan){ lexer.line, lexer.column, 0 };
  end.start = end.end = lexer.at;
  return g_array_append_val (tokens, end);
}

gboolean
tw_token_is (const TwToken *token, const char *text)
{
  return token->type != TW_TOKEN_QUOTE && token->text[0] == text[0] && strcmp (token->text, text) == 0;
}

gboolean
tw_token_is_keyword (const TwToken *token)
{
  return token->type == TW_TOKEN_WORD && g_strv_contains (tw_script_keywords, token->text);
}

gboolean
tw_token_opens_block (const TwToken *word)
{
  return tw_token_is (word, "if") || tw_token_is (word, "while") || tw_token_is (word, "repeat") ||
         tw_token_is (word, "choose") || tw_token_is (word, "function");
}

TwKind
tw_token_kind (const TwToken *token)
{
  if (token->wanted == TW_ARGUMENT_NUMBER || token->wanted == TW_ARGUMENT_BUTTONS)
    return TW_KIND_ACTOR;
  return tw_argument_info (token->wanted)->kind;
}

const char *
tw_script_unescape_one (GString *out, const char *at)
{
  const char *end = next_char (at);

  if (at[0] == '\\' && at[1] != '\0' && strchr ("\"\\nr", at[1]) != NULL) {
    g_string_append_c (out, at[1] == 'n' ? '\n' : at[1] == 'r' ? '\r' : at[1]);
    return at + 2;
  }
  for (; at < end; at++)
    g_string_append_c (out, *at);
  return end;
}

char *
tw_script_unescape (const char *text)
{
  GString *out = g_string_new (NULL);

  while (*text != '\0')
    text = tw_script_unescape_one (out, text);
  return g_string_free (out, FALSE);
}
